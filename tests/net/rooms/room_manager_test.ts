import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import { MAX_GHOSTS, MAX_MODES } from "../../../src/core/waka/files/limits.ts";
import { BUILT_IN_MAZES } from "../../../src/core/waka/mazes/built_in.ts";
import { COOP } from "../../../src/core/waka/online/coop.ts";
import { LIMITS } from "../../../src/net/protocol/limits.ts";
import { KEEP_MS, MAX_ROLLBACK_TICKS, TICK_MS } from "../../../src/net/protocol/timing.ts";
import { rollbackRooms } from "../../../src/net/rooms/rollback_game.ts";
import { RoomManager } from "../../../src/net/rooms/room_manager.ts";
import { ScriptedClient } from "../scripted_client.ts";
import { ENDLESS, mazeOf, World } from "../world.ts";

describe("a bad message", () => {
  const faults: [name: string, reason: string, act: (client: ScriptedClient) => void][] = [
    ["broken JSON", "malformed", (client) => client.connection.receive("{")],
    ["binary data", "malformed", (client) => client.connection.receive(new ArrayBuffer(4))],
    ["a key before hello", "malformed", (client) => client.say({ type: "key", tick: 1, dir: "up" })],
    ["a second hello", "oversized", (client) => client.hello().hello()],
    [
      "a maze with no start",
      "malformed",
      (client) => client.hello({ entry: { mode: "open", maze: mazeOf("..") } }),
    ],
    [
      "a key for a named seat",
      "malformed",
      (client) => client.hello().say({ type: "key", tick: 1, dir: "up", seat: 0 }),
    ],
    ["a broken maze", "malformed", (client) => client.hello().say({ type: "maze", maze: { name: "x" } })],
    ["half a tick", "malformed", (client) => client.hello().say({ type: "key", tick: 1.5, dir: "up" })],
    ["another version", "version", (client) => client.say({ type: "hello", version: 2, unheardOf: true })],
    ["a huge hello", "oversized", (client) => client.hello({ token: "x".repeat(LIMITS.helloLength) })],
    [
      "a flood",
      "flooding",
      (client) => [...Array(300)].reduce((p) => p.say({ type: "back" }), client.hello()),
    ],
    [
      "a run of mends",
      "flooding",
      (client) => [...Array(9)].reduce((p) => p.say({ type: "mend" }), client.hello()),
    ],
  ];
  for (const [name, reason, act] of faults) {
    // The sender is told why, and the game in the same room goes on.
    it(`closes its own connection alone: ${name}`, () => {
      const world = new World();
      const players = world.startPair();
      const client = new ScriptedClient(world.manager);
      act(client);
      world.run(1000);
      assertEquals({ closedFor: client.closedFor, told: client.last("refused").reason }, {
        closedFor: reason,
        told: reason,
      });
      assertEquals({ statuses: players.map(({ status }) => status), faults: world.faults }, {
        statuses: ["playing", "playing"],
        faults: [],
      });
    });
  }

  // Any JSON, and any run of well-formed requests from players and a watcher.
  it("never causes a fault", () => {
    const type = fc.constantFrom("start", "pause", "resume", "carryOn", "away", "back", "leave", "mend");
    const key = fc.record({ type: fc.constant("key"), tick: fc.maxSafeNat(), dir: fc.constant("down") });
    const maze = fc.record({ type: fc.constant("maze"), maze: fc.constantFrom(ENDLESS, BUILT_IN_MAZES[0]) });
    const message = fc.oneof(
      { arbitrary: fc.oneof(fc.record({ type }), key, maze), weight: 20 },
      fc.object(),
    );
    const script = fc.array(fc.tuple(fc.nat(2), message, fc.nat(1500)), { size: "medium" });
    fc.assert(
      fc.property(script, (steps) => {
        const world = new World();
        const clients = [0, 1, 2].map(() =>
          new ScriptedClient(world.manager).hello({ revision: 1 }).say({ type: "start" })
        );
        for (const [who, what, waitMs] of steps) {
          clients[who].say(what);
          world.run(waitMs);
        }
        assertEquals(world.faults, []);
      }),
      { seed: 1, numRuns: 60 },
    );
  });
});

describe("the authority", () => {
  // A key goes to the sender's own seat, in an open tick; a watcher's goes nowhere.
  it("lets nobody rewrite the past, book the far future or move another's seat", () => {
    const world = new World();
    const [, partner, watcher] = [0, 1, 2].map(() =>
      new ScriptedClient(world.manager).hello().say({ type: "start" })
    );
    world.run(1500);
    const { tick } = partner.last("confirm");
    assertEquals(partner.say({ type: "key", tick: 0, dir: "up" }).last("key").press, [tick + 1, 1, "up"]);
    assertAlmostEquals(
      partner.say({ type: "key", tick: 1e9, dir: "up" }).last("key").press[0],
      90 + MAX_ROLLBACK_TICKS,
      2,
    );
    watcher.say({ type: "key", tick: 95, dir: "down" }).say({ type: "pause" });
    world.run(100);
    assertEquals(partner.heard.filter(({ type }) => type === "key").length, 2);
    assert(partner.last("room").schedule?.fromMs);
  });

  // A laptop that serves a game is shut and opened again.
  it("does not play the time for which the server slept", () => {
    const world = new World();
    const [host] = world.startPair();
    world.asleep = true;
    world.run(60_000);
    world.asleep = false;
    world.run(3500);
    assertAlmostEquals(host.view.game.tick, 120, 10);
  });
});

