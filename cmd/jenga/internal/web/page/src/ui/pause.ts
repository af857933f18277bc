import type { Input, State } from "../protocol";
import { element, onClick, setText } from "./dom";

/** The pause menu. Opening it asks the server to freeze the game, and closing it to go on. */
export class PauseMenu {
  private readonly dialog = element<HTMLDialogElement>("pause");
  private pausedByMe = false;

  constructor(
    private readonly send: (input: Input) => void,
    private readonly onOpen: () => void,
  ) {
    onClick("open-pause", () => this.open());
    onClick("restart", () => {
      send({ type: "again" });
      this.dialog.close();
    });
    this.dialog.addEventListener("close", () => this.dialog.open || send({ type: "pause", on: false }));
    addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || document.querySelector("dialog[open]")) return;
      event.preventDefault(); // or the same press would close it again
      this.open();
    });
    // Under pointer lock the browser keeps Escape for itself.
    document.addEventListener("pointerlockchange", () => document.pointerLockElement ?? this.open());
  }

  private open(): void {
    if (element("hud").hidden || this.dialog.open) return;
    this.onOpen();
    this.send({ type: "pause", on: true });
    this.dialog.showModal();
  }

  /** Follows the server: a pause outlasts a reload, and in a shared room it runs out. */
  show(s: State, first: boolean): void {
    const mine = s.paused && (!s.shared || s.shared.pausedBy === s.shared.you);
    if (first && mine) this.open();
    if (!first && this.pausedByMe && !mine && s.shared) this.dialog.close();
    this.pausedByMe = mine;
    element("restart").hidden = !s.can.again;
    setText("pause-title", s.paused || !s.shared ? "Paused" : "Menu");
    setText("pause-left", mine && s.shared ? `The game goes on in ${s.shared.pauseLeft} s.` : "");
  }
}
