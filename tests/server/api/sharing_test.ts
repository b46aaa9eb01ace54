import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { BUILT_IN_MAZES, encodeReplayFile, type NamedMaze, sharedMaze } from "../../../src/core/waka/mod.ts";
import { DAY_MS } from "../../../src/net/mod.ts";
import { expireReplays } from "../../../src/server/api/expiry.ts";
import { Links, Scores } from "../../../src/server/database/mod.ts";
import { FAULT_LOG } from "../../../src/server/monitoring/mod.ts";
import { corridor } from "../database/sharing_support.ts";
import { onEachDatabase, opened, scoreOf } from "../database/support.ts";
import { clearOf, post, publish, race, startSharing } from "./sharing_support.ts";
import { type Answer, classicGame, marathonGame } from "./support.ts";

const outcome = ({ status, error }: Answer) => `${status} ${error ?? ""}`.trim();

describe("publishing a maze", () => {
  // Cat plays twice and never clears it. Bob's clear counts him as a player by itself.
  onEachDatabase("lists it with its clear rate, its record and a board", async (database) => {
    await using server = await startSharing(database);
    const [ann, bob, cat] = ["ANN", "BOB", "CAT"].map(server.player);
    const maze = corridor(3, "<b>Ann's</b>");
    const made = await publish(ann, maze);
    const { id, board } = made;
    const listing = { id, board, title: maze.name, initials: "ANN", at: server.clock.now, maze };
    assertEquals(made, {
      ...listing,
      status: 201,
      players: 0,
      cleared: 0,
      clearRate: null,
      record: null,
      mine: true,
    });

    for (const _ of [1, 2]) await post(cat, `mazes/${id}/plays`, {});
    const { id: scoreId, ticks } = await race(server, bob, board, maze);
    server.clock.now++;
    const newer = await publish(cat, corridor(4));
    const record = { id: scoreId, initials: "BOB", ticks };
    assertEquals(await bob.send("GET", "mazes?sort=played&limit=1"), {
      status: 200,
      sort: "played",
      total: 2,
      next: 1,
      mazes: [{ ...listing, players: 2, cleared: 1, clearRate: 0.5, record, mine: false }],
    });
    const { mazes: [first], next } = await bob.send("GET", "mazes");
    assertEquals({ id: first.id, next }, { id: newer.id, next: null });
  });

  // Nothing that is refused is listed, and a copy under another name gives the first listing.
  it("takes a clear by its maker, a decent title, and a maze that is new", async () => {
    await using server = await startSharing();
    const ann = server.player("ANN");
    const send = async (replay: string) => outcome(await post(ann, "mazes", { initials: "ANN", replay }));
    const clear = clearOf(corridor(3));
    const garden = BUILT_IN_MAZES[1];
    assertEquals({
      uncleared: await send(encodeReplayFile({ ...clear, ticks: 200, keys: ["200."] })),
      altered: await send(encodeReplayFile(clear).replace("p777", "p700")),
      marathon: await send(encodeReplayFile(marathonGame({ seed: 1 }, 10))),
      rude: await send(encodeReplayFile({ ...clear, name: "Sh1t maze" })),
      builtIn: await send(encodeReplayFile(classicGame(garden, 1))),
      initials: outcome(await post(ann, "mazes", { initials: "KKK", replay: encodeReplayFile(clear) })),
      sort: outcome(await ann.send("GET", "mazes?sort=best")),
      unknown: outcome(await ann.send("GET", "mazes/%00")),
      unplayed: outcome(await post(ann, "mazes/nowhere/plays", {})),
    }, {
      uncleared: "422 notCleared",
      altered: "422 altered",
      marathon: "422 wrongGame",
      rude: "422 rudeTitle",
      builtIn: "409 repeated",
      initials: "422 rudeInitials",
      sort: "400 badRequest",
      unknown: "404 unknownMaze",
      unplayed: "404 unknownMaze",
    });
    await publish(ann, corridor(3, "Scunthorpe"));
    const { status, title, mine } = await publish(server.player("BOB"), corridor(3, "Copy"));
    assertEquals({ status, title, mine }, { status: 200, title: "Scunthorpe", mine: false });
    assertEquals((await ann.send("GET", "mazes")).total, 1);
  });

  // One maze is withdrawn by itself. The other goes with the rest of Ann's data.
  it("can be undone by its maker alone", async () => {
    await using server = await startSharing();
    const [ann, bob] = ["ANN", "BOB"].map(server.player);
    const first = await publish(ann, corridor(1));
    const second = await publish(ann, corridor(2));
    const link = await post(ann, "links", { maze: corridor(9) });
    assertEquals(outcome(await bob.send("DELETE", `mazes/${first.id}`)), "403 borrowed");
    assertEquals(outcome(await ann.send("DELETE", `mazes/${first.id}`)), "200");
    assertEquals(outcome(await bob.send("GET", `boards/${first.board}`)), "404 unknownBoard");
    assertEquals(outcome(await bob.send("GET", `mazes/${second.id}`)), "200");
    await ann.send("DELETE", "player");
    assertEquals(outcome(await bob.send("GET", `mazes/${second.id}`)), "404 unknownMaze");
    assertEquals(outcome(await bob.send("GET", `links/${link.id}`)), "404 unknownLink");
  });
});

