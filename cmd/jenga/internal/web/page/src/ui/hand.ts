import type { Hand } from "../input/hand";
import { isMyTurn, NONE } from "../protocol";
import { NOTHING, type Tower } from "../scene/tower";
import { element, onClick } from "./dom";

/** Buttons for what is hard to do on a small tower: choosing a place, and flicking. */
export class HandButtons {
  private readonly places = [...element("places").querySelectorAll("button")];
  private readonly flicks = [...element("flicks").querySelectorAll("button")];

  constructor(
    private readonly tower: Tower,
    hand: Hand,
  ) {
    for (const [slot, button] of this.places.entries()) {
      onClick(button, () => hand.act({ block: NONE, slot }));
      button.onpointerenter = button.onfocus = () => tower.aimAt({ block: NONE, slot });
      button.onpointerleave = () => tower.aimAt(NOTHING);
    }
    for (const button of this.flicks) onClick(button, () => hand.pull(tower.aim.block, Number(button.value)));
  }

  show(): void {
    const { state, aim } = this.tower;
    if (!state) return;
    const placing = state.places !== null && isMyTurn(state);
    element("flicks").hidden = !state.flicks || !isMyTurn(state) || placing || state.ending !== null;
    for (const button of this.flicks) button.disabled = !state.can.touch || state.blocks[aim.block]?.state !== "free";
    element("places").hidden = !placing;
    if (!placing) return;
    const words = this.tower.placeWords();
    element("places").style.flexDirection = ["Left", "Near"].includes(words[0] ?? "") ? "row" : "row-reverse";
    for (const [slot, button] of this.places.entries()) {
      if (button.textContent !== words[slot]) button.textContent = words[slot] ?? "";
      button.disabled = !state.places?.some((place) => place.slot === slot);
      button.classList.toggle("strong", slot === aim.slot);
    }
  }
}
