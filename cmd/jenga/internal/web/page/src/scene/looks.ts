// Turns the server's view of each block into paint.
import { Color } from "three";
import type { BlockView, Feel, State } from "../protocol";
import type { Look } from "./blocks";

export const GOOD = new Color("#17b9a4");
export const LIT = new Color("#ffe2a3");
const FAIR = new Color("#f0d95f");
const BAD = new Color("#d9483b");
const HOVERED = new Color("#ffd27a").multiplyScalar(0.7);
const IN_HAND = new Color("#ffa726");
const ADVISED = new Color("#c9fff3").multiplyScalar(0.8);
const REFUSED = new Color("#7d8590").multiplyScalar(0.5);

/** Returns a colour from good, at 0, to bad, at 1. */
function verdict(badness: number): Color {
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

/**
 * Colours values by how far they fall short of the best. A few fatal moves would
 * squeeze all the others into one colour, so the scale is set by the median.
 */
function valueScale(blocks: BlockView[]): (value: number) => Color {
  const values = blocks.flatMap((block) => block.value ?? []).sort((a, b) => b - a);
  const best = values[0] ?? 0;
  const middling = 0.7 * (best - (values[values.length >> 1] ?? 0)) || 1;
  return (value) => verdict(1 - 1 / (1 + ((best - value) / middling) ** 3));
}

export function looksOf(state: State, aimed: number): Look[] {
  const colourOf = valueScale(state.blocks);
  const fell = state.ending?.cause === "collapse";
  return state.blocks.map((block, i) => {
    const look: Look = { centre: i % 3 === 1, locked: block.state === "locked", hidden: fell && block.state === "out" };
    if (block.value !== undefined) look.tint = colourOf(block.value);
    else if (block.feel) look.tint = verdict(tightness(block.feel));
    if (i === state.active) look.glow = IN_HAND;
    else if (i === aimed) look.glow = look.locked ? REFUSED : HOVERED;
    else if (i === state.advice?.block) look.glow = ADVISED;
    return look;
  });
}
