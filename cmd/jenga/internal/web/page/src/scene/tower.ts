import { Raycaster, type Vector2 } from "three";
import { type Frame, isMyTurn, NONE, type State } from "../protocol";
import { Blocks } from "./blocks";
import { Ghosts } from "./ghosts";
import { Guide } from "./guide";
import { Loads } from "./loads";
import { looksOf } from "./looks";
import { showpiece } from "./showpiece";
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
  private guided = NONE;
  /** What was last painted, to skip pictures that would be the same. */
  private painted = "";

  constructor(readonly stage: Stage) {
    this.blocks = new Blocks(stage);
    this.ghosts = new Ghosts(stage);
    this.loads = new Loads(stage, this.blocks);
    this.guide = new Guide(stage, this.blocks);
  }

  /** Shows the menu's tower, aside by a share of the screen. */
  pose(aside: number): void {
    const { poses, looks, layers } = showpiece();
    [this.state, this.aim, this.guided, this.painted] = [undefined, NOTHING, NONE, ""];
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
    }
    const gone = state.phase === "over" || state.blocks[this.aim.block]?.state === "out";
    if (gone || (this.aim.slot !== NONE && !state.places)) this.aim = NOTHING;
    this.state = state;
    const fell = state.ending?.cause === "collapse";
    const headroom = state.rules === "zero" ? 0 : 0.04;
    this.stage.orbit.frame(state.height * thickness(state) + headroom, fell ? 0.4 : 0.215, { fallen: Number(fell) });
    this.paint(state);
  }

  move(frame: Frame): void {
    this.blocks.move(frame.poses);
    this.loads.show(frame.loads);
    this.guide.show(this.guided);
  }

  aimAt(aim: Aim): void {
    if (aim.block === this.aim.block && aim.slot === this.aim.slot) return;
    this.aim = aim;
    if (this.state) this.paint(this.state);
  }

  private paint(state: State): void {
    const { block, slot } = this.aim;
    const fell = state.ending?.cause === "collapse";
    const inHand = isMyTurn(state) && (state.phase === "holding" || state.phase === "moved");
    this.guided = inHand ? state.active : state.can.touch && state.blocks[block]?.state === "free" ? block : NONE;
    const paint = [
      looksOf(state, block),
      fell ? 0 : (state.height - 1) * thickness(state),
      state.xray && !fell,
    ] as const;
    const places = [state.places ?? [], slot, state.advice?.slot ?? NONE] as const;
    const picture = JSON.stringify([paint, places, this.guided]);
    if (picture === this.painted) return;
    this.painted = picture;
    this.blocks.paint(...paint);
    this.ghosts.show(...places);
    this.guide.show(this.guided);
  }

  /** Returns what is under a pixel of the canvas. */
  pick(pixel: Vector2): Aim {
    const { state, stage } = this;
    if (!state || state.phase === "over") return NOTHING;
    const caster = new Raycaster();
    caster.setFromCamera(stage.normalise(pixel), stage.orbit.camera);
    if (state.places && isMyTurn(state)) return { block: NONE, slot: this.ghosts.pick(caster.ray) };
    const block = this.blocks.pick(caster.ray);
    return state.blocks[block]?.state === "out" ? NOTHING : { block, slot: NONE };
  }

  /** Returns the pixel of a block's near end, or of a slot. */
  locate({ block, slot }: Aim): Vector2 {
    return this.stage.project(this.ghosts.centre(slot) ?? this.blocks.nearEnd(block));
  }
}

function thickness(state: State): number {
  return state.blocks.reduce((sum, block) => sum + block.size[2], 0) / state.blocks.length;
}
