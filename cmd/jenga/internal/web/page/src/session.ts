import type { Ticket } from "./api";
import { Connection, type Listener } from "./connection";
import { SoundEffects } from "./effects";
import { Hand } from "./input/hand";
import { Keyboard } from "./input/keyboard";
import { Pointer } from "./input/pointer";
import { type Frame, type Input, NONE, type State } from "./protocol";
import { tightness } from "./scene/looks";
import type { Tower } from "./scene/tower";
import { knock } from "./sound";
import { offerScore, onStorageChange, setCurrentTicket, settings } from "./storage";
import { element, showNotice, showScreen, toast } from "./ui/dom";
import { HandButtons } from "./ui/hand";
import { Hud } from "./ui/hud";
import { showInvitation } from "./ui/invitation";
import { PauseMenu } from "./ui/pause";
import { Saving } from "./ui/saving";
import { showAdvice, showTag } from "./ui/tag";

/** Joins a room to the table, the HUD and the player's hands. */
export class Session implements Listener {
  readonly pause: PauseMenu;
  lastState: State | undefined;
  /** Whether the connection is lost, and being tried again. */
  offline = false;
  private readonly hud = new Hud((input) => this.send(input));
  private readonly effects = new SoundEffects();
  private readonly saving = new Saving();
  private readonly buttons: HandButtons;
  private connection: Connection | undefined;
  private justConnected = false;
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
    this.buttons = new HandButtons(tower, hand);
    this.pause = new PauseMenu(send, () => {
      pointer.cancel();
      keyboard.cancel();
      document.exitPointerLock?.(); // phones have none
    });
    tower.stage.onDraw = () => {
      pointer.followCrosshair();
      this.annotate();
    };
    document.addEventListener("pointerlockchange", () => {
      element("crosshair").hidden = !document.pointerLockElement;
      pointer.followCrosshair();
      this.hud.refresh();
    });
    onStorageChange(() => {
      this.hud.refresh();
      this.sendHeight();
    });
    // Only a name that is typed here is sent: another tab may be the other player.
    addEventListener("input", ({ target }) => {
      if (!(target instanceof HTMLInputElement)) return;
      const seat = ["name", "secondName"].indexOf(target.name);
      if (seat === 0 || (seat === 1 && !this.lastState?.shared)) send({ type: "rename", seat, name: target.value });
    });
  }

  /** That of the room on the screen, if there is one. */
  get ticket(): Ticket | undefined {
    return this.connection?.ticket;
  }

  join(ticket: Ticket): void {
    this.lastState = undefined;
    this.tower.stage.orbit.reset();
    this.connection = new Connection(ticket, this);
  }

  /** Disconnects; the game waits to be joined again. */
  close(): void {
    this.connection?.close();
    this.connection = undefined;
    this.offline = false;
    element("hud").hidden = element("offline").hidden = true;
    document.exitPointerLock?.();
  }

  private sendHeight(): void {
    if (this.lastState?.can.layers) this.send({ type: "layers", layers: settings.layers });
  }

  private send(input: Input): void {
    this.connection?.send(input);
  }

  state(state: State): void {
    const before = this.lastState;
    this.lastState = state;
    if (!before) showScreen("hud");
    if (!before && state.shared?.waiting) showInvitation();
    if (this.justConnected) this.sendHeight();
    // A score counts from the moment that it is safe, however the game is left.
    if (before?.game !== state.game) this.hud.newBest = false;
    if (offerScore(state)) this.hud.newBest = true;
    this.effects.state(before, state);
    this.tower.show(state, !before);
    this.hud.show(state);
    this.pause.show(state, this.justConnected);
    this.saving.offerLive(this.ticket?.room ?? "", state);
    this.justConnected = false;
    this.answerTap();
    this.annotate();
  }

  /** Updates what follows the aim and the camera. */
  private annotate(): void {
    showTag(this.tower);
    showAdvice(this.tower);
    this.buttons.show();
    this.tower.stage.orbit.keepClear(element("footer").offsetHeight);
  }

  frame(frame: Frame): void {
    this.tower.move(frame);
    this.hud.showForce(frame.force);
    if (this.lastState) this.effects.frame(frame, this.lastState);
  }

  refusal(reason: string): void {
    this.tapped = NONE;
    toast(reason);
  }

  online(online: boolean): void {
    this.justConnected = true;
    this.offline = !online;
    element("offline").hidden = online;
    if (online) return;
    this.pause.showOffline();
    this.saving.withdraw();
  }

  async ended(reason: string): Promise<void> {
    const [ticket, address] = [this.ticket, location.href];
    this.close();
    setCurrentTicket(undefined);
    const offerRecords = ticket && (await this.saving.rescue(ticket).catch(() => undefined));
    if (location.href !== address) return;
    showNotice("The game has closed", reason, true);
    offerRecords?.();
  }

  /** A loose block rings high and shakes; a tight one thuds. */
  private answerTap(): void {
    const feel = this.lastState?.blocks[this.tapped]?.feel;
    if (!feel) return;
    knock(1250 - 800 * tightness(feel), 0.7);
    this.tower.blocks.wiggle(this.tapped, 0.0035 * (1.05 - tightness(feel)) ** 2);
    this.tapped = NONE;
  }
}
