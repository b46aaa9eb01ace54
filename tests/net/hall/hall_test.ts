import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { times } from "../../../src/core/shared/mod.ts";
import { ENTRANCE, metresBetween, PROPS, standingPlace } from "../../../src/core/world/mod.ts";
import type { HallRequest } from "../../../src/net/hall/messages.ts";
import { packPose } from "../../../src/net/hall/pose_codec.ts";
import { HALL_LIMITS } from "../../../src/net/mod.ts";
import { ScriptedClient } from "../scripted_client.ts";
import { soakHall } from "./soak.ts";
import { CLUB, HallWorld, seenBy, type SimulatedVisitor } from "./support.ts";

const move = (x: number, z: number): HallRequest => ({
  type: "move",
  pose: packPose({ x, z, yaw: 0, pitch: 0 }),
});
const AT_THE_DOOR = move(ENTRANCE.x, ENTRANCE.z);
const PLAYING: HallRequest = { type: "stand", cabinet: "waka", live: true, room: null };

describe("a hall", () => {
  // With no initials or colour, the hall gives them by the visitor's place.
  it("shows each visitor's look to the others", () => {
    const world = new HallWorld();
    const ann = world.visit("ANN");
    const guest = world.visit();
    ann.look = { initials: "ANN", colour: 5, hat: "cap" };
    world.run(400);
    const { colour, hat } = seenBy(guest, "ANN");
    assertEquals({ names: ann.names, colour, hat }, { names: ["ANN", "P2"], colour: 5, hat: "cap" });
  });

  // Twenty changes in ten seconds get the burst of three, and the last one counts in the end.
  it("refuses rude initials, and lets nobody chat by changing them", () => {
    const world = new HallWorld();
    const ann = world.visit("ANN");
    const rude = world.visit("BAD");
    assertEquals({ names: ann.names, told: rude.told }, { names: ["ANN", "P2"], told: ["refused BAD"] });
    const shown = new Set(times(20, (at) => {
      ann.look = { ...ann.look, initials: `A${at}` };
      world.run(500);
      return rude.names[0];
    }));
    world.run(20_000);
    assertEquals({ shown: [...shown], last: rude.names[0] }, { shown: ["A0", "A1"], last: "A19" });
  });

  // Poses come ten times a second, and are drawn sixty times.
  it("glides a walking figure", () => {
    const world = new HallWorld();
    const ann = world.visit("ANN", "CLUB", { jitterMs: 30 });
    const bob = world.visit("BOB");
    ann.act = (seconds) => ann.place = { ...ann.place, z: ann.place.z - 2.2 * seconds };
    world.run(700);
    const speeds = times(50, () => {
      const { z } = seenBy(bob, "ANN").pose;
      world.run(1000 / 60);
      return 60 * (z - seenBy(bob, "ANN").pose.z);
    });
    assert(speeds.every((speed) => speed > 1 && speed < 3.5), `metres a second: ${speeds}`);
  });

  // The room's list of 32 seats is never sent either.
  it("carries only heartbeats while everyone stands still", () => {
    const world = new HallWorld();
    const ann = world.visit("ANN");
    const bob = world.visit("BOB");
    bob.stand("pig");
    world.run(500);
    for (const { network } of [ann, bob]) network.said.length = 0;
    const before = ann.network.heard.splice(0).map(({ type }) => type);
    world.run(10_000);
    assertEquals({
      said: new Set([...ann.takeSaid(), ...bob.takeSaid()]),
      heard: new Set(ann.network.heard.map(({ type }) => type)),
      seats: before.includes("room"),
    }, { said: new Set(["ping"]), heard: new Set(["pong"]), seats: false });
  });

  // The client holds itself to the limit, and the server holds one that does not.
  it("passes on emotes, three at once and then one in four seconds", () => {
    const world = new HallWorld();
    const ann = world.visit("ANN");
    const allowed = times(4, () => ann.session.client!.emote(4));
    world.run(300);
    assertEquals({ allowed, bubble: seenBy(ann, "ANN").emote?.text }, {
      allowed: [true, true, true, false],
      bubble: "Next game?",
    });
    const raw = world.raw(AT_THE_DOOR);
    for (let step = 0; step < 85; step++, world.run(100)) raw.say({ type: "emote", emote: 0 });
    assertEquals(ann.told, [...times(3, () => "ANN: Next game?"), ...times(5, () => "RAW: Hello!")]);
    assertEquals(seenBy(ann, "ANN").emote, null);
  });

  // A false score stops mattering when its visitor leaves.
  it("announces a score that nobody there has beaten", () => {
    const world = new HallWorld();
    const ann = world.visit("ANN");
    const bob = world.visit("BOB");
    const report = (visitor: SimulatedVisitor, score: number): void => {
      visitor.session.client!.reportScore("waka", score);
      world.run(400);
    };
    report(ann, 9000);
    report(bob, 500);
    report(ann, 9001);
    ann.alone = true;
    world.run(400);
    report(bob, 600);
    assertEquals(bob.told, ["ANN waka 9000", "BOB waka 600"]);
  });

  // Stepping back takes the offer with it.
  it("tells of a room that is open at a cabinet", () => {
    const world = new HallWorld();
    const ann = world.visit("ANN");
    const bob = world.visit("BOB");
    ann.room = "TABLE";
    const rooms = (["pig", null] as const).map((cabinet) => {
      ann.stand(cabinet);
      world.run(400);
      return [bob.session.people[0].room, seenBy(bob, "ANN").waiting];
    });
    assertEquals(rooms, [["TABLE", true], [null, false]]);
  });

  // Ann's game is still the one that the cabinet shows, while Bob has its controls to himself.
  it("stands a visitor at the maze table, and lets them walk away from there", () => {
    const world = new HallWorld();
    const [ann, bob] = ["ANN", "BOB"].map((initials) => world.visit(initials));
    const table = standingPlace("table", 0);
    ann.atTable = true;
    for (const visitor of [ann, bob]) {
      visitor.stand("waka");
      world.run(1200);
    }
    assertEquals({
      ann: metresBetween(seenBy(bob, "ANN").pose, table),
      bob: metresBetween(seenBy(ann, "BOB").pose, standingPlace("waka", 0)),
      shown: bob.session.client!.crowd.firstAt("waka")?.initials,
    }, { ann: 0, bob: 0, shown: "ANN" });
    ann.stand(null);
    Object.assign(ann, { atTable: false, place: { ...table, z: table.z + 0.2 } });
    world.run(600);
    assertEquals(ann.told, []);
  });

  // A hello cannot take a hall's code for a game, or the other way round.
  it("has codes that no game can take", () => {
    const { manager } = new HallWorld();
    const game = new ScriptedClient(manager, "PUBLICHALL1").hello();
    const hall = new ScriptedClient(manager, "CLUB").hello({
      game: "hall",
      entry: { mode: "open", maze: null },
    });
    assertEquals({ game: game.closedFor, hall: hall.closedFor, rooms: manager.load.rooms }, {
      game: "noRoom",
      hall: "noRoom",
      rooms: 0,
    });
  });

  // The first release's hello still gets a co-op room.
  it("leaves half of a server's connections to games", () => {
    const world = new HallWorld(1, { connections: 4 });
    const troubles = times(3, () => world.visit().session.trouble?.reason);
    const players = times(2, () => new ScriptedClient(world.manager).hello());
    assertEquals({ troubles, refused: players.map(({ closedFor }) => closedFor) }, {
      troubles: [undefined, undefined, "busy"],
      refused: [null, null],
    });
  });

  // `deno task bench hall` runs many more.
  it("stays the same for everyone through lag, stalls, reloads and a restart", () => {
    for (let seed = 0; seed < 3; seed++) soakHall(seed, 30);
  });
});

