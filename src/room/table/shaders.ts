import { DoubleSide, type IUniform, ShaderMaterial } from "three";
import { SCREEN, SLOTS_ACROSS } from "../../engine/draw/mod.ts";
import { FOCUS } from "../lighting/focus.ts";
import { CASE, TO_TABLE } from "./space.ts";

/**
 * What a solid vertex belongs to: the last number of its `shape`. The floor takes the walls' glow. A wall's tint is its
 * share of the walls' colour and its share of white. A model's shape is its normal, and its tint ends in its own glow.
 */
export const SOLID = { floor: 0, wall: 1, model: 2 } as const;

/**
 * What a blended vertex belongs to: the third number of its `shape`. The first two are a point of the sprite atlas, or
 * else of a glow that fades out at 1. A glow's tint ends in the radius of its core. An orb's shape ends in its size.
 */
export const BLENDED = { floorSprite: 0, overlay: 1, tube: 2, glow: 3, orb: 4, reflection: 5 } as const;

const PICTURE = `vec2(${SCREEN.width}, ${SCREEN.height})`;

// `walls` is their colour and how far they have risen. `sight` is the middle of what is lit, and 1 ÷ its radius.
const VERTEX_START = /* glsl */ `
  ${FOCUS.glsl}
  uniform mat4 toTable;
  uniform vec4 walls;
  uniform vec3 sight;
  attribute vec4 shape, tint;
  varying vec4 vShape, vTint, vPlace;
  void main() {
    vec3 point = position;
    vec3 toEye = (toTable * vec4(cameraPosition, 1.0)).xyz - point;
    vShape = shape;
    vTint = tint;
    vPlace = vec4(point.xz / ${PICTURE}, (point.xz - sight.xy) * sight.z);`;

const VERTEX_END = /* glsl */ `
    vTint.rgb *= 1.0 - 0.7 * sunk((modelMatrix * vec4(${SCREEN.width / 2}, 0, ${SCREEN.height / 2}, 1)).xyz);
    gl_Position = projectionMatrix * modelViewMatrix * vec4(point, 1.0);
  }`;

// A trace is left beyond sight, so that the last dots can be found.
const FRAGMENT_START = /* glsl */ `
  uniform sampler2D map;
  varying vec4 vShape, vTint, vPlace;
  void main() {
    float lit = clamp(2.3 - 2.1 * dot(vPlace.zw, vPlace.zw), 0.2, 1.0);`;

// Software rendering pays for each pixel, so models are lit at their vertices: by a lamp over the player's left
// shoulder, and at the rim by their own colour. `vShape` leaves as the way from the normal to that of the highlight.
const SOLID_VERTEX = /* glsl */ `
  ${VERTEX_START}
    if (shape.w < 1.5) {
      point.y *= walls.w;
      vTint = vec4(walls.rgb * tint.r + max(walls.r, max(walls.g, walls.b)) * tint.g, 0.0);
    } else {
      const vec3 LAMP = vec3(-0.36, 0.84, 0.41);
      vec3 normal = normalize(shape.xyz);
      float edge = 1.0 - abs(dot(normal, normalize(toEye)));
      float light = mix(0.68 + 0.38 * dot(normal, LAMP), 1.0, tint.a) + 0.3 * edge * edge;
      // An actor shows in full up to the edge of sight. Only a can lies beyond it.
      float lit = dot(vPlace.zw, vPlace.zw) > 1.5 ? 0.2 : 1.0;
      vTint = vec4(tint.rgb * light, 0.42 * (1.0 - tint.a)) * lit;
      vShape.xyz = normalize(LAMP + normalize(toEye)) - normal;
      vPlace = vec4(0.0);
    }
  ${VERTEX_END}`;

const SOLID_FRAGMENT = /* glsl */ `
  ${FRAGMENT_START}
    vec3 colour = vTint.rgb * lit + vTint.a * clamp(1.15 - 13.0 * dot(vShape.xyz, vShape.xyz), 0.0, 1.0);
    if (vShape.w < 0.5) colour = colour * textureLod(map, vPlace.xy, 0.0).r + vec3(0.016, 0.012, 0.05);
    gl_FragColor = vec4(colour, 1.0);
  }`;

