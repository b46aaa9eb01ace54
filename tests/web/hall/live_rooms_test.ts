import { assert, assertEquals, assertMatch } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import { LiveMatch } from "../../../src/cabinets/maze/mod.ts";
import { DIRECTIONS } from "../../../src/core/shared/mod.ts";
import { BUILT_IN_MAZES } from "../../../src/core/waka/mod.ts";
import type { CabinetGame } from "../../../src/engine/scenes/mod.ts";
import { TICK_MS } from "../../../src/net/mod.ts";
import type { LiveScreen } from "../../../src/web/hall/live_screen.ts";
import { texts } from "../../cabinets/maze/support.ts";
import { PartyWorld } from "../../net/party_world.ts";
import { startGame, Tab } from "../../cabinets/online/support.ts";
import { World } from "../../net/world.ts";
import { ANN, FakeRelay, inHall, runAll } from "./live_support.ts";

const SERVER = "http://192.168.1.7:8000/";
const SECRET_MAZE = {
  name: "Secret",
  source: { ...BUILT_IN_MAZES[1].source, rows: BUILT_IN_MAZES[2].source.rows },
};

/** Sends what a tab plays to another page's cabinet, which is given back. The tab runs its own game. */
async function watch(tab: Tab, relay = new FakeRelay()): Promise<LiveScreen> {
  const cabinet: CabinetGame = tab.cabinet;
  const idle = { tick: () => false, enter() {}, exit() {}, pause() {}, dataset: () => ({}) };
  const sender = await inHall({ ...idle, scene: cabinet.scene, feeds: () => cabinet.feeds!() }, relay, true);
  const viewer = await inHall(new Tab(new World(), null, SERVER, tab.game).cabinet, relay, false);
  tab.world.every(TICK_MS, () => runAll([sender, viewer], 1));
  return viewer;
}

/** Has tabs steer at random until the first shows a result. */
function playOut(world: World, tabs: readonly Tab[]): void {
  world.until(() => {
    if (world.random.below(20) === 0) world.random.pick(tabs).push(world.random.pick(DIRECTIONS));
    return /won|lost/.test(`${tabs[0].dataset.phase}`);
  });
}

describe("a live screen of co-op online", () => {
  // The watcher comes in mid-game, and the player's connection is cut once. Only confirmed keys are passed on.
  it("ends on its players' score, and tells neither the room's code nor the maze's name", async () => {
    const world = new World();
    const tabs = startGame(world, SECRET_MAZE);
    const relay = new FakeRelay();
    tabs[0].push("up").wait();
    const viewer = await watch(tabs[0], relay);
    tabs[0].push("left").wait().cut();
    playOut(world, tabs);
    const { score } = tabs[0].dataset;
    world.run(1000);
    viewer.enter();
    assertEquals({ score: viewer.dataset().score, watching: viewer.dataset().watching }, {
      score,
      watching: "ANN",
    });
    assert(Number(score) > 0 && relay.starts === 2, `${score} points, ${relay.starts} starts`);
    assert(!relay.sent.includes("Secret") && !relay.sent.includes(tabs[0].room!), relay.sent);
  });

  // Their partner's feed is of the very game that they have paused.
  it("is not shown to someone who has stepped back from their own room", async () => {
    const [host, guest] = startGame(new World(), BUILT_IN_MAZES[0]);
    const relay = new FakeRelay();
    const viewer = await watch(host, relay);
    guest.cabinet.exit();
    const guestScreen = await inHall(guest.cabinet, relay, false);
    host.wait();
    assert(texts(viewer).includes("PAUSED"), `${texts(viewer)}`);
    guestScreen.enter();
    assertEquals({ watching: guestScreen.dataset().watching, room: guestScreen.dataset().room }, {
      watching: undefined,
      room: host.room,
    });
  });

  // A state passes its schema with any whole numbers in it, and so may have actors far outside the maze.
  it("survives a state that no game leads to", async () => {
    const [host] = startGame(new World(), BUILT_IN_MAZES[0]);
    const relay = new FakeRelay();
    const viewer = await watch(host, relay);
    host.wait();
    const text = JSON.stringify(relay.feed!.entries[0]);
    const numbers = text.match(/\d+/g)!.length;
    const change = fc.tuple(fc.nat(numbers - 1), fc.oneof(fc.nat(600), fc.maxSafeNat()));
    let shown = 0;
    fc.assert(
      fc.property(fc.array(change, { minLength: 1, maxLength: 8 }), (changes) => {
        const values = new Map(changes);
        let at = 0;
        const start = JSON.parse(text.replace(/\d+/g, (number) => `${values.get(at++) ?? number}`));
        relay.feed = { visitor: ANN.id, entries: [start, [0, 100, "u99.", "100."]] };
        runAll([viewer], 32);
        texts(viewer);
        shown += Number(viewer.live instanceof LiveMatch);
      }),
      { seed: 1, numRuns: 100 },
    );
    assert(shown > 30, `only ${shown} were played`);
    const far = text.replace(/"y":\d+/, '"y":100000');
    relay.feed = { visitor: ANN.id, entries: [JSON.parse(far)] };
    runAll([viewer], 32);
    assertEquals(viewer.live, null, "a player far outside the maze");
  });
});

