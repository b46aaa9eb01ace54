import { assert, assertEquals, assertMatch } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import { EditorGame } from "../../../src/cabinets/editor/game.ts";
import { ghostGame } from "../../../src/cabinets/ghost/game.ts";
import { MarathonGame } from "../../../src/cabinets/marathon/game.ts";
import { LiveMatch, MazeGame, PlayScene } from "../../../src/cabinets/maze/mod.ts";
import { wakaGame } from "../../../src/cabinets/waka/game.ts";
import { DIRECTIONS, Random } from "../../../src/core/shared/mod.ts";
import { BUILT_IN_MAZES, type Game, MarathonBot, MAX_REPLAY_TICKS } from "../../../src/core/waka/mod.ts";
import type { CabinetHost } from "../../../src/engine/cabinet/mod.ts";
import type { CabinetGame } from "../../../src/engine/scenes/mod.ts";
import type { LiveScreen } from "../../../src/web/hall/live_screen.ts";
import { matchOf } from "../../cabinets/marathon/support.ts";
import { DOOM, labels, mazeOf, steer, texts } from "../../cabinets/maze/support.ts";
import { FakeHost, pressKey, typeKeys } from "../../support/cabinet.ts";
import { ANN, FakeRelay, inHall, runAll } from "./live_support.ts";

type Maker = (host: CabinetHost) => CabinetGame;

const marathonGame: Maker = (host) => new MarathonGame(host);

/** Ann at a cabinet's title, and someone else's page that sees it from the room. */
async function twoPages(make: Maker = wakaGame, relay = new FakeRelay(), host = new FakeHost()) {
  const own = make(host);
  const player = await inHall(own, relay, true);
  const viewer = await inHall(make(new FakeHost()), relay, false);
  return { own, player, viewer, relay, host, both: [player, viewer] };
}

function stateOf(screen: LiveScreen): Game | undefined {
  const { scene, live } = screen;
  return scene instanceof PlayScene ? scene.match.game : live instanceof LiveMatch ? live.game : undefined;
}

function inUse(screen: LiveScreen): boolean {
  return texts(screen).includes("BY ANN");
}

/** Steers at random, about twice a second, for some ticks or until the game is over. */
function playAtRandom(both: readonly LiveScreen[], ticks = Infinity): void {
  const random = new Random(7);
  runAll(both, () => {
    if (ticks-- === 0 || /won|lost/.test(`${both[0].dataset().phase}`)) return true;
    if (random.below(30) === 0) steer(both[0], random.pick(DIRECTIONS));
  });
}

/** Pauses the player's game, and checks that the viewer comes to the very same state. */
function assertCatchesUp([player, viewer]: readonly LiveScreen[]): void {
  player.pause();
  runAll([player, viewer], 90);
  assert(stateOf(player)!.tick > 0, "nothing was played");
  assertEquals(stateOf(viewer), stateOf(player));
  assert(texts(viewer).includes("PAUSED"), "the viewer's screen is not marked as paused");
}

