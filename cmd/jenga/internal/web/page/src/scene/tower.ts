import { Quaternion, Raycaster, type Vector2, Vector3 } from "three";
import { type Frame, isMyTurn, NONE, type State } from "../protocol";
import { Blocks } from "./blocks";
import { Ghosts } from "./ghosts";
import { Guide } from "./guide";
import { Loads } from "./loads";
import { LIT, looksOf, MARKED } from "./looks";
import { menuTower } from "./menu-tower";
import type { Stage } from "./stage";
import { NOMINAL } from "./wood";

/** What the pointer or the keyboard is on: a block, or a slot on top, or neither. */
export interface Aim {
  block: number;
  slot: number;
}

export const NOTHING: Aim = { block: NONE, slot: NONE };

/** Everything on the table, drawn as the server last described it. */
export class Tower {
  readonly blocks: Blocks;
  readonly ghosts: Ghosts;
  state: State | undefined;
  aim = NOTHING;

  private readonly loads: Loads;
  private readonly guide: Guide;
  private readonly adviceGuide: Guide;
  private pointed = NOTHING;
  /** What was last chosen. It is the aim while the pointer is on nothing, as on its way to a button. */
  private chosen = NOTHING;
  /** The way that a swipe under way would flick the aimed block, or 0. */
  private swipe = 0;
  /** What was last painted, to skip pictures that would be the same. */
  private painted = "";

  constructor(readonly stage: Stage) {
    this.blocks = new Blocks(stage);
    this.ghosts = new Ghosts(stage);
    this.loads = new Loads(stage, this.blocks);
    this.guide = new Guide(stage, this.blocks, LIT);
    this.adviceGuide = new Guide(stage, this.blocks, MARKED);
  }

  /** Shows the menu's tower, aside by a share of the screen. */
  pose(aside: number): void {
    const { poses, looks, layers } = menuTower();
    [this.state, this.aim, this.pointed, this.painted] = [undefined, NOTHING, NOTHING, ""];
    this.guide.show(NONE, 0);
    this.adviceGuide.show(NONE, 0);
    this.blocks.deal(
      looks.map(() => [...NOMINAL]),
      0,
    );
    this.blocks.paint(looks, layers * NOMINAL[2], false);
    this.ghosts.show([], NONE, NONE);
    this.move({ force: 0, poses, loads: new Float32Array() });
    this.stage.orbit.reset();
    this.stage.orbit.frame(0.9 * layers * NOMINAL[2], 0.2, { aside });
  }

  /** Shows a state, which may be the first of its room. */
  show(state: State, first: boolean): void {
    if (first || state.game !== this.state?.game) {
      this.blocks.deal(
        state.blocks.map((block) => block.size),
        state.game,
      );
      this.chosen = NOTHING;
    }
    if (isGone(this.pointed, state)) this.pointed = NOTHING;
    if (isGone(this.chosen, state)) this.chosen = NOTHING;
    this.state = state;
    const fell = state.ending?.cause === "collapse";
    const headroom = state.rules === "zero" ? 0 : 0.04;
    this.stage.orbit.frame(state.height * thickness(state) + headroom, fell ? 0.4 : 0.215, { fallen: Number(fell) });
    this.paint(state);
  }

  move(frame: Frame): void {
    this.blocks.move(frame.poses);
    this.loads.show(frame.loads);
    this.guide.follow();
    this.adviceGuide.follow();
  }

  /** Aims at something, and at a block with the way that it would be flicked. */
  aimAt(aim: Aim, swipe = 0): void {
    if (aim.block === this.pointed.block && aim.slot === this.pointed.slot && swipe === this.swipe) return;
    [this.pointed, this.swipe] = [aim, swipe];
    if (this.state) this.paint(this.state);
  }

  /** Aims at something on purpose, not in passing. */
  choose(aim: Aim): void {
    if (!this.state) return;
    this.chosen = this.pointed = isGone(aim, this.state) ? NOTHING : aim;
    this.swipe = 0;
    this.paint(this.state);
  }

