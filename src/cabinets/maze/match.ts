import { type Direction, TICKS_PER_SECOND } from "../../core/shared/mod.ts";
import {
  buildLevel,
  type Game,
  type Input,
  type Level,
  type NamedMaze,
  Recording,
  type Replay,
  stepRound,
  WakaBot,
} from "../../core/waka/mod.ts";
import type { StickInput } from "../../engine/scenes/mod.ts";
import { type Driver, driversOf, gameOptionsOf, type Lineup } from "./lineup.ts";

const REWIND_TICKS = 30 * TICKS_PER_SECOND;
const MOST_WAITING_KEYS = 2;

/** A high score whose initials are not finished. */
export interface UnfinishedInitials {
  readonly scoreId: string;
  /** Its place in its table, from 1. */
  readonly place: number;
  readonly initials: string;
}

/** A match as plain data, from which it can go on. */
export interface SavedMatch {
  readonly replay: Replay;
  readonly lineup: Lineup;
  readonly rewound: boolean;
  readonly slowed: boolean;
  /** Present if the game is over, and waits only for its initials. */
  readonly entry?: UnfinishedInitials;
}

/** Keys that wait for their tick, so that two taps within one frame both count. */
export class KeyQueue {
  #keys: Direction[] = [];

  /** Adds a key. Only the latest few are kept, so that none lags. */
  push(dir: Direction): void {
    this.#keys = [...this.#keys, dir].slice(-MOST_WAITING_KEYS);
  }

  /** The key for this tick. */
  press(): Input {
    return this.#keys.shift() ?? null;
  }
}

/** Whether a push counts in a game. A held stick does in READY, as the game has just forgotten its key. */
export function steersGame({ repeat }: StickInput, game: Game): boolean {
  return !repeat || game.phase === "ready";
}

/** One recorded maze game on one computer, with its people and its bots. */
export class MazeMatch {
  readonly maze: NamedMaze;
  readonly level: Level;
  readonly lineup: Lineup;
  /** The current state. */
  game: Game;
  /** Whether it was ever run backwards. */
  rewound: boolean;
  /** Whether any of it was played below full speed. */
  slowed: boolean;
  readonly #recording: Recording;
  readonly #drivers: readonly Driver[];
  readonly #seats: readonly (KeyQueue | WakaBot)[];
  #furthestTick: number;

  /** Goes on from saved data. A long game needs its `recording` prepared, or this takes seconds. */
  constructor({ replay, lineup, rewound, slowed }: SavedMatch, recording = Recording.resume(replay)) {
    this.maze = { name: replay.name, source: replay.source };
    this.level = buildLevel(replay.source);
    this.lineup = lineup;
    this.rewound = rewound;
    this.slowed = slowed;
    this.#recording = recording;
    this.game = this.#recording.seek(replay.ticks);
    this.#furthestTick = replay.ticks;
    this.#drivers = driversOf(lineup);
    this.#seats = this.#drivers.map((skill, seat) =>
      typeof skill === "number" || skill === "either"
        ? new KeyQueue()
        : new WakaBot(this.level, { skill, seat, seed: replay.options.seed })
    );
  }

  /** A match at its first tick. */
  static start(maze: NamedMaze, lineup: Lineup, seed: number): MazeMatch {
    const replay = new Recording(maze, gameOptionsOf(lineup, seed)).toReplay();
    return new MazeMatch({ replay, lineup, rewound: false, slowed: false });
  }

  /** Whether it can run backwards: only one person plays, and it has not outlasted its recording. */
  get rewindable(): boolean {
    return this.#drivers.includes("either") && this.#recording.ticks === this.game.tick;
  }

  /** Gives a key to the seat that this stick drives. */
  steer({ stick, dir }: StickInput): void {
    const seat = this.#seats[this.#drivers.findIndex((driver) => driver === stick || driver === "either")];
    if (seat instanceof KeyQueue) seat.push(dir);
  }

  /** Plays one tick. */
  advance(): void {
    const inputs = this.#seats.map((seat) => seat.press(this.game));
    this.game = stepRound(this.level, this.game, inputs);
    this.#recording.record(this.game.tick, inputs);
    // Otherwise the first rewind would have to play the whole game again.
    this.#recording.prepare(this.game.tick);
    this.#furthestTick = Math.max(this.#furthestTick, this.game.tick);
  }

  /** Goes back some ticks, but never more than 30 seconds behind the furthest that it has been. */
  rewind(ticks: number): void {
    const tick = Math.max(0, this.game.tick - ticks, this.#furthestTick - REWIND_TICKS);
    if (tick === this.game.tick) return;
    this.game = this.#recording.seek(tick);
    this.#recording.truncate(tick);
    this.rewound = true;
  }

  /** The match so far. */
  save(): SavedMatch {
    const { lineup, rewound, slowed } = this;
    return { replay: this.#recording.toReplay(), lineup, rewound, slowed };
  }
}
