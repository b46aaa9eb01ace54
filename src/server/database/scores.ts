import { Buffer } from "node:buffer";
import type { Expression, ExpressionBuilder, Kysely, SqlBool } from "kysely";
import { orderOf, weekBoard } from "../../net/mod.ts";
import { bandOf } from "./bands.ts";
import type { Database } from "./database.ts";
import { newId } from "./ids.ts";
import type { ScoreRow, ScoreTables } from "./score_tables.ts";

type Sql = Kysely<ScoreTables>;
type Filter = (where: ExpressionBuilder<ScoreTables, "scores">) => Expression<SqlBool>;

/** A score to store. `ScoreRow` explains the fields. */
export type NewScore =
  & Pick<ScoreRow, "run" | "board" | "player" | "initials" | "score" | "ticks" | "replay" | "at">
  & Partial<Pick<ScoreRow, "partner" | "stage" | "play" | "digest">>;

const SUMMARY = ["id", "serial", "board", "player", "partner", "score", "ticks", "digest", "at"] as const;

/** A stored score without its replay. */
export type ScoreSummary = Pick<ScoreRow, typeof SUMMARY[number]>;

/** The same play is on the board already, under another run. */
export class CopiedPlay extends Error {
  constructor(readonly owner: string) {
    super("This play is on the board already.");
  }
}

/** How many scores one statement expires, so that no other write waits long. */
const EXPIRY_BATCH = 500;

async function countInBand(sql: Sql, board: string, cost: number, change: number): Promise<void> {
  await sql.insertInto("bands").values({ board, band: bandOf(cost), size: change })
    .onConflict((conflict) =>
      conflict.columns(["board", "band"]).doUpdateSet((row) => ({ size: row("bands.size", "+", change) }))
    ).execute();
}

/** Makes a score its player's entry on each of its boards where it beats the one there. */
async function enter(sql: Sql, score: ScoreSummary): Promise<void> {
  const { player, partner, serial } = score;
  const cost = orderOf(score.board) === "time" ? score.ticks : -score.score;
  for (const board of score.board === "marathon" ? [score.board, weekBoard(score.at)] : [score.board]) {
    const old = await sql.selectFrom("entries").select("cost")
      .where((where) => where.and({ board, player, partner })).executeTakeFirst();
    if (old && old.cost <= cost) continue;
    const best = { cost, serial, score_id: score.id };
    await sql.insertInto("entries").values({ board, player, partner, ...best })
      .onConflict((conflict) => conflict.columns(["player", "board", "partner"]).doUpdateSet(best)).execute();
    if (old) await countInBand(sql, board, old.cost, -1);
    await countInBand(sql, board, cost, 1);
  }
}

async function insert(sql: Sql, score: NewScore, serial: number): Promise<string> {
  const original = score.play && await sql.selectFrom("scores").select("player")
    .where("board", "=", score.board).where("play", "=", score.play).executeTakeFirst();
  if (original) throw new CopiedPlay(original.player);
  // A pair has one entry, whoever sits in the first seat.
  const [player, partner] = score.partner ? [score.player, score.partner].sort() : [score.player, ""];
  const row = await sql.insertInto("scores")
    .values({ ...score, id: newId(), serial, player, partner, bytes: Buffer.byteLength(score.replay) })
    .returning(SUMMARY).executeTakeFirstOrThrow();
  await enter(sql, row);
  return row.id;
}

/** Deletes scores with their entries, and gives how many. */
async function erase(sql: Sql, filter: Filter): Promise<number> {
  const entries = await sql.deleteFrom("entries")
    .where("score_id", "in", sql.selectFrom("scores").select("id").where(filter))
    .returning(["board", "cost"]).execute();
  for (const { board, cost } of entries) await countInBand(sql, board, cost, -1);
  return Number((await sql.deleteFrom("scores").where(filter).executeTakeFirstOrThrow()).numDeletedRows);
}

function ownedBy(player: string): Filter {
  return (where) => where.or([where("player", "=", player), where("partner", "=", player)]);
}

/** The stored scores. Every change here keeps the boards in step, in the same transaction. */
export class Scores {
  readonly #sql: Sql;

  constructor(database: Database) {
    this.#sql = database.sql();
  }

