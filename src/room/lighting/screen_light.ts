import { Vector3 } from "three";
import type { CabinetDisplay } from "../../engine/cabinet/mod.ts";

/** The light turns at most once in this time, so it flashes at most 2.5 times a second, whatever the screen does. */
const SAMPLE_SECONDS = 0.2;
const EASE_SECONDS = 0.12;
/** Screens are mostly black: one whose average is this bright gives half of the most light. */
const HALF_BRIGHTNESS = 0.025;

/** The light that a screen throws into the room. */
export class ScreenLight {
  /** Its display red, green and blue, from 0 to 1. The object is live. */
  readonly colour: Vector3;
  readonly #target: Vector3;
  #sinceSample = SAMPLE_SECONDS;

  /** `resting` is the light while there is no picture to follow. */
  constructor(private readonly resting: Vector3) {
    this.colour = resting.clone();
    this.#target = resting.clone();
  }

  /** Follows a display for a time. With none, the light stays as it is. */
  follow(display: Pick<CabinetDisplay, "averageColour"> | null, seconds: number): void {
    this.#sinceSample += seconds;
    if (display && this.#sinceSample >= SAMPLE_SECONDS) {
      this.#sinceSample = 0;
      const { x, y, z } = display.averageColour(this.#target);
      this.#target.divideScalar(Math.max(x, y, z) + HALF_BRIGHTNESS);
      // Averages tend to grey. Squares keep the leading hue.
      this.#target.multiply(this.#target);
    }
    this.colour.lerp(this.#target, 1 - Math.exp(-seconds / EASE_SECONDS));
  }

  /** Gives a steady light. */
  rest(): void {
    this.colour.copy(this.#target.copy(this.resting));
  }
}
