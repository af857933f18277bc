import {
  Box3,
  type Color,
  InstancedBufferAttribute,
  InstancedMesh,
  Matrix4,
  Quaternion,
  type Ray,
  Vector3,
} from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import { type BlockView, NONE, POSE } from "../protocol";
import type { Stage } from "./stage";
import { NOMINAL, towerTop, woodMaterial } from "./wood";

/** More than the tallest tower has. */
const CAPACITY = 128;
const NOMINAL_SIZE = new Vector3(...NOMINAL);
const NOMINAL_BOX = new Box3().setFromCenterAndSize(new Vector3(), NOMINAL_SIZE);
const WIGGLE_SECONDS = 0.3;

/** How one block is painted. */
export interface Look {
  centre: boolean;
  locked: boolean;
  hidden?: boolean;
  tint?: Color;
  glow?: Color;
}

export function blockGeometry(): RoundedBoxGeometry {
  return new RoundedBoxGeometry(...NOMINAL, 1, 0.0007);
}

/** Returns how far along a ray it meets a nominal block that is placed by a matrix, or Infinity. */
export function strike(ray: Ray, matrix: Matrix4): number {
  const hit = ray.clone().applyMatrix4(matrix.clone().invert()).intersectBox(NOMINAL_BOX, new Vector3());
  return hit ? hit.applyMatrix4(matrix).distanceTo(ray.origin) : Infinity;
}

/** The wooden blocks, drawn in one call. */
export class Blocks {
  private readonly solid = woodMaterial(false);
  private readonly glassy = woodMaterial(true);
  private readonly cut = new InstancedBufferAttribute(new Float32Array(3 * CAPACITY), 3);
  private readonly glow = new InstancedBufferAttribute(new Float32Array(3 * CAPACITY), 3);
  private readonly tint = new InstancedBufferAttribute(new Float32Array(4 * CAPACITY), 4);
  private readonly mesh: InstancedMesh;

  private sizes: BlockView["size"][] = [];
  private poses: Float32Array = new Float32Array();
  private hidden: boolean[] = [];
  private wiggled = { block: NONE, metres: 0 };

  constructor(private readonly stage: Stage) {
    const geometry = blockGeometry();
    geometry.setAttribute("cut", this.cut).setAttribute("glow", this.glow).setAttribute("tint", this.tint);
    this.mesh = new InstancedMesh(geometry, this.solid, CAPACITY);
    Object.assign(this.mesh, { count: 0, castShadow: true, receiveShadow: true, frustumCulled: false });
    stage.scene.add(this.mesh);
  }

  /** Starts a new set of blocks, which are seen once they are moved. */
  deal(sizes: BlockView["size"][], seed: number): void {
    this.sizes = sizes.slice(0, CAPACITY);
    this.sizes.forEach((_, i) => this.cut.setX(i, (i + 61 * seed) % 997));
    this.cut.needsUpdate = true;
    this.move(this.poses);
  }

  move(poses: Float32Array): void {
    this.poses = poses;
    this.mesh.count = Math.min(this.sizes.length, poses.length / POSE);
    const matrix = new Matrix4();
    for (const [i, size] of this.sizes.slice(0, this.mesh.count).entries()) {
      const centre = i === this.wiggled.block ? this.pointOn(i, this.wiggled.metres) : this.centre(i);
      const scale = this.hidden[i] ? new Vector3() : new Vector3(...size).divide(NOMINAL_SIZE);
      this.mesh.setMatrixAt(i, matrix.compose(centre, this.rotation(i), scale));
    }
    this.mesh.instanceMatrix.needsUpdate = true;
    this.stage.moved();
  }

  /** Paints the blocks of a tower that is so many metres high. */
  paint(looks: Look[], height: number, xray: boolean): void {
    for (const [i, { centre, locked, tint, glow }] of looks.slice(0, CAPACITY).entries()) {
      this.cut.setY(i, Number(centre)).setZ(i, Number(locked));
      this.tint.setXYZW(i, tint?.r ?? 0, tint?.g ?? 0, tint?.b ?? 0, tint ? 0.92 : 0);
      this.glow.setXYZ(i, glow?.r ?? 0, glow?.g ?? 0, glow?.b ?? 0);
    }
    this.cut.needsUpdate = this.tint.needsUpdate = this.glow.needsUpdate = true;
    this.mesh.material = xray ? this.glassy : this.solid;
    towerTop.value = height;
    if (looks.some((look, i) => !!look.hidden !== !!this.hidden[i])) {
      this.hidden = looks.map((look) => !!look.hidden);
      this.move(this.poses);
    }
    this.stage.invalidate();
  }

  /** Shakes the picture of a block along its length, as a tap would. */
  wiggle(block: number, metres: number): void {
    let age = 0;
    this.stage.animate((seconds) => {
      age = Math.min(1, age + seconds / WIGGLE_SECONDS);
      this.wiggled = { block, metres: metres * (1 - age) * Math.sin(3 * Math.PI * age) };
      this.move(this.poses);
      return age < 1;
    });
  }

  centre(block: number): Vector3 {
    return new Vector3().fromArray(this.poses, POSE * block);
  }

  rotation(block: number): Quaternion {
    return new Quaternion().fromArray(this.poses, POSE * block + 3);
  }

  /** Returns the unit vector along a block's length. */
  along(block: number): Vector3 {
    return new Vector3(1, 0, 0).applyQuaternion(this.rotation(block));
  }

  pointOn(block: number, metresAlong: number): Vector3 {
    return this.centre(block).addScaledVector(this.along(block), metresAlong);
  }

  /** Returns 1 or -1: the way along a block that leads towards the viewer. */
  nearWay(block: number): number {
    return this.along(block).dot(this.stage.orbit.camera.position.clone().sub(this.centre(block))) < 0 ? -1 : 1;
  }

  /** Returns the middle of the end that faces the viewer. */
  nearEnd(block: number): Vector3 {
    return this.pointOn(block, (this.nearWay(block) * NOMINAL[0]) / 2);
  }

  /** Returns the first block on a ray, or NONE. */
  pick(ray: Ray): number {
    const matrix = new Matrix4();
    let [first, nearest] = [NONE, Infinity];
    for (let i = 0; i < this.mesh.count; i++) {
      this.mesh.getMatrixAt(i, matrix);
      const distance = this.hidden[i] ? Infinity : strike(ray, matrix);
      if (distance < nearest) [first, nearest] = [i, distance];
    }
    return first;
  }
}
