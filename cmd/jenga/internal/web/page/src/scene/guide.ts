import { ConeGeometry, Group, Mesh, MeshBasicMaterial } from "three";
import { NONE } from "../protocol";
import type { Blocks } from "./blocks";
import { LIT } from "./looks";
import type { Stage } from "./stage";

/** Arrowheads beyond the ends of a block, which show the way that it slides. */
export class Guide {
  private readonly group = new Group();

  constructor(
    stage: Stage,
    private readonly blocks: Blocks,
  ) {
    const geometry = new ConeGeometry(0.0035, 0.007, 12);
    for (const way of [-1, 1]) {
      for (const [i, opacity] of [0.9, 0.5].entries()) {
        const head = new Mesh(geometry, new MeshBasicMaterial({ color: LIT, opacity, transparent: true }));
        head.position.x = way * (0.052 + 0.011 * i);
        head.rotation.z = (-way * Math.PI) / 2;
        this.group.add(head);
      }
    }
    this.group.visible = false;
    stage.scene.add(this.group);
  }

  show(block: number): void {
    this.group.visible = block !== NONE;
    if (block === NONE) return;
    this.group.position.copy(this.blocks.centre(block));
    this.group.quaternion.copy(this.blocks.rotation(block));
  }
}
