// Bundles src/ into ../static, which the Go binary embeds. With --check it only compares.
import { build } from "esbuild";
import fs from "node:fs";
import path from "node:path";

const outdir = path.resolve("../static");

const { outputFiles } = await build({
  entryPoints: { app: "src/main.ts", style: "src/style/index.css", index: "src/index.html", icon: "src/icon.svg" },
  loader: { ".html": "copy", ".svg": "copy", ".woff2": "file" },
  assetNames: "[name]",
  banner: { js: "/*! Includes three.js and uPlot: see LICENSES.txt. */" },
  legalComments: "none",
  bundle: true,
  minify: true,
  format: "esm",
  target: ["es2022", "chrome105", "firefox110", "safari16"],
  outdir,
  write: false,
});

const { dependencies } = JSON.parse(fs.readFileSync("package.json", "utf8"));
const notices = Object.entries(dependencies).map(
  ([name, version]) => `${name} ${version}\n\n${fs.readFileSync(`node_modules/${name}/LICENSE`, "utf8").trim()}\n`,
);
const wanted = new Map(outputFiles.map((file) => [path.basename(file.path), Buffer.from(file.contents)]));
wanted.set("LICENSES.txt", Buffer.from(notices.join(`\n${"-".repeat(80)}\n\n`)));

const stale = [...new Set([...wanted.keys(), ...fs.readdirSync(outdir)])].filter((name) => {
  const file = path.join(outdir, name);
  return !fs.existsSync(file) || !wanted.get(name)?.equals(fs.readFileSync(file));
});
if (!process.argv.includes("--check")) {
  for (const name of stale) {
    if (wanted.has(name)) fs.writeFileSync(path.join(outdir, name), wanted.get(name));
    else fs.rmSync(path.join(outdir, name));
  }
} else if (stale.length > 0) {
  console.error(`The bundle is out of date (${stale.join(", ")}); run "npm run build" in cmd/jenga/internal/web/page.`);
  process.exit(1);
}
