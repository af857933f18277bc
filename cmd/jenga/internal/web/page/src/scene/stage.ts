import {
  DirectionalLight,
  HemisphereLight,
  NeutralToneMapping,
  Scene,
  Vector2,
  type Vector3,
  WebGLRenderer,
} from "three";
import { Orbit } from "./orbit";
import { NIGHT, table } from "./table";

/** Without a graphics card, every picture is paid for by the processor that also runs the physics. */
const QUALITY = {
  full: { antialias: true, shadowPixels: 2048, pixelRatio: 2, restMs: 0 },
  software: { antialias: false, shadowPixels: 768, pixelRatio: 1, restMs: 50 },
};

/** Moves something on by some seconds, and says whether it needs another frame. */
export type Animation = (seconds: number) => boolean;

/** The table, the lights and the camera. It draws only when it is told that something changed. */
export class Stage {
  readonly scene = new Scene();
  readonly orbit = new Orbit();
  /** Called after each drawing. */
  onDraw: () => void = () => {};

  private readonly renderer: WebGLRenderer;
  private readonly quality: typeof QUALITY.full;
  private readonly animations = new Set<Animation>();
  private readonly fill = new DirectionalLight("#fff2e2", 1.05);
  private readonly gl: WebGL2RenderingContext;
  private fence: WebGLSync | null = null;
  private scheduled = false;
  /** When the last frame was drawn, or asked for after a rest. */
  private lastMs = 0;

  /** Throws if the browser has no WebGL 2. */
  constructor(readonly canvas: HTMLCanvasElement) {
    this.quality = drawsInSoftware() ? QUALITY.software : QUALITY.full;
    const context = canvas.getContext("webgl2", { alpha: false, antialias: this.quality.antialias });
    if (!context) throw new Error("no WebGL 2");
    this.gl = context;
    this.renderer = new WebGLRenderer({ canvas, context });
    this.renderer.setClearColor(NIGHT);
    this.renderer.toneMapping = NeutralToneMapping;
    this.renderer.shadowMap.enabled = true;
    this.renderer.shadowMap.autoUpdate = false;
    const sky = new HemisphereLight("#fff6ea", "#6b7466", 1.2);
    sky.position.set(0, 0, 1);
    this.scene.add(sky, keyLight(this.quality.shadowPixels), this.fill, table());
    this.orbit.onChange = () => this.invalidate();
    new ResizeObserver(() => this.resize()).observe(canvas);
    canvas.addEventListener("webglcontextrestored", () => this.moved());
  }

  private resize(): void {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    if (width === 0 || height === 0) return;
    this.renderer.setDrawingBufferSize(width, height, Math.min(devicePixelRatio, this.quality.pixelRatio));
    this.orbit.resize(width, height);
  }

  /** Asks for a new picture. */
  invalidate(): void {
    if (this.scheduled) return;
    this.scheduled = true;
    this.lastMs = performance.now();
    this.schedule();
  }

  /** A slow renderer is left to finish and rest, or pictures would queue up behind it. */
  private schedule(): void {
    const { gl, fence, quality } = this;
    const ask = (): void => {
      const busy = fence && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED;
      if (busy) setTimeout(ask, quality.restMs);
      else requestAnimationFrame(() => this.draw());
    };
    if (fence) setTimeout(ask, quality.restMs);
    else ask();
  }

  /** Asks for a new picture, with new shadows. */
  moved(): void {
    this.renderer.shadowMap.needsUpdate = true;
    this.invalidate();
  }

  animate(animation: Animation): void {
    this.animations.add(animation);
    this.invalidate();
  }

  private draw(): void {
    const now = performance.now();
    const seconds = (now - this.lastMs) / 1000;
    this.lastMs = now;
    for (const animation of this.animations) {
      if (!animation(seconds)) this.animations.delete(animation);
    }
    const gliding = this.orbit.advance(seconds);
    this.fill.position.copy(this.orbit.camera.position).setZ(0.15);
    this.renderer.render(this.scene, this.orbit.camera);
    if (this.quality.restMs > 0) {
      this.gl.deleteSync(this.fence);
      this.fence = this.gl.fenceSync(this.gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
      this.gl.flush();
    }
    this.scheduled = gliding || this.animations.size > 0;
    if (this.scheduled) this.schedule();
    this.onDraw();
  }

  /** Returns where a point of the world is on the canvas, in CSS pixels. */
  project(point: Vector3): Vector2 {
    const { x, y } = point.clone().project(this.orbit.camera);
    return new Vector2(((1 + x) / 2) * this.canvas.clientWidth, ((1 - y) / 2) * this.canvas.clientHeight);
  }

  /** Returns a point of the canvas in the camera's coordinates, from -1 to 1. */
  normalise(pixel: Vector2): Vector2 {
    return new Vector2((2 * pixel.x) / this.canvas.clientWidth - 1, 1 - (2 * pixel.y) / this.canvas.clientHeight);
  }
}

function drawsInSoftware(): boolean {
  const probe = document.createElement("canvas").getContext("webgl2");
  const name = probe?.getExtension("WEBGL_debug_renderer_info")?.UNMASKED_RENDERER_WEBGL;
  const software = name !== undefined && /swiftshader|llvmpipe|basic render/i.test(String(probe?.getParameter(name)));
  probe?.getExtension("WEBGL_lose_context")?.loseContext();
  return software;
}

function keyLight(shadowPixels: number): DirectionalLight {
  const light = new DirectionalLight("#fff4e4", 2.2);
  light.position.set(-0.12, -0.85, 1.05);
  light.castShadow = true;
  light.shadow.mapSize.set(shadowPixels, shadowPixels);
  light.shadow.normalBias = 2 / shadowPixels;
  light.shadow.radius = 2;
  light.shadow.camera.up.set(0, 0, 1);
  Object.assign(light.shadow.camera, { left: -0.42, right: 0.42, bottom: -0.32, top: 0.52, near: 0.4, far: 2.2 });
  return light;
}
