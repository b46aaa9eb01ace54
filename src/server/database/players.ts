import type { Kysely } from "kysely";
import type { Database } from "./database.ts";
import { Links } from "./links.ts";
import { Mazes } from "./mazes.ts";
import { Scores } from "./scores.ts";
import type { SharingTables } from "./sharing_tables.ts";

/** What concerns a player across all tables: the space that they take, their deletion, and bans. */
export class Players {
  readonly #sql: Kysely<SharingTables>;

  constructor(private readonly database: Database) {
    this.#sql = database.sql();
  }

  /** The size of a player's replays, mazes and links together. */
  async storedBytes(player: string): Promise<number> {
    let total = await new Scores(this.database).storedBytes(player);
    for (const table of ["mazes", "links"] as const) {
      const { bytes } = await this.#sql.selectFrom(table).where("player", "=", player)
        .select(({ fn }) => fn.sum<number | null>("bytes").as("bytes")).executeTakeFirstOrThrow();
      total += bytes ?? 0;
    }
    return total;
  }

  /** Deletes all that is a player's, except a ban, and gives how many scores that was. */
  async remove(player: string): Promise<number> {
    const scores = await new Scores(this.database).removePlayer(player);
    await new Mazes(this.database).removePlayer(player);
    await new Links(this.database).removePlayer(player);
    return scores;
  }

  /** Stops a player from publishing anything more. */
  async ban(player: string, at: number): Promise<void> {
    await this.#sql.insertInto("bans").values({ player, at }).onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  /** Lifts a ban, and says whether there was one. */
  async unban(player: string): Promise<boolean> {
    return (await this.#sql.deleteFrom("bans").where("player", "=", player).executeTakeFirst())
      .numDeletedRows > 0;
  }

  /** Whether a player is banned. */
  async isBanned(player: string): Promise<boolean> {
    return (await this.#sql.selectFrom("bans").select("at").where("player", "=", player).execute()).length >
      0;
  }

  /** Some bans, the newest first. */
  bans(offset: number, limit: number): Promise<SharingTables["bans"][]> {
    return this.#sql.selectFrom("bans").select(["player", "at"]).orderBy("at", "desc").orderBy("player")
      .limit(limit).offset(offset).execute();
  }
}
