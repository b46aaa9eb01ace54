import { type Kysely, type RawBuilder, sql } from "kysely";
import type { Migration } from "kysely/migration";
import type { Database } from "./database.ts";

/** How long a lease lasts from its latest renewal. */
export const LEASE_MS = 4000;

/** How long a saved room is kept after its lease has run out. */
export const SAVED_ROOM_MS = 15 * 60_000;

interface RoomTables {
  rooms: {
    code: string;
    /** The fencing token. It is new with each owner, and every write must show it. */
    lease: string;
    lease_until: number;
    /** The room's JSON, or null while the code has none. */
    state: string | null;
  };
}

/** The table of saved rooms. */
export const ROOMS_MIGRATION: Migration = {
  async up({ schema }) {
    await schema.createTable("rooms")
      .addColumn("code", "text", (column) => column.primaryKey())
      .addColumn("lease", "text", (column) => column.notNull().unique())
      .addColumn("lease_until", "bigint", (column) => column.notNull())
      .addColumn("state", "text")
      .execute();
  },
};

/** The answer to a claim: what was saved under the code, or how long another's lease has to run. */
export type RoomClaim = { granted: true; state: string | null } | { granted: false; leftMs: number };

/**
 * Saved rooms and their leases. Each change is one statement, so a process that hangs holds no lock,
 * and time is the database's, so the processes' clocks need not agree.
 */
export class SavedRooms {
  readonly #sql: Kysely<RoomTables>;
  readonly #now: RawBuilder<number>;

  constructor(database: Database) {
    this.#sql = database.sql<RoomTables>();
    this.#now = database.kind === "postgres"
      ? sql`cast(extract(epoch from clock_timestamp()) * 1000 as bigint)`
      : sql`cast(unixepoch('subsec') * 1000 as bigint)`;
  }

  /** Takes a code, unless another lease on it still runs. Asking again with the same lease is harmless. */
  async claim(code: string, lease: string): Promise<RoomClaim> {
    const terms = { lease, lease_until: this.#fromNow(LEASE_MS) };
    const state = sql<string | null>`case when rooms.lease_until > ${
      this.#fromNow(-SAVED_ROOM_MS)
    } then rooms.state end`;
    const granted = await this.#sql.insertInto("rooms").values({ code, ...terms })
      .onConflict((conflict) =>
        conflict.column("code").doUpdateSet({ ...terms, state })
          .where((is) => is("rooms.lease_until", "<=", this.#now).or("rooms.lease", "=", lease))
      )
      .returning("state").executeTakeFirst();
    if (granted) return { granted: true, state: granted.state };
    const held = await this.#sql.selectFrom("rooms").where("code", "=", code)
      .select(sql<number>`lease_until - ${this.#now}`.as("leftMs")).executeTakeFirst();
    return { granted: false, leftMs: held?.leftMs ?? 0 };
  }

  /** Extends leases, even those that have run out, and gives the ones that nobody has taken over. */
  async renew(leases: readonly string[]): Promise<Set<string>> {
    const rows = await this.#sql.updateTable("rooms").set({ lease_until: this.#fromNow(LEASE_MS) })
      .where("lease", "in", leases).returning("lease").execute();
    return new Set(rows.map(({ lease }) => lease));
  }

  /** Writes rooms, each by its lease. One whose lease has been taken over is left as it is. */
  async save(states: ReadonlyMap<string, string | null>): Promise<void> {
    const cases = [...states].map(([lease, state]) => sql`when ${lease} then ${state}`);
    await this.#sql.updateTable("rooms").set({ state: sql`case lease ${sql.join(cases, sql` `)} end` })
      .where("lease", "in", [...states.keys()]).execute();
  }

  /** Ends leases now, and keeps their rooms for the next owner. */
  async release(leases: readonly string[]): Promise<void> {
    // The token changes too, so that a renewal that is still on its way cannot undo this.
    await this.#sql.updateTable("rooms").set({ lease_until: this.#now, lease: sql`'ended ' || lease` })
      .where("lease", "in", leases).execute();
  }

  /** Deletes the rooms of these leases. */
  async remove(leases: readonly string[]): Promise<void> {
    await this.#sql.deleteFrom("rooms").where("lease", "in", leases).execute();
  }

  /** Deletes the rooms that nobody came back for. */
  async expire(): Promise<void> {
    await this.#sql.deleteFrom("rooms").where("lease_until", "<=", this.#fromNow(-SAVED_ROOM_MS)).execute();
  }

  #fromNow(ms: number): RawBuilder<number> {
    return sql`${this.#now} + ${sql.lit(ms)}`;
  }
}
