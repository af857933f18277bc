import {
  BoxGeometry,
  EdgesGeometry,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshBasicMaterial,
  type Ray,
  type Vector3,
} from "three";
import { NONE, type PlaceView } from "../protocol";
import { blockGeometry, strike } from "./blocks";
import { GOOD, LIT } from "./looks";
import type { Stage } from "./stage";
import { NOMINAL } from "./wood";

/** The outlines of the empty places on top, by slot. */
export class Ghosts {
  private readonly meshes = [0, 1, 2].map(() => {
    const mesh = new Mesh(blockGeometry(), new MeshBasicMaterial({ transparent: true, depthWrite: false }));
    mesh.visible = false;
    return mesh.add(
      new LineSegments(new EdgesGeometry(new BoxGeometry(...NOMINAL)), new LineBasicMaterial({ color: LIT })),
    );
  });

  constructor(stage: Stage) {
    stage.scene.add(...this.meshes);
  }

  show(places: PlaceView[], aimedSlot: number, advisedSlot: number): void {
    for (const [slot, mesh] of this.meshes.entries()) {
      const pose = places.find((place) => place.slot === slot)?.pose;
      mesh.visible = pose !== undefined;
      if (!pose) continue;
      mesh.position.fromArray(pose);
      mesh.quaternion.fromArray(pose, 3);
      mesh.updateMatrix();
      mesh.material.color.copy(slot === advisedSlot ? GOOD : LIT);
      mesh.material.opacity = slot === aimedSlot ? 0.75 : slot === advisedSlot ? 0.45 : 0.16;
    }
  }

  centre(slot: number): Vector3 | undefined {
    return this.meshes[slot]?.position.clone();
  }

  /** Returns the first slot on a ray, or NONE. */
  pick(ray: Ray): number {
    const distances = this.meshes.map((mesh) => (mesh.visible ? strike(ray, mesh.matrix) : Infinity));
    const nearest = Math.min(...distances);
    return nearest === Infinity ? NONE : distances.indexOf(nearest);
  }
}
