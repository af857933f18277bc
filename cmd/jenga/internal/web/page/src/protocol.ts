// What the server sends and takes. The Go types of the same names have the comments.

export type Rules = "zero" | "solo" | "classic";
export type Phase =
  "choosing" | "holding" | "moved" | "pulling" | "placing" | "lowering" | "settling" | "watching" | "over";

export interface Feel {
  force: number;
  share: number;
  loose: boolean;
}

export interface Estimate {
  expected: number;
  good: boolean;
  badness: number;
}

export interface Forecast {
  direction?: number;
  estimate?: Estimate;
  collapseChance?: number;
}

export interface BlockView extends Forecast {
  size: [number, number, number];
  layer: number;
  slot: number;
  state: "free" | "locked" | "out";
  feel?: Feel;
}

export interface PlaceView {
  slot: number;
  pose: number[];
}

export interface Ending {
  cause: "collapse" | "stopped" | "exhausted" | "timeout" | "unfinished";
  winner: number;
  note: string;
}

export interface State {
  type: "state";
  game: number;
  mode: string;
  rules: Rules;
  layers: number;
  height: number;
  seats: { name: string; agent: boolean; wins: number }[];
  actor: number;
  phase: Phase;
  moves: number;
  score: number;
  stake: number;
  flicks: boolean;
  blocks: BlockView[];
  active: number;
  places: PlaceView[] | null;
  can: Record<
    "touch" | "tap" | "pushBack" | "stop" | "again" | "challenge" | "skip" | "layers" | "coach" | "xray",
    boolean
  >;
  countdown: number;
  xray: boolean;
  coach: boolean;
  advice: (Forecast & { block: number; slot: number; begun: boolean }) | null;
  ending: Ending | null;
  playback: { held: boolean; skipping: boolean; speed: number; length: number } | null;
  duel: { agent: string; agentScore: number | null; personScore: number | null } | null;
  aided: boolean;
  recorded: { current: number; earlier: number };
  paused: boolean;
  closed: boolean;
  shared: {
    you: number;
    waiting: boolean;
    away: boolean;
    pausedBy: number;
    turnLeft: number;
    pauseLeft: number;
  } | null;
}

export type Message = State | { type: "refusal"; reason: string } | { type: "heartbeat"; withinMs: number };

export type Input =
  | { type: "tap" | "grab"; block: number }
  | { type: "drag"; along: number; across: number }
  | { type: "pull"; block: number; direction: number }
  | { type: "place"; slot: number }
  | { type: "coach" | "xray" | "hold" | "pause"; on: boolean }
  | { type: "speed"; speed: number }
  | { type: "seek"; move: number }
  | { type: "layers"; layers: number }
  | { type: "rename"; seat: number; name: string }
  | { type: "release" | "pushBack" | "stop" | "again" | "restart" | "challenge" | "step" | "skip" };

/** Stands for no block, slot or seat. */
export const NONE = -1;

/** Numbers in a pose: the centre in metres with z up, then a quaternion. */
export const POSE = 7;
/** Numbers in a load: the lower and upper block, a point, and newtons. */
export const LOAD = 6;

export interface Frame {
  force: number;
  poses: Float32Array;
  loads: Float32Array;
}

export function decodeFrame(buffer: ArrayBuffer): Frame {
  const numbers = new Float32Array(buffer);
  const [force = 0, count = 0] = numbers;
  const end = 2 + POSE * count;
  return { force, poses: numbers.subarray(2, end), loads: numbers.subarray(end) };
}

/** Whether the person at this page is the one to act. */
export function isMyTurn(s: State): boolean {
  return s.shared ? s.shared.you === s.actor : s.seats[s.actor]?.agent === false;
}
