import { MathUtils, type Vector2, Vector3 } from "three";
import { type Input, NONE } from "../protocol";
import type { Aim, Tower } from "../scene/tower";

/** Metres of sideways drag that do nothing, and more for each metre along: hands are not rulers. */
const DEAD_ZONE = 0.022;
const DEAD_ZONE_PER_METRE = 1.2;
/** Makes up for a drag's not being quite along the block. */
const GAIN = 1.25;
/** A swipe that flicks is within the first angle of its block on the screen, and beyond the second from upright. */
const MOST_ASKEW = MathUtils.degToRad(40);
const LEAST_SLANT = MathUtils.degToRad(25);

/** Turns what the pointer and the keys mean into inputs. Whether they are allowed is for the server to say. */
export class Hand {
  /** The held block's length, as it lay when it was grabbed. */
  private along: Vector3 | undefined;

  constructor(
    private readonly tower: Tower,
    readonly send: (input: Input) => void,
    /** Called with a block that was tapped, so that each tap can be heard. */
    private readonly onTap: (block: number) => void,
  ) {}

  tap(block: number): void {
    if (block === NONE) return;
    this.send({ type: "tap", block });
    this.onTap(block);
  }

  /** Places on a slot, or has the agent's hand pull a block towards the viewer. */
  act({ block, slot }: Aim): void {
    if (slot !== NONE) this.send({ type: "place", slot });
    else this.pull(block, 1);
  }

  /** Has the agent's hand take a block towards the viewer (1) or away (-1). */
  pull(block: number, towards: number): void {
    if (block !== NONE) this.send({ type: "pull", block, direction: towards * this.tower.blocks.nearWay(block) });
  }

  /**
   * Returns the way along a block that a swipe of some pixels goes, or 0 if it goes across. An upright swipe is for
   * tilting the view, so it flicks not even a block that points at the viewer.
   */
  wayOf(block: number, swipe: Vector2): number {
    const { stage, blocks } = this.tower;
    const axis = stage
      .project(blocks.pointOn(block, 0.01))
      .sub(stage.project(blocks.centre(block)))
      .normalize();
    const heading = swipe.clone().normalize();
    const along = heading.dot(axis);
    return Math.abs(along) > Math.cos(MOST_ASKEW) && Math.abs(heading.x) > Math.sin(LEAST_SLANT) ? Math.sign(along) : 0;
  }

  /** Returns the metres along an axis and across it that some pixels stand for. */
  private resolve(axis: Vector3, right: number, down: number): [number, number] {
    const motion = this.tower.stage.orbit.levelMotion(right, down);
    return [motion.dot(axis), motion.dot(new Vector3(0, 0, 1).cross(axis))];
  }

  grab(block: number): void {
    this.along = this.tower.blocks.along(block);
    this.send({ type: "grab", block });
  }

  /** Drags by some pixels from where the block was grabbed. */
  drag(right: number, down: number): void {
    if (!this.along) return;
    const [along, across] = this.resolve(this.along, right, down);
    const meant = Math.max(0, Math.abs(across) - DEAD_ZONE - DEAD_ZONE_PER_METRE * Math.abs(along));
    this.slide(GAIN * along, Math.sign(across) * meant);
  }

  /** Drags by some metres on the block's own axes. */
  slide(along: number, across: number): void {
    if (this.along) this.send({ type: "drag", along, across });
  }

  release(): void {
    if (this.along) this.send({ type: "release" });
    this.along = undefined;
  }
}