describe("the featured maze", () => {
  // The same cells under another name keep the board after a restart. Other cells get a new one.
  it("is announced, and has a board that follows from its cells", async () => {
    await using database = await opened({ kind: "memory" });
    const featuredBy = async (featured: NamedMaze) => {
      await using server = await startSharing(database, { featured });
      const ann = server.player("ANN");
      const info = await ann.send("GET", "info");
      assertEquals(info.featured.maze, featured);
      assertEquals(info.boards[0].board, info.featured.board);
      const { cleared } = await ann.send("GET", `mazes/${info.featured.id}`);
      assertEquals((await race(server, ann, info.featured.board, featured)).rank, 1);
      assertEquals((await ann.send("GET", `mazes/${info.featured.id}`)).clearRate, 1);
      assertEquals(outcome(await ann.send("DELETE", `mazes/${info.featured.id}`)), "403 borrowed");
      return cleared;
    };
    assertEquals({
      first: await featuredBy(corridor(3)),
      renamed: await featuredBy(corridor(3, "Friday")),
      changed: await featuredBy(corridor(4)),
    }, { first: 0, renamed: 1, changed: 0 });
  });
});

describe("a short link", () => {
  // Fields that are no part of a maze are not kept. Published mazes and scores need no link of their own.
  onEachDatabase("leads to a maze, a replay, a published maze or a score", async (database) => {
    await using server = await startSharing(database);
    const ann = server.player("ANN");
    const open = async (made: Promise<Answer>) => await ann.send("GET", `links/${(await made).id}`);
    const maze = corridor(3);
    const replay = JSON.parse(encodeReplayFile(marathonGame({ seed: 1 }, 300)));
    const found = { status: 200, kind: "maze", maze: sharedMaze(maze) };
    assertEquals(await open(post(ann, "links", { maze: { ...maze, more: 1 } })), {
      ...found,
      published: null,
    });
    assertEquals(await open(post(ann, "links", { replay })), { status: 200, kind: "replay", replay });
    const published = await publish(ann, maze);
    assertEquals(await open(Promise.resolve(published)), { ...found, published: published.id });
    assertEquals((await open(race(server, ann, published.board, maze))).replay.source, maze.source);
  });

  // The server stores only what the game could open.
  it("is refused for anything else", async () => {
    await using server = await startSharing();
    const send = async (body: object) => outcome(await post(server.player("ANN"), "links", body));
    assertEquals({
      neither: await send({}),
      both: await send({ maze: corridor(1), replay: "{}" }),
      maze: await send({ maze: { name: "A", source: "B" } }),
      replay: await send({ replay: "Hello" }),
      rude: await send({ replay: encodeReplayFile(clearOf(corridor(1, "fuck"))) }),
    }, {
      neither: "400 badRequest",
      both: "400 badRequest",
      maze: "422 altered",
      replay: "422 altered",
      rude: "422 rudeTitle",
    });
  });

  // A maze's link lasts.
  it("to a replay expires after 90 days, and says so", async () => {
    await using server = await startSharing();
    const ann = server.player("ANN");
    const replay = await post(ann, "links", { replay: encodeReplayFile(clearOf(corridor(1))) });
    const maze = await post(ann, "links", { maze: corridor(1) });
    server.clock.now += 90 * DAY_MS;
    assertEquals({ replay: replay.expires, maze: maze.expires }, { replay: server.clock.now, maze: null });
    assertStringIncludes((await ann.send("GET", `links/${replay.id}`)).message, "90 days");
    assertEquals((await ann.send("GET", `links/${maze.id}`)).status, 200);
  });
});

describe("old unranked replays", () => {
  // Ann's best is as old as the one that goes. The server's clock stands at noon on the day of `scoreOf`.
  it("are deleted when a server starts, and those on a board stay", async () => {
    await using database = await opened({ kind: "memory" });
    const scores = new Scores(database);
    const daysAgo = (days: number) => ({ at: scoreOf("", 0).at - days * DAY_MS });
    const best = await scores.add(scoreOf("ann", 30, daysAgo(91)));
    const old = await scores.add(scoreOf("ann", 20, daysAgo(91)));
    await scores.add(scoreOf("bob", 30, daysAgo(89)));
    const recent = await scores.add(scoreOf("bob", 20, daysAgo(89)));
    await new Links(database).add({ player: "ann", kind: "replay", content: "{}", at: 0, expires: 1 });
    await (await startSharing(database))[Symbol.asyncDispose]();
    assert(await scores.replay(best) && await scores.replay(recent));
    assertEquals({ old: await scores.replay(old), links: await new Links(database).page(0, 9) }, {
      old: undefined,
      links: [],
    });
  });

  // It runs on a timer, where a throw would end the server.
  it("stay, with a warning, while the database cannot be used", async () => {
    const database = await opened({ kind: "memory" });
    await database.close();
    let warnings = 0;
    await expireReplays(database, 0, { ...FAULT_LOG, warn: () => void warnings++ });
    assertEquals(warnings, 1);
  });
});
