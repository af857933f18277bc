/** Adds code to one of three.js's shaders, after each of the named chunks. */
export function after(source: string, additions: Record<string, string>): string {
  return source.replace(/#include <(\w+)>/g, (line, chunk: string) => `${line}\n${additions[chunk] ?? ""}`);
}