describe("an impossible move", () => {
  const { mazeTable } = PROPS;
  const cases: Record<string, [requests: HallRequest[], z: number]> = {
    "a leap": [[AT_THE_DOOR, move(0, 0)], 2.3],
    "into the maze table": [[move(-1.4, mazeTable.z), move(-2.1, mazeTable.z)], mazeTable.z],
    "through the wall": [[move(0, 3), move(0, 3.6)], 3],
    "a leap from a cabinet": [[
      PLAYING,
      { type: "stand", cabinet: null, live: false, room: null },
      AT_THE_DOOR,
    ], -0.75],
  };
  for (const [name, [requests, z]] of Object.entries(cases)) {
    // Others see the last possible place, and the mover is told of it.
    it(`is refused: ${name}`, () => {
      const world = new HallWorld();
      const ann = world.visit("ANN");
      const raw = world.raw(...requests);
      world.run(1200);
      assertAlmostEquals(seenBy(ann, "RAW").pose.z, z, 0.011);
      assert(raw.heard.some(({ type }) => `${type}` === "moveRefused"), "the mover was not told");
    });
  }

  // Each stride is possible, but not so many.
  it("is refused: running", () => {
    const world = new HallWorld();
    const ann = world.visit("ANN");
    ann.act = (seconds) => times(3, () => ann.wander(world.random, seconds));
    world.run(10_000);
    assert(ann.told.includes("put back"), "three times walking speed was allowed");
  });
});