  /** Stores a game that the server saw itself, and gives its id. If `run` has a score already, it gives that one's. */
  add(score: NewScore): Promise<string> {
    return this.#change(async (sql, serial) => {
      const earlier = await sql.selectFrom("scores").select("id").where("run", "=", score.run)
        .executeTakeFirst();
      return earlier?.id ?? await insert(sql, score, serial);
    });
  }

  /**
   * Uses up a run for its score. It gives false, and stores nothing, if the run is no longer open.
   *
   * @throws {CopiedPlay} If the board has a score with the same `play`. The run stays open.
   */
  redeem(score: NewScore): Promise<boolean> {
    return this.#change(async (sql, serial) => {
      const run = await sql.deleteFrom("runs").where("id", "=", score.run).returning("id").executeTakeFirst();
      if (run) await insert(sql, score, serial);
      return run !== undefined;
    });
  }

  /** The score that a run was used for. */
  ofRun(run: string): Promise<ScoreSummary | undefined> {
    return this.#sql.selectFrom("scores").select(SUMMARY).where("run", "=", run).executeTakeFirst();
  }

  /** The text of a score's replay file. */
  async replay(id: string): Promise<string | undefined> {
    return (await this.#sql.selectFrom("scores").select("replay").where("id", "=", id).executeTakeFirst())
      ?.replay;
  }

  /** The size of a player's replays together. */
  async storedBytes(player: string): Promise<number> {
    const { bytes } = await this.#sql.selectFrom("scores")
      .select(({ fn }) => fn.sum<number | null>("bytes").as("bytes"))
      .where(ownedBy(player)).executeTakeFirstOrThrow();
    return bytes ?? 0;
  }

  /** Deletes a score, and says whether there was one. Its player's next best takes its place. */
  remove(id: string): Promise<boolean> {
    return this.#change(async (sql) => {
      const owner = await sql.selectFrom("scores").select(["board", "player", "partner"])
        .where("id", "=", id).executeTakeFirst();
      if (!owner) return false;
      await erase(sql, (where) => where("id", "=", id));
      const others = await sql.selectFrom("scores").select(SUMMARY).where((where) => where.and(owner))
        .orderBy("serial").execute();
      for (const score of others) await enter(sql, score);
      return true;
    });
  }

  /** Deletes the scores and runs that were played for a board, and gives how many scores. */
  removeBoard(board: string): Promise<number> {
    return this.#change(async (sql) => {
      await sql.deleteFrom("runs").where("board", "=", board).execute();
      await sql.deleteFrom("entries").where("board", "=", board).execute();
      await sql.deleteFrom("bands").where("board", "=", board).execute();
      return erase(sql, (where) => where("board", "=", board));
    });
  }

  /** Deletes a player's runs and scores, co-op ones too, and gives how many scores. */
  removePlayer(player: string): Promise<number> {
    return this.#change(async (sql) => {
      await sql.deleteFrom("runs").where("player", "=", player).execute();
      return erase(sql, ownedBy(player));
    });
  }

  /** Deletes the scores from before a time that are on no board, and runs that had expired by then. Gives how many scores. */
  async expire(before: number): Promise<number> {
    await this.#sql.deleteFrom("runs").where("expires", "<", before).execute();
    for (let total = 0;;) {
      const count = await this.#change(async (sql) => {
        const unranked = sql.selectFrom("scores").select("id").where("at", "<", before)
          .where(({ not, exists, selectFrom }) =>
            not(exists(selectFrom("entries").select("score_id").whereRef("score_id", "=", "scores.id")))
          ).limit(EXPIRY_BATCH);
        return (await sql.deleteFrom("scores").where("id", "in", unranked).returning("id").execute()).length;
      });
      total += count;
      if (count < EXPIRY_BATCH) return total;
    }
  }

  /** Changes take turns, across processes too, so none sees a board half changed and none can deadlock. */
  #change<T>(work: (sql: Sql, serial: number) => Promise<T>): Promise<T> {
    return this.#sql.transaction().execute(async (sql) => {
      const { serial } = await sql.updateTable("score_counter").set((row) => ({
        serial: row("serial", "+", 1),
      }))
        .returning("serial").executeTakeFirstOrThrow();
      return work(sql, serial);
    });
  }
}