describe("a live screen", () => {
  for (const [name, make] of Object.entries({ wakaGame, ghostGame, marathonGame })) {
    // The whole game is followed from its keys, never more than half a second behind.
    it(`ends on its player's score: ${name}`, async () => {
      const { player, viewer, both, relay } = await twoPages(make);
      pressKey(player, "Enter");
      playAtRandom(both, 300);
      const lag = stateOf(player)!.tick - stateOf(viewer)!.tick;
      assert(lag >= 0 && lag <= 30, `${lag} ticks behind`);
      playAtRandom(both);
      const { score, phase } = player.dataset();
      runAll(both, 30);
      viewer.enter();
      assertEquals({ score: viewer.dataset().score, phase: viewer.dataset().phase }, { score, phase });
      assert(Number(score) > 0, "nothing was scored");
      assert(relay.sent.length < 120 * stateOf(viewer)!.tick / 60, "over 120 characters a second");
    });
  }

  // A rewind takes keys back, and the game goes on another way.
  it("follows a pause and a rewind", async () => {
    const { player, viewer, both } = await twoPages();
    pressKey(player, "Enter");
    playAtRandom(both, 650);
    const rewind = pressKey(player, "Backspace");
    runAll(both, 95);
    assert(texts(viewer).includes("<< REWIND"), "the rewind is not shown");
    rewind.release!();
    steer(player, "down");
    playAtRandom(both, 100);
    assertCatchesUp(both);
  });

  // The relay keeps so little here that the feed starts afresh many times, and the picture never goes.
  it("outlasts the relay's log, and serves a latecomer", async () => {
    const { player, viewer, both, relay } = await twoPages(wakaGame, new FakeRelay(400));
    pressKey(player, "Enter");
    runAll(both, 5);
    for (let round = 0; round < 100; round++) {
      playAtRandom(both, 7);
      assert(viewer.live, `no picture in round ${round}`);
    }
    assert(relay.starts > 2, "the log never filled");
    assertCatchesUp([player, await inHall(wakaGame(new FakeHost()), relay, false)]);
  });

  // The feed starts with all the keys that were pressed before the reload.
  it("shows a saved game that is carried on", async () => {
    const first = await twoPages();
    pressKey(first.player, "Enter");
    playAtRandom(first.both, 400);
    first.player.exit();
    assertEquals(first.relay.feed, null);
    const { both } = await twoPages(wakaGame, new FakeRelay(), new FakeHost(first.host.storage));
    playAtRandom(both, 200);
    assert(stateOf(both[0])!.tick > 400, "the game was not carried on");
    assertCatchesUp(both);
  });

  // The second stage's maze and twist come from the seed and the choice alone.
  it("follows a run into its next stage", async () => {
    const { own, player, viewer, both } = await twoPages(marathonGame);
    pressKey(player, "Enter");
    const match = matchOf(own as MarathonGame);
    const bot = new MarathonBot(match.marathon);
    runAll(both, () => {
      if (match.game.phase === "choosing") return void pressKey(player, "r");
      const key = bot.press(match.game);
      if (key) steer(player, key);
      return match.game.run.stage === 2;
    });
    assertCatchesUp(both);
    assertEquals((viewer.live as LiveMatch).level.rows, match.marathon.levelOf(match.game).rows);
  });

  // Its name is neither sent nor shown, and its result stays while the next game waits behind the initials.
  it("shows a maze of the player's own without its name", async () => {
    const { player, viewer, both, relay } = await twoPages();
    player.open({ maze: { ...DOOM, name: "Secret" }, start: true });
    runAll(both, 30);
    assert(texts(viewer).includes("THEIR OWN MAZE"), `${texts(viewer)}`);
    assert(!/secret/i.test(relay.sent), relay.sent);
    runAll(both, () => player.scene.field);
    runAll(both, 300);
    typeKeys(player, "A");
    runAll(both, () => stateOf(player)!.tick === 0);
    runAll(both, 60);
    assert(texts(viewer).includes("SCORE 20"), `${texts(viewer)}`);
  });

  // It is offered to the relay once, and not in every tick.
  it("shows a game that is too large to send as in use", async () => {
    const { player, viewer, both, relay } = await twoPages(wakaGame, new FakeRelay(100));
    player.open({ maze: mazeOf(`p${".".repeat(90)}`), start: true });
    runAll(both, 100);
    assertEquals({ inUse: inUse(viewer), starts: relay.starts }, { inUse: true, starts: 2 });
  });

  // Nothing of the maze or its name leaves the page, and anyone who steps up has the editor at once.
  it("shows only that the Maze Maker is in use", async () => {
    const { viewer, both, relay } = await twoPages((host) => new EditorGame(host));
    runAll(both, 30);
    assertEquals({ inUse: inUse(viewer), sent: relay.sent }, { inUse: true, sent: "" });
    viewer.enter();
    assertEquals(viewer.dataset().editor, "grid");
  });
});

