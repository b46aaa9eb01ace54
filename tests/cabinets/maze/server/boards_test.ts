import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { MarathonGame } from "../../../../src/cabinets/marathon/game.ts";
import { ReplayRival } from "../../../../src/cabinets/maze/server/rival.ts";
import { serverOf } from "../../../../src/cabinets/maze/server_link.ts";
import { standingInWords } from "../../../../src/cabinets/maze/server/words.ts";
import { clearTimeOf } from "../../../../src/core/shared/mod.ts";
import { Board } from "../../../../src/cabinets/maze/draw/board.ts";
import { BUILT_IN_MAZES, playbackOf, type RunGame } from "../../../../src/core/waka/mod.ts";
import type { SceneStack } from "../../../../src/engine/scenes/scene_stack.ts";
import type { BoardPage } from "../../../../src/net/mod.ts";
import { type ApiServer, classicGame, marathonGame } from "../../../server/api/support.ts";
import { startSharing } from "../../../server/api/sharing_support.ts";
import { type FakeHost, FakePainter, painted, tickFor } from "../../../support/cabinet.ts";
import { labels, steer, WIN } from "../support.ts";
import { initialsOn, publish, ServerTab } from "./support.ts";

/** Puts players called P0, P1 and so on, with equal times, on a maze's board. */
async function fill(server: ApiServer, id: string, count: number): Promise<void> {
  for (let place = 0; place < count; place++) {
    const player = server.player(`P${place}`);
    const ticket = await player.ticket(`maze-${id}`);
    server.clock.now += 10_000;
    await player.submit(ticket, classicGame(WIN, ticket.seed, () => null));
  }
}

async function push(tab: ServerTab, dir: Parameters<typeof steer>[1], times = 1): Promise<void> {
  for (let time = 0; time < times; time++) {
    steer(tab.cabinet, dir);
    await tab.settle();
  }
}

const tap = ({ cabinet }: ServerTab, x: number, y: number) =>
  cabinet.scene.point!({ phase: "down", x, y, secondary: false });

describe("the boards on a cabinet", () => {
  // Fourteen were there first, so the player is on the second page.
  it("show the leaders, the player's neighbours, and further pages", async () => {
    await using server = await startSharing();
    const id = await publish(server);
    await fill(server, id, 14);
    const tab = await ServerTab.at(server, id);
    await tab.play("ADA");
    await tab.agree();
    await tab.press("n");
    await tab.press("t");
    assertStringIncludes(tab.words, "HIGH SCORES");
    await push(tab, "right");
    const listed = () => tab.words.match(/P\d+|ADA YOU/g)!.join(" ");
    assertEquals(listed(), "P0 P1 P2 P3 P4 P5 P6 P7 P8 P9 P12 P13 ADA YOU");
    assertStringIncludes(tab.cabinet.scene.speech(), "You are no. 15 of 15");
    await push(tab, "down", 13);
    assertEquals(listed(), "P10 P11 P12 P13 ADA YOU");
    await push(tab, "up");
    assertStringIncludes(tab.cabinet.scene.speech(), "Number 10, P9");
  });

  // The last turn is back to the cabinet's own table, where a tap leaves.
  it("go round every board by touch, and say when the server is away", async () => {
    await using server = await startSharing();
    const tab = new ServerTab(server);
    await tab.press("t");
    const boards: string[] = [];
    for (let turn = 0; turn < 5; turn++) {
      tab.away = turn === 4;
      tap(tab, 430, 40);
      await tab.settle();
      boards.push(tab.cabinet.scene.speech());
    }
    assertEquals(boards, [
      "Fastest clear, Arcade. Nobody is on this board yet.",
      "Marathon, All time. Nobody is on this board yet.",
      "Marathon, This week. Nobody is on this board yet.",
      "Daily run, Today. Nobody is on this board yet.",
      "Co-op online, Arcade. The server cannot be reached.",
    ]);
    tap(tab, 430, 40);
    tap(tab, 224, 300);
    assertEquals(tab.cabinet.dataset().held, "title");
    assert(labels(tab.cabinet).includes("Start"));
  });

  // The race is an ordinary ranked game, with one more Waka in its picture.
  it("let an entry be watched, linked to and raced", async () => {
    await using server = await startSharing();
    const id = await publish(server);
    await fill(server, id, 2);
    const tab = await ServerTab.at(server, id);
    await tab.press("t");
    await push(tab, "right");
    tap(tab, 224, 138);
    tap(tab, 224, 138);
    await tab.settle();
    assertEquals(tab.watched.map(({ replay }) => replay.name), ["Test"]);
    await tab.press("l");
    assertStringIncludes(tab.host.offers[0].link!, "#s=");
    tab.away = true;
    await tab.press("r");
    assertStringIncludes(tab.host.notices[0], "cannot be shown");
    tab.away = false;
    await tab.press("r");
    tab.cabinet.open!(tab.races[0]);
    tickFor(tab.cabinet, 5);
    const { sprites, texts } = painted(tab.cabinet.scene);
    assert(texts.includes("VS P1") && !texts.includes("UNRANKED"));
    const wakas = sprites.filter((name) => name.startsWith("waka")).length;
    assertEquals(wakas, 2 + WIN.source.settings.lives);
    await tab.settle();
  });

  // A time is exact to the tick, and an estimated rank is a share.
  it("put times and standings in words", () => {
    const page = { total: 50_000, you: { rank: 6001, exact: false } } as unknown as BoardPage;
    assertEquals({ time: clearTimeOf(3601), standing: standingInWords(page) }, {
      time: "1:00.01",
      standing: "You are in the top 13%",
    });
  });
});

