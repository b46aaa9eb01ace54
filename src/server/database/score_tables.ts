import type { ColumnDefinitionBuilder } from "kysely";
import type { Migration } from "kysely/migration";

/** A run that was handed out and has no score yet. */
export interface RunRow {
  id: string;
  player: string;
  board: string;
  seed: number;
  issued: number;
  expires: number;
}

/** A proven score. */
export interface ScoreRow {
  id: string;
  /** Its place in the order of arrival, which breaks ties. */
  serial: number;
  /** The run that it used up, or the key of a co-op game. */
  run: string;
  board: string;
  player: string;
  /** The second player of a co-op game, or "". */
  partner: string;
  initials: string;
  score: number;
  ticks: number;
  stage: number | null;
  /** A hash of how the game was played, by which a copy is known. */
  play: string | null;
  /** A hash of the replay as it was sent, by which a second sending is known. */
  digest: string | null;
  /** The text of the replay file. */
  replay: string;
  bytes: number;
  at: number;
}

/** The best score of a player, or of a pair, on a board. */
export interface EntryRow {
  board: string;
  player: string;
  partner: string;
  /** Lower is better: the ticks, or the score negated. */
  cost: number;
  serial: number;
  score_id: string;
}

/** The tables of runs, scores and boards. */
export interface ScoreTables {
  runs: RunRow;
  scores: ScoreRow;
  entries: EntryRow;
  /** A histogram of each board's costs. It gives the total and far ranks without counting entries. */
  bands: { board: string; band: number; size: number };
  /** One row, with the last serial. Updating it is the lock that every change to the boards takes. */
  score_counter: { serial: number };
}

const required = (column: ColumnDefinitionBuilder) => column.notNull();

/** Makes those tables. */
export const SCORES_MIGRATION: Migration = {
  async up(sql) {
    await sql.schema.createTable("runs")
      .addColumn("id", "text", (column) => column.primaryKey())
      .addColumn("player", "text", required)
      .addColumn("board", "text", required)
      .addColumn("seed", "bigint", required)
      .addColumn("issued", "bigint", required)
      .addColumn("expires", "bigint", required)
      .execute();
    await sql.schema.createTable("scores")
      .addColumn("id", "text", (column) => column.primaryKey())
      .addColumn("serial", "bigint", required)
      .addColumn("run", "text", (column) => column.notNull().unique())
      .addColumn("board", "text", required)
      .addColumn("player", "text", required)
      .addColumn("partner", "text", required)
      .addColumn("initials", "text", required)
      .addColumn("score", "bigint", required)
      .addColumn("ticks", "integer", required)
      .addColumn("stage", "integer")
      .addColumn("play", "text")
      .addColumn("digest", "text")
      .addColumn("bytes", "integer", required)
      .addColumn("at", "bigint", required)
      // Last, so that SQLite reaches the other columns without reading it.
      .addColumn("replay", "text", required)
      .execute();
    await sql.schema.createTable("entries")
      .addColumn("board", "text", required)
      .addColumn("player", "text", required)
      .addColumn("partner", "text", required)
      .addColumn("cost", "bigint", required)
      .addColumn("serial", "bigint", required)
      .addColumn("score_id", "text", required)
      .addPrimaryKeyConstraint("entries_key", ["player", "board", "partner"])
      .execute();
    await sql.schema.createTable("bands")
      .addColumn("board", "text", required)
      .addColumn("band", "integer", required)
      .addColumn("size", "integer", required)
      .addPrimaryKeyConstraint("bands_key", ["board", "band"])
      .execute();
    await sql.schema.createTable("score_counter").addColumn("serial", "bigint", required).execute();
    await sql.insertInto("score_counter").values({ serial: 0 }).execute();

    const indexes = [
      ["runs", "player", "issued"],
      ["runs", "expires"],
      ["scores", "player"],
      ["scores", "partner"],
      ["scores", "board", "play"],
      ["scores", "at"],
      ["entries", "board", "cost", "serial"],
      ["entries", "partner", "board"],
      ["entries", "score_id"],
    ];
    for (const [table, ...columns] of indexes) {
      await sql.schema.createIndex(`${table}_by_${columns[0]}`).on(table).columns(columns).execute();
    }
  },
};
