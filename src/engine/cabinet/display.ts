import type { Object3D, Texture, Vector3 } from "three";

/** How a stick is pushed: −1 to 1 on each axis, with x to the right and y towards the player. */
export interface Tilt {
  readonly x: number;
  readonly y: number;
}

/** The state of a control panel. A control that is not listed is at rest. */
export interface Controls {
  /** The sticks from left to right. */
  readonly sticks: readonly Tilt[];
  /** The buttons from left to right: whether each is down. */
  readonly buttons: readonly boolean[];
}

/** All that the room knows of a cabinet's game. It is read again in every frame. */
export interface CabinetDisplay {
  /** The picture. Sampling it gives display (sRGB) values, with v = 1 at the top. */
  readonly texture: Texture;
  /** Writes the picture's average red, green and blue, from 0 to 1, into `out`. */
  averageColour(out: Vector3): Vector3;
  /** How the sticks and buttons stand. */
  readonly controls: Controls;
  /** Something that stands under the panel's dome: in metres, y up, its origin the centre of the dome's floor. */
  readonly attachment: Object3D | null;
}
