import { Buffer } from "node:buffer";
import type { Kysely } from "kysely";
import type { Database } from "./database.ts";
import { digestOf, newId } from "./ids.ts";
import type { LinkRow, SharingTables } from "./sharing_tables.ts";

const LINK_ID_LENGTH = 10;

/** The mazes and replays behind short links. */
export class Links {
  readonly #sql: Kysely<SharingTables>;

  constructor(database: Database) {
    this.#sql = database.sql();
  }

  /** Stores a link. The same content from the same player keeps its id, and takes the new expiry. */
  async add(link: Omit<LinkRow, "id" | "digest" | "bytes">): Promise<{ id: string; isNew: boolean }> {
    const fresh = newId(LINK_ID_LENGTH);
    const { id } = await this.#sql.insertInto("links")
      .values({ ...link, id: fresh, digest: digestOf(link.content), bytes: Buffer.byteLength(link.content) })
      .onConflict((conflict) => conflict.columns(["player", "digest"]).doUpdateSet({ expires: link.expires }))
      .returning("id").executeTakeFirstOrThrow();
    return { id, isNew: id === fresh };
  }

  /** What a link holds, unless it has expired. */
  find(id: string, now: number): Promise<Pick<LinkRow, "kind" | "content"> | undefined> {
    return this.#sql.selectFrom("links").select(["kind", "content"]).where("id", "=", id)
      .where((where) => where.or([where("expires", "is", null), where("expires", ">", now)]))
      .executeTakeFirst();
  }

  /** Some links without their content, the newest first. */
  page(offset: number, limit: number): Promise<Omit<LinkRow, "content" | "digest">[]> {
    return this.#sql.selectFrom("links").select(["id", "kind", "bytes", "at", "expires", "player"])
      .orderBy("at", "desc").orderBy("id").limit(limit).offset(offset).execute();
  }

  /** Deletes a link, and says whether there was one. */
  async remove(id: string): Promise<boolean> {
    return (await this.#sql.deleteFrom("links").where("id", "=", id).executeTakeFirst()).numDeletedRows > 0;
  }

  /** Deletes a player's links. */
  async removePlayer(player: string): Promise<void> {
    await this.#sql.deleteFrom("links").where("player", "=", player).execute();
  }

  /** Deletes the links that have expired, and gives how many. */
  async expire(now: number): Promise<number> {
    const deleting = this.#sql.deleteFrom("links").where("expires", "<=", now);
    return Number((await deleting.executeTakeFirst()).numDeletedRows);
  }
}
