import * as v from "valibot";
import { type Match, restoreMatch, saveMatch } from "../../core/pig/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import type { RecordFormat, RecordStore } from "../../engine/storage/mod.ts";

/** A game, stored as the text that the core saves it in. */
const FORMAT: RecordFormat<Match> = {
  name: "pig-game",
  version: 1,
  parse: (data) => restoreMatch(v.parse(v.string(), data)),
};

const CURRENT_ID = "pig";
const LAST_ID = "last";

/** The game in progress, which all tabs share, and the last one that was finished. */
export class SavedGames {
  readonly #records: RecordStore<Match>;
  /** The game in progress as this tab last read or wrote it. */
  #known: string | null = null;

  constructor(host: Pick<CabinetHost, "records">) {
    this.#records = host.records(FORMAT);
  }

  /** Whether another tab or an import has changed the game in progress since this tab read or wrote it. */
  get stale(): boolean {
    return this.#text() !== this.#known;
  }

  /** Calls `listener` when another tab or an import has changed either game. */
  watch(listener: () => void): void {
    this.#records.watch(listener);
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
