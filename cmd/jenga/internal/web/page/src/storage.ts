// What the browser remembers. Without storage, as in some private windows, it lasts for one visit.
import type { State } from "./protocol";

const VERSION = "jenga/1/";

type Area = "localStorage" | "sessionStorage";
const thisVisit = new Map<string, unknown>();

function load(area: Area, key: string): unknown {
  try {
    return JSON.parse(window[area].getItem(VERSION + key) ?? "null") ?? thisVisit.get(key);
  } catch {
    return thisVisit.get(key);
  }
}

function store(area: Area, key: string, value: unknown): void {
  try {
    window[area].setItem(VERSION + key, JSON.stringify(value));
  } catch {
    thisVisit.set(key, value);
  }
}

const defaults = {
  name: "",
  secondName: "",
  /** 0 is the server's choice. */
  layers: 0,
  sensitivity: 1,
  assist: false,
  crosshair: false,
  sound: true,
};
export type Settings = typeof defaults;

function loadSettings(): Settings {
  const stored = Object(load("localStorage", "settings")) as Record<string, unknown>;
  const entries = Object.entries(defaults).map(([key, value]) => [
    key,
    typeof stored[key] === typeof value ? stored[key] : value,
  ]);
  return Object.fromEntries(entries) as Settings;
}

export const settings = loadSettings();

export function changeSettings(change: Partial<Settings>): void {
  store("localStorage", "settings", Object.assign(settings, change));
}

type Kind = Pick<State, "rules" | "layers">;

export function bestScore({ rules, layers }: Kind): number {
  return Number(load("localStorage", `best/${rules}/${layers}`)) || 0;
}

/** Remembers a score if it is the best of its kind, and says whether it was. */
export function offerScore(kind: Kind, score: number): boolean {
  const isBest = score > bestScore(kind);
  if (isBest) store("localStorage", `best/${kind.rules}/${kind.layers}`, score);
  return isBest;
}

/** A seat belongs to one tab, so that a second tab can be the opponent. */
export function tokenFor(room: string): string | undefined {
  const token = load("sessionStorage", `token/${room}`);
  return typeof token === "string" ? token : undefined;
}

export function keepToken(room: string, token: string): void {
  store("sessionStorage", `token/${room}`, token);
}
