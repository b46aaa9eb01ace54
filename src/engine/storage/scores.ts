import * as v from "valibot";
import { printable } from "../../core/shared/mod.ts";
import type { KeyValueStore } from "./key_value_store.ts";
import type { RecordFormat } from "./record_format.ts";
import { RecordStore } from "./record_store.ts";

/** How many scores a table keeps. */
const TABLE_SIZE = 10;

/** What stands for initials until the player gives some. */
export const NO_INITIALS = "---";

const ScoreSchema = v.object({
  table: v.string(),
  title: v.pipe(v.string(), v.maxLength(200), v.transform(printable)),
  initials: v.pipe(v.string(), v.maxLength(40), v.transform(printable)),
  score: v.pipe(v.number(), v.safeInteger()),
  time: v.number(),
});

/** One finished game. `title` names its table for people, and `time` is in milliseconds since 1970. */
export type Score = v.InferOutput<typeof ScoreSchema>;

const FORMAT: RecordFormat<Score> = {
  name: "score",
  version: 1,
  parse: (data) => v.parse(ScoreSchema, data),
};

/** The high scores of every cabinet, in tables. */
export class HighScores {
  /** Goes up whenever the scores may have changed. */
  revision = 0;
  /** Is told of each score that is entered in this tab. */
  onEnter: (score: Score) => void = () => {};
  readonly #records: RecordStore<Score>;
  #ranked: [id: string, score: Score][] = [];

  constructor(store: KeyValueStore) {
    this.#records = new RecordStore(store, FORMAT);
    this.#records.watch(() => this.refresh());
    this.refresh();
  }

  /** Reads the store again. */
  refresh(): void {
    this.#ranked = [...this.#records.all()].sort(([, a], [, b]) => b.score - a.score || a.time - b.time);
    this.revision++;
  }

  /** The best scores of one table, or of all of them, highest first. */
  best(table?: string): Score[] {
    return this.#rankedIn(table).slice(0, TABLE_SIZE).map(([, score]) => score);
  }

  /** Stores a score under an id that no other has. Gives its place from 1, or null if it made none. */
  enter(id: string, score: Score): number | null {
    if (score.score <= 0) return null;
    this.onEnter(score);
    this.#records.put(id, score);
    this.refresh();
    for (const [beaten] of this.#rankedIn(score.table).slice(TABLE_SIZE)) this.#records.remove(beaten);
    const place = this.#rankedIn(score.table).findIndex(([other]) => other === id) + 1;
    return place >= 1 && place <= TABLE_SIZE ? place : null;
  }

  /** Puts initials to a score that was entered. */
  sign(id: string, initials: string): void {
    const score = this.#records.get(id);
    if (score === null) return;
    this.#records.put(id, { ...score, initials });
    this.refresh();
  }

  #rankedIn(table?: string): [string, Score][] {
    return this.#ranked.filter(([, score]) => table === undefined || score.table === table);
  }
}
