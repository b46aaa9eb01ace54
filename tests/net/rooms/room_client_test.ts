import { assert, assertAlmostEquals, assertEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { BUILT_IN_MAZES } from "../../../src/core/waka/mazes/built_in.ts";
import { REFUSALS, SETUP_REFUSALS } from "../../../src/net/protocol/refusals.ts";
import { KEEP_MS } from "../../../src/net/protocol/timing.ts";
import { ENDLESS, type SimulatedClient, World } from "../world.ts";

const JOIN = { mode: "join" } as const;

/** How many ticks a player's game moves on in a second. */
function ticksInASecond(player: SimulatedClient): number {
  const { tick } = player.view.game;
  player.world.run(1000);
  return player.view.game.tick - tick;
}

describe("the lobby", () => {
  // The second client's maze is ignored, and the third watches.
  it("seats two clients in the host's maze, and starts only when both are ready", () => {
    const world = new World();
    const host = world.enter({ mode: "open", maze: { ...ENDLESS, name: "<b>Mine</b>\u001b" } });
    const partner = world.enter({ mode: "open", maze: BUILT_IN_MAZES[0] });
    const watcher = world.enter(JOIN);
    const all = [host, partner, watcher];
    assertEquals(all.map(({ view }) => ({ made: view.made, seat: view.seat })), [{ made: true, seat: 0 }, {
      made: false,
      seat: 1,
    }, { made: false, seat: null }]);
    assertEquals(partner.view.maze, { ...ENDLESS, name: "<b>Mine</b>" });
    host.client.start();
    watcher.client.start();
    world.run(1000);
    assertEquals({ status: partner.status, watchers: partner.view.watchers }, {
      status: "lobby",
      watchers: 1,
    });
    assertEquals(partner.view.seats.map(({ ready }) => ready), [true, false]);
    partner.client.start();
    world.run(500);
    assertEquals(host.client.status, { kind: "playing", countdown: 0 });
    assertAlmostEquals(ticksInASecond(watcher), 60, 2);
  });

  // Someone who has walked off should not come back to a game under way.
  it("takes back a start when its player steps away", () => {
    const world = new World();
    const host = world.enter({ mode: "create", maze: ENDLESS });
    const partner = world.enter(JOIN);
    host.client.start();
    host.client.pause();
    world.run(100);
    partner.client.start();
    world.run(500);
    assertEquals(partner.status, "lobby");
  });

  // A typed code only joins, and an invented one never lands in a stranger's room.
  it("refuses a wrong code, a taken code and a full room, each in its own words", () => {
    const world = new World(1, { watchers: 1 });
    const lost = world.enter(JOIN);
    assertEquals(lost.client.status, { kind: "refused", reason: "noRoom", message: REFUSALS.noRoom });
    const [host] = world.startPair();
    assertEquals(world.enter({ mode: "create", maze: ENDLESS }).status, "taken");
    assertEquals({ third: world.enter(JOIN).status, fourth: world.enter(JOIN).status }, {
      third: "playing",
      fourth: "full",
    });
    host.reload();
    world.run(1000);
    assertEquals({ status: host.status, dials: lost.dialledAtMs.length }, { status: "playing", dials: 1 });
  });
});

describe("a pause", () => {
  // Everyone comes to rest on the same state, and goes on after a 3-2-1.
  it("stops the game for both until the same player resumes", () => {
    const world = new World();
    const [host, partner] = world.startPair(ENDLESS, [{ roundTripMs: 300 }]);
    world.run(3000);
    partner.client.pause();
    world.run(1200);
    host.client.resume();
    assertEquals(host.client.status, { kind: "paused", by: 1, carryOnInSeconds: 29 });
    assertEquals({ ticks: ticksInASecond(host), game: host.view.game }, {
      ticks: 0,
      game: partner.view.game,
    });
    partner.client.resume();
    const counts = new Set<number>();
    host.watch = () => host.client.status.kind === "playing" && counts.add(host.client.status.countdown);
    world.run(2000);
    assertEquals([...counts], [3, 2, 1, 0]);
    assertAlmostEquals(ticksInASecond(host), 60, 2);
  });

  // Pausing again does not renew the 30 seconds.
  it("lets the partner carry on with the bot after 30 seconds, and not before", () => {
    const world = new World();
    const [host, partner] = world.startPair();
    partner.client.pause();
    world.run(29_000);
    partner.client.pause();
    host.client.carryOn();
    world.run(1500);
    assertEquals(host.client.status, { kind: "paused", by: 1, carryOnInSeconds: 0 });
    host.client.carryOn();
    world.run(500);
    partner.cut();
    world.run(2000);
    assertEquals({ status: host.status, bot: host.view.seats[1].bot }, { status: "playing", bot: true });
    partner.client.resume();
    world.run(500);
    assertEquals({ status: host.status, bot: host.view.seats[1].bot }, { status: "playing", bot: false });
  });

  // The player stepped back while the connection was down.
  it("is asked for again after a reconnection", () => {
    const world = new World();
    const [host, partner] = world.startPair();
    host.cut();
    host.client.pause();
    world.run(1000);
    assertEquals({ host: host.status, partner: partner.status }, { host: "paused", partner: "paused" });
  });
});

describe("a player who is not there", () => {
  const absences: Record<
    string,
    [leave: (player: SimulatedClient) => void, come: (player: SimulatedClient) => void]
  > = {
    "a hidden tab": [({ client }) => client.setAway(true), ({ client }) => client.setAway(false)],
    "a frozen page": [(player) => player.frozen = true, (player) => player.frozen = false],
    "a dropped connection": [
      (player) => (player.offline = true, player.cut()),
      (player) => player.offline = false,
    ],
    "a reload": [
      (player) => (player.frozen = true, player.cut()),
      (player) => (player.reload(), player.frozen = false),
    ],
  };
  for (const [name, [leave, come]] of Object.entries(absences)) {
    // The partner's game keeps its pace, the bot's keys arrive, and the owner gets the seat back.
    it(`is played by the bot during ${name}`, () => {
      const world = new World();
      const [host, partner] = world.startPair(BUILT_IN_MAZES[1]);
      leave(partner);
      for (let second = 0; second < 8; second++) assertAlmostEquals(ticksInASecond(host), 60, 2);
      assert(host.view.seats[1].bot && host.count("key") > 0);
      come(partner);
      world.until(() => !host.view.seats[1].bot);
      const keys = host.count("key");
      world.run(3000);
      assertEquals({ status: partner.status, seat: partner.view.seat, keys: host.count("key") }, {
        status: "playing",
        seat: 1,
        keys,
      });
      assertAlmostEquals(partner.view.game.tick, host.view.game.tick, 3);
    });
  }

  // After that a watcher may sit down, and the old owner comes back as a watcher.
  it("keeps the seat for two minutes", () => {
    const world = new World();
    const [, partner] = world.startPair();
    partner.frozen = true;
    partner.cut();
    world.run(KEEP_MS - 3000);
    const watcher = world.enter(JOIN);
    watcher.client.start();
    world.run(1000);
    assertEquals({ seat: watcher.view.seat, presence: watcher.view.seats[1].presence }, {
      seat: null,
      presence: "gone",
    });
    world.run(2000);
    watcher.client.start();
    world.run(100);
    partner.frozen = false;
    world.run(1000);
    assertEquals({ watcher: watcher.view.seat, partner: partner.view.seat }, { watcher: 1, partner: null });
  });

  // Bots alone would lose the players' lives, and cost the server for nobody's sake.
  it("leaves the game standing still when the partner is away too", () => {
    const world = new World();
    const players = world.startPair();
    for (const { client } of players) client.setAway(true);
    world.run(1000);
    assertEquals({ status: players[0].client.status, ticks: ticksInASecond(players[0]) }, {
      status: {
        kind: "paused",
        by: null,
        carryOnInSeconds: 0,
      },
      ticks: 0,
    });
  });

  // A duplicated tab has the same token.
  it("loses the seat to a newer tab of their own, and does not fight for it", () => {
    const world = new World();
    const [host] = world.startPair();
    const copy = world.enter(JOIN);
    copy.reload(host.client.token);
    world.run(5000);
    assertEquals({ old: host.status, copy: copy.status, seat: copy.view.seat }, {
      old: "replaced",
      copy: "playing",
      seat: 0,
    });
  });

  // Leaving on purpose is not a dropped connection.
  it("frees the seat at once on leaving, and the room with the last seat", () => {
    const world = new World();
    const [host, partner] = world.startPair();
    host.client.leave();
    world.run(100);
    const next = world.enter(JOIN);
    assertEquals({ status: host.status, nextSeat: next.view.seat }, { status: "left", nextSeat: 0 });
    for (const { client } of [partner, next]) client.leave();
    world.run(500);
    assertEquals(world.manager.load, { rooms: 0, connections: 0 });
  });
});

describe("a lost server", () => {
  // The delay doubles up to eight seconds, less a random part.
  it("is dialled again ever more slowly, and called gone meanwhile", () => {
    const world = new World();
    const [host] = world.startPair();
    host.offline = true;
    host.cut();
    assertEquals(host.client.status, { kind: "connecting", again: true });
    world.run(60_000);
    const gaps = host.dialledAtMs.slice(2).map((atMs, i) => atMs - host.dialledAtMs[i + 1]);
    assert(gaps[0] < 600 && gaps.at(-1)! >= 4000 && Math.max(...gaps) < 8200, `${gaps}`);
    assertStringIncludes(JSON.stringify(host.client.status), "does not answer");
    host.offline = false;
    world.run(9000);
    assertEquals(host.status, "playing");
  });

  // Nothing says that the connection has died, as when Wi-Fi drops.
  it("is noticed by its silence", () => {
    const world = new World();
    const [host] = world.startPair();
    host.tamper = (text) => host.dialledAtMs.length > 1 ? text : null;
    world.run(7000);
    assertEquals({ status: host.status, dials: host.dialledAtMs.length }, { status: "playing", dials: 2 });
  });

  // There is nothing to come back to, so the client does not try.
  it("says that it has stopped", () => {
    const world = new World();
    const [host] = world.startPair();
    world.manager.stop();
    world.run(5000);
    assertEquals(host.client.status, { kind: "gone", message: REFUSALS.stopping, retrying: false });
  });

  // A client checks what it is told, too.
  it("is refused when it sends what this version cannot read", () => {
    const world = new World();
    const [host] = world.startPair();
    host.tamper = () => '{"type":"confirm","tick":"soon"}';
    world.run(1000);
    assertEquals(host.status, "version");
  });
});

describe("a change of maze", () => {
  // Neither a watcher in the lobby nor a player in a game under way can make one.
  it("is for players, between games", () => {
    const world = new World();
    const [host, , watcher] = [
      world.enter({ mode: "create", maze: ENDLESS }),
      world.enter(JOIN),
      world.enter(JOIN),
    ];
    const [player] = world.startPair(ENDLESS, [], "GAME");
    world.run(3000);
    for (const { client } of [watcher, player]) client.changeMaze(BUILT_IN_MAZES[1]);
    world.run(500);
    for (const { client } of [watcher, player]) {
      assertEquals(client.takeMazeRefusal(), SETUP_REFUSALS.playing);
    }
    assertEquals({ lobby: host.view.maze, game: player.view.maze }, { lobby: ENDLESS, game: ENDLESS });
  });

  // Both are cut off: one as she picks, and the other until after the change. They then play in step.
  it("outlives a lost connection", () => {
    const world = new World();
    const players = [world.enter({ mode: "create", maze: ENDLESS }), world.enter(JOIN)];
    for (const player of players) player.cut();
    players[1].offline = true;
    players[0].client.changeMaze(BUILT_IN_MAZES[1]);
    world.run(1000);
    players[1].offline = false;
    world.run(3000);
    for (const { client } of players) client.start();
    world.run(4000);
    for (const { view, said } of players) {
      assertEquals(
        { maze: view.maze.name, phase: view.game.phase, mended: said.join().includes("mend") },
        { maze: BUILT_IN_MAZES[1].name, phase: "playing", mended: false },
      );
    }
  });
});
