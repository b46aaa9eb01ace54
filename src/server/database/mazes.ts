import { Buffer } from "node:buffer";
import type { Kysely } from "kysely";
import { type LevelSource, type NamedMaze, sharedMaze } from "../../core/waka/mod.ts";
import { mazeBoard, type MazeSort } from "../../net/mod.ts";
import type { Database } from "./database.ts";
import { digestOf, newId } from "./ids.ts";
import { Scores } from "./scores.ts";
import type { MazeRow, SharingTables } from "./sharing_tables.ts";

/** A published maze, read. */
export interface StoredMaze extends Pick<MazeRow, "id" | "player" | "initials" | "players" | "at"> {
  readonly maze: NamedMaze;
}

const MAZE_ID_LENGTH = 8;

/** A hash of a maze's cells and settings, whatever it is called. */
export function sourceDigest(source: LevelSource): string {
  return digestOf(JSON.stringify(sharedMaze({ name: "", source }).source));
}

function storedMazeOf({ id, player, initials, players, at, maze }: MazeRow): StoredMaze {
  return { id, player, initials, players, at, maze: JSON.parse(maze) };
}

/** The published mazes, and who has played them. */
export class Mazes {
  readonly #sql: Kysely<SharingTables>;
  readonly #scores: Scores;

  constructor(database: Database) {
    this.#sql = database.sql();
    this.#scores = new Scores(database);
  }

  /** Publishes a maze. If its cells and settings are published already, it gives that maze and adds nothing. */
  async add(made: Omit<StoredMaze, "id" | "players">): Promise<{ stored: StoredMaze; isNew: boolean }> {
    const maze = JSON.stringify(sharedMaze(made.maze));
    const id = newId(MAZE_ID_LENGTH);
    const digest = sourceDigest(made.maze.source);
    const row = await this.#sql.insertInto("mazes")
      .values({ ...made, id, digest, maze, players: 0, bytes: Buffer.byteLength(maze) })
      // An update that changes nothing, so that the earlier row comes back.
      .onConflict((conflict) => conflict.column("digest").doUpdateSet({ digest }))
      .returningAll().executeTakeFirstOrThrow();
    return { stored: storedMazeOf(row), isNew: row.id === id };
  }

  /** The maze with an id. */
  async find(id: string): Promise<StoredMaze | undefined> {
    const row = await this.#sql.selectFrom("mazes").selectAll().where("id", "=", id).executeTakeFirst();
    return row && storedMazeOf(row);
  }

  /** Some mazes in an order. Among those with as many players, the newer comes first. */
  async page(sort: MazeSort, offset: number, limit: number): Promise<StoredMaze[]> {
    const rows = await this.#sql.selectFrom("mazes").selectAll()
      .$if(sort === "played", (query) => query.orderBy("players", "desc"))
      .orderBy("at", "desc").orderBy("id", "desc").limit(limit).offset(offset).execute();
    return rows.map(storedMazeOf);
  }

  /** How many mazes are published. */
  async total(): Promise<number> {
    const counting = this.#sql.selectFrom("mazes").select(({ fn }) => fn.countAll<number>().as("count"));
    return (await counting.executeTakeFirstOrThrow()).count;
  }

  /** Notes that a player has played a published or featured maze. A second time changes nothing. */
  addPlayer(maze: string, player: string): Promise<void> {
    return this.#sql.transaction().execute(async (sql) => {
      const added = await sql.insertInto("maze_players").values({ maze, player })
        .onConflict((conflict) => conflict.doNothing()).returning("maze").executeTakeFirst();
      if (!added) return;
      await sql.updateTable("mazes").set((row) => ({ players: row("players", "+", 1) }))
        .where("id", "=", maze).execute();
    });
  }

  /** How many have played a maze. The featured one has no row to hold the count. */
  async countPlayers(maze: string): Promise<number> {
    const { count } = await this.#sql.selectFrom("maze_players").where("maze", "=", maze)
      .select(({ fn }) => fn.countAll<number>().as("count")).executeTakeFirstOrThrow();
    return count;
  }

  /** Deletes a maze with its board, and says whether there was one. */
  async remove(id: string): Promise<boolean> {
    if (!await this.find(id)) return false;
    // The maze goes last, so that after a failure it can be removed again.
    await this.#scores.removeBoard(mazeBoard(id));
    await this.#sql.deleteFrom("maze_players").where("maze", "=", id).execute();
    await this.#sql.deleteFrom("mazes").where("id", "=", id).execute();
    return true;
  }

  /** Deletes a player's mazes, and their place among the players of others. */
  async removePlayer(player: string): Promise<void> {
    const made = await this.#sql.selectFrom("mazes").select("id").where("player", "=", player).execute();
    for (const { id } of made) await this.remove(id);
    await this.#sql.transaction().execute(async (sql) => {
      const played = await sql.deleteFrom("maze_players").where("player", "=", player).returning("maze")
        .execute();
      // In one order, so that two deletions cannot wait for each other.
      for (const id of played.map(({ maze }) => maze).sort()) {
        await sql.updateTable("mazes").set((row) => ({ players: row("players", "-", 1) }))
          .where("id", "=", id).execute();
      }
    });
  }
}
