import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { type Direction, opposite } from "../../../src/core/shared/directions.ts";
import type { Game, GameEvent } from "../../../src/core/waka/game.ts";
import { GRACE_TICKS, MAX_ROLLBACK_TICKS } from "../../../src/net/protocol/timing.ts";
import { countTurns } from "../turn_accuracy.ts";
import { ENDLESS, mazeOf, type SimulatedClient, World } from "../world.ts";

const CORRIDOR = mazeOf(`${"_".repeat(40)}pm${"_".repeat(40)}#.`);

/** Has a player press one key, in the tick that makes state `tick` or the first after it. */
function pressAt(player: SimulatedClient, tick: number, dir: Direction): void {
  player.steer = ({ game }) => {
    if (game.tick + 1 < tick) return null;
    player.steer = () => null;
    return dir;
  };
}

/** Keeps every state that a player shows, and every event that it sounds. */
function record(player: SimulatedClient): { games: Game[]; events: GameEvent[] } {
  const recorded = { games: [] as Game[], events: [] as GameEvent[] };
  player.watch = ({ game }, events) => {
    recorded.games.push(game);
    recorded.events.push(...events);
  };
  return recorded;
}

describe("a player's own keys", () => {
  // There is no input delay, even on links too slow to predict the present.
  it("show in the next tick, whatever the ping", () => {
    for (const roundTripMs of [0, 150, 300, 450, 800]) {
      const world = new World();
      const [host] = world.startPair(CORRIDOR, [{ roundTripMs }]);
      world.until(() => host.view.game.tick > 200);
      const shown: boolean[] = [];
      let key: Direction | null = null;
      host.steer = ({ game }) => key = world.random.below(40) === 0 ? opposite(game.players[0].dir) : null;
      host.watch = ({ game }) => key && shown.push(game.players[0].dir === key);
      world.run(15_000);
      assert(shown.length > 10 && shown.every(Boolean), `${roundTripMs} ms: ${shown}`);
    }
  });

  // The keys come one to three ticks before the junction, and each turn is looked up in the server's game.
  it("turn where the player saw them turn, at a 300 ms round trip with 30 ms of jitter", () => {
    const { seen, kept } = countTurns({ roundTripMs: 300, jitterMs: 60 }, 20);
    assert(seen > 500 && kept / seen >= 0.99, `${kept} of ${seen}`);
  });

  // The measure above can fail: past the grace, keys are played late.
  it("miss their junctions on a link far beyond the design", () => {
    const { seen, kept } = countTurns({ roundTripMs: 700 }, 1);
    assert(kept / seen < 0.9, `${kept} of ${seen}`);
  });

  // A gamepad reports its stick in every tick.
  it("are sent once while they are held", () => {
    const world = new World();
    const [host] = world.startPair();
    host.steer = () => "down";
    world.run(5000);
    assertEquals(host.said.filter((text) => text.includes('"key"')).length, 1);
  });
});

