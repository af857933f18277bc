import { NONE } from "../protocol";
import type { Tower } from "../scene/tower";
import { element, sentence, setText } from "./dom";
import { adviceWords, blockName, feelWords, marksAdvice, estimateWords } from "./words";

/** Labels the block that is aimed at with what is known of it, on the screen and for a screen reader. */
export function showTag(tower: Tower): void {
  const { state, aim } = tower;
  const block = state?.blocks[aim.block];
  const facts: string[] = [];
  if (state && block) {
    if (block.state === "locked") facts.push("Locked");
    if (block.feel) facts.push(feelWords(block.feel));
    if (block.estimate) facts.push(estimateWords(state, block.estimate));
  }
  const name = block ? blockName(block) : aim.slot === NONE ? "" : `${tower.placeWords()[aim.slot]} place on top`;
  const advised = block && aim.block === state?.advice?.block ? ["marked"] : [];
  setText("aimed", name && sentence([name, ...advised, ...facts].join(", ")));
  const busy = state?.phase === "holding" || state?.phase === "pulling";
  setText("tag", busy ? "" : facts.join(" · "));
  if (facts.length === 0) return;

  const tag = element("tag");
  const { x, y } = tower.locate(aim);
  const wanted = x < innerWidth / 2 ? x - 44 - tag.offsetWidth : x + 44;
  const left = Math.max(6, Math.min(wanted, innerWidth - tag.offsetWidth - 6));
  tag.style.translate = `${Math.round(left)}px ${Math.round(y - 36)}px`;
}

/** Says what is advised, and points at the block or the place. */
export function showAdvice(tower: Tower): void {
  const { state } = tower;
  const way = state?.advice?.direction ? state.advice.direction * tower.blocks.nearWay(state.advice.block) : 0;
  setText("advice", state ? adviceWords(state, way) : "");
  const pin = element("pin");
  pin.hidden = !state || !marksAdvice(state);
  if (pin.hidden || !state?.advice) return;
  const { block, slot } = state.advice;
  const { x, y } = tower.locate({ block, slot: state.places ? slot : NONE });
  pin.style.translate = `${Math.round(x)}px ${Math.round(y)}px`;
}
