import type { Direction } from "../../core/shared/mod.ts";

/** What a gamepad reports. */
export interface PadState {
  readonly mapping: string;
  readonly axes: readonly number[];
  readonly buttons: readonly { readonly pressed: boolean }[];
}

/** The controls whose place differs from pad to pad. */
export interface PadControls {
  /** The directions held on the cross. */
  readonly cross: readonly Direction[];
  /** The right stick's x and y. */
  readonly look: readonly number[];
}

/** The standard mapping's buttons 12 to 15. */
const CROSS_BUTTONS: readonly Direction[] = ["up", "down", "left", "right"];
const FIRST_CROSS_BUTTON = 12;
/** A hat on one axis steps through these from −1 to 1, and rests above 1. */
const HAT_STEPS: readonly (readonly Direction[])[] = [
  ["up"],
  ["up", "right"],
  ["right"],
  ["down", "right"],
  ["down"],
  ["down", "left"],
  ["left"],
  ["up", "left"],
];
const HAT_REST = 1.1;
/** A hat on two axes comes last, after two sticks at least. */
const FEWEST_AXES_WITH_HAT = 6;
const END_TILT = 0.9;
const CENTRE_TILT = 0.2;
/** How long an axis must lie at an end, or in the centre, to be resting there. */
const REST_SECONDS = { end: 3, centre: 0.5, between: Infinity };

type Zone = keyof typeof REST_SECONDS;

function zoneOf(value: number): Zone {
  return Math.abs(value) > END_TILT ? "end" : Math.abs(value) < CENTRE_TILT ? "centre" : "between";
}

/** One axis of a raw pad, and what its values so far show it to be. */
class Axis {
  value = 0;
  /** A trigger rests at an end, though some read 0 until they are first pulled. */
  rest: Zone;
  /** Whether it is a whole hat. */
  hat = false;
  /** Whether it could be half a hat: it began at 0, and has never been part of the way. */
  digital: boolean;
  #stillSeconds = 0;

  constructor(first: number) {
    this.rest = zoneOf(first);
    this.digital = this.rest === "centre";
  }

  note(value: number, seconds: number): void {
    const zone = zoneOf(value);
    this.#stillSeconds = zone === zoneOf(this.value) ? this.#stillSeconds + seconds : 0;
    if (this.#stillSeconds > REST_SECONDS[zone]) this.rest = zone;
    this.value = value;
    this.hat ||= value > HAT_REST;
    this.digital &&= zone !== "between";
  }
}

function halfHat({ value }: Axis, negative: Direction, positive: Direction): Direction[] {
  return zoneOf(value) === "end" ? [value < 0 ? negative : positive] : [];
}

/** Finds one pad's cross and right stick. A pad without the standard mapping does not say where they are. */
export class PadLayout {
  readonly #axes: Axis[] = [];

  /** Reads the pad, `seconds` after it was last read. */
  read({ mapping, axes, buttons }: PadState, seconds: number): PadControls {
    let cross: readonly Direction[] = CROSS_BUTTONS.filter((_, at) =>
      buttons[FIRST_CROSS_BUTTON + at]?.pressed
    );
    if (mapping === "standard") return { cross, look: axes.slice(2, 4) };
    axes.forEach((value, at) => (this.#axes[at] ??= new Axis(value)).note(value, seconds));
    const others = this.#axes.slice(2);
    const hat = others.find(({ hat }) => hat);
    if (hat) cross = HAT_STEPS[Math.round((hat.value + 1) / 2 * (HAT_STEPS.length - 1))] ?? [];
    else if (axes.length >= FEWEST_AXES_WITH_HAT && others.slice(-2).every(({ digital }) => digital)) {
      const [x, y] = others.splice(-2);
      cross = [...halfHat(y, "up", "down"), ...halfHat(x, "left", "right")];
    }
    const sticks = others.filter(({ rest, hat }) => rest === "centre" && !hat);
    return { cross, look: sticks.slice(0, 2).map(({ value }) => value) };
  }
}
