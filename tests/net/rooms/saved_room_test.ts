import { assert, assertEquals, assertThrows } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { DIRECTIONS } from "../../../src/core/shared/mod.ts";
import {
  buildLevel,
  BUILT_IN_MAZES,
  coopReplay,
  InputLog,
  newGame,
  step,
} from "../../../src/core/waka/mod.ts";
import { KEEP_MS, RETURN_MS } from "../../../src/net/mod.ts";
import sample from "../samples/saved_room_v1.json" with { type: "text" };
import { ScriptedClient } from "../scripted_client.ts";
import { ENDLESS, mazeOf, type SimulatedClient, World } from "../world.ts";

const SHORT = mazeOf("####### #....p# ####### #m____# #######");
const ANN = { token: "ann-0123456789abcdef", initials: "ANN" };
const BOB = { token: "bob-0123456789abcdef", initials: "BOB" };

function isRunning({ client: { status } }: SimulatedClient): boolean {
  return status.kind === "playing" && status.countdown === 0;
}

describe("a restored room", () => {
  // The save is three seconds old, as after a kill. The replay proves that no key was lost or doubled.
  it("gives both their seats and the same game after a 3-2-1, and a true replay at its end", () => {
    const world = new World();
    const players = world.startPair(BUILT_IN_MAZES[0]);
    for (const player of players) {
      player.steer = () => world.random.below(15) === 0 ? DIRECTIONS[world.random.below(4)] : null;
    }
    world.run(4000);
    const saved = world.manager.save("ROOM")!;
    world.run(3000);
    world.restart(saved);
    const countdowns = new Set<number>();
    world.until(() => players[0].status === "connecting");
    world.until(() => {
      const { status } = players[0].client;
      if (status.kind === "playing") countdowns.add(status.countdown);
      return countdowns.has(3) && isRunning(players[0]);
    });
    const { present } = JSON.parse(saved).state.authority;
    assertEquals({
      seats: players.map(({ view }) => view.seat),
      confirmed: players.map(({ view }) => view.confirmed.tick),
      counted: [3, 2, 1].every((beat) => countdowns.has(beat)),
    }, { seats: [0, 1], confirmed: [present, present], counted: true });

    world.until(() => players[0].view.lastPlayed);
    const result = players[0].view.lastPlayed!;
    const { source, options, keys, ticks } = coopReplay(result)!;
    const level = buildLevel(source);
    const log = InputLog.fromTracks(keys, ticks)!;
    let game = newGame(level, options);
    while (game.tick < ticks) game = step(level, game, log.inputsAt(game.tick + 1));
    assertEquals(game, result.game);
    assertEquals(players.flatMap(({ said }) => said).filter((text) => text.includes("mend")), []);
  });

  // The fruit that was eaten after the save is back, and sounds again.
  it("sounds what happens a second time", () => {
    const world = new World();
    const [host] = world.startPair(SHORT);
    let bites = 0;
    host.watch = (_view, events) => bites += events.filter(({ type }) => type === "ate").length;
    const saved = world.manager.save("ROOM")!;
    world.until(() => host.view.result);
    world.restart(saved);
    world.until(() => !host.view.result);
    world.until(() => host.view.result);
    assertEquals(bites, 8);
  });

  // A stranger who is quicker than the partner gets no seat.
  it("waits for the partner, and then lets the bot play", () => {
    const world = new World();
    const [host, partner] = world.startPair();
    world.run(1000);
    partner.offline = true;
    world.restart();
    const stranger = world.enter({ mode: "join" });
    world.run(RETURN_MS - 2000);
    assertEquals({ host: host.status, stranger: stranger.view.seat }, { host: "paused", stranger: null });
    world.run(3000);
    assertEquals({ running: isRunning(host), bot: host.view.seats[1].bot }, { running: true, bot: true });
  });

  // Only the player who paused may end the pause.
  it("keeps a pause, and a lobby's ready player", () => {
    const world = new World();
    const host = world.enter({ mode: "create", maze: ENDLESS });
    host.client.start();
    world.run(100);
    world.restart();
    const partner = world.enter({ mode: "join" });
    partner.client.start();
    world.until(() => isRunning(host));
    partner.client.pause("dialog");
    world.run(100);
    partner.offline = true;
    world.restart();
    world.run(RETURN_MS + 2000);
    assertEquals({ status: host.status, cause: host.view.seats[1].pauseCause }, {
      status: "paused",
      cause: "dialog",
    });
  });

  // Like any other room.
  it("closes if nobody comes back", () => {
    const world = new World();
    for (const player of world.startPair()) player.offline = true;
    world.restart();
    world.run(KEEP_MS + 1000);
    assertEquals(world.manager.save("ROOM"), null);
  });
});

