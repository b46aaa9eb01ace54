import * as v from "valibot";
import {
  type Entrant,
  type Match,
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

const CURRENT_ID = "pig";
const LAST_ID = "last";

interface StoredSettings {
  readonly lineUp: readonly Entrant[];
  readonly coach: boolean;
}

// The line-up is stored as a game with no moves, so that the core checks it.
const SETTINGS_FORMAT: RecordFormat<StoredSettings> = {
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
  readonly #records: RecordStore<StoredSettings>;
  #values: StoredSettings;

  /** `onChange` is called when another tab or an import has changed them. */
  constructor(host: Pick<CabinetHost, "records">, onChange?: () => void) {
    this.#records = host.records(SETTINGS_FORMAT);
    this.#records.watch(() => {
      this.#values = this.#records.get(CURRENT_ID) ?? this.#values;
      onChange?.();
    });
    this.#values = this.#records.get(CURRENT_ID) ?? { lineUp: [defaultHuman(0), DEFAULT_BOT], coach: false };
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

  /** Puts a player in a seat. */
  setSeat(seat: number, entrant: Entrant): void {
    this.lineUp = this.lineUp.with(seat, entrant);
  }

  /** Switches the coach on or off. */
  toggleCoach(): void {
    this.#store({ lineUp: this.lineUp, coach: !this.coach });
  }

  #store(values: StoredSettings): void {
    this.#values = values;
    this.#records.put(CURRENT_ID, { game: saveMatch(startMatch(values.lineUp, 0)), coach: values.coach });
  }
}

/** A game, stored as the text that the core saves it in. */
const GAME_FORMAT: RecordFormat<Match> = {
  name: "pig-game",
  version: 1,
  parse: (data) => restoreMatch(v.parse(v.string(), data)),
};

/** The game in progress, which all tabs share, and the last one that was finished. */
export class SavedGames {
  readonly #records: RecordStore<Match>;
  /** The game in progress as this tab last read or wrote it. */
  #known: string | null = null;

  /** `onChange` is called when another tab or an import has changed either game. */
  constructor(host: Pick<CabinetHost, "records">, onChange: () => void) {
    this.#records = host.records(GAME_FORMAT);
    this.#records.watch(onChange);
  }

  /** Whether another tab or an import has changed the game in progress since this tab read or wrote it. */
  get stale(): boolean {
    return this.#text() !== this.#known;
  }

  /** Reads the game in progress, if there is one. */
  load(): Match | null {
    this.#known = this.#text();
    return this.#current();
  }

  /** The last game that was finished, if there is one. */
  last(): Match | null {
    const match = this.#records.get(LAST_ID);
    return match?.game.winner ? match : null;
  }

  /** Stores a game as the one in progress, or as the last if it is won. */
  save(match: Match): void {
    if (match.game.winner) this.#records.remove(CURRENT_ID);
    this.#records.put(match.game.winner ? LAST_ID : CURRENT_ID, saveMatch(match));
    this.#known = this.#text();
  }

  /** Deletes the game in progress. */
  discard(): void {
    this.#records.remove(CURRENT_ID);
    this.#known = null;
  }

  #current(): Match | null {
    const match = this.#records.get(CURRENT_ID);
    return match?.game.winner ? null : match;
  }

  #text(): string | null {
    const match = this.#current();
    return match && saveMatch(match);
  }
}
