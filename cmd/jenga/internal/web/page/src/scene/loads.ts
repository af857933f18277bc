import { Color, CylinderGeometry, InstancedMesh, Matrix4, MeshBasicMaterial, Quaternion, Vector3 } from "three";
import { LOAD, NONE } from "../protocol";
import type { Blocks } from "./blocks";
import type { Stage } from "./stage";

const CAPACITY = 1600;
/** Metres of radius for a force of one newton. The cross-section grows as the force does. */
const RADIUS = 0.0013;
const CYLINDER_AXIS = new Vector3(0, 1, 0);
const [LIGHT, MIDDLING, HEAVY] = ["#3fa9f5", "#ffe27a", "#ff5a36"].map((css) => new Color(css)) as [
  Color,
  Color,
  Color,
];

/** The X-ray's load paths: a strut from each contact to where the loads on each of its blocks balance. */
export class Loads {
  private readonly mesh = new InstancedMesh(
    new CylinderGeometry(1, 1, 1, 8),
    new MeshBasicMaterial({ toneMapped: false }),
    CAPACITY,
  );

  constructor(
    stage: Stage,
    private readonly blocks: Blocks,
  ) {
    this.mesh.setColorAt(0, LIGHT);
    Object.assign(this.mesh, { count: 0, visible: false, frustumCulled: false });
    stage.scene.add(this.mesh);
  }

  show(loads: Float32Array): void {
    const contacts = Array.from({ length: loads.length / LOAD }, (_, i) => {
      const [lower = NONE, upper = NONE, x, y, z, force = 0] = loads.subarray(LOAD * i);
      return { blocks: [lower, upper].filter((block) => block !== NONE), point: new Vector3(x, y, z), force };
    });
    const hubs = new Map<number, { point: Vector3; force: number }>();
    for (const { blocks, point, force } of contacts) {
      for (const block of blocks) {
        const hub = hubs.get(block) ?? { point: new Vector3(), force: 0 };
        hub.force += force;
        hub.point.lerp(point, force / hub.force).setZ(this.blocks.centre(block).z);
        hubs.set(block, hub);
      }
    }
    const greatest = Math.max(...contacts.map((contact) => contact.force));
    this.mesh.count = 0;
    for (const { blocks, point, force } of contacts) {
      for (const block of blocks) this.addStrut(point, hubs.get(block)?.point ?? point, force, force / greatest);
    }
    this.mesh.visible = this.mesh.count > 0;
    this.mesh.instanceMatrix.needsUpdate = true;
    if (this.mesh.instanceColor) this.mesh.instanceColor.needsUpdate = true;
  }

  private addStrut(from: Vector3, to: Vector3, force: number, share: number): void {
    if (this.mesh.count === CAPACITY) return;
    const span = to.clone().sub(from);
    const radius = RADIUS * Math.sqrt(Math.min(force, 20));
    const turn = new Quaternion().setFromUnitVectors(CYLINDER_AXIS, span.clone().normalize());
    const size = new Vector3(radius, span.length() + radius, radius);
    const colour =
      share < 0.4 ? LIGHT.clone().lerp(MIDDLING, share / 0.4) : MIDDLING.clone().lerp(HEAVY, (share - 0.4) / 0.6);
    this.mesh.setMatrixAt(this.mesh.count, new Matrix4().compose(from.clone().lerp(to, 0.5), turn, size));
    this.mesh.setColorAt(this.mesh.count++, colour);
  }
}
