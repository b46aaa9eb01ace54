import { existsSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";
import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { exitCodeOf } from "../../../src/cli/mod.ts";
import { runAdmin } from "../../../src/server/admin/admin_command.ts";
import { type ListRow, LISTS } from "../../../src/server/admin/listings.ts";
import {
  Boards,
  type Database,
  type DatabaseLocation,
  playerOf,
  Players,
  Scores,
} from "../../../src/server/database/mod.ts";
import { FakeTerminal } from "../../support/terminal.ts";
import { storeLink, storeMaze } from "../database/sharing_support.ts";
import {
  emptyLocation,
  flagsOf,
  onEachDatabase,
  onEachLocation,
  opened,
  scoreOf,
} from "../database/support.ts";
import { Child, ROOT, tempFolder } from "../support.ts";
import keptBackup from "./kept_backup.dump" with { type: "text" };

const TOKEN = "ann-s-secret-token";
const ANN = playerOf(TOKEN);

/** Runs the command in this process. */
async function admin(location: DatabaseLocation, ...args: string[]) {
  const terminal = new FakeTerminal();
  const code = await exitCodeOf(terminal, () => runAdmin([...args, ...flagsOf(location)], terminal));
  return { code, out: terminal.stdout, err: terminal.stderr };
}

/** Every list. It opens the database once, where the command would for each. */
async function everything(location: DatabaseLocation): Promise<Record<string, ListRow[]>> {
  await using database = await opened(location);
  const lists: Record<string, ListRow[]> = {};
  for (const [what, read] of LISTS) lists[what] = await read(database, { offset: 0, limit: 9999 });
  return lists;
}

/** Two scores of Ann's, a maze and a link. */
async function fill(database: Database) {
  const scores = new Scores(database);
  await scores.add(scoreOf(ANN, 100, { initials: "ANN" }));
  const score = await scores.add(scoreOf(ANN, 200, { initials: "ANN" }));
  return { score, maze: await storeMaze(database, ANN, 3, "Café"), link: await storeLink(database, ANN) };
}

describe("admin", () => {
  // A board lists one entry a player, and the latest scores list them all.
  onEachDatabase("lists in columns, and says when there is more", async (database, location) => {
    const { score, maze } = await fill(database);
    assertMatch((await admin(location, "list")).out, /^BOARD +ENTRIES\nmarathon +1\nweek-2026-12-21 +1\n$/);
    const board = await admin(location, "list", "scores", "marathon");
    assertMatch(board.out, RegExp(`^ID .*\n${score} +marathon +ANN +200 .* ${ANN}\n$`));
    assertMatch((await admin(location, "list", "mazes")).out, RegExp(`${maze} .* Café\n$`));
    assertStringIncludes((await admin(location, "list", "scores", "--limit", "1")).err, "add --offset 1");
    assertEquals(await admin(location, "list", "bans"), { code: 0, out: "", err: "There are no bans.\n" });
    assertEquals(JSON.parse((await admin(location, "list", "mazes", "--json")).out).mazes[0].title, "Café");
    assertEquals((await admin(location, "list", "scores", "nowhere")).code, 1);
  });

  // The second removal of each finds nothing, which is bad input.
  onEachDatabase("removes a score, a maze, a link and a player", async (database, location) => {
    const twice = async (what: string, id: string) =>
      assertEquals(
        {
          first: (await admin(location, "remove", what, id)).code,
          second: (await admin(location, "remove", what, id)).code,
        },
        { first: 0, second: 1 },
        what,
      );
    for (const [what, id] of Object.entries(await fill(database))) await twice(what, id);
    assertEquals((await new Boards(database).page("marathon", 0, 9)).map(({ score }) => score), [100]);
    await twice("player", ANN);
    assertEquals(await everything(location), { boards: [], scores: [], mazes: [], links: [], bans: [] });
  });

  // The token and the player in the lists are the same person.
  onEachDatabase("bans by token or by player, and lifts a ban", async (database, location) => {
    assert(!(await admin(location, "ban", "token", TOKEN)).out.includes(TOKEN));
    assertEquals((await admin(location, "ban", "player", ANN)).code, 0);
    assertEquals((await everything(location)).bans.map(({ player }) => player), [ANN]);
    assertEquals((await admin(location, "unban", "player", ANN)).code, 0);
    assertEquals(await new Players(database).isBanned(ANN), false);
    assertEquals((await admin(location, "unban", "token", TOKEN)).code, 1);
  });

  // None of them makes a database in the folder.
  it("exits with 2 on bad usage, and with 1 on bad input", async () => {
    using folder = tempFolder();
    const location = { kind: "sqlite", folder: `${folder.path}/none` } as const;
    const codes = {
      "--help": 0,
      "--json": 2,
      "lsit": 2,
      "list cats": 2,
      "list mazes more": 2,
      "list --limit 0": 2,
      "remove": 2,
      "remove score": 2,
      "ban token": 2,
      "backup a b": 2,
      "list": 1,
      "ban token short": 1,
      "ban player ann": 1,
      "restore none.sqlite": 1,
    };
    for (const [line, code] of Object.entries(codes)) {
      assertEquals({ line, code: (await admin(location, ...line.split(" "))).code }, { line, code });
    }
    assertEquals((await admin({ kind: "memory" }, "list")).code, 2);
    assertEquals(existsSync(location.folder), false);
  });

  // The real task runs here, with its own permissions and from another folder.
  onEachDatabase("runs as a task, with paths from where the user stands", async (_database, location) => {
    using folder = tempFolder();
    const args = [
      "task",
      "--config",
      `${ROOT}deno.json`,
      "admin",
      "backup",
      "b.sqlite",
      ...flagsOf(location),
    ];
    await using task = new Child(Deno.execPath(), args, { cwd: folder.path, env: { INIT_CWD: folder.path } });
    assertEquals(await task.code, 0, task.output);
    assertEquals([...Deno.readDirSync(folder.path)].map(({ name }) => name), ["b.sqlite"]);
  });
});

describe("a backup", () => {
  // It holds more rows than one batch. It is restored over later changes, and into SQLite from either kind.
  onEachDatabase("brings back exactly what there was", async (database, location) => {
    using folder = tempFolder();
    const file = `${folder.path}/backup.sqlite`;
    const { score } = await fill(database);
    const bans = Array.from({ length: 450 }, (_, at) => ({ player: `p${at}`, at }));
    await database.sql<{ bans: typeof bans[0] }>().insertInto("bans").values(bans).execute();
    const before = await everything(location);
    assertEquals((await admin(location, "backup", file)).code, 0);
    assertStringIncludes((await admin(location, "backup", file)).err, "exists already");
    assertStringIncludes((await admin(location, "backup", `${folder.path}/no/b`)).err, "Cannot write");

    await new Players(database).remove(ANN);
    await new Scores(database).add(scoreOf("bob", 5));
    assertStringIncludes((await admin(location, "restore", file)).err, "--replace");
    assertEquals((await admin(location, "restore", file, "--replace")).code, 0);
    assertEquals(await everything(location), before);
    assertEquals(await new Scores(database).replay(score), "{}");

    await using elsewhere = await emptyLocation("sqlite");
    assertEquals((await admin(elsewhere, "restore", file)).code, 0);
    assertEquals(await everything(elsewhere), before);
  });

  // Scores arrive throughout. A torn copy would hold an entry without its score, or the reverse.
  onEachDatabase("is of one moment, though the database is in use", async (database, location) => {
    using folder = tempFolder();
    const scores = new Scores(database);
    let added = 0;
    const add = () => scores.add(scoreOf(`p${++added}`, added, { replay: "x".repeat(200_000) }));
    while (added < 20) await add();
    let isDone = false;
    const backingUp = admin(location, "backup", `${folder.path}/waka.sqlite`).finally(() => isDone = true);
    while (!isDone && added < 1000) await add();
    assert(isDone, "the backup waited for the writes to stop");
    assertEquals((await backingUp).code, 0);
    const copy = { kind: "sqlite", folder: folder.path } as const;
    const stored = (await everything(copy)).scores.length;
    await using backup = await opened(copy);
    const boards = new Boards(backup);
    assert(stored >= 20);
    assertEquals({
      total: await boards.total("marathon"),
      shown: (await boards.page("marathon", 0, 999)).length,
    }, {
      total: stored,
      shown: stored,
    });
  });

  // Hosts keep backups for years, so this sample must restore whatever migrations follow.
  onEachLocation("of the first schema can be restored", async (location) => {
    using folder = tempFolder();
    using old = new DatabaseSync(`${folder.path}/old`);
    old.exec(keptBackup);
    assertEquals((await admin(location, "restore", `${folder.path}/old`)).code, 0);
    const { scores, mazes, links, bans } = await everything(location);
    assertEquals({
      initials: scores[0].initials,
      title: mazes[0].title,
      links: links.length,
      bans: bans.length,
    }, {
      initials: "ANN",
      title: "Corridor 3",
      links: 1,
      bans: 1,
    });
  });

  // Text, another program's database, half a backup and a newer one: the data stays as it was.
  it("is refused unless it is sound and ours", async () => {
    using folder = tempFolder();
    await using location = await emptyLocation("sqlite");
    await using database = await opened(location);
    await fill(database);
    const before = await everything(location);
    const path = (name: string) => `${folder.path}/${name}`;
    await admin(location, "backup", path("newer"));
    Deno.writeFileSync(path("half"), Deno.readFileSync(path("newer")).subarray(0, 20_000));
    Deno.writeTextFileSync(path("text"), "Hello");
    const edits = { foreign: "create table a (b)", newer: "insert into kysely_migration values ('999', '')" };
    for (const [name, statement] of Object.entries(edits)) {
      using file = new DatabaseSync(path(name));
      file.exec(statement);
    }
    const causes = { text: "not a backup", foreign: "not a backup", half: "damaged", newer: "a newer" };
    for (const [name, cause] of Object.entries(causes)) {
      const { code, err } = await admin(location, "restore", path(name), "--replace");
      assertEquals({ code, saysWhy: err.includes(cause) }, { code: 1, saysWhy: true }, err);
    }
    assertEquals(await everything(location), before);
  });
});