describe("Marathon on a server", () => {
  const make = (host: FakeHost) => new MarathonGame(host);

  // Nobody steers, so each run soon ends. A race on the first run's seed does not count.
  it("ranks a run and the daily run, but not a race", async () => {
    await using server = await startSharing();
    const tab = new ServerTab(server, { make });
    tab.client.player.choose({ agreed: true });
    await tab.wait();
    await tab.play("RUN", "lost");
    assertStringIncludes(tab.words, "RANK 1 ON THE SERVER");
    await tab.press("n");
    steer(tab.cabinet, "down");
    await tab.play("DAY", "lost");
    assertEquals({
      marathon: await initialsOn(server, "marathon"),
      week: await initialsOn(server, "week"),
      daily: await initialsOn(server, "daily"),
    }, { marathon: ["RUN"], week: ["RUN"], daily: ["DAY"] });
    await tab.press("n");
    steer(tab.cabinet, "up");
    await tab.press("t");
    await push(tab, "right");
    await tab.press("r");
    tab.cabinet.open!(tab.races[0]);
    await tab.finish("", "lost");
    assertStringIncludes(tab.words, "UNRANKED: RACED ON A KNOWN SEED");
  });

  // The player reaches stage 2 a thousand ticks after the rival did, and never meets them in stage 9.
  it("starts a rival level in each stage", () => {
    const replay = marathonGame({ seed: 3 }, 7000);
    const playback = playbackOf(replay);
    const last = playback.seek(7000) as RunGame;
    const then = playback.seek(last.run.stageStart + 200) as RunGame;
    const rival = new ReplayRival(replay, "BOT");
    const board = new Board(playback.level.rows, { x: 0, y: 0, width: 448, height: 576 });
    const placed: object[] = [];
    board.place = ({ x, y }) => (placed.push({ x: Math.floor(x), y: Math.floor(y) }), { x, y, scale: 1 });
    const paintAt = (stage: number) => {
      const game = {
        ...then,
        tick: then.tick + 1000,
        run: { ...then.run, stage, stageStart: then.run.stageStart + 1000 },
      };
      placed.length = 0;
      for (let frame = 0; frame < 60; frame++) rival.paint(new FakePainter(), board, game);
      return placed.at(-1);
    };
    assert(last.run.stage > 1);
    assertEquals(paintAt(last.run.stage), { x: then.players[0].x, y: then.players[0].y });
    assertEquals(paintAt(9), undefined);
  });
});

describe("the result of an online game", () => {
  // The room is given the identity, and records the game itself. Only built-in mazes have a board.
  it("asks to publish under the initials just typed", async () => {
    await using server = await startSharing();
    const tab = new ServerTab(server);
    const features = serverOf(tab.host)!;
    const stage = { host: tab.host, stack: tab.cabinet as SceneStack };
    const result = features.finishOnline(stage, BUILT_IN_MAZES[0])!;
    result.sign("ADA");
    assertEquals({ identity: features.identity, line: result.line() }, {
      identity: null,
      line: "PRESS ENTER TO JOIN THE BOARD",
    });
    result.buttons()[0].press();
    await tab.press("Enter");
    assertEquals({ initials: features.identity?.initials, buttons: result.buttons() }, {
      initials: "ADA",
      buttons: [],
    });
    assertEquals(features.finishOnline(stage, WIN), null);
  });
});
