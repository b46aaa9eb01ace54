import { parseReplay, type Replay } from "../../core/waka/mod.ts";
import { type KeyValueStore, type RecordFormat, RecordStore } from "../../engine/storage/mod.ts";

const FORMAT: RecordFormat<Replay> = { name: "replay", version: 1, parse: parseReplay };
const ID = "last";

/** The replay of the last finished game, kept between visits. */
export class LastReplay {
  readonly #records: RecordStore<Replay>;
  readonly #offer: (replay: Replay) => void;
  #playedHere = false;

  /** `offer` is given the stored replay, if there is one, and each that follows it. */
  constructor(store: KeyValueStore, offer: (replay: Replay) => void) {
    this.#records = new RecordStore(store, FORMAT);
    this.#offer = offer;
    this.#records.watch(() => this.#offerStored());
    this.#offerStored();
  }

  /** Stores and offers the replay of a game that has just ended. */
  keep(replay: Replay): void {
    this.#playedHere = true;
    this.#records.put(ID, replay);
    this.#offer(replay);
  }

  #offerStored(): void {
    // Another tab's game must not take away the one that was played in this tab.
    const replay = this.#playedHere ? null : this.#records.get(ID);
    if (replay) this.#offer(replay);
  }
}