describe("stepping up to a live screen", () => {
  async function watching() {
    const pages = await twoPages();
    pressKey(pages.player, "Enter");
    playAtRandom(pages.both, 200);
    assertEquals(pages.viewer.stepUpLabel, "Watch ANN");
    pages.viewer.enter();
    return pages;
  }

  // Afterwards the paused game keeps the screen, though Ann plays on.
  it("watches, and one press starts a game of one's own", async () => {
    const { viewer, both } = await watching();
    assertEquals({ watching: viewer.dataset().watching, labels: labels(viewer) }, {
      watching: "ANN",
      labels: ["Play your own game"],
    });
    assertMatch(viewer.scene.speech(), /^Watching ANN\. Go\./);
    pressKey(viewer, "Enter");
    runAll(both, 10);
    assertEquals(viewer.dataset(), { phase: "ready", score: 0, lives: 3 });
    viewer.exit();
    runAll(both, 10);
    assertEquals({ live: viewer.live, held: viewer.dataset().held }, { live: null, held: "paused" });
  });

  // The watcher is left at the title, with nothing started.
  it("ends when the player steps back", async () => {
    const { player, viewer, both } = await watching();
    player.exit();
    runAll(both, 1);
    assertEquals({ watching: viewer.dataset().watching, held: viewer.dataset().held }, {
      watching: undefined,
      held: "title",
    });
  });

  // A dropped file or a link is the player's own business.
  it("gives way to a maze that is opened", async () => {
    const { viewer, both } = await watching();
    viewer.open({ maze: DOOM, start: true });
    runAll(both, 1);
    assertEquals({ watching: viewer.dataset().watching, lives: viewer.dataset().lives }, {
      watching: undefined,
      lives: 1,
    });
  });

  // They want company, so the cabinet says so and stepping up does not watch.
  it("is an invitation where someone waits", async () => {
    const { viewer, both, relay } = await twoPages();
    relay.visitors = [{ ...ANN, waiting: true }];
    runAll(both, 1);
    assertEquals(texts(viewer).slice(-2), ["ANN WAITS", "STEP UP TO JOIN"]);
    viewer.enter();
    assertEquals(viewer.dataset().watching, undefined);
  });
});

describe("a malformed feed", () => {
  const START = { maze: 0, options: { seed: 1 }, ticks: 0, keys: [""] };

  // Any data at all, as a start or after a good one. The cabinet still starts a game afterwards.
  it("never throws, and never shows its text", async () => {
    const { viewer, relay } = await twoPages();
    const junk = fc.oneof(
      fc.jsonValue(),
      fc.tuple(fc.nat(1), fc.integer({ min: -200, max: 200 }), fc.constantFrom("10.", "EVIL", "9.u")),
      fc.constantFrom(START, { ...START, name: "EVIL" }, { ...START, maze: 99 }, { ...START, maze: "EVIL" }),
    );
    const feeds = fc.tuple(fc.boolean(), fc.array(junk, { maxLength: 6 }));
    fc.assert(
      fc.property(feeds, ([good, entries]) => {
        relay.feed = { visitor: ANN.id, entries: good ? [START, ...entries] : entries };
        runAll([viewer], 32);
        return !`${texts(viewer)} ${viewer.scene.speech()}`.includes("EVIL");
      }),
      { seed: 1, numRuns: 150 },
    );
    relay.feed = { visitor: ANN.id, entries: [START, [0, 1e9, "1000000000."]] };
    runAll([viewer], 32);
    assertEquals(inUse(viewer), true);
    viewer.enter();
    pressKey(viewer, "Enter");
    assertEquals(viewer.dataset(), { phase: "ready", score: 0, lives: 3 });
  });

  // Three hours with the most ghosts would take many seconds at once.
  it("gets few steps in a tick, however long its game", async () => {
    const feeds = await (wakaGame(new FakeHost()) as MazeGame).feeds();
    const rows = [`p7${"1".repeat(62)}`, "1".repeat(64), ...Array(4).fill("g".repeat(64))];
    const maze = { rows, settings: BUILT_IN_MAZES[0].source.settings };
    const keys = [`${MAX_REPLAY_TICKS}.`];
    const live = feeds.watch({ ...START, maze, ticks: MAX_REPLAY_TICKS, keys }) as LiveMatch;
    live.tick();
    assertEquals({ ghosts: live.game.ghosts.length, tick: live.game.tick, ready: live.ready }, {
      ghosts: 256,
      tick: 19,
      ready: false,
    });
  });

  // Each start may cost a generated maze.
  it("is started at most twice a second", async () => {
    const { viewer, relay } = await twoPages();
    const games = new Set<unknown>();
    for (let tick = 0; tick < 120; tick++) {
      relay.ownScreen.start(START);
      viewer.tick(true);
      games.add(viewer.live);
    }
    assertEquals(games.size, 4);
  });
});