  /** Returns what is pointed at, or else what the keys and buttons should work on. */
  private aimIn(state: State): Aim {
    const { pointed, chosen } = this;
    if (state.places && isMyTurn(state)) {
      const slots = state.places.map(({ slot }) => slot);
      const slot = [pointed.slot, chosen.slot, state.advice?.slot, 1, ...slots].find((slot) =>
        slots.includes(slot ?? NONE),
      );
      return { block: NONE, slot: slot ?? NONE };
    }
    return pointed.block === NONE ? chosen : pointed;
  }

  private paint(state: State): void {
    const { block, slot } = (this.aim = this.aimIn(state));
    const fell = state.ending?.cause === "collapse";
    const inHand = isMyTurn(state) && (state.phase === "holding" || state.phase === "moved");
    const guided = inHand ? state.active : state.can.touch && state.blocks[block]?.state === "free" ? block : NONE;
    const { advice } = state;
    const advised = advice?.direction && state.phase === "choosing" && !this.swipe ? advice.block : NONE;
    const guides = [
      [guided === advised ? NONE : guided, this.swipe],
      [advised, advice?.direction ?? 0],
    ] as const;
    const paint = [
      looksOf(state, block),
      fell ? 0 : (state.height - 1) * thickness(state),
      state.xray && !fell,
    ] as const;
    const places = [state.places ?? [], slot, advice?.estimate?.good ? advice.slot : NONE] as const;
    // The label follows each drawing, so a new aim needs one even if its block is lit already.
    const picture = JSON.stringify([paint, places, guides, block]);
    if (picture === this.painted) return;
    this.painted = picture;
    this.blocks.paint(...paint);
    this.ghosts.show(...places);
    this.guide.show(...guides[0]);
    this.adviceGuide.show(...guides[1]);
  }

  /** Returns what is under a pixel of the canvas. */
  pick(pixel: Vector2): Aim {
    const { state, stage } = this;
    if (!state || state.phase === "over") return NOTHING;
    const caster = new Raycaster();
    caster.setFromCamera(stage.normalise(pixel), stage.orbit.camera);
    if (state.places && isMyTurn(state)) return { block: NONE, slot: this.ghosts.pick(pixel, caster.ray) };
    const block = this.blocks.pick(caster.ray);
    return state.blocks[block]?.state === "out" ? NOTHING : { block, slot: NONE };
  }

  /** Returns the middle of a block's near end, or of a slot. */
  pointOf({ block, slot }: Aim): Vector3 {
    return this.ghosts.centre(slot) ?? this.blocks.nearEnd(block);
  }

  /** Returns the pixel of that point. */
  locate(aim: Aim): Vector2 {
    return this.stage.project(this.pointOf(aim));
  }

  /** Names the slots on top as the viewer sees them. */
  placeWords(): string[] {
    const [place] = this.state?.places ?? [];
    const turn = place ? new Quaternion().fromArray(place.pose, 3) : new Quaternion();
    // The slots are numbered across the blocks, along the table's axes.
    const across = new Vector3(0, 1, 0).applyQuaternion(turn);
    across.multiplyScalar(Math.sign(across.x + across.y));
    const { x, z } = across.transformDirection(this.stage.orbit.camera.matrixWorldInverse);
    const sideways = Math.abs(x) > 0.3;
    const words = sideways ? ["Left", "Centre", "Right"] : ["Near", "Centre", "Far"];
    return (sideways ? x : -z) > 0 ? words : words.reverse();
  }
}

function isGone({ block, slot }: Aim, state: State): boolean {
  return state.phase === "over" || state.blocks[block]?.state === "out" || (slot !== NONE && !state.places);
}

function thickness(state: State): number {
  return state.blocks.reduce((sum, block) => sum + block.size[2], 0) / state.blocks.length;
}
