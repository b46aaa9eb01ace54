import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import type { RecordStore } from "../../engine/storage/mod.ts";
import { RUN_FORMAT, type SavedRun } from "./match.ts";

const WAITING_ID = "waiting";

/** An endless run that is kept beside the cabinet's one saved game, so that the daily run does not cost it. */
export class WaitingRun {
  /** Whether a run waits. */
  present = false;
  readonly #records: RecordStore<SavedRun>;

  /** `slotId` is the id of the cabinet's saved game. */
  constructor(host: Pick<CabinetHost, "records">, private readonly slotId: string) {
    this.#records = host.records(RUN_FORMAT);
    this.#records.watch(() => this.#read());
    this.#read();
  }

  /** Makes a run the one that waits. */
  keep(run: SavedRun): void {
    this.#records.put(WAITING_ID, run);
    this.#read();
  }

  /** Makes the waiting run the saved game again, and says whether there was one. */
  putBack(): boolean {
    const run = this.#records.get(WAITING_ID);
    if (run) this.#records.put(this.slotId, run);
    this.#records.remove(WAITING_ID);
    this.#read();
    return run !== null;
  }

  #read(): void {
    this.present = this.#records.get(WAITING_ID) !== null;
  }
}
