import { sql } from "kysely";
import type { Database } from "../../../src/server/database/mod.ts";

/** Makes it as if every lease had last been renewed this much earlier. */
export async function ageLeases(database: Database, ms: number): Promise<void> {
  await sql`update rooms set lease_until = lease_until - ${ms}`.execute(database.sql());
}

/** The codes that have a row, in order. */
export async function savedCodes(database: Database): Promise<string[]> {
  const { rows } = await sql<{ code: string }>`select code from rooms order by code`.execute(database.sql());
  return rows.map(({ code }) => code);
}

/** The tick at which a room's game is saved, or null if it is not saved or is in its lobby. */
export async function savedTick(database: Database, code: string): Promise<number | null> {
  const { rows } = await sql<{ state: string | null }>`select state from rooms where code = ${code}`
    .execute(database.sql());
  return JSON.parse(rows[0]?.state ?? "null")?.state.authority.present ?? null;
}
