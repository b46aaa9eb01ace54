import * as v from "valibot";
import type { TrophyId } from "../../core/shared/mod.ts";
import type { KeyValueStore } from "./key_value_store.ts";
import type { RecordFormat } from "./record_format.ts";
import { RecordStore } from "./record_store.ts";

/** The last moment that a `Date` can hold. */
const LATEST_MS = 8.64e15;

const Schema = v.object({
  time: v.pipe(v.number(), v.minValue(0), v.maxValue(LATEST_MS)),
  shelved: v.boolean(),
});

/** When a trophy was earned, in milliseconds since 1970, and whether the claw machine has fetched it. */
export type EarnedTrophy = v.InferOutput<typeof Schema>;

const FORMAT: RecordFormat<EarnedTrophy> = {
  name: "trophy",
  version: 1,
  parse: (data) => v.parse(Schema, data),
};

/** The trophies that the player has earned, each in a record of its own. */
export class TrophyRecords {
  readonly #records: RecordStore<EarnedTrophy>;
  readonly #listeners: ((fresh: readonly TrophyId[]) => void)[] = [];

  constructor(store: KeyValueStore) {
    this.#records = new RecordStore(store, FORMAT);
    this.#records.watch(() => this.#tell([]));
  }

  /** A trophy's record, if it has been earned. */
  get(id: TrophyId): EarnedTrophy | null {
    return this.#records.get(id);
  }

  /** Stores those of some trophies that are new. */
  award(ids: readonly TrophyId[], time: number): void {
    const fresh = ids.filter((id) => !this.get(id));
    for (const id of fresh) this.#records.put(id, { time, shelved: false });
    if (fresh.length > 0) this.#tell(fresh);
  }

  /** Moves an earned trophy from the claw machine to the shelf. */
  shelve(id: TrophyId): void {
    const earned = this.get(id);
    if (earned?.shelved !== false) return;
    this.#records.put(id, { ...earned, shelved: true });
    this.#tell([]);
  }

  /** Calls `listener` after any change, with the trophies that this tab has just earned. */
  watch(listener: (fresh: readonly TrophyId[]) => void): void {
    this.#listeners.push(listener);
  }

  #tell(fresh: readonly TrophyId[]): void {
    for (const listener of this.#listeners) listener(fresh);
  }
}
