import { Vector4 } from "three";
import { CABINET } from "../geometry/cabinet_shape.ts";
import type { Placement } from "../geometry/vector.ts";

const focus = { value: new Vector4() };

/**
 * Fades all but the cabinet being played. A material takes the uniforms, and its vertex shader the GLSL, in which
 * `sunk` gives how far a point of the room has faded, from 0 to 1. There is one player, so all share the one value.
 */
export const FOCUS = {
  uniforms: { focus },
  glsl: /* glsl */ `
    uniform vec4 focus;
    const vec3 DUSK = vec3(0.045, 0.03, 0.115);
    float sunk(vec3 point) {
      vec2 from = point.xz - focus.xy;
      vec2 front = vec2(sin(focus.z), cos(focus.z));
      vec2 local = abs(vec2(from.x * front.y - from.y * front.x, dot(from, front)));
      return local.x < ${CABINET.width / 2 + 0.004} && local.y < ${CABINET.depth / 2 + 0.02} ? 0.0 : focus.w;
    }`,
} as const;

/** Fades the room round the cabinet at `place`, by `amount` from 0 to 1. */
export function setFocus({ x, z, yaw }: Placement, amount: number): void {
  focus.value.set(x, z, yaw, amount);
}
