import { Vector3 } from "three";
import { SCREEN } from "../../engine/draw/mod.ts";
import { AXIS } from "./vector.ts";

export { CABINET } from "../../core/world/mod.ts";

/** How far the screen leans back, and the control panel forward, in radians. */
export const TILT = 12 * Math.PI / 180;

/** The picture's size in metres. */
export const PICTURE = { width: 0.6 * SCREEN.width / SCREEN.height, height: 0.6 } as const;

/** The clear dome's radius in metres. */
export const DOME_RADIUS = 0.075;

/** The control panel's depth in metres. */
export const PANEL_DEPTH = 0.26;

/** How far down the panel the dome, the sticks and the buttons are, in metres. */
export const PANEL_ROWS = { dome: 0.094, stick: 0.125, button: 0.085 } as const;

/** A point by the screen, in the cabinet's axes: metres right of its middle, up it, and out of it. */
export function onScreen(right: number, up: number, out = 0): Vector3 {
  return new Vector3(right, up, out).applyAxisAngle(AXIS.x, -TILT).add({ x: 0, y: 1.21, z: 0.088 });
}

/** A point by the panel, in the cabinet's axes: metres right of its middle, down from its back, and above it. */
export function onPanel(right: number, down: number, above = 0): Vector3 {
  return new Vector3(right, above, down).applyAxisAngle(AXIS.x, TILT).add(onScreen(0, -0.322, -0.004));
}
