import type { NamedMaze } from "../files/link.ts";
import type { Input } from "../game.ts";
import type { RunOptions } from "../marathon/run.ts";
import type { GameOptions } from "../start.ts";

/** The key presses of a recorded game. */
export interface KeyTracks {
  /** Its length: the last state has this tick. */
  readonly ticks: number;
  /** Each seat's key presses, as the runs that `InputLog` writes. */
  readonly keys: readonly string[];
}

/** A recorded Classic game as plain JSON data: all that it takes to play it again from state 0. */
export interface Replay extends NamedMaze, KeyTracks {
  /** What `newGame` was given. */
  readonly options: GameOptions;
}

/** A recorded Marathon run. Its one track also holds each choice to hold or roll. */
export interface RunReplay extends KeyTracks {
  /** What people call it. It follows from `run`. */
  readonly name: string;
  /** Which run it is. */
  readonly run: RunOptions;
}

/** A replay of either game. */
export type AnyReplay = Replay | RunReplay;

/** Whether a replay is of a Marathon run. */
export function isRunReplay(replay: AnyReplay): replay is RunReplay {
  return "run" in replay;
}

/** How many inputs a tick has: the players', then the ghost player's. */
export function seatsOf({ players = 1, ghost }: GameOptions): number {
  return players + (ghost === undefined ? 0 : 1);
}

/**
 * A replay's key presses.
 *
 * @throws {RangeError} If they do not fit its length, which no recording or decoder lets happen.
 */
export function inputLogOf({ keys, ticks }: KeyTracks): InputLog {
  const log = InputLog.fromTracks(keys, ticks);
  if (!log) throw new RangeError(`The replay's keys do not last its ${ticks} ticks.`);
  return log;
}

/** The longest replay: three hours. */
export const MAX_REPLAY_TICKS = 3 * 60 * 60 * 60;

// The letters are part of the replay format. A key's code on the log is its place in both.
const KEYS: readonly Input[] = [null, "up", "left", "down", "right"];
const LETTERS = ".uldr";
const RUN = /([1-9]\d{0,5})?([.uldr])/gy;
const FIRST_CAPACITY = 4096;

/** Every seat's key in every tick of a game, at one byte each. Tick 1 is the one that makes state 1. */
export class InputLog {
  #codes = new Uint8Array(FIRST_CAPACITY);
  #ticks = 0;

  /** An empty log for `seats` seats. */
  constructor(private readonly seats: number) {}

  /** The log that `toTracks` wrote, or null unless each track is well formed and lasts exactly `ticks`. */
  static fromTracks(tracks: readonly string[], ticks: number): InputLog | null {
    const log = new InputLog(tracks.length);
    log.resize(ticks);
    return tracks.every((track, seat) => log.#readTrack(track, seat)) ? log : null;
  }

  #readTrack(track: string, seat: number): boolean {
    let tick = 0;
    let read = 0;
    for (const [run, count = "1", letter] of track.matchAll(RUN)) {
      const end = tick + Number(count);
      if (end > this.#ticks) return false;
      for (; tick < end; tick++) this.#codes[tick * this.seats + seat] = LETTERS.indexOf(letter);
      read += run.length;
    }
    return tick === this.#ticks && read === track.length;
  }

  /** How many ticks it holds. */
  get ticks(): number {
    return this.#ticks;
  }

  /** Cuts the log after `ticks`, or lengthens it to that with no keys pressed. */
  resize(ticks: number): void {
    const size = ticks * this.seats;
    if (size > this.#codes.length) {
      const larger = new Uint8Array(Math.min(2 * size, MAX_REPLAY_TICKS * this.seats));
      larger.set(this.#codes);
      this.#codes = larger;
    }
    this.#codes.fill(0, size, this.#ticks * this.seats);
    this.#ticks = ticks;
  }

  /** Adds one tick. As in `step`, a missing input is no key and a spare one is ignored. */
  append(inputs: readonly Input[]): void {
    const at = this.#ticks * this.seats;
    this.resize(this.#ticks + 1);
    for (let seat = 0; seat < this.seats; seat++) this.#codes[at + seat] = KEYS.indexOf(inputs[seat] ?? null);
  }

  /** The keys pressed in a tick that the log holds. */
  inputsAt(tick: number): Input[] {
    const inputs: Input[] = [];
    for (let at = (tick - 1) * this.seats; at < tick * this.seats; at++) inputs.push(KEYS[this.#codes[at]]);
    return inputs;
  }

  /** One text a seat, as runs: `129.u70.` is no key for 129 ticks, up in the next, then none for 70. */
  toTracks(): string[] {
    return Array.from({ length: this.seats }, (_, seat) => this.#writeTrack(seat));
  }

  #writeTrack(seat: number): string {
    const runs: string[] = [];
    const codeAt = (tick: number): number => this.#codes[tick * this.seats + seat];
    for (let start = 0, end = 1; start < this.#ticks; start = end++) {
      while (end < this.#ticks && codeAt(end) === codeAt(start)) end++;
      runs.push((end - start > 1 ? end - start : "") + LETTERS[codeAt(start)]);
    }
    return runs.join("");
  }
}
