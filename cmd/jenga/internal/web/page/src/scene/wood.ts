import { MeshStandardMaterial } from "three";
import { after } from "./shaders";

/** The block that the geometry is made for, in metres. */
export const NOMINAL = [0.075, 0.025, 0.015] as const;

/**
 * Each block is cut from its own part of a log, so the grain runs through it and shows as rings on its ends.
 * Per block: `cut` is (seed, centre shade, locked), `tint` a colour and its strength, and `glow` lights the edges.
 */
const VERTEX_HEAD = /* glsl */ `
attribute vec3 cut, glow;
attribute vec4 tint;
varying vec3 vCut, vGlow, vLocal, vWorld;
varying vec4 vTint;`;

const VERTEX_BODY = /* glsl */ `
vCut = cut; vGlow = glow; vTint = tint;
vLocal = 1000. * position;
vWorld = (instanceMatrix * vec4(position, 1.)).xyz;`;

const FRAGMENT_HEAD = /* glsl */ `
uniform float towerTop;
varying vec3 vCut, vGlow, vLocal, vWorld;
varying vec4 vTint;
float fall(float from, float to, float x) { return 1. - smoothstep(from, to, x); }
float hash(vec2 p) { return fract(sin(dot(p, vec2(127.1, 311.7))) * 43758.5453); }
float noise(vec2 p) {
  vec2 i = floor(p), f = smoothstep(0., 1., fract(p));
  return mix(mix(hash(i), hash(i + vec2(1, 0)), f.x), mix(hash(i + vec2(0, 1)), hash(i + 1.), f.x), f.y);
}`;

const COLOUR = /* glsl */ `
float seed = floor(vCut.x + .5);
vec3 dice = vec3(hash(vec2(seed, 1)), hash(vec2(seed, 2)), hash(vec2(seed, 3)));
vec3 inset = vec3(${NOMINAL.map((size) => (500 * size).toFixed(1)).join()}) - abs(vLocal);
float pixel = length(fwidth(vLocal));

vec2 pith = (14. + 30. * dice.x) * vec2(cos(6.28 * dice.y), sin(6.28 * dice.y));
float radius = length(vLocal.yz - pith + vLocal.x * .16 * (dice.zx - .5));
radius += 1.5 * noise(vec2(.035 * vLocal.x + seed, .14 * radius));
float ring = fract(radius / (2. + 1.6 * dice.z));
float latewood = mix(smoothstep(.35, .88, ring) * fall(.88, 1., ring), .3, smoothstep(.5, 1.8, pixel));
float fibre = mix(noise(vec2(.09 * vLocal.x + seed, 2.6 * (vLocal.y + vLocal.z))), .5, smoothstep(.3, 1.2, pixel));

vec3 wood = mix(vec3(.86, .64, .38), vec3(.76, .5, .27), dice.y);
wood = mix(wood, vec3(.5, .26, .125) * (.92 + .16 * dice.x), vCut.y);
wood *= mix(vec3(1.), vec3(.74, .64, .54), latewood) * (.93 + .14 * fibre);
if (inset.x < min(inset.y, inset.z)) wood *= vec3(.9, .85, .78);

float light = dot(wood, vec3(.3, .55, .15));
float hatch = smoothstep(.2, .3, abs(fract((vLocal.x + vLocal.y + vLocal.z) / 7.) - .5));
wood = mix(wood, (.1 + .42 * light) * vec3(.92, .96, 1.) * (.84 + .2 * hatch), vCut.z);
wood = mix(wood, vTint.rgb * (.62 + .6 * light), vTint.a);

// The distance to the nearest edge is the middle one of the three insets.
float toEdge = inset.x + inset.y + inset.z - max(inset.x, max(inset.y, inset.z)) - min(inset.x, min(inset.y, inset.z));
float outline = fall(.3, .55 + .6 * pixel, toEdge);
float rim = fall(.9, 1.5 + pixel, toEdge);
// Little light reaches into the tower.
float depth = fall(.016, .038, length(vWorld.xy)) * smoothstep(0., .012, towerTop - vWorld.z);

#ifdef XRAY
  diffuseColor = vec4(mix(vec3(.3, .62, .9), vTint.rgb, vTint.a), .05 + .3 * outline + .3 * length(vGlow));
#else
  diffuseColor.rgb = wood * (1. - .55 * outline) * (1. - .55 * depth);
#endif`;

const GLOW = /* glsl */ `totalEmissiveRadiance += vGlow * (.2 + 1.1 * rim);`;

/** The height in metres under which the inside of the tower is dark. */
export const towerTop = { value: 0 };

export function woodMaterial(xray: boolean): MeshStandardMaterial {
  const material = new MeshStandardMaterial({ roughness: 0.58, transparent: xray, depthWrite: !xray });
  if (xray) material.defines = { ...material.defines, XRAY: "" };
  material.onBeforeCompile = (shader) => {
    shader.uniforms.towerTop = towerTop;
    shader.vertexShader = after(shader.vertexShader, { common: VERTEX_HEAD, begin_vertex: VERTEX_BODY });
    shader.fragmentShader = after(shader.fragmentShader, {
      common: FRAGMENT_HEAD,
      color_fragment: COLOUR,
      emissivemap_fragment: GLOW,
    });
  };
  return material;
}