// The overlay lies level with the walls' tops, so that it lines up with the maze from anywhere. Sliding it along the
// line of sight, up to the glass, changes only its depth: the actors cannot hide it, and what is in the room still can.
// An orb turns to the eye, bobs, and from afar grows in place of breaking up.
const BLENDED_VERTEX = /* glsl */ `
  uniform float rows, seconds;
  ${VERTEX_START}
    if (shape.z < 1.5) {
      vShape.y *= ${SLOTS_ACROSS}.0 / rows;
      if (shape.z > 0.5) point += toEye * min(0.3, (${CASE.height.toFixed(1)} - point.y) / max(toEye.y, 1.0));
    } else if (shape.z < 2.5) {
      point.y = point.y * walls.w + 0.1;
      vTint.rgb = walls.rgb;
    } else if (shape.z > 4.5) point.x += clamp(0.25 * (toEye.x + point.x - ${
  SCREEN.width / 2
}.0), -90.0, 90.0);
    else if (shape.z > 3.5) {
      vec3 right = normalize(vec3(toEye.z, 0.0, 1e-3 - toEye.x));
      float size = max(shape.w, 0.0022 * length(toEye));
      point.y *= 1.0 + 0.14 * sin(2.2 * seconds + 0.035 * (point.x + point.z));
      point += size * (right * shape.x + cross(normalize(toEye), right) * shape.y);
    }
  ${VERTEX_END}`;

// A glow's core is solid and white-hot in the middle, and its halo only adds light.
const BLENDED_FRAGMENT = /* glsl */ `
  ${FRAGMENT_START}
    if (vShape.z < 1.5) {
      vec2 inside = step(abs(vPlace.xy - 0.5), vec2(0.5));
      gl_FragColor = texture2D(map, vShape.xy, -0.7) * vec4(vTint.rgb, 1.0) * (vTint.a * inside.x * inside.y);
    } else {
      float radius = length(vShape.xy);
      float blur = (fwidth(vShape.x) + fwidth(vShape.y)) * 0.55 + 1e-3;
      float halo = max(0.0, 1.0 - radius);
      float core = clamp((vTint.a - radius) / blur + 0.5, 0.0, min(1.0, 2.0 * vTint.a / blur));
      float heat = max(0.0, 1.0 - radius * radius / (vTint.a * vTint.a + 1e-4));
      float white = min(1.0, 1.4 * max(vTint.r, max(vTint.g, vTint.b)));
      vec3 colour = mix(vTint.rgb * halo * halo * 0.8, mix(vTint.rgb, vec3(white), 0.65 * heat), core);
      gl_FragColor = vec4(colour * lit, core);
    }
  }`;

type Uniforms = Record<string, IUniform>;

function uniformsWith(own: Uniforms): Uniforms {
  return { ...FOCUS.uniforms, toTable: { value: TO_TABLE }, ...own };
}

/** The material of the floor, the walls and the models. `map` is the walls' glow on the floor. */
export function solidMaterial(uniforms: Record<"walls" | "sight" | "map", IUniform>): ShaderMaterial {
  return new ShaderMaterial({
    uniforms: uniformsWith(uniforms),
    vertexShader: SOLID_VERTEX,
    fragmentShader: SOLID_FRAGMENT,
  });
}

/** The material of all that glows or is painted. `map` is the sprite atlas, which has so many `rows`. */
export function blendedMaterial(
  uniforms: Record<"walls" | "sight" | "map" | "rows" | "seconds", IUniform>,
): ShaderMaterial {
  return new ShaderMaterial({
    uniforms: uniformsWith(uniforms),
    vertexShader: BLENDED_VERTEX,
    fragmentShader: BLENDED_FRAGMENT,
    transparent: true,
    premultipliedAlpha: true,
    depthWrite: false,
    side: DoubleSide,
    forceSinglePass: true,
  });
}
