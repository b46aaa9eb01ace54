import type { Kysely } from "kysely";
import { API_LIMITS, type Entry, type Standing } from "../../net/mod.ts";
import { bandOf, bandPosition } from "./bands.ts";
import type { Database } from "./database.ts";
import type { EntryRow, ScoreTables } from "./score_tables.ts";

/** An entry's place in its board's order. */
type SortKey = Pick<EntryRow, "cost" | "serial">;

/** How many entries a standing shows on each side. */
const NEIGHBOURS = 2;

/** Reads the boards. No query here costs more on a board of a million than on one of a few thousand. */
export class Boards {
  readonly #sql: Kysely<ScoreTables>;

  constructor(database: Database) {
    this.#sql = database.sql();
  }

  /** The boards that have entries, by name. */
  async names(): Promise<string[]> {
    const rows = await this.#sql.selectFrom("bands").select("board").distinct().where("size", ">", 0)
      .execute();
    return rows.map(({ board }) => board).sort();
  }

  /** How many entries a board has. */
  async total(board: string): Promise<number> {
    const { total } = await this.#sql.selectFrom("bands")
      .select(({ fn }) => fn.sum<number | null>("size").as("total"))
      .where("board", "=", board).executeTakeFirstOrThrow();
    return total ?? 0;
  }

  /** Entries, best first. Those of `player` are marked. */
  async page(board: string, offset: number, limit: number, player?: string): Promise<Entry[]> {
    const keys = this.#entries(board).select(["score_id", "cost", "serial"])
      .orderBy("cost").orderBy("serial").limit(limit).offset(offset);
    const rows = await this.#sql.selectFrom(keys.as("entry")).innerJoin(
      "scores",
      "scores.id",
      "entry.score_id",
    )
      .select(["id", "initials", "score", "ticks", "stage", "at", "player", "partner"])
      .orderBy("entry.cost").orderBy("entry.serial").execute();
    return rows.map((row, index) => entryOf(row, offset + index + 1, player));
  }

  /** A player's best entry with its rank and neighbours, or null if they have none. */
  async standing(board: string, player: string): Promise<Standing | null> {
    const key = await this.#best(board, player);
    if (!key) return null;
    const { rank, exact } = await this.#rankOf(board, key);
    const above = await this.#beside(board, key, "<", NEIGHBOURS);
    const rest = await this.#beside(board, key, ">=", NEIGHBOURS + 1);
    const first = Math.max(1, rank - above.length);
    const entries = [...above.reverse(), ...rest].map((row, index) => entryOf(row, first + index, player));
    return { rank, exact, entries };
  }

  #entries(board: string) {
    return this.#sql.selectFrom("entries").where("board", "=", board);
  }

  /** The entries on one side of a key, nearest first. */
  #side(board: string, { cost, serial }: SortKey, side: "<" | ">=") {
    const direction = side === "<" ? "desc" : "asc";
    return this.#entries(board)
      .where(({ eb, refTuple, tuple }) => eb(refTuple("cost", "serial"), side, tuple(cost, serial)))
      .orderBy("cost", direction).orderBy("serial", direction);
  }

  #beside(board: string, key: SortKey, side: "<" | ">=", count: number): Promise<EntryDetails[]> {
    const direction = side === "<" ? "desc" : "asc";
    const keys = this.#side(board, key, side).select(["score_id", "cost", "serial"]).limit(count);
    return this.#sql.selectFrom(keys.as("entry")).innerJoin("scores", "scores.id", "entry.score_id")
      .select(["id", "initials", "score", "ticks", "stage", "at", "player", "partner"])
      .orderBy("entry.cost", direction).orderBy("entry.serial", direction).execute();
  }

  async #best(board: string, player: string): Promise<SortKey | undefined> {
    // Sorted here, since asked for an order a database may walk the whole board to find the player.
    const as = (seat: "player" | "partner") =>
      this.#entries(board).select(["cost", "serial"]).where(seat, "=", player);
    const keys = await as("player").unionAll(as("partner")).execute();
    return keys.sort((a, b) => a.cost - b.cost || a.serial - b.serial)[0];
  }

  async #rankOf(board: string, key: SortKey): Promise<{ rank: number; exact: boolean }> {
    const better = this.#side(board, key, "<").select("cost").limit(API_LIMITS.exactRanks);
    const { count } = await this.#sql.selectFrom(better.as("better"))
      .select(({ fn }) => fn.countAll<number>().as("count")).executeTakeFirstOrThrow();
    if (count < API_LIMITS.exactRanks) return { rank: count + 1, exact: true };
    const band = bandOf(key.cost);
    const bands = this.#sql.selectFrom("bands").where("board", "=", board);
    const { upTo, within } = await bands.where("band", "<=", band).select(({ fn }) => [
      fn.sum<number>("size").as("upTo"),
      bands.select("size").where("band", "=", band).as("within"),
    ]).executeTakeFirstOrThrow();
    const behind = Math.floor((within ?? 0) * (band + 1 - bandPosition(key.cost)));
    return { rank: Math.max(count + 1, upTo - behind), exact: false };
  }
}

type EntryDetails = Omit<Entry, "rank" | "mine"> & Pick<EntryRow, "player" | "partner">;

function entryOf({ player, partner, ...details }: EntryDetails, rank: number, asker?: string): Entry {
  return { ...details, rank, mine: asker === player || asker === partner };
}
