import { join } from "node:path";
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { describe } from "@std/testing/bdd";
import type { Migration } from "kysely/migration";
import { InputError } from "../../../src/cli/mod.ts";
import { MIGRATIONS } from "../../../src/server/database/migrations.ts";
import { Boards, type Database, openDatabase, Scores } from "../../../src/server/database/mod.ts";
import { SQLITE_FILE } from "../../../src/server/database/sqlite.ts";
import { onEachLocation, onLocation, opened, scoreOf } from "./support.ts";

const ADD_TABLE: Migration = {
  up: (sql) => sql.schema.createTable("medals").addColumn("id", "text").execute(),
};
const NEWER = { ...MIGRATIONS, "900_medals": ADD_TABLE };

/** The message of a refusal to open. */
async function refusalOf(...args: Parameters<typeof openDatabase>): Promise<string> {
  const error = await openDatabase(...args).then((database) => database.close(), (error) => error);
  assert(error instanceof InputError, `Expected a refusal, got ${error}`);
  return error.message;
}

async function stateOf(database: Database) {
  const sql = database.sql<{ kysely_migration: { name: string } }>();
  const done = await sql.selectFrom("kysely_migration").select("name").orderBy("name").execute();
  return {
    versions: done.map(({ name }) => name),
    hasMedals: (await sql.introspection.getTables()).some(({ name }) => name === "medals"),
    scores: await new Boards(database).total("marathon"),
  };
}

describe("opening a database", () => {
  // It is opened once at each version in turn, with a score stored at the first.
  onEachLocation("runs each migration once, and keeps the data", async (location) => {
    const steps = Object.entries(NEWER);
    for (let count = 1; count <= steps.length; count++) {
      await using database = await opened(location, Object.fromEntries(steps.slice(0, count)));
      if (count === 1) await new Scores(database).add(scoreOf("ann", 100));
    }
    await using database = await opened(location, NEWER);
    assertEquals(await stateOf(database), { versions: Object.keys(NEWER), hasMedals: true, scores: 1 });
  });

  // Each has its own connections, and for SQLite its own thread.
  onEachLocation("is safe from four servers at once", async (location) => {
    const databases = await Promise.all([1, 2, 3, 4].map(() => openDatabase(location)));
    const { versions } = await stateOf(databases[0]);
    await Promise.all(databases.map((database) => database.close()));
    assertEquals(versions, Object.keys(MIGRATIONS));
  });

  // The migration before the faulty one is undone too.
  onEachLocation("changes nothing if a migration fails", async (location) => {
    await (await openDatabase(location)).close();
    assertStringIncludes(await refusalOf(location, { ...NEWER, "901_again": ADD_TABLE }), "medals");
    await using database = await opened(location);
    assertEquals(await stateOf(database), { versions: Object.keys(MIGRATIONS), hasMedals: false, scores: 0 });
  });

  // SQLite's file is compared byte for byte.
  onEachLocation("refuses a newer schema, and leaves it untouched", async (location) => {
    await (await openDatabase(location, NEWER)).close();
    const bytes = () => location.kind === "sqlite" && Deno.readFileSync(join(location.folder, SQLITE_FILE));
    const before = bytes();
    assertStringIncludes(
      await refusalOf(location),
      "a newer Waka Arcade wrote it, with the schema 900_medals",
    );
    assertEquals(bytes(), before);
    await using database = await opened(location, NEWER);
    assertEquals((await stateOf(database)).versions, Object.keys(NEWER));
  });

  // Someone's file of the same name is not written over.
  onLocation(
    "sqlite",
    "refuses a file that is no database, and a folder that is a file",
    async (location) => {
      assert(location.kind === "sqlite");
      const file = join(location.folder, SQLITE_FILE);
      const text = "A shopping list.\n".repeat(100);
      Deno.writeTextFileSync(file, text);
      assertStringIncludes(await refusalOf(location), "not a database");
      assertStringIncludes(await refusalOf({ kind: "sqlite", folder: file }), `in ${file}`);
      assertEquals(Deno.readTextFileSync(file), text);
    },
  );

  // The message goes to a terminal or a log.
  onLocation("postgres", "says why Postgres refused, without the password", async (location) => {
    assert(location.kind === "postgres");
    const url = Object.assign(new URL(`${location.url}_missing`), { password: "hunter2" });
    const message = await refusalOf({ kind: "postgres", url: url.href });
    assert(message.includes(url.host) && !message.includes("hunter2"), message);
  });
});
