// What passes between a command and the process in which a user's module runs.
import type { Entrant, PigView } from "../../core/pig/mod.ts";
import { DIRECTIONS } from "../../core/shared/mod.ts";
import { type Input, type LevelSource, MAX_REPLAY_TICKS, type RunOptions } from "../../core/waka/mod.ts";

/** A player of Pig that a user's module makes. */
export interface ModuleEntrant {
  readonly kind: "module";
  /** As the user wrote it. */
  readonly name: string;
  /** Absolute. */
  readonly path: string;
}

/** Any player that `--players` names. */
export type ConsoleEntrant = Entrant | ModuleEntrant;

/** Plays a Classic game, and logs each tick's key. */
export interface GameTask {
  readonly kind: "game";
  readonly path: string;
  readonly source: LevelSource;
  readonly seed: number;
  readonly tickLimit: number;
}

/** Plays a Marathon run, and logs each tick's key. */
export interface RunTask {
  readonly kind: "run";
  readonly path: string;
  readonly run: RunOptions;
  readonly seed: number;
}

/** Makes one decision of the process's only game of Pig, and logs it. */
export interface PigMoveTask {
  readonly kind: "pigMove";
  readonly path: string;
  readonly seed: number;
  readonly view: PigView;
  readonly random: number;
}

/** Plays a game of Pig for each seed, and logs each winner's seat. */
export interface PigGamesTask {
  readonly kind: "pigGames";
  readonly lineUp: readonly ConsoleEntrant[];
  readonly seeds: readonly number[];
  /** The seats that have forfeited these games. */
  readonly forfeited: readonly number[];
}

/** A piece of work for the process. */
export type Task =
  | { readonly kind: "load"; readonly path: string }
  | GameTask
  | RunTask
  | PigMoveTask
  | PigGamesTask;

/** How a task ended. */
export interface TaskResult {
  /** What it logged, up to any fault. */
  readonly log: readonly number[];
  /** What the bot did wrong, or null if the task was finished. */
  readonly fault: string | null;
  /** In Pig, the seat that is at fault. Null if the whole process has gone, and its log with it. */
  readonly seat: number | null;
  /** Whether the process can do no more tasks. */
  readonly fatal: boolean;
}

/** A key is logged as its place here. */
export const KEYS: readonly Input[] = [...DIRECTIONS, null];

/** A decision in Pig is logged as its place here. */
export const PIG_CHOICES = ["roll", "hold"] as const;

/** Logged for a game of Pig that nobody wins. */
export const NO_WINNER = 255;

const SLOT = { beats: 0, starting: 1, seat: 2, logLength: 3 } as const;
const SLOT_COUNT = 4;
const HEADER_BYTES = SLOT_COUNT * Int32Array.BYTES_PER_ELEMENT;

/** How far a task has got. It is in shared memory, so it can be read from a thread that hangs or has gone. */
export class TaskProgress {
  readonly #slots: Int32Array;
  readonly #log: Uint8Array;

  constructor(readonly memory: SharedArrayBuffer = new SharedArrayBuffer(HEADER_BYTES + MAX_REPLAY_TICKS)) {
    this.#slots = new Int32Array(memory, 0, SLOT_COUNT);
    this.#log = new Uint8Array(memory, HEADER_BYTES);
  }

  /** Changes whenever the time limit starts afresh. */
  get beats(): number {
    return Atomics.load(this.#slots, SLOT.beats);
  }

  /** Whether the bot is being loaded or made, which may take longer than a move. */
  get starting(): boolean {
    return Atomics.load(this.#slots, SLOT.starting) === 1;
  }

  /** In Pig, the seat of the module that ran last. */
  get seat(): number {
    return Atomics.load(this.#slots, SLOT.seat);
  }

  set seat(seat: number) {
    Atomics.store(this.#slots, SLOT.seat, seat);
  }

  /** A copy of what the task has logged. */
  get log(): number[] {
    return Array.from(this.#log.subarray(0, Atomics.load(this.#slots, SLOT.logLength)));
  }

  /** Starts the time limit afresh. */
  beat(activity: "starting" | "moving"): void {
    Atomics.store(this.#slots, SLOT.starting, activity === "starting" ? 1 : 0);
    Atomics.add(this.#slots, SLOT.beats, 1);
  }

  /** Logs a number from 0 to 255. */
  append(value: number): void {
    this.#log[this.#slots[SLOT.logLength]] = value;
    Atomics.add(this.#slots, SLOT.logLength, 1);
  }

  /** Gets ready for a new task. */
  reset(): void {
    Atomics.store(this.#slots, SLOT.logLength, 0);
    this.beat("starting");
  }
}
