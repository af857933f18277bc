// Chooses the sounds that go with what the server shows.
import { type Frame, POSE, type State } from "./protocol";
import { chime, knock, scrape, whoosh } from "./sound";

const PENTATONIC = [0, 2, 4, 7, 9];
/** Metres a frame: a fall that is checked by more than this is a knock. */
const AUDIBLE_DROP = 0.0012;

export class SoundEffects {
  private last: Float32Array = new Float32Array();
  private drops: number[] = [];

  state(before: State | undefined, now: State): void {
    if (before?.game !== now.game || now.playback?.skipping) {
      this.last = new Float32Array();
      return;
    }
    if (now.ending && !before.ending && now.ending.cause !== "collapse") chime(7, 12, 16, 19);
    else if (now.moves > before.moves) chime(12 + (PENTATONIC[before.moves % PENTATONIC.length] ?? 0));
    if (now.flicks && now.phase === "pulling" && before.phase !== "pulling") whoosh();
    if (before.phase === "lowering" && now.phase !== "lowering") knock(900, 0.35);
  }

  frame({ poses, force }: Frame, state: State): void {
    if (this.last.length === poses.length && !state.playback?.skipping) {
      const step = (block: number, axis: number): number =>
        (poses[POSE * block + axis] ?? 0) - (this.last[POSE * block + axis] ?? 0);
      const drops = state.blocks.map((block, i) => (block.state === "out" ? 0 : -step(i, 2)));
      const hardest = Math.max(...drops.map((drop, i) => (this.drops[i] ?? 0) - Math.max(0, drop)));
      if (hardest > AUDIBLE_DROP) knock(700 + 900 * Math.random(), Math.min(1, 0.1 + 50 * hardest));
      if (force > 0) {
        const slide = Math.hypot(step(state.active, 0), step(state.active, 1));
        scrape(Math.min(1, 700 * slide) * Math.min(1, 0.25 + force / 4));
      }
      this.drops = drops;
    } else {
      this.drops = [];
    }
    this.last = poses;
  }
}
