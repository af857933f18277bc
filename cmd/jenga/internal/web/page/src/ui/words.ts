// Puts the server's state into words.
import { type BlockView, type Feel, type Forecast, isMyTurn, NONE, type Estimate, type State } from "../protocol";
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
  if (nameOf(s, seat) === "You") return true; // as in a replay
  return s.seats.every((other, i) => other.agent === (i !== seat));
}

export function blockName({ layer, slot }: BlockView): string {
  return `layer ${layer}, ${slot === 1 ? "centre" : `side ${slot}`}`;
}

export function feelWords({ loose, share, force }: Feel): string {
  return `${loose ? "Loose" : share < 0.25 ? "Snug" : "Tight"} · ${force.toFixed(force < 1 ? 2 : 1)} N`;
}

function scoreWords(s: State, score: number): string {
  return count(score, s.rules === "zero" ? "point" : "turn");
}

/** Returns an estimate's number alone. */
export function expectedNumber(s: State, { expected }: Estimate): string {
  if (s.rules === "classic") return `${Math.round(100 * expected)}%`;
  const rounded = Number(expected.toFixed(Math.abs(expected) < 3 ? 1 : 0)) || 0;
  return String(rounded).replace("-", "−");
}

export function expectedUnit(s: State, estimate: Estimate): string {
  if (s.rules === "classic") return "chance to win";
  return `${s.rules === "zero" ? "point" : "turn"}${expectedNumber(s, estimate) === "1" ? "" : "s"} to come`;
}

function estimateWords(s: State, estimate: Estimate): string {
  if (s.rules !== "zero" || estimate.good) return `${expectedNumber(s, estimate)} ${expectedUnit(s, estimate)}`;
  const loss = Math.round(-estimate.expected);
  return loss > 0 ? `${count(loss, "point")} worse than stopping` : "no better than stopping";
}

/** A network is never sure, so neither end of the scale is rounded to certainty. */
function collapseWords(chance: number): string {
  const percent = chance < 0.01 ? "under 1" : chance > 0.99 ? "over 99" : Math.round(100 * chance);
  return `${percent}% chance of collapse`;
}

/** Returns what the network expects of a move, as far as it says. */
export function forecastWords(s: State, { collapseChance, estimate }: Forecast): string[] {
  return [
    ...(collapseChance === undefined ? [] : [collapseWords(collapseChance)]),
    ...(estimate ? [estimateWords(s, estimate)] : []),
  ];
}

/** Words a pull that goes towards the viewer (1), away (-1), or either way (0). */
export function wayWords(towards: number): string {
  return towards === 0 ? "" : towards > 0 ? " towards you" : " away";
}

/** Whether the advice has a mark on the tower. A block that is already on its way needs none. */
export function marksAdvice({ advice, places }: State): boolean {
  return !!advice && advice.block !== NONE && (!advice.begun || places !== null);
}

/** Words the advice in one line, with its forecast below. */
export function adviceWords(s: State, towards: number): string {
  if (!s.advice) return "";
  const forecast = forecastWords(s, s.advice).join("\n");
  const from = isMyTurn(s) ? "Coach" : "Next";
  let heading = `${from}: ${s.flicks ? "flick" : "take"} the marked block${wayWords(towards)}`;
  if (s.advice.block === NONE) heading = `${from}: stop, as no block is worth the risk`;
  else if (s.places) heading = `${from}: put it in the marked place`;
  else if (s.advice.begun) heading = forecast && (isMyTurn(s) ? "Coach, on this move:" : "This move:");
  return `${heading}\n${forecast}`.trim();
}

/** Whether a click on a block has it pulled. A flick is never made so lightly. */
export function assists(s: State): boolean {
  return settings.assist && !s.flicks;
}

