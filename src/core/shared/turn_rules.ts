// What a game of turns hands to the netcode. It lies here because a game and the netcode may not import each other.
import type * as v from "valibot";

/** Draws a whole number from 0 up to, but not including, `limit`. */
export type DrawBelow = (limit: number) => number;

/** One game's types, which it narrows. All travel as JSON. */
export interface TurnTypes {
  /** What a room's maker chooses. */
  readonly setup: unknown;
  /** A position. Everyone in the room is sent it, so it holds no secret. */
  readonly state: unknown;
  /** What a player asks for, such as a roll. */
  readonly action: unknown;
  /** What came of an action, such as the face that was thrown. */
  readonly move: unknown;
}

/** A game of turns that rooms can run. Chance enters only through `draw`, which only a server has. */
export interface TurnConfig<T extends TurnTypes = TurnTypes> {
  /** Its name in a `hello` and in a saved room. */
  readonly id: string;
  readonly seats: number;
  /** The checks on all that comes over the wire. `first` is that of the state that `start` gives. */
  readonly schemas: {
    readonly setup: v.GenericSchema<unknown, T["setup"]>;
    readonly first: v.GenericSchema<unknown, T["state"]>;
    readonly action: v.GenericSchema<unknown, T["action"]>;
    readonly move: v.GenericSchema<unknown, T["move"]>;
  };
  /** How many people a game needs, which is at least one. */
  minPeople(setup: T["setup"]): number;
  /** The first state of a game for the people in these seats. */
  start(setup: T["setup"], seats: readonly number[], draw: DrawBelow): T["state"];
  /** The seats of the people who play. */
  people(state: T["state"]): readonly number[];
  /** Who moves next: the person in a seat, or one of the setup's bots. Null once the game is over. */
  mover(state: T["state"]): number | "bot" | null;
  /** Whether the mover may do this. */
  allows(state: T["state"], action: T["action"]): boolean;
  /** What comes of an action that is allowed. */
  resolve(state: T["state"], action: T["action"], draw: DrawBelow): T["move"];
  /** The pure reducer. It throws for a move that the rules refuse. */
  step(state: T["state"], move: T["move"]): T["state"];
  /** The choice of the bot that moves, or that stands in for a person. Undefined after a slice of thinking. */
  bot(state: T["state"], draw: DrawBelow): T["action"] | undefined;
  /** How long a screen takes to show a move. No bot moves meanwhile. */
  showMs(move: T["move"]): number;
}