describe("a live screen of a ghost party", () => {
  // The feed starts again at each join, which is no steering key.
  it("shows its player's match whole, with the same scores", async () => {
    const world = new PartyWorld();
    const tabs = [0, 1].map(() => new Tab(world, "BOOO", SERVER, "ghost").arrive());
    for (const tab of tabs) tab.press("Enter");
    const viewer = await watch(tabs[0], new FakeRelay());
    world.until(() => tabs[0].dataset.handOvers === 1 && tabs[0].dataset.phase === "ready");
    tabs[0].wait();
    const best = Math.max(...tabs.map(({ dataset }) => Number(dataset.score)));
    assert(best > 0, "nobody has scored");
    assertMatch(texts(viewer).join(" "), new RegExp(`(RED|PINK) ${best} .*(RED|PINK) IS WAKA`));
  });
});

describe("a live screen of Pig", () => {
  /** Has each tab hold at 15 until `done`. */
  function play(tabs: readonly Tab[], done: () => boolean): void {
    tabs[0].world.until(() => {
      for (const { cabinet, dataset } of tabs.filter(({ dataset }) => dataset.pigState === "asking")) {
        cabinet.scene.buttons()[Number(Number(dataset.pigRisk) >= 15)].press();
      }
      return done();
    });
  }

  async function assertEndsAlike(tabs: readonly Tab[], relay = new FakeRelay()): Promise<void> {
    const [tab] = tabs;
    play(tabs, () => Number(tab.dataset.pigMoves) > 5);
    const viewer = await watch(tab, relay);
    play(tabs, () => "pigWinner" in tab.dataset);
    tab.wait();
    viewer.enter();
    const { pigScores, dieTop } = viewer.dataset();
    assertEquals({ pigScores, dieTop }, { pigScores: tab.dataset.pigScores, dieTop: tab.dataset.dieTop });
    assertMatch(viewer.scene.speech(), /^Watching ANN\. (PLAYER \d|BOT #\d) wins\./);
    assertEquals(relay.starts, 1);
  }

  // A name is whatever its player typed, and the seed would tell the next throw.
  it("ends on its player's scores, with no name and no seed", async () => {
    const tab = new Tab(new World(), null, SERVER, "pig");
    tab.host.seed = () => 987654321;
    const relay = new FakeRelay();
    await assertEndsAlike([tab.arrive().press("Enter")], relay);
    assertEquals((relay.feed!.entries[0] as { players: unknown[] }).players[0], null);
    assert(!/987654321|name/.test(relay.sent), relay.sent);
  });

  // The server's throws reach the watcher's die by way of a player.
  it("ends on the scores of an online table", async () => {
    const world = new World();
    const tabs = [0, 1].map(() => new Tab(world, "PIGS", SERVER, "pig").arrive());
    await assertEndsAlike(tabs.map((tab) => tab.press("Enter")));
  });

  // A pause shows. A name, a hold before a roll and a move after the end are each refused.
  it("takes only moves that the rules allow", async () => {
    const relay = new FakeRelay();
    const viewer = await inHall(new Tab(new World(), null, SERVER, "pig").cabinet, relay, false);
    const start = { players: [null, { kind: "dumb" }], starter: 0, moves: "2" };
    const shows = (text: string, ...entries: unknown[]): boolean => {
      relay.feed = { visitor: ANN.id, entries };
      runAll([viewer], 40);
      return texts(viewer).includes(text);
    };
    assert(shows("PAUSED", start, [1, "3"]), "the pause is not shown");
    assertEquals([
      shows("BY ANN", { ...start, players: [null, { kind: "human", name: "EVIL" }] }),
      shows("BY ANN", { ...start, starter: 2 }),
      shows("BY ANN", start, [0, "00"]),
      shows("BY ANN", start, [0, `${"6".repeat(17)}02`]),
      shows("BY ANN", start, [0, "2".repeat(5000)]),
    ], [true, true, true, true, true]);
  });
});
