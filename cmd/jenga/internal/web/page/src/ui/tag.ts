import { type Forecast, NONE } from "../protocol";
import type { Tower } from "../scene/tower";
import { element, make, sentence, setText } from "./dom";
import { adviceWords, blockName, feelWords, forecastWords, marksAdvice, wayWords } from "./words";

/** Pixels from the label to its block, and to the screen's edge. */
const GAP = 44;
const MARGIN = 6;

/** Returns whether a forecast is of a pull towards the viewer (1), away (-1), or either way (0). */
function towards(tower: Tower, block: number, { direction }: Forecast): number {
  return direction ? direction * tower.blocks.nearWay(block) : 0;
}

/** Labels the block that is aimed at with what is known of it, on the screen and for a screen reader. */
export function showTag(tower: Tower): void {
  const { state, aim } = tower;
  const block = state?.blocks[aim.block];
  const facts: string[] = [];
  if (state && block) {
    if (block.state === "locked") facts.push("Locked");
    if (block.feel) facts.push(feelWords(block.feel));
    const forecast = forecastWords(state, block);
    const way = wayWords(towards(tower, aim.block, block));
    if (way && forecast.length > 0) facts.push(`If ${state.flicks ? "flicked" : "pulled"}${way}`);
    facts.push(...forecast);
  }
  const name = block ? blockName(block) : aim.slot === NONE ? "" : `${tower.placeWords()[aim.slot]} place on top`;
  const advised = block && aim.block === state?.advice?.block ? ["marked"] : [];
  setText("aimed", name && sentence([name, ...advised, ...facts].join(", ")));
  const busy = state?.phase === "holding" || state?.phase === "pulling";
  const tag = element("tag");
  tag.hidden = busy || facts.length === 0;
  if (tag.hidden) return;

  if (tag.textContent !== facts.join("")) tag.replaceChildren(...facts.map((fact) => make("div", {}, fact)));
  const { x, y } = tower.locate(aim);
  // It lies on the block's side of the tower, unless there is no room on the right.
  const onRight = x >= innerWidth / 2 && x + GAP + tag.offsetWidth <= innerWidth - MARGIN;
  const left = onRight ? x + GAP : Math.max(MARGIN, Math.min(x, innerWidth / 2) - GAP - tag.offsetWidth);
  const top = Math.max(headerBottom(left, left + tag.offsetWidth) + MARGIN, y - 12 - tag.offsetHeight);
  tag.style.translate = `${Math.round(left)}px ${Math.round(top)}px`;
}

/** Returns how far down the score, the buttons and the colour keys reach, between two columns of pixels. */
function headerBottom(left: number, right: number): number {
  const boxes = [...document.querySelectorAll("#hud header > *")].map((part) => part.getBoundingClientRect());
  return Math.max(0, ...boxes.filter((box) => box.left < right && box.right > left).map((box) => box.bottom));
}

/** Says what is advised, and points at the block or the place. */
export function showAdvice(tower: Tower): void {
  const { state } = tower;
  const way = state?.advice ? towards(tower, state.advice.block, state.advice) : 0;
  setText("advice", state ? adviceWords(state, way) : "");
  const pin = element("pin");
  pin.hidden = !state || !marksAdvice(state);
  if (pin.hidden || !state?.advice) return;
  const { block, slot } = state.advice;
  const { x, y } = tower.locate({ block, slot: state.places ? slot : NONE });
  pin.style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
}
