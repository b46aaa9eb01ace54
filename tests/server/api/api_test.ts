import { assert, assertEquals, assertNotEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import {
  BUILT_IN_MAZES,
  dailyRun,
  encodeReplayFile,
  playbackOf,
  type Replay,
  teamScore,
} from "../../../src/core/waka/mod.ts";
import { API_LIMITS, DAY_MS, type Entry, TICK_MS } from "../../../src/net/mod.ts";
import { Scores } from "../../../src/server/database/mod.ts";
import { onEachDatabase, scoreOf } from "../database/support.ts";
import { type Answer, classicGame, LANE, marathonGame, startApi } from "./support.ts";

const HOUR_MS = DAY_MS / 24;
const TODAY = dailyRun("2026-12-25");

function clearLane(seed: number): Replay {
  return classicGame(LANE, seed, () => "right");
}

function causeOf({ status, error, message }: Answer): string {
  assert(status < 400 || message.length > 10, "a refusal has a message");
  return `${status} ${error}`;
}

describe("a score", () => {
  // The score is the core's, whatever the body claims, and the replay comes back as it went in.
  onEachDatabase("is proven, ranked on both Marathon boards, and counted once", async (database) => {
    await using server = await startApi(database);
    const ann = server.player("ANN");
    const ticket = await ann.ticket("marathon");
    const replay = marathonGame({ seed: ticket.seed }, 600);
    const score = teamScore(playbackOf(replay).seek(600));
    server.clock.now += HOUR_MS;
    const answers = await Promise.all([1, 2, 3].map(() => ann.submit(ticket, replay, { score: 999_999 })));
    const { id } = answers[0];
    const receipt = { id, board: "marathon", score, ticks: 600, rank: 1, best: true };
    assert(score > 0);
    assertEquals(
      answers.sort((a, b) => b.status - a.status),
      [201, 200, 200].map((status) => ({ ...receipt, status })),
    );
    const entry = {
      id,
      rank: 1,
      initials: "ANN",
      score,
      ticks: 600,
      stage: 1,
      at: server.clock.now,
      mine: true,
    };
    for (const [name, board] of [["marathon", "marathon"], ["week", "week-2026-12-21"]]) {
      assertEquals(await ann.send("GET", `boards/${name}`), {
        status: 200,
        board,
        order: "score",
        total: 1,
        entries: [entry],
        next: null,
        you: { rank: 1, exact: true, entries: [entry] },
      });
    }
    assertEquals(
      await (await fetch(`${server.address}api/v1/replays/${id}`)).text(),
      encodeReplayFile(replay),
    );
  });

  // The name in a replay is free text, and the ticks after the result could hold anything.
  it("keeps the board's name for its maze, and no tick past the result", async () => {
    await using server = await startApi();
    const ann = server.player("ann");
    const ticket = await ann.ticket("maze-lane");
    const clear = clearLane(ticket.seed);
    const padded = {
      ...clear,
      name: "Buy my soap",
      ticks: clear.ticks + 5000,
      keys: [`${clear.keys[0]}5000u`],
    };
    server.clock.now += 5000;
    const { id, ticks } = await ann.submit(ticket, clear, { replay: encodeReplayFile(padded) });
    assertEquals({ ticks, file: await ann.send("GET", `replays/${id}`) }, {
      ticks: clear.ticks,
      file: { ...JSON.parse(encodeReplayFile(clear)), status: 200 },
    });
    const { order, entries } = await ann.send("GET", "boards/maze-lane");
    assertEquals({ order, initials: entries[0].initials }, { order: "time", initials: "ANN" });
  });

  // Another player's stays, and the token is nowhere in the database.
  onEachDatabase("goes with all else of its player's when they ask", async (database) => {
    await using server = await startApi(database);
    const players = [server.player("ANN"), server.player("BOB")];
    const ids: string[] = [];
    for (const player of players) {
      const ticket = await player.ticket("maze-lane");
      server.clock.now += HOUR_MS;
      ids.push((await player.submit(ticket, clearLane(ticket.seed))).id);
    }
    const [ann] = players;
    const unused = await ann.ticket("maze-lane");
    const sql = database.sql<Record<string, object>>();
    for (const table of ["runs", "scores", "entries"]) {
      assert(!JSON.stringify(await sql.selectFrom(table).selectAll().execute()).includes("secret-token"));
    }
    assertEquals(await ann.send("DELETE", "player"), { status: 200, deleted: 1 });
    const { entries, you } = await ann.send("GET", "boards/maze-lane");
    assertEquals({
      ids: entries.map(({ id }: Entry) => id),
      you,
      replay: causeOf(await ann.send("GET", `replays/${ids[0]}`)),
      run: causeOf(await ann.submit(unused, clearLane(unused.seed))),
    }, { ids: [ids[1]], you: null, replay: "404 unknownReplay", run: "404 unknownRun" });
  });
});

describe("a submission", () => {
  // One run takes every refusal, and still counts afterwards.
  onEachDatabase(
    "is refused with its cause if altered, borrowed, repeated, hurried or oversized",
    async (database) => {
      await using server = await startApi(database);
      const ann = server.player("ANN");
      const ticket = await ann.ticket("maze-lane");
      const clear = clearLane(ticket.seed);
      const file = JSON.parse(encodeReplayFile(clear));
      const moreLives = { ...LANE.source, settings: { ...LANE.source.settings, lives: 9 } };
      server.clock.now += Math.floor(clear.ticks * TICK_MS) - 1;
      const hurried = causeOf(await ann.submit(ticket, clear));
      server.clock.now += 2;
      assertEquals({
        hurried,
        altered: causeOf(await ann.submit(ticket, clear, { replay: { ...file, keys: [`${clear.ticks}l`] } })),
        noReplay: causeOf(await ann.submit(ticket, clear, { replay: "hello" })),
        otherKeys: causeOf(await ann.submit(ticket, { ...clear, keys: [`${clear.ticks}l`] })),
        otherSeed: causeOf(await ann.submit(ticket, clearLane((ticket.seed + 1) >>> 0))),
        otherSettings: causeOf(await ann.submit(ticket, { ...clear, source: moreLives })),
        twoPlayers: causeOf(
          await ann.submit(ticket, {
            ...clear,
            options: { ...clear.options, players: 2 },
            keys: [clear.keys[0], clear.keys[0]],
          }),
        ),
        marathon: causeOf(await ann.submit(ticket, marathonGame({ seed: ticket.seed }, 10))),
        borrowed: causeOf(await server.player("BOB").submit(ticket, clear)),
        oversized: causeOf(await ann.submit(ticket, clear, { replay: " ".repeat(API_LIMITS.bodyBytes) })),
        madeUpRun: causeOf(await ann.submit({ run: "no\0such" }, clear)),
        rude: causeOf(await ann.submit(ticket, clear, { initials: "a55" })),
        markup: causeOf(await ann.submit(ticket, clear, { initials: "<b>" })),
        honest: (await ann.submit(ticket, clear)).status,
        repeated: causeOf(await ann.submit(ticket, { ...clear, keys: [`r${clear.ticks - 1}.`] })),
        borrowedAfter: causeOf(await server.player("BOB").submit(ticket, clear)),
        total: (await ann.send("GET", "boards/maze-lane")).total,
      }, {
        hurried: "422 hurried",
        altered: "422 altered",
        noReplay: "422 altered",
        otherKeys: "422 notCleared",
        otherSeed: "422 wrongSeed",
        otherSettings: "422 wrongGame",
        twoPlayers: "422 wrongGame",
        marathon: "422 wrongGame",
        borrowed: "403 borrowed",
        oversized: "413 oversized",
        madeUpRun: "404 unknownRun",
        rude: "422 rudeInitials",
        markup: "400 badInitials",
        honest: 201,
        repeated: "409 repeated",
        borrowedAfter: "403 borrowed",
        total: 1,
      });
    },
  );

  // Everyone has the same seed, so only the play itself can show a copy. A key that changes nothing is no disguise.
  it("of the daily run is refused if it is someone's game again", async () => {
    await using server = await startApi();
    const ann = server.player("ANN");
    const bob = server.player("BOB");
    const first = await ann.ticket("daily");
    const second = await ann.ticket("daily");
    const bobs = await bob.ticket("daily");
    assertEquals({ board: bobs.board, seed: bobs.seed }, { board: "daily-2026-12-25", seed: TODAY.seed });
    const replay = marathonGame(TODAY, 2400);
    // The first key that is followed by a pause is pressed twice.
    const keys = replay.keys[0].replace(/([uldr])(\d+)\./, (_, key, pause) => `${key}${key}${pause - 1}.`);
    const disguised = { ...replay, keys: [keys] };
    assertNotEquals(keys, replay.keys[0]);
    server.clock.now += HOUR_MS;
    assertEquals({
      original: (await ann.submit(first, replay)).status,
      again: causeOf(await ann.submit(second, replay)),
      copy: causeOf(await bob.submit(bobs, replay)),
      disguised: causeOf(await bob.submit(bobs, disguised)),
      endless: causeOf(await bob.submit(bobs, marathonGame({ seed: TODAY.seed }, 10))),
      own: (await bob.submit(bobs, marathonGame(TODAY, 300))).rank,
    }, {
      original: 201,
      again: "409 repeated",
      copy: "403 borrowed",
      disguised: "403 borrowed",
      endless: "422 wrongGame",
      own: 2,
    });
  });

  // With no ghost the seed changes nothing, so the keys would clear the maze under any run.
  it("of a maze is refused if it has someone's keys under a new seed", async () => {
    const { source } = BUILT_IN_MAZES[1];
    const maze = {
      name: "Empty",
      source: { ...source, rows: source.rows.map((row) => row.replace(/[^\dp]/g, "0")) },
    };
    await using server = await startApi(undefined, { findMaze: () => Promise.resolve(maze) });
    const ann = server.player("ANN");
    const bob = server.player("BOB");
    const anns = await ann.ticket("maze-empty");
    const bobs = await bob.ticket("maze-empty");
    const replay = classicGame(maze, anns.seed);
    server.clock.now += HOUR_MS;
    assertEquals({
      original: (await ann.submit(anns, replay)).status,
      copy: causeOf(await bob.submit(bobs, { ...replay, options: { seed: bobs.seed } })),
    }, { original: 201, copy: "403 borrowed" });
  });

  // A daily run counts for the day that it was handed out on.
  it("is taken until its run expires", async () => {
    await using server = await startApi();
    const ann = server.player("ANN");
    const daily = await ann.ticket("daily");
    const late = await ann.ticket("daily");
    const lane = await ann.ticket("maze-lane");
    assertEquals({ daily: daily.expires, lane: lane.expires }, {
      daily: Date.UTC(2026, 11, 27),
      lane: server.clock.now + 7 * DAY_MS,
    });
    server.clock.now = daily.expires - 1;
    assertEquals((await ann.submit(daily, marathonGame(TODAY, 10))).board, "daily-2026-12-25");
    assertNotEquals((await ann.ticket("daily")).seed, daily.seed);
    server.clock.now++;
    assertEquals(causeOf(await ann.submit(late, marathonGame(TODAY, 20))), "410 expired");
  });
});

describe("the API", () => {
  // Each board that `info` names can be read, and a maze's can be played for.
  it("says what it offers", async () => {
    await using server = await startApi();
    const ann = server.player("ANN");
    const { api, storage, now, boards } = await ann.send("GET", "info");
    assertEquals({ api, storage, now }, { api: 1, storage: "memory", now: server.clock.now });
    assertEquals(boards.length, 3 + 2 * BUILT_IN_MAZES.length);
    for (const { board, order } of boards) {
      assertEquals((await ann.send("GET", `boards/${board}`)).order, order);
    }
    assertEquals((await ann.ticket("maze-furnace")).status, 201);
  });

  // Following `next` visits each entry once, with no token.
  onEachDatabase("pages a board", async (database) => {
    await using server = await startApi(database);
    for (let score = 1; score <= 5; score++) await new Scores(database).add(scoreOf(`p${score}`, score));
    const pages: string[][] = [];
    for (let offset = 0; offset !== null;) {
      const page = await (await fetch(`${server.address}api/v1/boards/marathon?limit=2&offset=${offset}`))
        .json();
      pages.push(page.entries.map(({ rank, initials }: Entry) => `${rank} ${initials}`));
      offset = page.next;
    }
    assertEquals(pages, [["1 P5", "2 P4"], ["3 P3", "4 P2"], ["5 P1"]]);
  });

  // A body in chunks states no length, so it is counted as it comes.
  it("reads a body in chunks, up to the limit", async () => {
    await using server = await startApi();
    const post = async (padding: number) => {
      const text = JSON.stringify({ board: "marathon", token: "x".repeat(16) }) + " ".repeat(padding);
      const response = await fetch(`${server.address}api/v1/runs`, {
        method: "POST",
        body: new Blob([text]).stream(),
      });
      return { status: response.status, error: (await response.json()).error };
    };
    assertEquals(await post(10), { status: 201, error: undefined });
    assertEquals(await post(API_LIMITS.bodyBytes), { status: 413, error: "oversized" });
  });

  // None is a fault of the server's.
  onEachDatabase("refuses a bad request in JSON", async (database) => {
    await using server = await startApi(database);
    const ann = server.player("ANN");
    const { token } = ann;
    const nested = `{"run":"a","token":"${token}","initials":"A","replay":${"[".repeat(1e5)}${
      "]".repeat(1e5)
    }}`;
    const cases: [string, string, string, unknown?][] = [
      ["400 badRequest", "POST", "runs", "{"],
      ["400 badRequest", "POST", "runs", "null"],
      ["400 badRequest", "POST", "runs", { board: 5, token }],
      ["400 badRequest", "POST", "scores", { run: "a", token, initials: "A" }],
      ["400 badToken", "POST", "runs", { board: "marathon", token: "x".repeat(15) }],
      ["400 badToken", "POST", "runs", { board: "marathon", token: "x".repeat(65) }],
      ["403 closedBoard", "POST", "runs", { board: "week", token }],
      ["403 closedBoard", "POST", "runs", { board: "coop", token }],
      ["403 closedBoard", "POST", "runs", { board: "daily-2026-12-26", token }],
      ["404 unknownBoard", "POST", "runs", { board: "maze-nowhere", token }],
      ["404 unknownBoard", "GET", "boards/constructor"],
      ["404 unknownBoard", "GET", "boards/daily-2026-13-01"],
      ["404 unknownBoard", "GET", "boards/week-2026-12-22"],
      ["404 unknownBoard", "GET", "boards/maze-%00"],
      ["400 badRequest", "GET", "boards/marathon?limit=101"],
      ["400 badRequest", "GET", "boards/marathon?offset=-1"],
      ["404 unknownReplay", "GET", "replays/%00"],
      ["404 notFound", "GET", "runs"],
      ["404 notFound", "PUT", "nothing"],
    ];
    for (const [cause, method, path, body] of cases) {
      assertEquals({ path, cause: causeOf(await ann.send(method, path, body)) }, { path, cause });
    }
    assert((await ann.send("POST", "scores", nested)).status < 500);
    assertStringIncludes((await ann.send("POST", "runs", { token })).message, '"board"');
  });
});
