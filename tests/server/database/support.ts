import { it } from "@std/testing/bdd";
// @ts-types="@types/pg"
import pg from "pg";
import {
  type Database,
  type DatabaseLocation,
  newId,
  type NewScore,
  openDatabase,
} from "../../../src/server/database/mod.ts";

/** A Postgres server on which tests may make and drop databases. `.ci/run` starts one. */
export const POSTGRES_URL = Deno.env.get("TEST_DATABASE_URL");

/** The two kinds of database that outlive a process. */
export type StoredKind = "sqlite" | "postgres";

/** Runs one statement on the tests' Postgres server, outside any test's own database. */
export async function onPostgres(statement: string): Promise<void> {
  const client = new pg.Client(POSTGRES_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** A place with no database in it yet, which is removed at the end of the block. */
export async function emptyLocation(kind: StoredKind): Promise<DatabaseLocation & AsyncDisposable> {
  if (kind === "sqlite") {
    const folder = await Deno.makeTempDir({ prefix: "waka-test-" });
    return { kind, folder, [Symbol.asyncDispose]: () => Deno.remove(folder, { recursive: true }) };
  }
  const name = `waka_test_${newId()}`;
  await onPostgres(`create database ${name}`);
  const url = Object.assign(new URL(POSTGRES_URL!), { pathname: name }).href;
  return { kind, url, [Symbol.asyncDispose]: () => onPostgres(`drop database ${name} with (force)`) };
}

/** The flags that start a server on a location. */
export function flagsOf(location: DatabaseLocation): string[] {
  if (location.kind === "memory") return [];
  return location.kind === "sqlite" ? ["--data", location.folder] : ["--database", location.url];
}

/** Declares a test that is given an empty location of one kind. Without Postgres, such a test is skipped. */
export function onLocation(
  kind: StoredKind,
  name: string,
  test: (location: DatabaseLocation) => Promise<void>,
): void {
  if (kind === "postgres" && !POSTGRES_URL) {
    it.skip(`${name} (postgres: skipped, as TEST_DATABASE_URL is not set)`, () => {});
    return;
  }
  it(`${name} (${kind})`, async () => {
    await using location = await emptyLocation(kind);
    await test(location);
  });
}

/** Declares a test twice, for an empty location of each kind. */
export function onEachLocation(name: string, test: (location: DatabaseLocation) => Promise<void>): void {
  for (const kind of ["sqlite", "postgres"] as const) onLocation(kind, name, test);
}

/** Opens a database until the end of the block. */
export async function opened(...args: Parameters<typeof openDatabase>): Promise<Database & AsyncDisposable> {
  const database = await openDatabase(...args);
  return Object.assign(database, { [Symbol.asyncDispose]: () => database.close() });
}

/** Declares a test twice, for a new database of each kind. */
export function onEachDatabase(
  name: string,
  test: (database: Database, location: DatabaseLocation) => Promise<void>,
): void {
  onEachLocation(name, async (location) => {
    await using database = await opened(location);
    await test(database, location);
  });
}

/** A Marathon score of a player, on Friday 25 December 2026, with any fields changed. */
export function scoreOf(player: string, score: number, changes: Partial<NewScore> = {}): NewScore {
  const at = Date.UTC(2026, 11, 25);
  const initials = player.toUpperCase().slice(0, 3);
  return {
    run: newId(),
    board: "marathon",
    player,
    initials,
    score,
    ticks: 600,
    replay: "{}",
    at,
    ...changes,
  };
}
