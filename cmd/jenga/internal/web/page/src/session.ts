import { api, type Ticket } from "./api";
import { Connection, type Listener } from "./connection";
import { Foley } from "./foley";
import { Hand } from "./input/hand";
import { Keyboard } from "./input/keyboard";
import { Pointer } from "./input/pointer";
import { type Frame, type Input, NONE, type State } from "./protocol";
import { tightness } from "./scene/looks";
import type { Tower } from "./scene/tower";
import { knock } from "./sound";
import { offerScore } from "./storage";
import { element, make, onClick, showNotice, showScreen, toast } from "./ui/dom";
import { Hud } from "./ui/hud";
import { showInvitation } from "./ui/invitation";
import { PauseMenu } from "./ui/pause";
import { showTag } from "./ui/tag";

/** Joins a room to the table, the HUD and the player's hands. */
export class Session implements Listener {
  readonly hud = new Hud((input) => this.send(input));
  private readonly foley = new Foley();
  private readonly pause: PauseMenu;
  private connection: Connection | undefined;
  private justConnected = false;
  private last: State | undefined;
  /** A block whose tap has not been answered yet. */
  private tapped = NONE;

  constructor(readonly tower: Tower) {
    const send = (input: Input): void => this.send(input);
    const hand = new Hand(tower, send, (block) => {
      this.tapped = block;
      this.answerTap();
    });
    const pointer = new Pointer(tower, hand);
    const keyboard = new Keyboard(tower, hand);
    this.pause = new PauseMenu(send, () => {
      pointer.cancel();
      keyboard.cancel();
      document.exitPointerLock?.(); // phones have none
    });
    tower.stage.onDraw = () => {
      pointer.followCrosshair();
      showTag(tower);
    };
    document.addEventListener("pointerlockchange", () => {
      element("crosshair").hidden = !document.pointerLockElement;
      pointer.followCrosshair();
      this.hud.refresh();
    });
    onClick("save", () => this.saveRecord());
  }

  join(ticket: Ticket): void {
    this.last = undefined;
    this.tower.stage.orbit.reset();
    this.connection = new Connection(ticket, this);
  }

  /** Disconnects; the game waits to be joined again. */
  async close(): Promise<void> {
    const { connection } = this;
    this.connection = undefined;
    element("hud").hidden = element("offline").hidden = true;
    document.exitPointerLock?.();
    await connection?.close();
  }

  /** Ends the game for good. */
  async leave(): Promise<void> {
    this.send({ type: "leave" });
    await this.close();
  }

  private send(input: Input): void {
    this.connection?.send(input);
  }

  state(state: State): void {
    const before = this.last;
    this.last = state;
    if (!before) showScreen("hud");
    if (!before && state.shared?.waiting) showInvitation();
    if (!state.ending) this.hud.newBest = false;
    else if (!before?.ending && state.seats.length === 1 && !state.playback && state.ending.cause !== "unfinished") {
      this.hud.newBest = offerScore(state, state.score);
    }
    this.foley.state(before, state);
    this.tower.show(state, !before);
    this.hud.show(state);
    this.pause.show(state, this.justConnected);
    this.justConnected = false;
    this.answerTap();
    showTag(this.tower);
  }

  frame(frame: Frame): void {
    this.tower.move(frame);
    this.hud.showForce(frame.force);
    if (this.last) this.foley.frame(frame, this.last);
  }

  refusal(reason: string): void {
    this.tapped = NONE;
    toast(reason);
  }

  online(online: boolean): void {
    this.justConnected = true;
    element("offline").hidden = online;
  }

  ended(reason: string): void {
    void this.close();
    showNotice("The game has closed", reason, true);
  }

  /** A loose block rings high and shakes; a tight one thuds. */
  private answerTap(): void {
    const feel = this.last?.blocks[this.tapped]?.feel;
    if (!feel) return;
    knock(1250 - 800 * tightness(feel), 0.7);
    this.tower.blocks.wiggle(this.tapped, 0.0035 * (1.05 - tightness(feel)) ** 2);
    this.tapped = NONE;
  }

  private async saveRecord(): Promise<void> {
    if (!this.connection) return;
    const href = URL.createObjectURL(await api.record(this.connection.ticket.room));
    make("a", { href, download: "jenga-game.json" }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}
