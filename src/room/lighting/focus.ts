import { Vector2, Vector4 } from "three";
import type { Obstacle } from "../layout.ts";

const focus = { value: new Vector4() };
const focusReach = { value: new Vector2() };

/**
 * Fades all but what is being played. A material takes the uniforms, and its vertex shader the GLSL, in which
 * `sunk` gives how far a point of the room has faded, from 0 to 1. There is one player, so all share the one value.
 */
export const FOCUS = {
  uniforms: { focus, focusReach },
  glsl: /* glsl */ `
    uniform vec4 focus;
    uniform vec2 focusReach;
    const vec3 DUSK = vec3(0.045, 0.03, 0.115);
    float sunk(vec3 point) {
      vec2 from = point.xz - focus.xy;
      vec2 front = vec2(sin(focus.z), cos(focus.z));
      vec2 local = abs(vec2(from.x * front.y - from.y * front.x, dot(from, front)));
      return all(lessThan(local, focusReach)) ? 0.0 : focus.w;
    }`,
} as const;

/** Fades the room round a cabinet or the table, by `amount` from 0 to 1. */
export function setFocus({ x, z, yaw, width, depth }: Obstacle, amount: number): void {
  focus.value.set(x, z, yaw, amount);
  focusReach.value.set(width / 2 + 0.004, depth / 2 + 0.02);
}