describe("a live screen", () => {
  // The entries have quotes, the separator and other scripts, and one needs many messages.
  it("reaches those who are there, and in full those who come later", () => {
    const world = new HallWorld();
    const ann = world.visit("ANN");
    const early = world.visit("BOB");
    const entries = [{ rows: times(200, () => '"#|\\é😀\n') }, [12, "up"]];
    ann.stand("waka");
    ann.session.screen.start(entries[0]);
    world.run(2500);
    ann.session.screen.append(entries[1]);
    world.run(300);
    assertEquals(seenBy(early, "ANN").screen, entries);
    assertEquals(seenBy(world.visit("CAT"), "ANN").screen, entries);
  });

  // Someone who idles at the title does not keep the screen from those who play.
  it("is that of the first who plays, and only that one is sent", () => {
    const world = new HallWorld();
    const [idle, ann, bob] = ["IDL", "ANN", "BOB"].map((initials) => world.visit(initials));
    for (const visitor of [idle, ann, bob]) {
      visitor.stand("waka");
      if (visitor !== idle) visitor.session.screen.start(visitor.look.initials);
      world.run(600);
    }
    const ranks = () => idle.names.map((name) => seenBy(idle, name).rank);
    assertEquals({ ranks: ranks(), sent: bob.takeSaid().includes("screen") }, {
      ranks: [2, 0, 1],
      sent: false,
    });
    ann.away = true;
    world.run(600);
    assertEquals({ ranks: ranks(), ann: seenBy(idle, "ANN").screen, bob: seenBy(idle, "BOB").screen }, {
      ranks: [1, 2, 0],
      ann: undefined,
      bob: ["BOB"],
    });
  });

  // A writer says when it is full, and a client that writes on is cut off.
  it("has a limit on its length", () => {
    const world = new HallWorld();
    const { screen } = world.visit("ANN").session;
    const half = "x".repeat(HALL_LIMITS.screenLength / 2);
    assertEquals([screen.append(1), screen.start(half + half), screen.start(half), screen.append(half)], [
      false,
      false,
      true,
      false,
    ]);
    const raw = world.raw(PLAYING, { type: "screen", text: "", start: true });
    times(121, () => raw.say({ type: "screen", text: "x".repeat(200) }));
    assertEquals(raw.closedFor, "oversized");
  });
});

