import { InputError } from "../../cli/mod.ts";
import { Database } from "./database.ts";
import { type DatabaseLocation, describeLocation } from "./location.ts";
import { migrate, MIGRATIONS } from "./migrations.ts";
import { sqliteStore } from "./sqlite.ts";
import type { Store } from "./store.ts";

async function storeAt(location: DatabaseLocation): Promise<Store> {
  // `pg` reads the environment as it loads, which a server without Postgres has no permission for.
  if (location.kind === "postgres") return (await import("./postgres.ts")).postgresStore(location.url);
  return sqliteStore(location.kind === "sqlite" ? location.folder : null);
}

/**
 * Opens a database, and brings its schema up to date.
 *
 * @throws {InputError} If it cannot be reached, is damaged, or has a newer schema.
 */
export async function openDatabase(location: DatabaseLocation, migrations = MIGRATIONS): Promise<Database> {
  let database: Database | undefined;
  try {
    database = new Database(location.kind, await storeAt(location));
    await migrate(database.sql(), migrations);
    return database;
  } catch (error) {
    await database?.close();
    throw new InputError(
      `Cannot use the database ${describeLocation(location)}: ${(error as Error).message}.`,
    );
  }
}
