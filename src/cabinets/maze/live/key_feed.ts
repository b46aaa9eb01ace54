// A feed of a maze game starts with its replay. Each later entry is `[paused, ticks, ...tracks]`: 0 or 1, how
// many ticks were played or, below 0, rewound, and each seat's keys in those ticks as a replay writes them.
import * as v from "valibot";
import { type Input, InputLog, inputLogOf, type Recording } from "../../../core/waka/mod.ts";
import type { Broadcast } from "../../../engine/scenes/mod.ts";

/** How many ticks pass between two entries. */
export const ENTRY_TICKS = 10;
const MOST_TICKS_PLAYED = 120;
const MOST_SEATS = 5;

/** A game whose keys are recorded. */
export interface KeySource {
  /** The tick of the last keys recorded. It falls in a rewind. */
  readonly ticks: number;
  readonly paused: boolean;
  readonly over: boolean;
  /** The game so far, as its feed's first entry. */
  start(): unknown;
  /** The keys that made state `tick`, one for each seat. */
  inputsAt(tick: number): readonly Input[];
}

/** Writes a recorded game's feed. */
export class KeyBroadcast implements Broadcast {
  #sentTicks = 0;
  #sentPaused = false;
  /** The earliest tick that the game has gone back to since the last entry. */
  #lowestTick = 0;
  #age = 0;

  constructor(private readonly source: KeySource) {}

  get over(): boolean {
    return this.source.over;
  }

  start(): unknown {
    const start = this.source.start();
    this.#sentTicks = this.#lowestTick = this.source.ticks;
    this.#sentPaused = false;
    return start;
  }

  next(): unknown {
    const { ticks, paused } = this.source;
    const from = this.#sentTicks;
    this.#lowestTick = Math.min(this.#lowestTick, ticks);
    const to = this.#lowestTick < from ? this.#lowestTick : Math.min(ticks, from + MOST_TICKS_PLAYED);
    const due = ++this.#age >= ENTRY_TICKS && to !== from;
    if (!due && paused === this.#sentPaused) return null;
    this.#sentTicks = this.#lowestTick = to;
    this.#sentPaused = paused;
    this.#age = 0;
    return [Number(paused), to - from, ...to > from ? this.#tracks(from, to) : []];
  }

  #tracks(from: number, to: number): string[] {
    const log = new InputLog(this.source.inputsAt(to).length);
    for (let tick = from + 1; tick <= to; tick++) log.append(this.source.inputsAt(tick));
    return log.toTracks();
  }
}

const EntrySchema = v.pipe(
  v.tupleWithRest(
    [v.picklist([0, 1]), v.pipe(v.number(), v.integer(), v.maxValue(MOST_TICKS_PLAYED))],
    v.string(),
  ),
  v.check((entry) => entry.length <= 2 + MOST_SEATS),
);

/** Brings a recording up to date with an entry, and says whether its game is paused. It throws if that is malformed. */
export function recordEntry(
  recording: Pick<Recording, "ticks" | "record" | "truncate">,
  entry: unknown,
): boolean {
  const [paused, ticks, ...keys] = v.parse(EntrySchema, entry);
  if (ticks <= 0) recording.truncate(recording.ticks + ticks);
  else {
    const log = inputLogOf({ ticks, keys });
    for (let tick = 1; tick <= ticks; tick++) recording.record(recording.ticks + 1, log.inputsAt(tick));
  }
  return paused === 1;
}
