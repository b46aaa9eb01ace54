import type { Kysely } from "kysely";
import { API_LIMITS } from "../../net/mod.ts";
import type { Database } from "./database.ts";
import { newId } from "./ids.ts";
import type { RunRow, ScoreTables } from "./score_tables.ts";

/** The runs that were handed out and have no score yet. */
export class Runs {
  readonly #sql: Kysely<ScoreTables>;

  constructor(database: Database) {
    this.#sql = database.sql();
  }

  /** Stores a run and gives its id. Past the limit, the player's oldest for that board goes. */
  async add(run: Omit<RunRow, "id">): Promise<string> {
    const id = newId(20);
    const held = { player: run.player, board: run.board };
    await this.#sql.transaction().execute(async (sql) => {
      const newest = sql.selectFrom("runs").select("id").where((where) => where.and(held))
        .orderBy("issued", "desc").limit(API_LIMITS.openRuns - 1);
      await sql.deleteFrom("runs").where((where) => where.and(held)).where("id", "not in", newest).execute();
      await sql.insertInto("runs").values({ id, ...run }).execute();
    });
    return id;
  }

  /** The run with this id, unless it has been used. */
  find(id: string): Promise<RunRow | undefined> {
    return this.#sql.selectFrom("runs").selectAll().where("id", "=", id).executeTakeFirst();
  }
}