describe("a room manager", () => {
  // A room comes free again when it has stood empty for two minutes.
  it("limits its rooms, and lets empty ones expire", () => {
    const world = new World(1, { rooms: 2 });
    const clients = ["AAAA", "BBBB", "CCCC"].map((code) => new ScriptedClient(world.manager, code).hello());
    assertEquals(clients.map(({ closedFor }) => closedFor), [null, null, "busy"]);
    clients[0].connection.closed();
    world.run(KEEP_MS - 1000);
    assertEquals(world.manager.load.rooms, 2);
    world.run(2000);
    assertEquals({
      rooms: world.manager.load.rooms,
      closedFor: new ScriptedClient(world.manager, "CCCC").hello().closedFor,
    }, { rooms: 1, closedFor: null });
  });

  // The largest level that the readers accept fits in a hello, and weighs sixteen rooms.
  it("takes the largest maze, and counts it as many rooms", () => {
    const rows = `p${"g".repeat(MAX_GHOSTS)}`.padEnd(10_000, ".").match(/.{100}/g)!;
    const maze = mazeOf(rows.join(" "), {
      modeLengths: Array(MAX_MODES).fill(1.2345678901234567e-6).with(0, 1),
    });
    const { manager } = new World(1, { rooms: 17, helloLengthPerTick: Infinity });
    assertEquals(new ScriptedClient(manager).hello({ entry: { mode: "create", maze } }).closedFor, null);
    assertEquals(["AAAA", "BBBB"].map((code) => new ScriptedClient(manager, code).hello().closedFor), [
      null,
      "busy",
    ]);
  });

  // A connection that says nothing cannot hold its place for ever.
  it("limits its connections, and drops those that never say hello", () => {
    const world = new World(1, { connections: 2 });
    const clients = [
      new ScriptedClient(world.manager).hello(),
      new ScriptedClient(world.manager),
      new ScriptedClient(world.manager),
    ];
    world.run(LIMITS.helloMs + 100);
    assertEquals(clients.map(({ closedFor }) => closedFor), [null, "slow", "busy"]);
  });

  // Nothing more is queued for it, and the players do not notice.
  it("drops a reader whose queue is over the limit", () => {
    const world = new World();
    const [host] = world.startPair();
    const client = new ScriptedClient(world.manager).hello();
    client.bufferedAmount = LIMITS.queueBytes + 1;
    world.run(1000);
    assertEquals({ closedFor: client.closedFor, lastMessage: client.heard.at(-1)?.type }, {
      closedFor: "slow",
      lastMessage: "refused",
    });
    assertEquals({ status: host.status, watchers: host.view.watchers }, { status: "playing", watchers: 0 });
  });

  // An error is raised in the middle of one room's tick.
  it("closes only the room in which a fault arises", () => {
    const world = new World();
    const [host] = world.startPair();
    const [other] = world.startPair(ENDLESS, [], "OTHER");
    const client = new ScriptedClient(world.manager).hello();
    client.send = (text) => assert(text.includes("refused"), "a fault");
    world.run(1000);
    assertEquals({ faulty: host.status, other: other.status, faults: world.faults.length }, {
      faulty: "fault",
      other: "playing",
      faults: 1,
    });
  });

  // Here every look at the clock takes 5 ms, so bots seem far too costly to play in every tick.
  it("gives bots a fifth of its time, shared among the rooms in turn", () => {
    let nowMs = 0;
    let looks = 0;
    const manager = new RoomManager([rollbackRooms(COOP)], {
      hash: (token) => token,
      now: () => nowMs + 5 * (looks++ % 2),
      seed: () => 1,
      report: console.error,
    });
    const entry = { mode: "open", maze: BUILT_IN_MAZES[0] };
    const hosts = ["AAAA", "BBBB", "CCCC", "DDDD"].map((code) => {
      const [host] = [false, true].map((away) =>
        new ScriptedClient(manager, code).hello({ entry, away }).say({ type: "start" })
      );
      return host;
    });
    let turns = 0;
    for (let tick = 0; tick < 600; tick++, nowMs += TICK_MS) {
      if (tick % 30 === 0) hosts.forEach((host) => host.say({ type: "back" }));
      looks = 1;
      manager.tick();
      turns += (looks - 2) / 2;
    }
    assertAlmostEquals(turns * 5, nowMs / 5, 20);
    assert(hosts.every((host) => host.last("key")));
  });
});
