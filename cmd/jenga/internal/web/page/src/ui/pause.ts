import type { Input, State } from "../protocol";
import { element, onClick, setText } from "./dom";

/** The pause menu. Opening it asks the server to freeze the game, and it says "Paused" only once that is so. */
export class PauseMenu {
  private readonly dialog = element<HTMLDialogElement>("pause");
  private state: State | undefined;

  constructor(
    private readonly send: (input: Input) => void,
    private readonly onOpen: () => void,
  ) {
    onClick("open-pause", () => this.open());
    this.dialog.addEventListener("close", () => this.dialog.open || send({ type: "pause", on: false }));
    addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || document.querySelector("dialog[open]")) return;
      event.preventDefault(); // or the same press would close it again
      this.open();
    });
    // Under pointer lock the browser keeps Escape for itself.
    document.addEventListener("pointerlockchange", () => document.pointerLockElement ?? this.open());
  }

  /** Closes the menu, and sends an input once the game goes on. */
  resumeWith(input: Input): void {
    this.send({ type: "pause", on: false });
    this.send(input);
    this.dialog.close();
  }

  private open(): void {
    if (element("hud").hidden || this.dialog.open) return;
    this.onOpen();
    this.send({ type: "pause", on: true });
    this.dialog.showModal();
  }

  /** Follows the server: a pause outlasts a reload, is asked for again after a lost connection, and can run out. */
  show(s: State, justConnected: boolean): void {
    const mine = pausedByMe(s);
    if (justConnected && mine) this.open();
    else if (justConnected && this.dialog.open) this.send({ type: "pause", on: true });
    else if (s.shared && !mine && pausedByMe(this.state)) this.dialog.close();
    this.state = s;
    setText("restart", !s.can.again ? "" : s.duel ? "Start this tower again" : "Start again");
    setText("pause-title", s.paused ? "Paused" : "Menu");
    setText("pause-left", mine && s.shared ? `The game goes on in ${s.shared.pauseLeft} s.` : "");
  }

  showOffline(): void {
    setText("pause-title", "Menu");
    setText("pause-left", "There is no connection, so the game may not be paused.");
  }
}

function pausedByMe(s: State | undefined): boolean {
  return !!s?.paused && (!s.shared || s.shared.pausedBy === s.shared.you);
}
