import { api, type Row, type Run } from "../api";
import { keepTickedRuns, tickedRuns } from "../storage";
import { Charts } from "./charts";
import { attempt, element, make, onClick, reasonOf, sentence, setText, showScreen } from "./dom";
import { count } from "./words";

const POLL_MS = 1500;
/** A run that was written to this recently is taken to be training. */
const LIVE_MS = 15_000;
const COLOURS = ["#f5b544", "#4cc9f0", "#f4769a", "#7ddf8a", "#b79cff", "#ff8c52", "#e8e8e8", "#22c7a9"];

/** The page of training runs. It asks the server for news while it is shown. */
export class Training {
  private readonly charts = new Charts(element("charts"));
  private readonly xAxis = element<HTMLSelectElement>("x-axis");
  /** The colour of each run that is compared. */
  private readonly chosen = new Map<string, string>();
  private readonly curves = new Map<string, { updated: string; rows: Row[]; failure?: string }>();
  private readonly items = new Map<string, RunItem>();
  private runs: Run[] = [];
  private drawn = "";
  private polling = false;

  constructor(private readonly watch: (model: string) => Promise<void>) {
    this.xAxis.onchange = () => attempt(() => this.draw());
  }

  async show(): Promise<void> {
    showScreen("training");
    if (this.polling) return;
    this.polling = true;
    while (!element("training").hidden) {
      if (!document.hidden) await this.update().catch((error) => setText("training-note", sentence(reasonOf(error))));
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
    this.polling = false;
  }

  private async update(): Promise<void> {
    const hadNone = this.runs.length === 0;
    this.runs = await api.runs();
    if (hadNone) {
      const [names, ticked] = [this.runs.map(({ name }) => name), tickedRuns()];
      const remembered = names.filter((name) => ticked?.includes(name));
      for (const name of remembered.length > 0 || ticked?.length === 0 ? remembered : names.slice(0, 3))
        this.choose(name, true);
    }
    setText(
      "training-note",
      this.runs.length > 0 ? "" : "No runs yet. Start one with “jenga train”, and its curves will appear here.",
    );
    element("charts").hidden = this.runs.length === 0;
    await this.draw();
  }

  private choose(name: string, on: boolean): void {
    const taken = [...this.chosen.values()];
    if (!on) this.chosen.delete(name);
    else this.chosen.set(name, COLOURS.find((c) => !taken.includes(c)) ?? COLOURS[taken.length % COLOURS.length] ?? "");
  }

  private async draw(): Promise<void> {
    this.list();
    const shown = this.runs.filter(({ name }) => this.chosen.has(name)).sort((a, b) => a.name.localeCompare(b.name));
    for (const run of shown) await this.fetchCurve(run);
    this.list();
    const picture = JSON.stringify([
      shown,
      [...this.chosen],
      this.xAxis.value,
      shown.map(({ name }) => this.curves.get(name)?.failure),
    ]);
    if (picture === this.drawn) return;
    this.drawn = picture;
    const curves = shown.map(({ name }) => ({
      name,
      colour: this.chosen.get(name) ?? "",
      rows: this.curves.get(name)?.rows ?? [],
    }));
    this.charts.draw(curves, this.xAxis.value);
  }

  /** A run that cannot be read says so in the list, and holds up no other. */
  private async fetchCurve({ name, updated }: Run): Promise<void> {
    const known = this.curves.get(name);
    if (known?.updated === updated && !known.failure) return;
    try {
      this.curves.set(name, { updated, rows: await api.curve(name) });
    } catch (error) {
      this.curves.set(name, { updated, rows: known?.rows ?? [], failure: sentence(reasonOf(error)) });
    }
  }

  /** Updates the list in place, with new runs on top, so that nothing moves under the pointer. */
  private list(): void {
    for (const [name, item] of this.items) {
      if (this.runs.some((run) => run.name === name)) continue;
      item.root.remove();
      this.items.delete(name);
    }
    for (const run of this.runs.toReversed()) {
      const item = this.items.get(run.name) ?? this.add(run.name);
      item.show(run, this.chosen.get(run.name), this.curves.get(run.name)?.failure);
    }
  }

  private add(name: string): RunItem {
    const compare = (on: boolean): void => {
      this.choose(name, on);
      keepTickedRuns([...this.chosen.keys()]);
      attempt(() => this.draw());
    };
    const item = new RunItem(name, compare, this.watch);
    this.items.set(name, item);
    element("runs").prepend(item.root);
    return item;
  }
}

class RunItem {
  readonly root: HTMLElement;
  private readonly box = make("input", { type: "checkbox" });
  private readonly facts = make("small", {});
  private readonly play = make("button", { className: "chip", title: "Watch this run's best model so far" }, "Watch");

  constructor(name: string, compare: (on: boolean) => void, watch: (model: string) => Promise<void>) {
    this.root = make(
      "li",
      {},
      make("label", {}, this.box, make("span", {}, make("b", {}, name), this.facts)),
      this.play,
    );
    this.box.onchange = () => compare(this.box.checked);
    onClick(this.play, () => watch(this.play.value));
  }

  show(run: Run, colour: string | undefined, failure: string | undefined): void {
    const best = run.best === null ? "" : `best ${Number(run.best.toPrecision(4))}`;
    this.facts.classList.toggle("failure", failure !== undefined);
    this.facts.textContent = failure ?? [run.rules, count(run.episodes, "game"), best].filter(Boolean).join(" · ");
    this.root.classList.toggle("live", Date.now() - Date.parse(run.updated) < LIVE_MS);
    this.box.checked = colour !== undefined;
    this.box.style.accentColor = colour ?? "";
    this.play.disabled = !run.model;
    this.play.value = run.model;
  }
}
