import { Vector2 } from "three";
import { NONE } from "../protocol";
import { type Aim, NOTHING, type Tower } from "../scene/tower";
import { settings } from "../storage";
import { assists } from "../ui/words";
import type { Hand } from "./hand";

/** Pixels that a press may stray and still be a click. */
const SLOP = { mouse: 4, finger: 9 };
/** Pixels after which a swipe is long enough to flick, or else is taken for a move of the camera. */
const SWIPE = 22;
const LONG_PRESS_MS = 450;
const RADIANS_PER_PIXEL = 0.006;
const RIGHT_BUTTON = 2;

/** One press, from down to up. It is a click until it moves. */
interface Gesture {
  kind: "click" | "drag" | "swipe" | "orbit" | "lift" | "pinch";
  aim: Aim;
  button: number;
  startMs: number;
  travel: Vector2;
  /** Whether a swipe set out along its block. It then never moves the camera. */
  aligned?: boolean;
}

/** The mouse, the crosshair and fingers. */
export class Pointer {
  private readonly canvas: HTMLCanvasElement;
  private readonly pressed = new Map<number, Vector2>();
  private gesture: Gesture | undefined;
  private hovered = NOTHING;

  constructor(
    private readonly tower: Tower,
    private readonly hand: Hand,
  ) {
    const canvas = (this.canvas = tower.stage.canvas);
    canvas.addEventListener("pointerdown", (event) => this.down(event));
    canvas.addEventListener("pointermove", (event) => this.move(event));
    canvas.addEventListener("pointerup", (event) => this.up(event));
    canvas.addEventListener("pointercancel", () => this.cancel());
    canvas.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && tower.aimAt(NOTHING));
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    // Chrome would take a quick swipe for a fling, and spend the next tap on stopping it.
    canvas.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
    canvas.addEventListener("wheel", (event) => this.wheel(event), { passive: false });
    addEventListener("blur", () => this.cancel());
  }

  private get locked(): boolean {
    return document.pointerLockElement === this.canvas;
  }

  private pixelOf(event: PointerEvent): Vector2 {
    const { clientWidth, clientHeight } = this.canvas;
    return this.locked ? new Vector2(clientWidth / 2, clientHeight / 2) : new Vector2(event.clientX, event.clientY);
  }

  /** Aims at what the crosshair is on, now that the camera may have moved. */
  followCrosshair(): void {
    const { clientWidth, clientHeight } = this.canvas;
    if (this.locked && !this.gesture) this.tower.aimAt(this.tower.pick(new Vector2(clientWidth / 2, clientHeight / 2)));
  }

  /** Drops whatever is under way. */
  cancel(): void {
    if (this.gesture?.kind === "drag") this.hand.release();
    if (this.gesture?.kind === "swipe") this.tower.aimAt(this.gesture.aim);
    this.gesture = undefined;
    this.pressed.clear();
    this.showCursor();
  }

  private down(event: PointerEvent): void {
    if (settings.crosshair && event.pointerType === "mouse" && this.tower.state && !this.locked) {
      // A browser refuses for a moment after Escape; the next click tries again.
      Promise.resolve(this.canvas.requestPointerLock()).catch(() => {});
      return;
    }
    if (!this.locked) this.canvas.setPointerCapture(event.pointerId);
    const pixel = this.pixelOf(event);
    this.pressed.set(event.pointerId, pixel);
    if (!this.gesture) {
      const aim = this.tower.pick(pixel);
      this.gesture = { kind: "click", aim, button: event.button, startMs: event.timeStamp, travel: new Vector2() };
      this.tower.aimAt(aim);
    } else if (this.gesture.kind !== "drag") {
      this.moveCamera(this.gesture, "pinch");
    }
  }

  private move(event: PointerEvent): void {
    const { gesture, tower } = this;
    const pixel = this.pixelOf(event);
    const before = this.pressed.get(event.pointerId);
    const step = this.locked ? new Vector2(event.movementX, event.movementY) : pixel.clone().sub(before ?? pixel);
    if (!gesture || !before) {
      if (this.locked) this.look(step);
      else tower.aimAt((this.hovered = tower.pick(pixel)));
    } else if (gesture.kind === "pinch") {
      this.pinch(before, pixel);
    } else if (event.isPrimary) {
      gesture.travel.add(step);
      const slop = event.pointerType === "mouse" ? SLOP.mouse : SLOP.finger;
      if (gesture.kind === "click" && gesture.travel.length() > slop) this.startMoving(gesture);
      if (gesture.kind === "swipe" && !gesture.aligned && gesture.travel.length() > SWIPE) {
        gesture.aligned = this.wayOf(gesture) !== 0;
        if (!gesture.aligned) this.moveCamera(gesture, "orbit");
      }
      const turn = RADIANS_PER_PIXEL * settings.sensitivity;
      const { orbit } = tower.stage;
      if (gesture.kind === "drag") this.hand.drag(gesture.travel.x, gesture.travel.y);
      if (gesture.kind === "swipe") tower.aimAt(gesture.aim, this.wayOf(gesture));
      if (gesture.kind === "orbit") orbit.turn(-turn * step.x, turn * step.y);
      if (gesture.kind === "lift") orbit.raise(step.y * orbit.metresPerPixel);
    }
    before?.copy(pixel);
    this.showCursor();
  }

  private startMoving(gesture: Gesture): void {
    const { state } = this.tower;
    const { block } = gesture.aim;
    if (gesture.button !== 0) {
      this.moveCamera(gesture, this.locked ? "orbit" : "lift");
    } else if (
      state?.blocks[block]?.state === "free" &&
      (state.can.touch || (state.phase === "settling" && !state.playback))
    ) {
      gesture.kind = state.flicks ? "swipe" : "drag";
      if (!state.flicks) this.hand.grab(block);
    } else {
      this.moveCamera(gesture, "orbit");
    }
  }

  /** Gives a press to the camera. What it began on is not meant, so the aim returns to what was chosen. */
  private moveCamera(gesture: Gesture, kind: "orbit" | "lift" | "pinch"): void {
    gesture.kind = kind;
    this.tower.aimAt(NOTHING);
  }

  private wayOf({ aim, travel }: Gesture): number {
    return travel.length() > SWIPE ? this.hand.wayOf(aim.block, travel) : 0;
  }

  /** Under the crosshair, the mouse goes round the tower and up and down it. */
  private look(step: Vector2): void {
    const { orbit } = this.tower.stage;
    orbit.turn(0.5 * RADIANS_PER_PIXEL * settings.sensitivity * step.x, 0);
    orbit.raise(-0.6 * settings.sensitivity * step.y * orbit.metresPerPixel);
  }

  private pinch(before: Vector2, now: Vector2): void {
    const other = [...this.pressed.values()].find((finger) => finger !== before);
    if (!other) return;
    const { orbit } = this.tower.stage;
    orbit.zoom(Math.max(1, before.distanceTo(other)) / Math.max(1, now.distanceTo(other)));
    orbit.raise(((now.y - before.y) / 2) * orbit.metresPerPixel);
  }

  private up(event: PointerEvent): void {
    const { gesture } = this;
    if (!this.pressed.delete(event.pointerId) || (gesture?.kind === "drag" ? !event.isPrimary : this.pressed.size > 0))
      return;
    if (gesture && ["click", "drag", "swipe"].includes(gesture.kind)) this.tower.choose(gesture.aim);
    if (gesture?.kind === "click" && this.tower.state && !this.tower.state.playback) {
      const feels =
        !assists(this.tower.state) ||
        gesture.button === RIGHT_BUTTON ||
        event.timeStamp - gesture.startMs > LONG_PRESS_MS;
      if (feels && gesture.aim.block !== NONE) this.hand.tap(gesture.aim.block);
      else this.hand.act(gesture.aim);
    }
    const direction = gesture?.kind === "swipe" ? this.wayOf(gesture) : 0;
    if (gesture && direction) this.hand.send({ type: "pull", block: gesture.aim.block, direction });
    this.cancel();
  }

  private wheel(event: WheelEvent): void {
    event.preventDefault();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : 30 * event.deltaY;
    const { orbit } = this.tower.stage;
    const factor = orbit.zoom(Math.exp(0.001 * settings.sensitivity * pixels));
    // The height under the pointer stays there.
    if (!this.locked) orbit.raise((1 - factor) * (this.canvas.clientHeight / 2 - event.clientY) * orbit.metresPerPixel);
  }

  private showCursor(): void {
    const [{ state }, aim] = [this.tower, this.hovered];
    let cursor = "";
    if (this.gesture && this.gesture.kind !== "click")
      cursor = ["drag", "swipe"].includes(this.gesture.kind) ? "grabbing" : "move";
    else if (aim.slot !== NONE) cursor = "pointer";
    else if (state?.can.touch && aim.block !== NONE)
      cursor = state.blocks[aim.block]?.state === "free" ? "grab" : "not-allowed";
    this.canvas.style.cursor = cursor;
  }
}
