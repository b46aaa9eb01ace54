import * as v from "valibot";
import {
  type Entrant,
  restoreMatch,
  saveMatch,
  startMatch,
  USUAL_THRESHOLD,
  usualName,
} from "../../core/pig/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import type { RecordFormat, RecordStore } from "../../engine/storage/mod.ts";

/** The bot that takes a new seat. */
export const DEFAULT_BOT: Entrant = { kind: "threshold", threshold: USUAL_THRESHOLD };

const RECORD_ID = "pig";

interface Stored {
  readonly lineUp: readonly Entrant[];
  readonly coach: boolean;
}

// The line-up is stored as a game with no moves, so that the core checks it.
const FORMAT: RecordFormat<Stored> = {
  name: "pig-settings",
  version: 1,
  parse(data) {
    const { game, coach } = v.parse(v.object({ game: v.string(), coach: v.boolean() }), data);
    return { lineUp: restoreMatch(game).lineUp, coach };
  },
};

/** The person in a seat, until they give a name. */
export function defaultHuman(seat: number): Entrant & { name: string } {
  return { kind: "human", name: usualName(seat) };
}

/** Who plays the next game, and whether the coach is on. Both are kept between visits. */
export class PigSettings {
  readonly #records: RecordStore<Stored>;
  #values: Stored;

  /** `onChange` is called when another tab or an import has changed them. */
  constructor(host: Pick<CabinetHost, "records">, onChange?: () => void) {
    this.#records = host.records(FORMAT);
    this.#records.watch(() => {
      this.#values = this.#records.get(RECORD_ID) ?? this.#values;
      onChange?.();
    });
    this.#values = this.#records.get(RECORD_ID) ?? { lineUp: [defaultHuman(0), DEFAULT_BOT], coach: false };
  }

  get lineUp(): readonly Entrant[] {
    return this.#values.lineUp;
  }

  set lineUp(lineUp: readonly Entrant[]) {
    this.#store({ lineUp, coach: this.coach });
  }

  get coach(): boolean {
    return this.#values.coach;
  }

  /** Switches the coach on or off. */
  toggleCoach(): void {
    this.#store({ lineUp: this.lineUp, coach: !this.coach });
  }

  #store(values: Stored): void {
    this.#values = values;
    this.#records.put(RECORD_ID, { game: saveMatch(startMatch(values.lineUp, 0)), coach: values.coach });
  }
}
