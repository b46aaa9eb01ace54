import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { BUILT_IN_MAZES, decodeAnyReplayFile, type NamedMaze } from "../../../src/core/waka/mod.ts";
import { coopBoard, type PublishedResult } from "../../../src/net/mod.ts";
import { Boards, type Database, Players, Scores, StorageError } from "../../../src/server/database/mod.ts";
import { CoopRecorder } from "../../../src/server/rooms/coop_recorder.ts";
import { mazeOf, World } from "../../net/world.ts";
import { onEachDatabase, opened } from "../database/support.ts";

const ANN = { tokenHash: "ann", initials: "ann" };
const BOB = { tokenHash: "bob", initials: "BOB" };

/** Plays a game in which nobody steers, and gives it as its room publishes it. */
function playedOn(maze: NamedMaze): PublishedResult & { total: number } {
  const world = new World();
  const [host] = world.startPair(maze);
  host.client.publishAs({ token: "ann-0123456789abcdef", initials: "ANN" });
  world.until(() => host.view.lastPlayed);
  const [waka, msWaka] = host.view.lastPlayed!.scores;
  return { ...world.published[0], total: waka + msWaka };
}

const game = playedOn({ ...BUILT_IN_MAZES[0], name: "A stranger's words" });

async function record(database: Database, ...games: PublishedResult[]): Promise<string[]> {
  const log: string[] = [];
  const recorder = new CoopRecorder(database, (message) => log.push(message));
  for (const one of games) recorder.record(one);
  await recorder.stop();
  return log;
}

async function boardOf(database: Database): Promise<{ id: string; initials: string; score: number }[]> {
  return await new Boards(database).page(coopBoard("arcade"), 0, 10);
}

const initialsOn = async (database: Database) => (await boardOf(database)).map(({ initials }) => initials);

describe("the co-op board", () => {
  // The second player agrees later, and the game is given twice more.
  onEachDatabase("has one entry for a game, with its replay", async (database) => {
    await record(database, { ...game, players: [ANN, null] });
    assertEquals(await initialsOn(database), ["ANN"]);
    await record(database, { ...game, players: [ANN, BOB] }, { ...game, players: [ANN, BOB] });
    const entries = await boardOf(database);
    assertEquals(entries.map(({ initials, score }) => ({ initials, score })), [{
      initials: "ANN+BOB",
      score: game.total,
    }]);
    const replay = decodeAnyReplayFile((await new Scores(database).replay(entries[0].id))!);
    assertEquals(
      replay.ok && "options" in replay.value &&
        { name: replay.value.name, players: replay.value.options.players },
      {
        name: BUILT_IN_MAZES[0].name,
        players: 2,
      },
    );
  });

  // The partner of a rude player is still recorded.
  it("leaves out other mazes, banned players, and initials that cannot go on a board", async () => {
    await using database = await opened({ kind: "memory" });
    await new Players(database).ban("banned", 0);
    await record(
      database,
      { ...game, players: [{ ...ANN, tokenHash: "banned" }, null] },
      playedOn(mazeOf(".pm.")),
      { ...game, players: [{ ...ANN, initials: "<b>" }, null] },
      { ...game, players: [{ ...ANN, initials: "ASS" }, BOB] },
    );
    assertEquals(await initialsOn(database), ["BOB"]);
  });

  // The first write fails as in an outage, and then one as with a bug.
  it("waits for a database that is down, and reports any other failure", async () => {
    await using database = await opened({ kind: "memory" });
    const sql = database.sql();
    const transaction = sql.transaction.bind(sql);
    const failures = [new StorageError("down", "gone"), null, new Error("bug")];
    sql.transaction = () => {
      const failure = failures.shift();
      if (failure) throw failure;
      return transaction();
    };
    const log = await record(database, { ...game, players: [ANN, null] }, { ...game, players: [null, BOB] });
    assertEquals({ board: await initialsOn(database), log }, {
      board: ["ANN"],
      log: ["A co-op score could not be recorded."],
    });
  });
});
