import { type Color, ConeGeometry, Group, Mesh, MeshBasicMaterial } from "three";
import { NONE } from "../protocol";
import type { Blocks } from "./blocks";
import type { Stage } from "./stage";

/** Arrowheads beyond the ends of a block, which show the way that it slides. */
export class Guide {
  private readonly group = new Group();
  private block = NONE;

  constructor(
    stage: Stage,
    private readonly blocks: Blocks,
    color: Color,
  ) {
    const geometry = new ConeGeometry(0.0035, 0.007, 12);
    for (const way of [-1, 1]) {
      for (const [i, opacity] of [0.9, 0.5].entries()) {
        const head = new Mesh(geometry, new MeshBasicMaterial({ color, opacity, transparent: true }));
        head.position.x = way * (0.052 + 0.011 * i);
        this.group.add(head);
      }
    }
    this.group.visible = false;
    stage.scene.add(this.group);
  }

  /** Points a way along the block, or outwards at both ends if that is 0. */
  show(block: number, way: number): void {
    this.block = block;
    this.group.visible = block !== NONE;
    for (const head of this.group.children) {
      head.rotation.z = (-(way || Math.sign(head.position.x)) * Math.PI) / 2;
      head.scale.setScalar(way ? 1.4 : 1);
    }
    this.group.scale.x = way ? 1.2 : 1;
    this.follow();
  }

  /** Keeps up with the block. */
  follow(): void {
    if (this.block === NONE) return;
    this.group.position.copy(this.blocks.centre(this.block));
    this.group.quaternion.copy(this.blocks.rotation(this.block));
  }
}
