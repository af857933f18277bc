import { NONE } from "../protocol";
import type { Tower } from "../scene/tower";
import { element, sentence, setText } from "./dom";
import { blockName, feelWords, valueWords } from "./words";

/** Labels the block that is aimed at with what is known of it, on the screen and for a screen reader. */
export function showTag(tower: Tower): void {
  const { state, aim } = tower;
  const block = state?.blocks[aim.block];
  const facts: string[] = [];
  if (state && block) {
    if (block.state === "locked") facts.push("Locked");
    if (block.feel) facts.push(feelWords(block.feel));
    if (block.value !== undefined) facts.push(valueWords(state, block.value));
  }
  const name = block ? blockName(block) : aim.slot === NONE ? "" : `slot ${aim.slot} on top`;
  setText("aimed", name && sentence([name, ...facts].join(", ")));
  const busy = state?.phase === "holding" || state?.phase === "pulling";
  setText("tag", busy ? "" : facts.join(" · "));
  if (facts.length === 0) return;

  const tag = element("tag");
  const { x, y } = tower.locate(aim);
  const wanted = x < innerWidth / 2 ? x - 44 - tag.offsetWidth : x + 44;
  const left = Math.max(6, Math.min(wanted, innerWidth - tag.offsetWidth - 6));
  tag.style.translate = `${Math.round(left)}px ${Math.round(y - 36)}px`;
}
