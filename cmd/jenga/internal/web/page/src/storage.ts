// What the browser remembers. Without storage, as in some private windows, it lasts for one visit.
import type { Ticket } from "./api";
import type { State } from "./protocol";

const VERSION = "jenga/1/";

type Area = "localStorage" | "sessionStorage";
const thisVisit = new Map<string, unknown>();

function load(area: Area, key: string): unknown {
  try {
    return thisVisit.get(key) ?? JSON.parse(window[area].getItem(VERSION + key) ?? "null");
  } catch {
    return undefined;
  }
}

function store(area: Area, key: string, value: unknown): void {
  try {
    window[area].setItem(VERSION + key, JSON.stringify(value));
  } catch {
    thisVisit.set(key, value);
  }
}

function loadList(key: string): unknown[] | undefined {
  const list = load("localStorage", key);
  return Array.isArray(list) ? list : undefined;
}

const defaults = {
  name: "",
  secondName: "",
  /** 0 is the server's choice. */
  layers: 0,
  sensitivity: 1,
  assist: false,
  crosshair: false,
  /** Whether games for two are played by flicking. */
  flickForTwo: false,
  sound: true,
  xAxis: "episodes",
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

const listeners: (() => void)[] = [];

/** Calls back when a setting changes, or another tab changes anything. */
export function onStorageChange(listener: () => void): void {
  listeners.push(listener);
}

function refresh(): void {
  Object.assign(settings, loadSettings());
  for (const listener of listeners) listener();
}
addEventListener("storage", refresh);

/** Changes some settings, and leaves the others as any tab last set them. */
export function changeSettings(change: Partial<Settings>): void {
  store("localStorage", "settings", { ...loadSettings(), ...change });
  refresh();
}

type Kind = Pick<State, "mode" | "layers">;

export function bestScore({ mode, layers }: Kind): number {
  return Number(load("localStorage", `best/${mode}/${layers}`)) || 0;
}

/** Remembers the safe part of a person's unaided score if it is the best of its kind, and says whether it was. */
export function offerScore(s: State): boolean {
  const score = s.score - s.stake;
  const isBest = s.mode !== "" && !s.playback && !s.aided && score > bestScore(s);
  if (isBest) store("localStorage", `best/${s.mode}/${s.layers}`, score);
  return isBest;
}

/** Returns the runs that were ticked, or undefined if none ever was. */
export function tickedRuns(): string[] | undefined {
  return loadList("ticked")?.map(String);
}

export function keepTickedRuns(names: string[]): void {
  store("localStorage", "ticked", names);
}

/** A seat belongs to one tab, so that a second tab can be the opponent. */
export function tokenFor(room: string): string | undefined {
  const token = load("sessionStorage", `token/${room}`);
  return typeof token === "string" ? token : undefined;
}

/** How many of its seats the browser remembers beyond the life of their tabs. */
const SEATS_KEPT = 32;

function tickets(): Ticket[] {
  return (loadList("tickets") ?? []).map((ticket) => Object(ticket) as Ticket);
}

/** Returns the tokens that any tab has had for a room, the newest last. */
export function tokensFor(room: string): string[] {
  return tickets().flatMap((ticket) => (ticket.room === room ? [ticket.token] : []));
}

function keepTicket({ room, token }: Ticket): void {
  store("sessionStorage", `token/${room}`, token);
  const others = tickets().filter((ticket) => ticket.token !== token);
  store("localStorage", "tickets", [...others, { room, token }].slice(-SEATS_KEPT));
}

/** Returns the ticket of the game that this tab is playing, or has left waiting. */
export function currentTicket(): Ticket | undefined {
  const room = String(load("sessionStorage", "room"));
  const token = tokenFor(room);
  return token ? { room, token } : undefined;
}

export function setCurrentTicket(ticket: Ticket | undefined): void {
  if (ticket) keepTicket(ticket);
  store("sessionStorage", "room", ticket?.room ?? "");
}
