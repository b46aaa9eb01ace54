import { join } from "node:path";
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { sql } from "kysely";
import { Boards, Scores } from "../../../src/server/database/mod.ts";
import { SQLITE_FILE } from "../../../src/server/database/sqlite.ts";
import { ENDLESS } from "../../net/world.ts";
import { type ApiServer, startApi } from "../api/support.ts";
import { eventually, play, tempFolder } from "../support.ts";
import { onLocation, onPostgres, opened, scoreOf } from "./support.ts";

async function healthOf({ address }: ApiServer): Promise<string> {
  return (await (await fetch(`${address}healthz`)).json()).database;
}

/** Starts a game in a room, and waits for the server to play some of it. */
async function playsOn({ address }: ApiServer): Promise<void> {
  using client = play(address, "ABCD", { mode: "create", maze: ENDLESS });
  await eventually(() => client.view);
  using partner = play(address, "ABCD", { mode: "join" });
  await eventually(() => partner.view);
  for (const player of [client, partner]) player.start();
  await eventually(() => client.view!.confirmed.tick > 0);
}

describe("a server whose database fails", () => {
  // A page limit makes SQLite give the error of a full disk.
  onLocation("sqlite", "says that the disk is full, plays on, and recovers", async (location) => {
    await using database = await opened(location);
    await using server = await startApi(database, { report() {} });
    const ann = server.player("ANN");
    await sql`pragma max_page_count = 1`.execute(database.sql());
    let refusal = await ann.ticket("marathon");
    for (let count = 0; count < 99 && refusal.status === 201; count++) refusal = await ann.ticket("marathon");
    assertEquals({ status: refusal.status, error: refusal.error, health: await healthOf(server) }, {
      status: 503,
      error: "storageDown",
      health: "full",
    });
    assertStringIncludes(refusal.message, "disk is full");
    assertEquals((await ann.send("GET", "boards/marathon")).status, 200);
    await playsOn(server);
    await sql`pragma max_page_count = 100000`.execute(database.sql());
    assertEquals((await ann.ticket("marathon")).status, 201);
  });

  // The test's own database drops its connections and takes no new ones for a while.
  onLocation("postgres", "says that it is down, plays on, and recovers", async (location) => {
    assert(location.kind === "postgres");
    const name = new URL(location.url).pathname.slice(1);
    await using database = await opened(location);
    await using server = await startApi(database, { report() {} });
    const ann = server.player("ANN");
    assertEquals(await healthOf(server), "ok");
    await onPostgres(`alter database ${name} allow_connections false`);
    await onPostgres(
      `select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = '${name}'`,
    );
    const { status, error, message } = await ann.ticket("marathon");
    assertEquals({ status, error, health: await healthOf(server) }, {
      status: 503,
      error: "storageDown",
      health: "down",
    });
    assertStringIncludes(message, "cannot reach its database");
    await playsOn(server);
    await onPostgres(`alter database ${name} allow_connections true`);
    assertEquals({ status: (await ann.ticket("marathon")).status, health: await healthOf(server) }, {
      status: 201,
      health: "ok",
    });
  });

  // A missing table is a fault and no outage. The client learns nothing of the query.
  it("reports any other error, and answers 500", async () => {
    await using database = await opened({ kind: "memory" });
    const reported: string[] = [];
    await using server = await startApi(database, { report: ({ message }) => reported.push(message) });
    await sql`drop table runs`.execute(database.sql());
    const { status, error, message } = await server.player("ANN").ticket("marathon");
    assertEquals({ status, error, reported }, {
      status: 500,
      error: "fault",
      reported: ["no such table: runs"],
    });
    assert(!message.includes("runs"));
  });
});

describe("SQLite", () => {
  // The score is still in the write-ahead log when the copy is made.
  onLocation("sqlite", "uses WAL, and can be copied while it is open", async (location) => {
    await using database = await opened(location);
    assertEquals((await sql`pragma journal_mode`.execute(database.sql())).rows, [{ journal_mode: "wal" }]);
    await new Scores(database).add(scoreOf("ann", 100));
    using folder = tempFolder();
    await database.backup(join(folder.path, SQLITE_FILE));
    await using copy = await opened({ kind: "sqlite", folder: folder.path });
    assertEquals(await new Boards(copy).total("marathon"), 1);
  });
});
