// The tower behind the main menu. It is a picture, not a game.
import { Quaternion, Vector3 } from "three";
import type { Look } from "./blocks";
import { NOMINAL } from "./wood";

const LAYERS = "XXX X.X XX. .X. XXX X.X .XX XXX .X. XXX X.X XX. XXX .XX X.X XXX XXX XX.".split(" ");
const PITCH = 0.0255; // m
const HALF_OUT = { layer: 9, slot: 1, metres: -0.034 };

export function menuTower(): { poses: Float32Array; looks: Look[]; layers: number } {
  const up = new Vector3(0, 0, 1);
  const numbers: number[] = [];
  for (const [layer, pattern] of LAYERS.entries()) {
    for (const slot of [0, 1, 2].filter((s) => pattern[s] === "X")) {
      const turn = new Quaternion().setFromAxisAngle(up, (layer % 2) * (Math.PI / 2) + 0.025 * Math.sin(1.7 * layer));
      const along =
        layer === HALF_OUT.layer && slot === HALF_OUT.slot ? HALF_OUT.metres : 0.001 * Math.sin(numbers.length);
      const centre = new Vector3(along, (slot - 1) * PITCH, (layer + 0.5) * NOMINAL[2]).applyQuaternion(turn);
      numbers.push(...centre.toArray(), ...turn.toArray());
    }
  }
  const looks = LAYERS.flatMap((pattern) =>
    [...pattern].flatMap((mark, slot) => (mark === "X" ? [{ centre: slot === 1, locked: false }] : [])),
  );
  return { poses: new Float32Array(numbers), looks, layers: LAYERS.length };
}
