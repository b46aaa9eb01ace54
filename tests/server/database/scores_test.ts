import { assert, assertEquals } from "@std/assert";
import { describe } from "@std/testing/bdd";
import { API_LIMITS, DAY_MS } from "../../../src/net/mod.ts";
import { Boards, CopiedPlay, type Database, Runs, Scores } from "../../../src/server/database/mod.ts";
import { onEachDatabase, opened, scoreOf } from "./support.ts";

const FRIDAY = scoreOf("", 0).at;

/** A board as `ANN 300` lines, after checking that its total agrees. */
async function lines(database: Database, board: string): Promise<string[]> {
  const boards = new Boards(database);
  const entries = await boards.page(board, 0, 100);
  assertEquals(await boards.total(board), entries.length);
  return entries.map(({ initials, score }) => `${initials} ${score}`);
}

describe("Scores", () => {
  // A worse or equal score leaves the entry alone, and a tie goes to whoever was first.
  onEachDatabase("keeps one best entry a player, for all time and for each week", async (database) => {
    const scores = new Scores(database);
    for (
      const [player, score] of [["ann", 100], ["bob", 300], ["ann", 300], ["bob", 300], ["ann", 50]] as const
    ) {
      await scores.add(scoreOf(player, score));
    }
    await scores.add(scoreOf("ann", 70, { at: FRIDAY + 3 * DAY_MS }));
    assertEquals({
      allTime: await lines(database, "marathon"),
      thisWeek: await lines(database, "week-2026-12-21"),
      nextWeek: await lines(database, "week-2026-12-28"),
      names: await new Boards(database).names(),
    }, {
      allTime: ["BOB 300", "ANN 300"],
      thisWeek: ["BOB 300", "ANN 300"],
      nextWeek: ["ANN 70"],
      names: ["marathon", "week-2026-12-21", "week-2026-12-28"],
    });
  });

  // The lower score is the faster clear.
  onEachDatabase("ranks a maze by time", async (database) => {
    const scores = new Scores(database);
    await scores.add(scoreOf("ann", 900, { board: "maze-arcade", ticks: 5000 }));
    await scores.add(scoreOf("bob", 100, { board: "maze-arcade", ticks: 4000 }));
    assertEquals(await lines(database, "maze-arcade"), ["BOB 100", "ANN 900"]);
  });

  // Two connections stand for two processes.
  onEachDatabase(
    "counts a run once, and a play once, when they arrive together",
    async (database, location) => {
      await using other = await opened(location);
      const both = [new Scores(database), new Scores(other)];
      const run = await new Runs(database).add({
        player: "ann",
        board: "marathon",
        seed: 1,
        issued: 0,
        expires: 1,
      });
      const redeemed = await Promise.all(
        [...both, ...both].map((scores) => scores.redeem(scoreOf("ann", 100, { run }))),
      );
      const ids = await Promise.all(
        both.map((scores) => scores.add(scoreOf("ann", 7, { run: "co-op game" }))),
      );
      assertEquals({ redeemed: redeemed.filter(Boolean).length, ids: new Set(ids).size }, {
        redeemed: 1,
        ids: 1,
      });
      const copies = await Promise.allSettled(
        both.map((scores, index) => scores.add(scoreOf(`p${index}`, 5, { play: "same" }))),
      );
      const refused = copies.filter((copy) => copy.status === "rejected");
      assert(refused.length === 1 && refused[0].reason instanceof CopiedPlay);
      assertEquals((await lines(database, "marathon")).length, 2);
    },
  );

  // The host removes one score; the player's honest one comes back.
  onEachDatabase("puts the next best in a removed score's place", async (database) => {
    const scores = new Scores(database);
    await scores.add(scoreOf("ann", 100));
    const id = await scores.add(scoreOf("ann", 9000));
    assertEquals({ first: await scores.remove(id), again: await scores.remove(id) }, {
      first: true,
      again: false,
    });
    assertEquals({ week: await lines(database, "week-2026-12-21"), replay: await scores.replay(id) }, {
      week: ["ANN 100"],
      replay: undefined,
    });
  });

  // A pair has one entry whichever seats they take, and either can delete it.
  onEachDatabase("removes all of a player, or of a board", async (database) => {
    const scores = new Scores(database);
    await scores.add(scoreOf("ann", 10, { board: "coop-arcade", partner: "bob" }));
    await scores.add(scoreOf("bob", 20, { board: "coop-arcade", partner: "ann" }));
    await scores.add(scoreOf("bob", 30, { replay: "é" }));
    await scores.add(scoreOf("ann", 40));
    assertEquals({ coop: await lines(database, "coop-arcade"), bytes: await scores.storedBytes("bob") }, {
      coop: ["BOB 20"],
      bytes: 6,
    });
    assertEquals(await scores.removePlayer("bob"), 3);
    assertEquals({
      coop: await lines(database, "coop-arcade"),
      marathon: await lines(database, "marathon"),
      bytes: await scores.storedBytes("bob"),
    }, { coop: [], marathon: ["ANN 40"], bytes: 0 });
    assertEquals(await scores.removeBoard("marathon"), 1);
    assertEquals(await new Boards(database).names(), []);
  });

  // An old entry stays, as does a recent score that is on no board.
  onEachDatabase("expires only old scores that are on no board", async (database) => {
    const scores = new Scores(database);
    const best = await scores.add(scoreOf("ann", 100));
    const old = await scores.add(scoreOf("ann", 50));
    const recent = await scores.add(scoreOf("ann", 60, { at: FRIDAY + 2 }));
    assertEquals(await scores.expire(FRIDAY + 1), 1);
    assertEquals({
      best: await scores.replay(best),
      old: await scores.replay(old),
      recent: await scores.replay(recent),
    }, {
      best: "{}",
      old: undefined,
      recent: "{}",
    });
  });
});

describe("Runs", () => {
  // The largest seed needs more than a 32-bit signed column.
  onEachDatabase("keeps a player's newest runs until they are used or expire", async (database) => {
    const runs = new Runs(database);
    const run = { player: "ann", board: "marathon", seed: 2 ** 32 - 1, expires: FRIDAY };
    const ids: string[] = [];
    const elsewhere = await runs.add({ ...run, board: "maze-arcade", issued: -1 });
    for (let issued = 0; issued <= API_LIMITS.openRuns; issued++) {
      ids.push(await runs.add({ ...run, issued }));
    }
    await new Scores(database).redeem(scoreOf("ann", 1, { run: ids[2] }));
    assertEquals({
      oldest: await runs.find(ids[0]),
      kept: await runs.find(ids[1]),
      used: await runs.find(ids[2]),
    }, {
      oldest: undefined,
      kept: { ...run, id: ids[1], issued: 1 },
      used: undefined,
    });
    assert(await runs.find(elsewhere), "a run for another board stays");
    await new Scores(database).expire(FRIDAY + 1);
    assertEquals(await runs.find(ids[1]), undefined);
  });
});
