import type { Kysely } from "kysely";
import { type Migration, Migrator } from "kysely/migration";
import { ROOMS_MIGRATION } from "./saved_rooms.ts";
import { SCORES_MIGRATION } from "./score_tables.ts";
import { SHARING_MIGRATION } from "./sharing_tables.ts";

/** Every change to the schema, in the order of their names. Once released, one is never edited. */
export const MIGRATIONS: Readonly<Record<string, Migration>> = {
  "001_scores": SCORES_MIGRATION,
  "002_rooms": ROOMS_MIGRATION,
  "003_sharing": SHARING_MIGRATION,
};

/** Kysely's list of the migrations that have run. It is the schema's version. */
const VERSION_TABLE = "kysely_migration";

async function unknownMigrations(sql: Kysely<unknown>, known: readonly string[]): Promise<string[]> {
  const tables = await sql.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === VERSION_TABLE)) return [];
  const done = await (sql as Kysely<{ [VERSION_TABLE]: { name: string } }>)
    .selectFrom(VERSION_TABLE).select("name").execute();
  return done.map(({ name }) => name).filter((name) => !known.includes(name));
}

/**
 * Runs the migrations that have not run, all or none, while any other process waits.
 *
 * @throws If one fails, or if the schema is newer than these migrations. Nothing is changed then.
 */
export async function migrate(sql: Kysely<unknown>, migrations = MIGRATIONS): Promise<void> {
  const unknown = await unknownMigrations(sql, Object.keys(migrations));
  if (unknown.length > 0) {
    throw new Error(
      `a newer Waka Arcade wrote it, with the schema ${
        unknown.join(", ")
      }. It was left as it is: upgrade this server`,
    );
  }
  const provider = { getMigrations: () => Promise.resolve(migrations) };
  const { error } = await new Migrator({ db: sql, provider, allowUnorderedMigrations: true })
    .migrateToLatest();
  if (error) throw error;
}
