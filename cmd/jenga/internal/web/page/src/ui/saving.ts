import { api } from "../api";
import type { State } from "../protocol";
import { element, make, onClick, setText } from "./dom";

/** The buttons that save records. They go with the player from the pause menu to the notice of a closed game. */
export class Saving {
  private room = "";
  private finished = false;

  constructor() {
    onClick("save", () => this.save(this.finished));
    onClick("save-so-far", () => this.save(false));
  }

  show(room: string, s: State): void {
    [this.room, this.finished] = [room, s.finished];
    const underWay = s.moves > 0 && (!s.ending || s.ending.cause === "unfinished");
    setText("save", s.finished ? "Save the finished game" : "Save the game record");
    element("save-so-far").hidden = !s.finished || !underWay;
  }

  moveTo(holder: "pause-saving" | "notice-saving"): void {
    element(holder).append(element("save"), element("save-so-far"));
    element(holder).hidden = false;
  }

  private async save(finished: boolean): Promise<void> {
    const href = URL.createObjectURL(await api.record(this.room, finished));
    make("a", { href, download: "jenga-game.json" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}
