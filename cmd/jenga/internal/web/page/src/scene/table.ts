import { Mesh, MeshLambertMaterial, PlaneGeometry } from "three";
import { after } from "./shaders";

/** The page's background, into which the table fades so that it has no edge. */
export const NIGHT = "#0a1412";
const RADIUS = 0.95; // m

const BAIZE = /* glsl */ `
float radius = length(vAt);
float pixel = fwidth(radius);
float inlay = 1. - smoothstep(.0005, .0005 + pixel, abs(abs(radius - .19) - .05));
// Little light gets in at the foot of the tower.
float foot = smoothstep(.03, .085, sqrt(length(vAt * vAt)));
diffuseColor.rgb = mix(vec3(.022, .098, .07), vec3(.5, .36, .13), .3 * inlay) * (.4 + .6 * foot);`;

const FADE = /* glsl */ `
float nap = fract(sin(dot(gl_FragCoord.xy, vec2(12.9898, 78.233))) * 43758.5453) - .5;
float fade = 1. - pow(1. - smoothstep(.08, ${RADIUS}, radius), 1.6);
gl_FragColor.rgb = mix(gl_FragColor.rgb + .012 * nap, vec3(10., 20., 18.) / 255., fade);`;

/** Green baize in a pool of light, with an inlaid band for the blocks that are won. */
export function table(): Mesh {
  const material = new MeshLambertMaterial({ toneMapped: false });
  material.onBeforeCompile = (shader) => {
    const head = "varying vec2 vAt;";
    shader.vertexShader = after(shader.vertexShader, { common: head, begin_vertex: "vAt = position.xy;" });
    shader.fragmentShader = after(shader.fragmentShader, {
      common: head,
      color_fragment: BAIZE,
      dithering_fragment: FADE,
    });
  };
  const mesh = new Mesh(new PlaneGeometry(2 * RADIUS, 2 * RADIUS), material);
  mesh.receiveShadow = true;
  return mesh;
}
