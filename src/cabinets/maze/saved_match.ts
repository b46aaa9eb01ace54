import * as v from "valibot";
import { TICKS_PER_SECOND } from "../../core/shared/mod.ts";
import { parseReplay, seatsOf } from "../../core/waka/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import { paintBanner, type Painter } from "../../engine/draw/mod.ts";
import type { Button, Scene } from "../../engine/scenes/mod.ts";
import type { RecordFormat, RecordStore } from "../../engine/storage/mod.ts";
import { progressOf } from "./game_status.ts";
import { driversOf, gameOptionsOf, LineupSchema } from "./lineup.ts";
import type { SavedGame, SavedMatch } from "./match.ts";

/** A `SavedGame` in untrusted JSON, with its replay left unchecked. */
export const SavedGameSchema = v.object({
  replay: v.unknown(),
  rewound: v.boolean(),
  slowed: v.boolean(),
  entry: v.optional(v.object({ scoreId: v.string(), place: v.number(), initials: v.string() })),
});

const Schema = v.object({ ...SavedGameSchema.entries, lineup: LineupSchema });

/** A maze game in progress, stored under its cabinet's name. */
export const MATCH_FORMAT: RecordFormat<SavedMatch> = {
  name: "match",
  version: 1,
  parse(data) {
    const saved = v.parse(Schema, data);
    const replay = parseReplay(saved.replay);
    const fits = replay && seatsOf(replay.options) === driversOf(saved.lineup).length &&
      replay.options.ghost === gameOptionsOf(saved.lineup, 0).ghost;
    return fits ? { ...saved, replay } : null;
  },
};

const SAVE_EVERY_TICKS = 5 * TICKS_PER_SECOND;

/** What a reload should bring back: the tick of a game in progress, unfinished initials, or nothing. */
export type Checkpoint = number | string | null;

/** A game that a slot can store. */
export interface Saveable<Saved> {
  readonly checkpoint: Checkpoint;
  /** The data of the checkpoint. */
  save(): Saved | null;
}

/** A cabinet's one saved game, which all tabs share, and what this tab last saw of it. */
export class SaveSlot<Saved extends SavedGame> {
  /** The checkpoint that this tab last read or wrote. */
  checkpoint: Checkpoint = null;
  /** Goes up with each read. */
  revision = 0;
  readonly #records: RecordStore<Saved>;
  #seen = JSON.stringify(null);

  constructor(host: Pick<CabinetHost, "records">, format: RecordFormat<Saved>, private readonly id: string) {
    this.#records = host.records(format);
  }

  /** Whether another tab or an import has changed it since this tab last read or wrote. */
  get outdated(): boolean {
    return this.#stored() !== this.#seen;
  }

  /** Calls `listener` when it may have become outdated. */
  watch(listener: () => void): void {
    this.#records.watch(listener);
  }

  /** Whether a running game should be written now. A new one is at once, so that other tabs know of it. */
  isDue(checkpoint: Checkpoint): boolean {
    if (typeof checkpoint !== "number" || typeof this.checkpoint !== "number") return true;
    return Math.abs(checkpoint - this.checkpoint) >= SAVE_EVERY_TICKS;
  }

  /** The saved game, if there is one. Unfinished initials come only `onLoad`: later they are another tab's. */
  read(onLoad: boolean): Saved | null {
    const stored = this.#records.get(this.id);
    const saved = stored?.entry && !onLoad ? null : stored;
    this.#seen = JSON.stringify(stored);
    this.checkpoint = saved && (saved.entry?.initials ?? saved.replay.ticks);
    this.revision++;
    return saved;
  }

  /** Stores a game's checkpoint, or empties the slot if there is none. */
  write(play: Saveable<Saved> | null): void {
    const saved = play?.save();
    if (saved) this.#records.put(this.id, saved);
    else this.#records.remove(this.id);
    this.#seen = this.#stored();
    this.checkpoint = play?.checkpoint ?? null;
  }

  #stored(): string {
    return JSON.stringify(this.#records.get(this.id));
  }
}

/** A saved game being played up to where it was left, a slice at a time so that the page never freezes. */
export class LoadingScene implements Scene {
  readonly busy = true;
  readonly unattended = "show";
  #progress = 0;

  /** `prepare` does a slice of the work, and gives the fraction done. */
  constructor(private readonly prepare: () => number, private readonly done: () => void) {}

  tick(): boolean {
    this.#progress = this.prepare();
    if (this.#progress === 1) this.done();
    return true;
  }

  buttons(): readonly Button[] {
    return [];
  }

  speech(): string {
    return `Loading your game: ${progressOf(this.#progress)}`;
  }

  paint(painter: Painter): void {
    paintBanner(painter, "LOADING", [`YOUR GAME: ${Math.floor(100 * this.#progress)}%`]);
  }
}