function howToPlay(s: State): string {
  const click = byTouch.matches ? "Tap" : "Click";
  if (settings.crosshair && !byTouch.matches && !document.pointerLockElement) return "Click to take up the crosshair.";
  if (s.flicks)
    return s.can.tap ? `${click} a block to feel it, or swipe along it to flick.` : "Swipe along a block to flick it.";
  if (assists(s)) return `${click} a block to have it pulled.${s.can.tap ? " Press long to feel it." : ""}`;
  return `${s.can.tap ? `${click} a block to feel it. ` : ""}Drag a loose one out.`;
}

export function prompt(s: State): string {
  const gone = s.shared?.away ? `${nameOf(s, 1 - s.shared.you)} has gone, and can come back by the same link. ` : "";
  return gone && !isMyTurn(s) ? gone : gone + turnWords(s);
}

function turnWords(s: State): string {
  const actor = nameOf(s, s.actor);
  if (s.phase === "over" || s.shared?.waiting) return "";
  if (s.shared && s.paused) return `${nameOf(s, s.shared.pausedBy)} has paused, for ${s.shared.pauseLeft} s at most.`;
  if (s.playback?.skipping) return "Skipping to the result…";
  if (s.playback && s.duel?.personScore === null) return "You play this tower next.";
  if (s.playback) return s.playback.length > 0 ? `Move ${s.moves + 1} of ${s.playback.length}` : "";
  if (s.paused) return "";
  if (s.phase === "watching") {
    const next = isYou(s, s.actor) ? "Your turn begins when you touch" : `${actor}'s turn begins when they touch`;
    return isMyTurn(s) || s.shared ? `${next} the tower, or in ${s.countdown} s.` : `${actor} is playing…`;
  }
  if (!isMyTurn(s)) return `${actor} is playing…`;
  const whose = s.seats.length === 1 ? "" : isYou(s, s.actor) ? "Your turn. " : `${actor}'s turn. `;
  return {
    choosing: whose + howToPlay(s),
    holding: "Slide it out, or back if the tower comes too.",
    moved: "That block must come out, or be pushed back.",
    pulling: s.flicks ? "Flick!" : "Steady…",
    placing: "Choose its place on top.",
    lowering: "Gently…",
    settling: "Waiting for the tower to rest…",
  }[s.phase];
}

/** Returns the title and the text of a game's end. */
export function endingWords(s: State): [string, string] {
  if (!s.ending) return ["", ""];
  const { cause, winner, note } = s.ending;
  const score = scoreWords(s, s.score);
  const loser = isYou(s, 1 - winner) ? "You" : nameOf(s, 1 - winner);
  const wins = isYou(s, winner) ? "You win" : `${nameOf(s, winner)} wins`;
  if (cause === "unfinished") return ["No result", note || "The record ends here."];
  if (s.duel?.agentScore != null) {
    const { agent, agentScore, personScore } = s.duel;
    const fall = cause === "collapse" ? `${s.playback ? agent : "You"} brought the tower down. ` : "";
    if (personScore === null) return [`${score} to beat`, `${fall}Now it is your turn, on the same tower.`];
    const verdict = personScore > agentScore ? "You win!" : personScore < agentScore ? `${agent} wins` : "A draw";
    return [verdict, `${fall}You scored ${scoreWords(s, personScore)} to its ${agentScore}.`];
  }
  if (cause === "collapse") {
    const alone = s.rules === "zero" ? "Blocks fell, and the points went with them." : `Blocks fell after ${score}.`;
    return ["GAME OVER", `${winner === NONE ? alone : `${loser} brought it down. ${wins}!`} ${note}`];
  }
  if (winner === NONE)
    return [score, cause === "stopped" ? "Kept, with the tower still standing." : "Nothing is left to take."];
  return [`${wins}!`, `${loser} ${cause === "timeout" ? "ran out of time" : "had no move left"}.`];
}

/** Returns the label of the button that has the person and the agent play one tower. */
export function challengeWords(s: State): string {
  if (s.duel) return "Try this tower again";
  if (s.playback) return "Beat it on this tower";
  return s.ending ? "See the agent on this tower" : "Beat the agent";
}
