import { type Direction, TICKS_PER_SECOND } from "../shared/mod.ts";
import type { GhostKind } from "./ghost_table.ts";
import type { Position } from "./grid.ts";
import type { Run, RunEvent, RunPhase } from "./marathon/run.ts";
import type { Pickup } from "./tiles.ts";

/** Where a game stands. `won` and `lost` are always Waka's result, in Be the Ghost too. */
export type Phase = "ready" | "playing" | "caught" | "won" | "lost" | RunPhase;

/** How the ghosts behave. */
export type Mode = "scatter" | "chase" | "frightened";

/** One seat's key press in one tick, or null for none. */
export type Input = Direction | null;

/** How many states in a row show each timed phase. */
export const PHASE_TICKS = {
  ready: 2 * TICKS_PER_SECOND,
  caught: TICKS_PER_SECOND,
  won: 10 * TICKS_PER_SECOND,
  lost: 10 * TICKS_PER_SECOND,
  cleared: TICKS_PER_SECOND,
  choosing: Infinity,
  holding: 30,
  rolling: 54,
} as const;

/** Waka or Ms. Waka. */
export interface WakaPlayer extends Position {
  /** The way the player faces. */
  readonly dir: Direction;
  /** The remembered key. */
  readonly wanted: Input;
  /** This player's own points. */
  readonly score: number;
}

/** A ghost on the map, or one that was eaten. */
export interface Ghost extends Position {
  /** How it hunts. */
  readonly kind: GhostKind;
  /** Its heading: null until it has moved. */
  readonly dir: Direction | null;
  /** False from being eaten until the next reset, or until it comes back where the rules let it. */
  readonly present: boolean;
}

/** A person's hold on a ghost. */
export interface Steering {
  /** The remembered key. */
  readonly wanted: Input;
}

/** The ghost player's side of Be the Ghost. */
export interface GhostSeat {
  /** The index of the ghost picked at the start, which every reset gives back. */
  readonly chosen: number;
  /** The index of the ghost being steered now. */
  readonly ghost: number;
  /** The remembered key. */
  readonly wanted: Input;
  /** The ghost player's points. */
  readonly score: number;
}

/** What a level with rule changes keeps for one ghost. */
export interface GhostTimer {
  /** The `clock` until which it stands at its start, or null while its eyes run home. */
  readonly waitsUntil: number | null;
  /** Whether it has come back since the last SuperFruit or can, and so is not frightened. */
  readonly returned: boolean;
}

/** The clocks of a level with rule changes. */
export interface Timers {
  /** Ticks of movement since everyone stood on their starts. */
  readonly clock: number;
  /** Ticks left for which everything stands still, after a ghost is eaten. */
  readonly freezeTicks: number;
  /** One for each ghost. */
  readonly ghosts: readonly GhostTimer[];
}

/** Something that happened in one tick. `seat` is an index into `players`. */
export type GameEvent =
  | { readonly type: "ate"; readonly seat: number; readonly pickup: Pickup }
  | { readonly type: "ateGhost"; readonly seat: number; readonly ghost: number; readonly points: number }
  | { readonly type: "caught"; readonly seat: number }
  | { readonly type: "ghostReturned"; readonly ghost: number }
  | { readonly type: "refilled" }
  | { readonly type: "phase"; readonly phase: Phase }
  | RunEvent;

/** A whole game at one tick, as plain JSON data. */
export interface Game {
  /** Ticks since the first game began; it keeps counting across restarts. */
  readonly tick: number;
  /** Where the game stands. */
  readonly phase: Phase;
  /** Ticks since the phase began. */
  readonly phaseAge: number;
  /** Lives left, shared by the players. */
  readonly lives: number;
  /** Fruit and SuperFruit still to eat. */
  readonly fruitLeft: number;
  /** Which cells have been eaten, as packed bits. Read it with `pickupAt`. */
  readonly eaten: readonly number[];
  /** Waka, then Ms. Waka if she plays. */
  readonly players: readonly WakaPlayer[];
  /** The ghosts in reading order. */
  readonly ghosts: readonly Ghost[];
  /** The ghost player, in Be the Ghost. */
  readonly haunt: GhostSeat | null;
  /** The current entry of `modeLengths`: even is SCATTER and odd is CHASE. */
  readonly modeIndex: number;
  /** Ticks spent in that entry. */
  readonly modeAge: number;
  /** Ticks of FRIGHTENED left. */
  readonly frightTicks: number;
  /** Ticks of invisibility left. */
  readonly invisibleTicks: number;
  /** Ghosts eaten since the last SuperFruit or can. */
  readonly ghostRun: number;
  /** The state of the generator that steers frightened ghosts. */
  readonly random: number;
  /** What happened in the tick that made this state. */
  readonly events: readonly GameEvent[];
  /** Only in a level with rule changes. */
  readonly timers?: Timers;
  /** Only in Marathon. */
  readonly run?: Run;
  /**
   * Only in the ghost party: one entry a ghost, which is null for the computer's.
   *
   * @internal
   */
  readonly steering?: readonly (Steering | null)[];
}

/** A state of a Marathon run. */
export interface RunGame extends Game {
  /** The clocks of the stage. */
  readonly timers: Timers;
  /** The stage's number, the pot and the rest. */
  readonly run: Run;
}

/** A type with its `readonly` marks lifted. */
export type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

/** The next state while `step` builds it. It shares nothing writable with the state before. */
export interface Draft extends Writable<Game> {
  players: Writable<WakaPlayer>[];
  ghosts: Writable<Ghost>[];
  haunt: Writable<GhostSeat> | null;
  timers?: Writable<Timers>;
  steering?: (Writable<Steering> | null)[];
}

/** Whether a state is of a Marathon run. */
export function isRun(game: Game): game is RunGame {
  return game.run !== undefined;
}

/** How the ghosts behave in this state. */
export function modeOf(game: Game): Mode {
  if (game.frightTicks > 0) return "frightened";
  return game.modeIndex % 2 === 0 ? "scatter" : "chase";
}

/** Whether one ghost is frightened. In Classic they all are, or none. */
export function isFrightened(game: Game, index: number): boolean {
  return game.frightTicks > 0 && !game.timers?.ghosts[index].returned;
}

/** The hold that a person has on a ghost, or null if the computer steers it. */
export function steeringOf({ haunt, steering }: Game, index: number): Steering | null {
  return haunt?.ghost === index ? haunt : steering?.[index] ?? null;
}

/** Changes one ghost's timer in the tick being built. */
export function setGhostTimer(timers: Writable<Timers>, index: number, timer: GhostTimer): void {
  timers.ghosts = timers.ghosts.map((old, at) => at === index ? timer : old);
}

/** The players' points together. */
export function teamScore(game: Game): number {
  return game.players.reduce((sum, player) => sum + player.score, 0);
}

/** Whether the game shows a result. */
export function isOver(game: Game): boolean {
  return game.phase === "won" || game.phase === "lost";
}

/** Adds an event to the tick being built. */
export function report(draft: Draft, event: GameEvent): void {
  draft.events = [...draft.events, event];
}

/** Starts a phase in the tick being built. */
export function enterPhase(draft: Draft, phase: Phase): void {
  draft.phase = phase;
  draft.phaseAge = 0;
  report(draft, { type: "phase", phase });
}