describe("prediction", () => {
  // If the near player ran behind the far one, only the far one would be corrected.
  it("keeps both players on the same tick, with unequal pings and drifting clocks", () => {
    const world = new World();
    const [near, far] = world.startPair(ENDLESS, [{ roundTripMs: 0, drift: 0.002 }, {
      roundTripMs: 280,
      drift: -0.002,
    }]);
    for (let second = 0; second < 120; second++) {
      world.run(1000);
      assertAlmostEquals(near.view.game.tick, far.view.game.tick, 4);
    }
    assertAlmostEquals(far.view.pingMs, 280, 2);
  });

  // The partner's U-turn is heard of 9 ticks late, which is 18 pixels.
  it("glides the partner to where she really is", () => {
    const world = new World();
    const [host, partner] = world.startPair(CORRIDOR, [{ roundTripMs: 150 }, { roundTripMs: 150 }]);
    const path: { truePx: number; drawnPx: number }[] = [];
    host.watch = ({ game, offsets }) => {
      path.push({ truePx: game.players[1].x, drawnPx: game.players[1].x + offsets.players[1].x });
    };
    pressAt(partner, 200, "left");
    world.run(5000);
    const longestStep = (field: "truePx" | "drawnPx"): number =>
      Math.max(...path.slice(1).map((point, i) => Math.abs(point[field] - path[i][field])));
    assert(longestStep("truePx") >= 16 && longestStep("drawnPx") <= 6, `${longestStep("drawnPx")} px`);
    assertEquals(host.view.offsets.players[1], { x: 0, y: 0 });
  });

  // In a stall the picture stops 30 ticks past the last confirmed one, and afterwards it catches up.
  it("never runs further ahead than it may roll back", () => {
    const world = new World();
    const [host, partner] = world.startPair();
    host.stall(1500);
    world.run(1400);
    assertEquals(host.view.game.tick - host.view.confirmed.tick, MAX_ROLLBACK_TICKS);
    world.run(1000);
    assertAlmostEquals(host.view.game.tick, partner.view.game.tick, 3);
    assert(partner.view.game.tick - partner.view.confirmed.tick >= GRACE_TICKS - 1);
  });

  // The host predicts that Ms. Waka walks into the ghost, but she has turned back just in time.
  it("shows no death that a late key takes back, and the real one once, from its first frame", () => {
    const world = new World();
    const maze = mazeOf("p#.#________m_____c", { lives: 1, modeLengths: [0, 100] });
    const [host, partner] = world.startPair(maze, [{ roundTripMs: 200 }, { roundTripMs: 200 }]);
    const recorded = record(host);
    pressAt(partner, 155, "left");
    world.until(() => host.view.result);
    const deaths = recorded.games.filter(({ phase }) => phase === "caught");
    assert(recorded.games.filter(({ tick }) => tick === 160).length > 1, "the wrong guess was never made");
    assert(deaths[0].tick > 250);
    assertEquals({ firstAge: deaths[0].phaseAge, reachesEnd: deaths.at(-1)!.phaseAge >= 57 }, {
      firstAge: 0,
      reachesEnd: true,
    });
    assertEquals(recorded.events.filter(({ type }) => type === "caught").length, 1);
  });

  // Ms. Waka's turns make the host replay the ticks in which Waka ate.
  it("sounds each fruit once through many rollbacks, and again in the next game", () => {
    const world = new World();
    const [host, partner] = world.startPair(mazeOf("........p#___m___"), [{ roundTripMs: 250 }, {
      roundTripMs: 250,
    }]);
    partner.steer = ({ game }) => game.tick % 5 === 0 ? opposite(game.players[1].dir) : null;
    const recorded = record(host);
    const names = (): string[] =>
      recorded.events.splice(0).map((event) => "phase" in event ? event.phase : event.type);
    const round = ["playing", ...Array(8).fill("ate"), "won"];
    world.until(() => host.view.result);
    world.run(1000);
    assertEquals(names(), round);
    assertEquals(host.view.result?.scores, [80, 0]);
    world.until(() => !host.view.result);
    world.until(() => host.view.result);
    world.run(1000);
    assertEquals(names(), ["ready", ...round]);
  });

  // This client loses one of the partner's keys, so its game is wrong until it asks for a snapshot.
  it("catches a broken client by its checksum, and mends it with one snapshot", () => {
    const world = new World();
    const [host, partner] = world.startPair(CORRIDOR);
    host.tamper = (text) => text.includes('"key"') && !text.includes("yours") ? null : text;
    // The host's own keys are on their way while the snapshot is, and must survive it.
    host.steer = ({ game }) => opposite(game.players[0].dir);
    pressAt(partner, 200, "left");
    world.until(() => partner.view.game.tick >= 210);
    assertEquals({ dir: host.view.game.players[1].dir, snapshots: host.count("snapshot") }, {
      dir: "right",
      snapshots: 1,
    });
    world.run(1000);
    host.client.pause();
    world.run(1000);
    assertEquals({ host: host.count("snapshot"), partner: partner.count("snapshot") }, {
      host: 2,
      partner: 1,
    });
    assertEquals(host.view.game, partner.view.game);
    assertEquals(host.view.game.players[1].dir, "left");
  });

  // The result is one object, so that a cabinet can tell that it has already dealt with it.
  it("keeps its result through a reconnection, and gives it to a latecomer", () => {
    const world = new World();
    const [host] = world.startPair(mazeOf("..pm"));
    world.until(() => host.view.result);
    const { result } = host.view;
    host.cut();
    const late = world.enter({ mode: "join" });
    assertEquals(host.count("result"), 2);
    assert(host.view.result === result);
    assertEquals(late.view.result, result);
  });
});
