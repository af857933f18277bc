// Turns the server's view of each block into paint.
import { Color } from "three";
import type { Feel, State } from "../protocol";
import type { Look } from "./blocks";

export const GOOD = new Color("#17b9a4");
export const LIT = new Color("#ffe2a3");
export const MARKED = new Color("#ffffff");
const FAIR = new Color("#f0d95f");
const BAD = new Color("#d9483b");
const HOVERED = new Color("#ffd27a").multiplyScalar(0.7);
const IN_HAND = new Color("#ffa726");
const ADVISED = new Color("#c9fff3").multiplyScalar(0.8);
const REFUSED = new Color("#7d8590").multiplyScalar(0.5);

/** Returns a colour from good, at 0, to bad, at 1. */
export function verdict(badness: number): Color {
  const [from, to] = [FAIR, badness < 0.5 ? GOOD : BAD].map((colour) => colour.clone().convertLinearToSRGB()) as [
    Color,
    Color,
  ];
  return from.lerp(to, Math.abs(2 * badness - 1)).convertSRGBToLinear();
}

/** Returns how tight a block feels, from 0 to 1. */
export function tightness(feel: Feel): number {
  return feel.loose ? 0 : Math.min(1, 0.6 + feel.share);
}

export function looksOf(state: State, aimed: number): Look[] {
  const fell = state.ending?.cause === "collapse";
  return state.blocks.map((block, i) => {
    const look: Look = { centre: i % 3 === 1, locked: block.state === "locked", hidden: fell && block.state === "out" };
    if (block.estimate) look.tint = verdict(block.estimate.badness);
    else if (block.feel) look.tint = verdict(tightness(block.feel));
    if (i === state.active) look.glow = IN_HAND;
    else if (i === aimed) look.glow = look.locked ? REFUSED : HOVERED;
    else if (i === state.advice?.block && state.advice.estimate?.good !== false) look.glow = ADVISED;
    return look;
  });
}
