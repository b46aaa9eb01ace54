// What a game hands to the netcode. It lies here because a game and the netcode may not import each other.
import * as v from "valibot";

/** A whole number, zero or more. */
export const CountSchema: v.GenericSchema<number> = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** What the netcode reads of a game's state. The whole state must be plain JSON data. */
export interface OnlineState {
  /** It keeps counting from one game to the next. */
  readonly tick: number;
  /** Ticks since the stage began. It is read only in `opening` and `over`. */
  readonly phaseAge: number;
  /** What happened in the tick that made this state. */
  readonly events: readonly unknown[];
}

/** One game's types, which it narrows. All but `frame` travel as JSON. */
export interface GameTypes {
  /** What a room's maker chooses, such as a maze. The wire calls it `maze`. */
  readonly setup: unknown;
  readonly state: OnlineState;
  /** One seat's input in one tick. It is never null, which stands for none. */
  readonly input: unknown;
  /** What a finished game reports. Its `seed` tells it from a game of another setup in the same room. */
  readonly outcome: { readonly seed: number };
  /** What a client draws. */
  readonly frame: object;
}

/** A seat's input in the tick that makes state `tick`. */
export type Press<Input = unknown> = [tick: number, seat: number, input: Input];

/**
 * Where a game stands: nothing has happened yet, it is being played, it waits as after a lost life, or it
 * shows its result. A client shows the end of `playing` only once the server has confirmed it.
 */
export type GameStage = "opening" | "playing" | "waiting" | "over";

/** Makes the frames of one client, in which it may hide the jumps that rollback causes. */
export interface Smoother<T extends GameTypes = GameTypes> {
  readonly frame: T["frame"];
  /** Moves on to `shown`. The state shown before has turned out to be `corrected`. */
  update(shown: T["state"], corrected: T["state"]): void;
}

/** How a game whose players come and go learns of it. The server presses `join` and `leave` for a seat. */
export interface Roster<T extends GameTypes = GameTypes> {
  readonly join: T["input"];
  readonly leave: T["input"];
  /** A seat that is `leaving` has no owner, and the bot plays it to the end of the game. */
  standing(state: T["state"], seat: number): "out" | "in" | "leaving";
}

/** A game's rules for one setup. They hold no state, so a setup and a state are all that a game is. */
export interface OnlineRules<T extends GameTypes = GameTypes> {
  /** How many ordinary rooms this setup costs a server. */
  readonly weight: number;
  start(seed: number): T["state"];
  /** The pure reducer, given one entry a seat. It starts the next game after `resultTicks` of `over`. */
  step(state: T["state"], inputs: readonly (T["input"] | null)[]): T["state"];
  stage(state: T["state"]): GameStage;
  /** Whether an input would change anything after this state. No other is sent. */
  accepts(state: T["state"], seat: number, input: T["input"]): boolean;
  /** The inputs that would take a seat another way in the next tick, and in no later one: the turns at a junction. */
  choices?(state: T["state"], seat: number): readonly T["input"][];
  /** Sums up a game. The presses count their ticks from `first`, and are null if there were too many. */
  outcome(first: T["state"], last: T["state"], presses: readonly Press<T["input"]>[] | null): T["outcome"];
  /** Names an event by what happened and not when, so that one played again after a rollback is known. */
  eventId(state: T["state"], event: T["state"]["events"][number]): string;
  /** The bot for a seat whose player is away. */
  bot(seat: number, seed: number): { press(state: T["state"]): T["input"] | null };
  smoother(first: T["state"]): Smoother<T>;
}

/** A game that rooms can run. */
export interface GameConfig<T extends GameTypes = GameTypes> {
  /** Its name in a `hello` and in a saved room. */
  readonly id: string;
  readonly seats: number;
  /** How many must be seated and ready for play to begin. Bots play the other seats. */
  readonly minPlayers: number;
  /** For a game in which empty seats take no part, and no bot plays them. */
  readonly roster?: Roster<T>;
  /** How long a result is shown. */
  readonly resultTicks: number;
  /** The checks on all that comes over the wire. `state` must keep the order of keys that `step` gives. */
  readonly schemas: {
    readonly setup: v.GenericSchema<unknown, T["setup"]>;
    readonly state: v.GenericSchema<unknown, T["state"]>;
    readonly input: v.GenericSchema<unknown, T["input"]>;
    readonly outcome: { readonly [Key in keyof T["outcome"]]: v.GenericSchema<unknown, T["outcome"][Key]> };
  };
  /** A setup as it is sent, without any other fields that the caller's object has. */
  trim(setup: T["setup"]): T["setup"];
  rules(setup: T["setup"]): OnlineRules<T>;
}

/** Every seat's input in one tick. Of two presses for one seat, the later in the lists counts. */
export function inputsAt<Input>(
  seats: number,
  tick: number,
  ...lists: (readonly Press<Input>[])[]
): (Input | null)[] {
  const inputs: (Input | null)[] = [];
  while (inputs.length < seats) inputs.push(null);
  for (const list of lists) for (const press of list) if (press[0] === tick) inputs[press[1]] = press[2];
  return inputs;
}
