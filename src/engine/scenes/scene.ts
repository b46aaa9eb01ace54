import type { Painter } from "../draw/mod.ts";
import type { Button, PointerInput, StickInput, TextField } from "./input.ts";

/** One thing that a cabinet's screen shows, with its controls. It is repainted after every input. */
export interface Scene {
  /** What the stick does, for the hints. Without it there is no hint and no touch pad. */
  readonly stickLabel?: string;
  /** Whether a finger draws on the screen. Otherwise a swipe pushes the stick, and a tap is a `down` and an `up`. */
  readonly drawable?: boolean;
  /** The text being typed, which is the same object for as long as it is open. Shortcuts are then off. */
  readonly field?: TextField;
  /** Whether each tick is a slice of heavy work. A late frame then runs one, as catching up would make the next later still. */
  readonly busy?: boolean;
  paint(painter: Painter): void;
  /** What can be done now. It is asked several times a second. */
  buttons(): readonly Button[];
  /** What a screen reader says. It is spoken whenever it changes, so it must not change often. */
  speech(): string;
  steer?(push: StickInput): void;
  point?(point: PointerInput): void;
  /** Makes the picture `factor` times as large, about a point in game pixels. */
  zoom?(factor: number, x: number, y: number): void;
}
