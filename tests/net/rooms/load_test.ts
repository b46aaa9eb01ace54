import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { MAX_GHOSTS } from "../../../src/core/waka/files/limits.ts";
import type { NamedMaze } from "../../../src/core/waka/files/link.ts";
import { TICK_MS } from "../../../src/net/protocol/timing.ts";
import { ScriptedClient } from "../scripted_client.ts";
import { ENDLESS, mazeOf, World } from "../world.ts";

const LARGEST = mazeOf("p".padEnd(10_000, ".").match(/.{100}/g)!.join(" "));
const CROWDED = mazeOf(`p${"g".repeat(MAX_GHOSTS)}`.padEnd(300, ".").match(/.{100}/g)!.join(" "));

function open(world: World, code: string, maze: NamedMaze = ENDLESS): ScriptedClient {
  const client = new ScriptedClient(world.manager, code).hello({
    revision: 1,
    entry: { mode: "open", maze },
  });
  world.run(2 * TICK_MS);
  return client;
}

function exists(world: World, code: string): boolean {
  const client = new ScriptedClient(world.manager, code).hello({ entry: { mode: "join" } });
  return client.closedFor === null;
}

describe("a full server", () => {
  // 37 rooms of 256 ghosts and 8 plain ones weigh 600, and all their makers have gone.
  it("is not kept busy by empty rooms", () => {
    const world = new World();
    for (let at = 0; at < 45; at++) open(world, `ROOM${at}`, at < 37 ? CROWDED : ENDLESS).connection.closed();
    assertEquals(open(world, "NEWS", CROWDED).closedFor, null);
    assertEquals(world.manager.load, { rooms: 45, connections: 1 });
  });

  // The room with a game in it has been empty the longest, and still goes last.
  it("closes empty rooms that never started first, the longest empty first", () => {
    const survivors = (newcomers: number): string[] => {
      const world = new World(1, { rooms: 4 });
      open(world, "LIVE");
      const players = [0, 1].map(() => open(world, "GAME").say({ type: "start" }));
      const late = open(world, "LATE");
      for (const { connection } of [...players, open(world, "SOON"), late]) {
        connection.closed();
        world.run(100);
      }
      for (let at = 0; at < newcomers; at++) open(world, `NEW${at}`);
      return ["LIVE", "GAME", "LATE", "SOON"].filter((code) => exists(world, code));
    };
    assertEquals([1, 2, 3, 4].map(survivors), [["LIVE", "GAME", "LATE"], ["LIVE", "GAME"], ["LIVE"], [
      "LIVE",
    ]]);
  });

  // Closing the empty room would not make enough space, for a new room or for a change of maze.
  it("closes no room in vain", () => {
    const world = new World(1, { rooms: 2 });
    const player = open(world, "LIVE");
    open(world, "IDLE").connection.closed();
    assertEquals({
      room: open(world, "HUGE", CROWDED).closedFor,
      maze: player.say({ type: "maze", maze: CROWDED }).last("mazeKept").reason,
      idle: exists(world, "IDLE"),
    }, { room: "busy", maze: "busy", idle: true });
  });
});

describe("a burst of large mazes", () => {
  // Each room made is one maze checked and built. A ping is answered at once, and an ordinary room is next.
  it("is built one a tick, behind everyone else", () => {
    const world = new World();
    const neighbour = open(world, "NEAR");
    const burst = Array.from(
      { length: 200 },
      (_, at) =>
        new ScriptedClient(world.manager, `ROOM${at}`).hello({ entry: { mode: "open", maze: LARGEST } })
          .say({ type: "ping", sentMs: at }),
    );
    assertEquals(world.manager.load.rooms, 2);
    assertEquals(neighbour.say({ type: "ping", sentMs: 7 }).last("pong").sentMs, 7);
    assert(open(world, "TINY").last("welcome"));
    for (let ticks = 0; ticks < 300; ticks++) {
      const { rooms } = world.manager.load;
      world.manager.tick();
      assert(world.manager.load.rooms <= rooms + 1);
    }
    assertEquals(burst.map((client) => client.last("pong")?.sentMs), burst.map((_, at) => at));
  });

  // One has hung up, one sends a second maze, and one talks on and on.
  it("costs nothing for those who do not wait", () => {
    const world = new World();
    const [, gone, greedy, chatty] = ["AAAA", "BBBB", "CCCC", "DDDD"].map((code) =>
      new ScriptedClient(world.manager, code).hello({ entry: { mode: "open", maze: LARGEST } })
    );
    gone.connection.closed();
    greedy.say({ type: "maze", maze: LARGEST });
    for (let said = 0; said < 100; said++) chatty.say({ type: "back" });
    world.run(1000);
    assertEquals(
      { rooms: world.manager.load.rooms, greedy: greedy.closedFor, chatty: chatty.closedFor },
      { rooms: 1, greedy: "oversized", chatty: "slow" },
    );
  });
});
