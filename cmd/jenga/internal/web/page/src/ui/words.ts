// Puts the server's state into words.
import { type BlockView, type Feel, isMyTurn, NONE, type State } from "../protocol";
import { settings } from "../storage";

const byTouch = matchMedia("(pointer: coarse)");

export function count(n: number, noun: string): string {
  return `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;
}

function nameOf(s: State, seat: number): string {
  return s.seats[seat]?.name ?? "";
}

/** Whether a seat can be called "you": it is the only one played from this page. */
function isYou(s: State, seat: number): boolean {
  if (s.shared) return s.shared.you === seat;
  return s.seats.every((other, i) => other.agent === (i !== seat));
}

export function blockName({ layer, slot }: BlockView): string {
  return `layer ${layer}, ${slot === 1 ? "centre" : `side ${slot}`}`;
}

export function feelWords({ loose, share, force }: Feel): string {
  return `${loose ? "Loose" : share < 0.25 ? "Snug" : "Tight"} · ${force.toFixed(force < 1 ? 2 : 1)} N`;
}

export function signed(s: State, value: number): string {
  return (value < 0 ? "−" : "+") + Math.abs(value).toFixed(s.rules === "classic" ? 2 : 1);
}

export function valueWords(s: State, value: number): string {
  return signed(s, value) + { zero: " points", solo: " turns", classic: "" }[s.rules];
}

export function adviceWords(s: State): string {
  if (!s.advice) return "";
  const { block, slot, value } = s.advice;
  const from = isMyTurn(s) ? "Coach" : nameOf(s, s.actor);
  const taken = s.blocks[block];
  const place = slot === NONE ? "" : slot === 1 ? "in the centre" : `on side ${slot}`;
  let choice = "stop and keep the score";
  if (taken?.state === "out") choice = place ? `place it ${place}` : "taken";
  else if (taken) choice = `take ${blockName(taken)}${place && `; place it ${place}`}`;
  return `${from}: ${choice}${value === null ? "" : ` (${valueWords(s, value)})`}`;
}

function howToPlay(s: State): string {
  const click = byTouch.matches ? "Tap" : "Click";
  if (settings.crosshair && !byTouch.matches && !document.pointerLockElement) return "Click to take up the crosshair.";
  if (settings.assist) return `${click} a block to have it pulled.${s.can.tap ? " Press long to feel it." : ""}`;
  return `${s.can.tap ? `${click} a block to feel it. ` : ""}Drag a loose one out.`;
}

export function prompt(s: State): string {
  const actor = nameOf(s, s.actor);
  if (s.phase === "over" || s.shared?.waiting) return "";
  if (s.shared && s.paused) return `${nameOf(s, s.shared.pausedBy)} has paused, for ${s.shared.pauseLeft} s at most.`;
  if (s.playback) return s.playback.length > 0 ? `Move ${s.moves + 1} of ${s.playback.length}` : "";
  if (s.paused) return "";
  if (s.phase === "watching") {
    const next = isYou(s, s.actor) ? "Your turn begins when you touch" : `${actor}'s turn begins when they touch`;
    return isMyTurn(s) || s.shared ? `${next} the tower, or in ${s.countdown} s.` : `${actor} is playing…`;
  }
  if (!isMyTurn(s)) return s.shared?.away ? `${actor} has lost the connection…` : `${actor} is playing…`;
  const whose = s.seats.length === 1 ? "" : isYou(s, s.actor) ? "Your turn. " : `${actor}'s turn. `;
  return {
    choosing: whose + howToPlay(s),
    holding: "Slide it out, or back if the tower comes too.",
    moved: "That block must come out, or be pushed back.",
    pulling: "Steady…",
    placing: "Choose its place on top.",
    lowering: "Gently…",
    settling: "Waiting for the tower to rest…",
  }[s.phase];
}

/** Returns the title and the text of a game's end. */
export function endingWords(s: State): [string, string] {
  if (!s.ending) return ["", ""];
  const { cause, winner, note } = s.ending;
  const score = count(s.score, s.rules === "zero" ? "point" : "turn");
  const loser = isYou(s, 1 - winner) ? "You" : nameOf(s, 1 - winner);
  const wins = isYou(s, winner) ? "You win" : `${nameOf(s, winner)} wins`;
  if (cause === "unfinished") return ["No result", note || "The record ends here."];
  if (cause === "collapse") {
    const alone = s.rules === "zero" ? "Blocks fell, and the points went with them." : `Blocks fell after ${score}.`;
    return ["GAME OVER", `${winner === NONE ? alone : `${loser} brought it down. ${wins}!`} ${note}`];
  }
  if (winner === NONE)
    return [score, cause === "stopped" ? "Kept, with the tower still standing." : "Nothing is left to take."];
  return [`${wins}!`, `${loser} ${cause === "timeout" ? "ran out of time" : "had no move left"}.`];
}