describe("a bad client", () => {
  const messages: Record<string, object> = {
    "free text": { type: "emote", emote: "hello" },
    "long initials": { type: "look", initials: "ANNA", colour: 0, hat: "" },
    "an unknown cabinet": { type: "stand", cabinet: "constructor", live: true, room: null },
    "a short pose": { type: "move", pose: "AAA" },
    "a game's key": { type: "key", tick: 1, dir: "up" },
  };
  for (const [name, message] of Object.entries(messages)) {
    // Its figure goes, and the hall goes on.
    it(`is cut off alone: ${name}`, () => {
      const world = new HallWorld();
      const ann = world.visit("ANN");
      const raw = world.raw(AT_THE_DOOR);
      world.run(300);
      raw.say(message);
      world.run(300);
      assertEquals({ reason: raw.closedFor, names: ann.names, faults: world.faults }, {
        reason: "malformed",
        names: ["ANN"],
        faults: [],
      });
    });
  }

  // It sends every kind of message as fast as is allowed, and its screen starts anew again and again.
  it("adds under 3 KB a second to what others receive", () => {
    const world = new HallWorld();
    const ann = world.visit("ANN");
    const raw = world.raw(PLAYING);
    const flood = (step: number): void => {
      raw.say({ type: "screen", text: "x".repeat(200), start: step % 50 === 0 || undefined });
      raw.say({ type: "look", initials: "RAW", colour: step % 256, hat: "" });
      raw.say([{ type: "away" }, { type: "back" }, { type: "emote", emote: 0 }, { type: "pause" }][step % 4]);
      world.run(40);
    };
    times(300, flood);
    ann.network.heard.length = 0;
    times(500, flood);
    const bytesPerSecond = JSON.stringify(ann.network.heard).length / 20;
    assertEquals(
      { reason: raw.closedFor, harmless: bytesPerSecond < 3000 },
      { reason: null, harmless: true },
      `${bytesPerSecond} B/s`,
    );
  });

  // The limits are those of every room.
  it("is cut off for flooding, or for reading too slowly", () => {
    const world = new HallWorld();
    const ann = world.visit("ANN");
    const flooder = world.raw(...times(300, () => AT_THE_DOOR));
    const slow = world.raw(AT_THE_DOOR);
    slow.bufferedAmount = 2 ** 20;
    world.run(500);
    assertEquals({ flooder: flooder.closedFor, slow: slow.closedFor, names: ann.names }, {
      flooder: "flooding",
      slow: "slow",
      names: ["ANN"],
    });
  });
});

describe("a private hall's maker", () => {
  // Another tab, a reload and a restart do not let them back in, and the maker is still the maker.
  it("removes a visitor for good", () => {
    const world = new HallWorld();
    const [ann, bob, cat] = ["ANN", "BOB", "CAT"].map((initials) => world.visit(initials));
    const remove = ({ session }: SimulatedVisitor, at: number): void => {
      session.client!.remove(session.people[at]);
      world.run(400);
    };
    remove(bob, 2);
    assertEquals(ann.names, ["ANN", "BOB", "CAT"]);
    remove(ann, 1);
    world.restart(world.manager.save(CLUB)!, CLUB);
    bob.reload(true);
    const otherTab = world.visit("BOB", "CLUB", {}, bob.tab.browserStorage);
    world.run(1000);
    assertEquals({
      names: cat.names,
      reasons: [bob, otherTab].map(({ session }) => session.trouble?.reason),
      makers: [ann, cat].map(({ session }) => session.client!.isMaker),
    }, { names: ["ANN", "CAT"], reasons: ["removed", "removed"], makers: [true, false] });
  });

  // Its first visitor is like any other.
  it("does not exist in a public hall", () => {
    const world = new HallWorld();
    const [ann, bob] = ["ANN", "BOB"].map((initials) => world.visit(initials, null));
    ann.session.client!.remove(ann.session.people[1]);
    world.run(400);
    assertEquals({ maker: ann.session.client!.isMaker, names: bob.names }, {
      maker: false,
      names: ["ANN", "BOB"],
    });
  });
});