describe("a saved room", () => {
  // Neither a seat's token nor a board's.
  it("holds no secret, and does not change while the room stands still", () => {
    const world = new World();
    const players = world.startPair();
    players[0].client.publishAs(ANN);
    players[0].client.pause();
    world.run(1000);
    const saved = world.manager.save("ROOM")!;
    assert(saved.includes(ANN.initials));
    assertEquals(
      [ANN, ...players.map(({ client }) => client)].filter(({ token }) => saved.includes(token)),
      [],
    );
    world.run(5000);
    assertEquals(world.manager.save("ROOM"), saved);
  });

  // The sample was saved in mid-game, and must open for as long as version 1 does.
  it("opens from version 1", () => {
    const world = new World();
    world.restart(sample);
    const client = new ScriptedClient(world.manager).hello({ token: "second-0123456789" });
    world.run(100);
    assertEquals({ seat: client.last("room").seat, schedule: client.last("room").schedule }, {
      seat: 1,
      schedule: { tick: JSON.parse(sample).state.authority.present, fromMs: null },
    });
  });

  // Nothing of it is left in the manager.
  it("is refused if it is damaged, newer or of an unknown game", () => {
    const { manager } = new World();
    const changes = [['"version": 1', '"version": 2'], ['"coop"', '"chess"'], ['"lives"', '"hives"']];
    const farOff = sample.replace(/"present": \d+/, '"present": 1000000000');
    for (
      const text of [
        sample.slice(0, 500),
        farOff,
        ...changes.map(([from, to]) => sample.replace(from, to)),
      ]
    ) {
      assertThrows(() => manager.restore("ROOM", text), Error);
    }
    assertEquals(manager.load.rooms, 0);
  });

  // It takes no more than a new room would.
  it("is not restored on a full server", () => {
    const { manager } = new World(1, { rooms: 1 });
    new ScriptedClient(manager, "OTHER").hello();
    assertEquals(manager.restore("ROOM", sample), false);
  });
});

describe("a finished game", () => {
  const initialsOf = ({ published }: World) =>
    published.map(({ players }) => players.map((player) => player?.initials ?? "-").join("+"));

  // One agrees before the game. The other agrees at the result, after a restart.
  it("is published with each player who has agreed, as soon as they have", () => {
    const world = new World();
    const [host, partner] = world.startPair(SHORT);
    host.client.publishAs(ANN);
    world.until(() => host.view.result);
    world.restart();
    world.run(1000);
    assertEquals(initialsOf(world), ["ANN+-"]);
    partner.client.publishAs(BOB);
    world.run(1000);
    assertEquals(initialsOf(world), ["ANN+-", "ANN+BOB"]);
  });

  // One takes it back, one never agrees, and the one who does agree only watches.
  it("is not published without a player's agreement", () => {
    const world = new World();
    const [host, partner] = world.startPair(SHORT);
    host.client.publishAs(ANN);
    host.client.publishAs(null);
    world.enter({ mode: "join" }).client.publishAs(BOB);
    world.until(() => host.view.result);
    assertEquals(
      { published: world.published, said: partner.said.filter((text) => text.includes("player")) },
      {
        published: [],
        said: [],
      },
    );
  });

  // The partner hides the tab, and the bot plays on.
  it("is not published if the bot played much of it", () => {
    const world = new World();
    const { name, source } = BUILT_IN_MAZES[0];
    const [host, partner] = world.startPair({
      name,
      source: { ...source, settings: { ...source.settings, lives: 6 } },
    });
    host.client.publishAs(ANN);
    partner.client.setAway(true);
    world.until(() => host.view.lastPlayed);
    assertEquals(initialsOf(world), []);
  });

  // Its welcome names no revision, and it would end the connection at an unknown request.
  it("is not offered to an earlier server", () => {
    const world = new World();
    const [host] = world.startPair();
    host.tamper = (text) => text.replace(/"revision":\d+,/, "");
    host.reload();
    host.client.publishAs(ANN);
    world.run(1000);
    assertEquals({ status: host.status, leaked: host.said.join().includes(ANN.token) }, {
      status: "playing",
      leaked: false,
    });
  });
});
