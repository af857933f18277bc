import { MathUtils, PerspectiveCamera, Vector3 } from "three";

const { clamp, lerp } = MathUtils;
const FIELD_OF_VIEW = 30; // degrees, top to bottom
const HALF_VIEW = Math.tan(MathUtils.degToRad(FIELD_OF_VIEW / 2));
/** Per second: how fast the camera closes on where it is wanted, when steered and when it reframes. */
const STEERED = 18;
const REFRAMING = 5;
/** The share of its height at which the tower is looked at, and metres that hold half its width from any side. */
const FOCUS = 0.45;
const HALF_TOWER = 0.055;
/** The share of the screen under a tower that is empty anyway. */
const FOOT_ROOM = 0.08;
/** A tower that makes room for the footer leaves this part as much again for the header. */
const HEAD_PER_FOOT = 0.25;

/** Lift is the height looked at, from -1 (the table) to 1 (the top). */
const home = { yaw: -0.93, pitch: 0.3, zoom: 1, lift: 0 };

/** A camera that circles the tower. Its easing goes by time, not by frames. */
export class Orbit {
  readonly camera = new PerspectiveCamera(FIELD_OF_VIEW, 1, 0.03, 8);
  onChange: () => void = () => {};

  private readonly wanted = { ...home, height: 0.27, width: 0.2, aside: 0, fallen: 0, covered: 0 };
  private readonly now = { ...this.wanted };
  private readonly still = matchMedia("(prefers-reduced-motion: reduce)");
  private pixelsWide = 1;
  private pixelsHigh = 1;
  private distance = 1;
  private settled = false;

  constructor() {
    this.camera.up.set(0, 0, 1);
  }

  /** Whether the camera has arrived where it is wanted. */
  get atRest(): boolean {
    return this.settled;
  }

  private want(change: Partial<typeof this.wanted>): void {
    Object.assign(this.wanted, change);
    this.settled = false;
    this.onChange();
  }

  turn(yaw: number, pitch: number): void {
    this.want({ yaw: this.wanted.yaw + yaw, pitch: clamp(this.wanted.pitch + pitch, -0.02, 1.35) });
  }

  /** Moves away by a factor, and returns as much of it as the limits allowed. */
  zoom(factor: number): number {
    const before = this.wanted.zoom;
    this.want({ zoom: clamp(before * factor, 0.35, 2) });
    return this.wanted.zoom / before;
  }

  /** Looks higher or lower by some metres. */
  raise(metres: number): void {
    this.want({ lift: clamp(this.wanted.lift + (2 * metres) / this.wanted.height, -1, 1.1) });
  }

  /** Looks higher or lower, and if need be from further away, so that a point on the tower is well in view. */
  reveal(point: Vector3): void {
    const { height, width, covered } = this.wanted;
    const whole = this.span(height, width, covered) / 2;
    const zoom = Math.max(this.wanted.zoom, HALF_TOWER / (whole * this.camera.aspect));
    const room = Math.max(0, 0.8 * zoom * whole * uncovered(covered) - HALF_TOWER / 2);
    const liftTo = (z: number): number => 2 * (z / height - FOCUS);
    this.want({ zoom, lift: clamp(this.wanted.lift, liftTo(point.z - room), liftTo(point.z + room)) });
  }

  /** Returns the metres from the top of the screen to its foot that show a tower whole. */
  private span(height: number, width: number, covered: number): number {
    return Math.max((1.22 * height + 0.1) / uncovered(covered), width / this.camera.aspect);
  }

  reset(): void {
    this.now.yaw = home.yaw + MathUtils.euclideanModulo(this.now.yaw - home.yaw + Math.PI, 2 * Math.PI) - Math.PI;
    this.want(home);
  }

  /** Keeps this many metres in view. The tower may be aside by a share of the screen, or fallen (1) all over the table. */
  frame(height: number, width: number, { aside = 0, fallen = 0 }): void {
    const change = { height, width, aside, fallen };
    if (Object.entries(change).some(([key, value]) => this.wanted[key as keyof typeof change] !== value))
      this.want(change);
  }

  /** Keeps the tower out of so many pixels at the foot of the screen. */
  keepClear(pixels: number): void {
    const covered = clamp(pixels / this.pixelsHigh - FOOT_ROOM, 0, 0.4);
    if (covered !== this.wanted.covered) this.want({ covered });
  }

  resize(width: number, height: number): void {
    [this.pixelsWide, this.pixelsHigh] = [width, height];
    this.want({});
  }

  /** Moves the camera on, and says whether it has further to go. */
  advance(seconds: number): boolean {
    this.settled = true;
    for (const key of Object.keys(this.now) as (keyof typeof this.now)[]) {
      const gap = (this.wanted[key] - this.now[key]) * Math.exp(-seconds * (key in home ? STEERED : REFRAMING));
      const arrived = Math.abs(gap) < 4e-4 || this.still.matches;
      this.now[key] = this.wanted[key] - (arrived ? 0 : gap);
      this.settled &&= arrived;
    }
    const { yaw, pitch, height, width, aside, fallen, covered } = this.now;
    // A fall is seen whole, from wherever the player was looking.
    const zoom = lerp(this.now.zoom, Math.max(this.now.zoom, 1.3), fallen);
    const lift = lerp(this.now.lift, -0.5, fallen);
    const { camera, pixelsWide, pixelsHigh } = this;
    const raised = ((1 - HEAD_PER_FOOT) * covered) / 2;
    camera.setViewOffset(pixelsWide, pixelsHigh, -aside * pixelsWide, raised * pixelsHigh, pixelsWide, pixelsHigh);
    this.distance = (zoom * this.span(height, width, covered)) / (2 * HALF_VIEW);
    const focus = new Vector3(0, 0, (FOCUS + lift / 2) * height);
    camera.position.set(Math.cos(yaw) * Math.cos(pitch), Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch));
    camera.position.multiplyScalar(this.distance).add(focus);
    camera.position.z = Math.max(camera.position.z, 0.02);
    camera.lookAt(focus);
    camera.updateMatrixWorld();
    return !this.settled;
  }

  /** The size of a CSS pixel at the tower. */
  get metresPerPixel(): number {
    return (2 * HALF_VIEW * this.distance) / this.pixelsHigh;
  }

  /** Returns the level motion that a drag on the screen stands for: down is towards the viewer. */
  levelMotion(rightPixels: number, downPixels: number): Vector3 {
    const { yaw, pitch } = this.now;
    const right = rightPixels * this.metresPerPixel;
    const near = (downPixels * this.metresPerPixel) / Math.max(0.6, Math.sin(pitch));
    return new Vector3(near * Math.cos(yaw) - right * Math.sin(yaw), near * Math.sin(yaw) + right * Math.cos(yaw), 0);
  }
}

/** Returns the share of the screen's height that is left for the tower. */
function uncovered(covered: number): number {
  return 1 - (1 + HEAD_PER_FOOT) * covered;
}
