import type { Rules, State } from "./protocol";

export interface Catalog {
  models: { id: string; rules: Rules }[];
  levels: { name: string; about: string }[];
  layers: number;
  network: string;
}

/** The modes for one person, each of which has its best scores. */
export const ALONE = ["zero", "solo", "flick", "flick-solo"] as const;

export interface MatchRequest {
  mode: (typeof ALONE)[number] | "local" | "agent" | "link" | "watch";
  /** Whether a game for two is played by flicking. */
  flick?: boolean;
  /** The level to play against, or the player to watch. */
  player?: string;
  /** 0 is the height of the game, or of the model that is watched. */
  layers?: number;
}

export interface Ticket {
  room: string;
  token: string;
}

export interface Run {
  name: string;
  rules: string;
  episodes: number;
  best: number | null;
  updated: string;
  model: string;
}

/** A line of a run's metrics.jsonl. */
export type Row = Partial<Record<string, number>>;

async function request(path: string, body?: BodyInit): Promise<Response> {
  const response = await fetch(`api/${path}`, body === undefined ? {} : { method: "POST", body }).catch(() => {
    throw new Error("the server does not answer; is jenga serve still running?");
  });
  if (response.ok) return response;
  const isJSON = response.headers.get("Content-Type") === "application/json";
  throw new Error(isJSON ? ((await response.json()) as { error: string }).error : await response.text());
}

async function json<T>(path: string, body?: BodyInit): Promise<T> {
  return (await (await request(path, body)).json()) as T;
}

export const api = {
  catalog: () => json<Catalog>("catalog"),
  runs: () => json<Run[]>("runs"),
  curve: (run: string) => json<Row[]>(`curve?run=${encodeURIComponent(run)}`),
  open: (match: MatchRequest, names: string[]) => json<Ticket>("rooms", JSON.stringify({ ...match, names })),
  replay: (record: Blob) => json<Ticket>("replays", record),
  sit: (room: string, name: string, tokens: string[]) =>
    json<Ticket>(`rooms/${room}/seats`, JSON.stringify({ name, tokens })),
  state: (ticket: Ticket) => json<State>(`rooms/${ticket.room}/state`, JSON.stringify(ticket)),
  stop: (ticket: Ticket) => json<State>(`rooms/${ticket.room}/stop`, JSON.stringify(ticket)),
  leave: (ticket: Ticket) => json<unknown>(`rooms/${ticket.room}/leave`, JSON.stringify(ticket)),
  record: async (room: string, game: keyof State["recorded"]) =>
    (await request(`rooms/${room}/record?game=${game}`)).blob(),
  quit: () => json<{ stopped: boolean }>("quit", ""),
};
