import {
  BoxGeometry,
  EdgesGeometry,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshBasicMaterial,
  type Ray,
  type Vector2,
  type Vector3,
} from "three";
import { NONE, type PlaceView } from "../protocol";
import { blockGeometry, strike } from "./blocks";
import { GOOD, LIT } from "./looks";
import type { Stage } from "./stage";
import { NOMINAL } from "./wood";

/** Pixels from the middle of an outline within which a press finds it, however thin it looks. */
const REACH = 24;

/** The outlines of the empty places on top, by slot. */
export class Ghosts {
  private readonly meshes = [0, 1, 2].map(() => {
    const mesh = new Mesh(blockGeometry(), new MeshBasicMaterial({ transparent: true, depthWrite: false }));
    mesh.visible = false;
    return mesh.add(
      new LineSegments(new EdgesGeometry(new BoxGeometry(...NOMINAL)), new LineBasicMaterial({ color: LIT })),
    );
  });

  constructor(private readonly stage: Stage) {
    stage.scene.add(...this.meshes);
  }

  show(places: PlaceView[], aimedSlot: number, goodSlot: number): void {
    for (const [slot, mesh] of this.meshes.entries()) {
      const pose = places.find((place) => place.slot === slot)?.pose;
      mesh.visible = pose !== undefined;
      if (!pose) continue;
      mesh.position.fromArray(pose);
      mesh.quaternion.fromArray(pose, 3);
      mesh.updateMatrix();
      mesh.material.color.copy(slot === goodSlot ? GOOD : LIT);
      mesh.material.opacity = slot === aimedSlot ? 0.75 : slot === goodSlot ? 0.45 : 0.16;
    }
  }

  centre(slot: number): Vector3 | undefined {
    return this.meshes[slot]?.position.clone();
  }

  /** Returns the slot at a pixel, or NONE. Outlines overlap and hide nothing, so the one with the nearest middle wins. */
  pick(pixel: Vector2, ray: Ray): number {
    const distances = this.meshes.map((mesh) => {
      const distance = this.stage.project(mesh.position).distanceTo(pixel);
      return mesh.visible && (distance < REACH || strike(ray, mesh.matrix) < Infinity) ? distance : Infinity;
    });
    const nearest = Math.min(...distances);
    return nearest === Infinity ? NONE : distances.indexOf(nearest);
  }
}
