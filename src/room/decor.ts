import type { Figure } from "../engine/draw/mod.ts";
import type { Pair } from "./geometry/vector.ts";

/** What sets a toy ghost apart from a plain dome. */
export interface ToyShape {
  /** Its head, as pairs of radius and height, in units of its body's radius. */
  readonly crown?: readonly Pair[];
  readonly horns?: boolean;
}

/** A ghost, as its poster and its toys show it. */
export interface DecorGhost extends ToyShape {
  readonly name: string;
  readonly colour: string;
  readonly figure: Figure;
  /** How it hunts: three lines of text, and an SVG path on the poster. */
  readonly words: readonly string[];
  readonly route: string;
}

/** The games' characters that decorate the room. */
export interface Decor {
  readonly waka: Figure;
  /** Each gets a poster. The wall has room for seven. */
  readonly ghosts: readonly DecorGhost[];
  readonly clawMascot: Figure;
}
