import { NONE } from "../protocol";
import type { Aim, Tower } from "../scene/tower";
import { settings } from "../storage";
import { element } from "../ui/dom";
import type { Hand } from "./hand";

const SLIDE_SPEED = 0.06; // m/s
const TURN_SPEED = 1.8; // rad/s

/** Playing by keys alone. Letters go by what is printed on them, so that the help is right on any layout. */
export class Keyboard {
  private readonly held = new Set<string>();

  constructor(
    private readonly tower: Tower,
    private readonly hand: Hand,
  ) {
    addEventListener("keydown", (event) => this.down(event));
    addEventListener("keyup", (event) => this.up(event.key.toLowerCase()));
    addEventListener("blur", () => this.cancel());
  }

  cancel(): void {
    for (const key of this.held) this.up(key);
  }

  private down(event: KeyboardEvent): void {
    const key = event.key.toLowerCase();
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if (!this.tower.state || element("hud").hidden || document.querySelector("dialog[open]") || modified) return;
    // A control that has the focus keeps the keys that work it.
    const focused = event.target instanceof HTMLElement ? event.target : document.body;
    if (focused.matches("button, input, select") && (key === " " || key === "enter")) return;
    if (focused.matches("input:not([type])") || (focused.matches("input, select") && key.length > 1)) return;
    if (this.select(key) || this.press(key, event.repeat) || this.hold(key)) event.preventDefault();
  }

  private up(key: string): void {
    if (this.held.delete(key) && (key === "f" || key === "b")) this.hand.release();
  }

  /** Keys that do one thing. Those of the buttons on screen are named by their aria-keyshortcuts. */
  private press(key: string, repeat: boolean): boolean {
    const button = [...document.querySelectorAll<HTMLButtonElement>("#hud [aria-keyshortcuts]")].find(
      (b) => b.offsetParent && b.getAttribute("aria-keyshortcuts")?.toLowerCase() === key,
    );
    const actions: Record<string, () => void> = {
      " ": () => this.hand.tap(this.tower.aim.block),
      enter: () => this.hand.act(this.tower.aim),
      "0": () => this.tower.stage.orbit.reset(),
    };
    if (this.tower.state?.flicks) {
      actions.f = () => this.hand.pull(this.tower.aim.block, 1);
      actions.b = () => this.hand.pull(this.tower.aim.block, -1);
    }
    const action = button ? () => button.click() : actions[key];
    if (!repeat) action?.();
    return action !== undefined;
  }

  /** Keys that act for as long as they are held. */
  private hold(key: string): boolean {
    const { stage, aim, blocks } = this.tower;
    const turn = TURN_SPEED * settings.sensitivity;
    const way = aim.block === NONE ? 0 : blocks.nearWay(aim.block);
    let slid = 0;
    const actions: Record<string, (seconds: number) => void> = {
      a: (s) => stage.orbit.turn(-turn * s, 0),
      d: (s) => stage.orbit.turn(turn * s, 0),
      w: (s) => stage.orbit.turn(0, (turn * s) / 2),
      s: (s) => stage.orbit.turn(0, (-turn * s) / 2),
      q: (s) => stage.orbit.zoom(Math.exp(s)),
      e: (s) => stage.orbit.zoom(Math.exp(-s)),
      pageup: (s) => stage.orbit.raise(0.2 * s),
      pagedown: (s) => stage.orbit.raise(-0.2 * s),
      f: (s) => this.hand.slide((slid += way * SLIDE_SPEED * s), 0),
      b: (s) => this.hand.slide((slid -= way * SLIDE_SPEED * s), 0),
    };
    const action = actions[key];
    if (!action || this.held.has(key)) return action !== undefined;
    if (key === "f" || key === "b") {
      if (aim.block === NONE || this.held.has("f") || this.held.has("b")) return true;
      this.hand.grab(aim.block);
    }
    this.held.add(key);
    stage.animate((seconds) => {
      if (this.held.has(key)) action(seconds);
      return this.held.has(key);
    });
    return true;
  }

  /** The arrows move the aim as they point on the screen. */
  private select(key: string): boolean {
    const [across, up] = { arrowleft: [-1, 0], arrowright: [1, 0], arrowup: [0, 1], arrowdown: [0, -1] }[key] ?? [];
    const { state, aim } = this.tower;
    if (across === undefined || up === undefined || !state) return false;
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur(); // so that Enter is the game's
    const targets: Aim[] = state.places
      ? state.places.map(({ slot }) => ({ block: NONE, slot }))
      : state.blocks.flatMap((block, i) => (block.state === "free" ? [{ block: i, slot: NONE }] : []));
    const layerOf = (target: Aim): number => state.blocks[target.block]?.layer ?? 0;
    const from = targets.find((target) => target.block === aim.block && target.slot === aim.slot);
    const first = state.active === NONE ? state.advice?.block : state.active;
    const distance = (target: Aim): number => {
      if (!from) return target.block === first ? -1 : Math.abs(layerOf(target) - state.height / 2);
      const rise = layerOf(target) - layerOf(from);
      const shift = this.tower.locate(target).x - this.tower.locate(from).x;
      if (up !== 0) {
        const sideways = Math.abs((state.blocks[target.block]?.slot ?? 0) - (state.blocks[from.block]?.slot ?? 0));
        return rise * up > 0 ? 3 * Math.abs(rise) + sideways : Infinity;
      }
      return rise === 0 && shift * across > 0 ? Math.abs(shift) : Infinity;
    };
    const [nearest] = targets.filter((target) => distance(target) < Infinity).sort((a, b) => distance(a) - distance(b));
    if (!nearest) return true;
    this.tower.choose(nearest);
    this.tower.stage.orbit.reveal(this.tower.pointOf(nearest));
    return true;
  }
}
