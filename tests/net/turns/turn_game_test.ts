import { assert, assertEquals, assertThrows } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { type BotEntrant, recordOf, STAND_IN } from "../../../src/core/pig/mod.ts";
import { MAX_MOVES, REFUSALS, SETUP_REFUSALS, TURN_MS } from "../../../src/net/mod.ts";
import { ScriptedClient } from "../scripted_client.ts";
import { World } from "../world.ts";
import { arrive, type PigPlayer, PLAIN, playOut, startTable } from "./support.ts";

const withBots = (...bots: BotEntrant[]) => ({ bots, coach: false });

/** Two people whose game has begun: the one who starts, and the other. */
function startPair(world: World): [PigPlayer, PigPlayer] {
  const [first, second] = startTable(world, 2);
  return first.client.mayAct ? [first, second] : [second, first];
}

describe("a table before its game", () => {
  // One person is not enough, and a third who is not ready holds the two up.
  it("begins when all who are seated are ready", () => {
    const world = new World();
    const players = [arrive(world)];
    players[0].client.start();
    world.run(2 * TURN_MS);
    players.push(arrive(world), arrive(world));
    players[1].client.start();
    world.run(5000);
    assertEquals({ game: players[2].view.game, seconds: players[2].view.secondsLeft }, {
      game: null,
      seconds: 26,
    });
    players[2].client.start();
    world.run(500);
    assertEquals(players.map(({ view }) => view.game?.people), [[0, 1, 2], [0, 1, 2], [0, 1, 2]]);
  });

  // They keep their seat for the next game.
  it("begins without someone who is still not ready after 30 seconds", () => {
    const world = new World();
    const [idle, ...keen] = [arrive(world), arrive(world), arrive(world)];
    for (const { client } of keen) client.start();
    world.run(TURN_MS + 500);
    assertEquals({ people: idle.view.game?.people, seat: idle.view.seat }, { people: [1, 2], seat: 0 });
  });

  // Seven bots were asked for. The ninth person watches.
  it("has eight places, which people get before bots", () => {
    const setup = withBots(...Array(7).fill(STAND_IN));
    const kinds = (people: number) =>
      startTable(new World(), people, setup)[0].view.game!.first.players.map(({ kind }) => kind[0]).join("");
    assertEquals([1, 3, 8].map(kinds), ["httttttt", "hhhttttt", "hhhhhhhh"]);
    const world = new World();
    startTable(world, 8);
    const { seat, watchers, game } = arrive(world).view;
    assertEquals({ seat, watchers, people: game?.people.length }, { seat: null, watchers: 1, people: 8 });
  });

  // A guest is told why not, and so is the maker during a game.
  it("lets only its maker switch the coach on, between games", () => {
    const world = new World();
    const [maker, guest] = [arrive(world), arrive(world)];
    const ask = ({ client }: PigPlayer, coach: boolean) => {
      client.changeMaze({ bots: [], coach });
      world.run(500);
      return [client.takeMazeRefusal(), guest.view.maze.coach];
    };
    assertEquals(ask(guest, true), [SETUP_REFUSALS.notMaker, false]);
    assertEquals(ask(maker, true), [null, true]);
    for (const { client } of [maker, guest]) client.start();
    world.run(500);
    assertEquals(ask(maker, false), [SETUP_REFUSALS.tableInPlay, true]);
  });

  // The world's server refuses BAD. Anything longer is no message of this protocol.
  it("passes on initials, and no other text", () => {
    const world = new World();
    const players = [arrive(world), arrive(world), arrive(world)];
    ["ADA", "BAD", "HELLO"].forEach((initials, at) => players[at].client.setInitials(initials));
    world.run(500);
    assertEquals({
      initials: players[0].view.initials.slice(0, 3),
      refused: players.map(({ client }) => client.takeInitialsRefusal()),
      status: players[2].client.status,
    }, {
      initials: ["ADA", "", ""],
      refused: [false, true, false],
      status: { kind: "refused", reason: "malformed", message: REFUSALS.malformed },
    });
  });

  // Its hello names no game and no revision.
  it("turns away a client of the first release, and says why", () => {
    const world = new World();
    arrive(world);
    assertEquals(new ScriptedClient(world.manager).hello().heard, [
      { type: "refused", reason: "otherGame", message: REFUSALS.otherGame, game: "pig" },
    ]);
  });

  // A bot with a name would carry free text.
  it("refuses a setup that the game does not have", () => {
    const bad = [Array(8).fill(STAND_IN), [{ kind: "threshold", threshold: 0 }], [{
      kind: "human",
      name: "Hi",
    }]];
    const reasons = bad.map((bots) =>
      new ScriptedClient(new World().manager).hello({
        game: "pig",
        entry: { mode: "open", maze: { ...PLAIN, bots } },
      }).closedFor
    );
    assertEquals(reasons, ["malformed", "malformed", "malformed"]);
  });
});

describe("a game of turns", () => {
  // Out of turn, from a watcher, a hold before the opening roll, for another game, and the same roll twice.
  it("takes only the mover's choice about the present position", () => {
    const world = new World();
    const entry = { mode: "open", maze: PLAIN };
    const clients = [0, 1].map(() =>
      new ScriptedClient(world.manager).hello({ game: "pig", entry }).say({ type: "start" })
    );
    world.run(200);
    const late = arrive(world);
    const { id, mover } = late.view.game!;
    const [own, other] = mover === 0 ? clients : clients.toReversed();
    const roll = { type: "act", game: id, at: 0, action: "roll" };
    other.say(roll);
    new ScriptedClient(world.manager).hello({ game: "pig", entry }).say(roll);
    own.say({ ...roll, action: "hold" }).say({ ...roll, game: id + 1 }).say({ ...roll, at: 1 });
    world.run(200);
    assertEquals(late.moves, []);
    own.say(roll).say(roll);
    world.run(200);
    assertEquals(late.moves.length, 1);
  });

  // The bot holds at 20 and only then, and does not wait again in the next turn.
  it("has a bot decide for a person after 30 silent seconds, until they act again", () => {
    const world = new World();
    const [silent, other] = startPair(world);
    world.run(TURN_MS);
    assertEquals({ moves: other.moves, standIns: other.view.standIns }, { moves: [], standIns: [] });
    other.think = () => other.move(2);
    world.run(TURN_MS + 5000);
    const { game, seat } = silent.view;
    const choices = recordOf(game!.first, game!.moves, String).game.moves.filter(({ before }) =>
      before.seat === seat
    );
    assert(choices.length > 12 && choices.some(({ type }) => type === "hold"), "the bot made too few moves");
    assertEquals(choices.filter(({ type, before }) => (type === "hold") !== before.turnTotal >= 20), []);
    assertEquals(other.view.standIns, [seat!]);

    silent.client.takeOver();
    world.until(() => silent.client.mayAct);
    const { length } = other.moves;
    world.run(TURN_MS - 2000);
    assertEquals({ moves: other.moves.length, standIns: other.view.standIns }, {
      moves: length,
      standIns: [],
    });
  });

  // A newcomer then takes the seat, and its score, over.
  it("has a bot move at once for someone who has left", () => {
    const world = new World();
    const [leaver, other] = startPair(world);
    const { seat } = leaver.view;
    leaver.client.leave();
    world.run(2000);
    assertEquals({ moves: other.moves.length, standIns: other.view.standIns }, {
      moves: 1,
      standIns: [seat],
    });
    const newcomer = arrive(world);
    assertEquals({ seat: newcomer.view.seat, standIns: other.view.standIns }, { seat, standIns: [] });
    playOut(world, [newcomer, other]);
  });

  // The second game has another id, and begins only when both have asked for it.
  it("plays against every kind of bot, and again on a rematch", () => {
    const world = new World();
    const players = startTable(world, 2, withBots({ kind: "dumb" }, STAND_IN, { kind: "optimal" }));
    playOut(world, players);
    const first = players[0].view.game!;
    players[0].client.start();
    world.run(5000);
    assertEquals({ id: players[1].view.game?.id, between: players[1].view.betweenGames }, {
      id: first.id,
      between: true,
    });
    players[1].client.start();
    world.run(500);
    const { id, state } = players[0].view.game!;
    assertEquals({ same: id === first.id, scores: state.view.scores }, {
      same: false,
      scores: [0, 0, 0, 0, 0],
    });
  });

  // Two others have begun the next game by the time that the player is back.
  it("keeps a result for a player who was cut off", () => {
    const world = new World();
    const [absent, ...others] = startTable(world, 3);
    for (const player of [absent, ...others]) player.think = () => player.move(20);
    world.until(() => Math.max(...absent.view.game!.state.view.scores) > 60);
    absent.offline = true;
    absent.cut();
    playOut(world, others);
    const game = others[0].view.game!.record();
    for (const { client } of others) client.start();
    world.until(() => others[0].view.started);
    absent.offline = false;
    world.until(() => absent.view.lastPlayed);
    assertEquals(absent.view.lastPlayed?.game, game);
  });

  // The saved room is three moves old, as after a crash. The clients go back with it.
  it("carries on from a saved room", () => {
    const world = new World();
    const players = startPair(world);
    players[0].client.setInitials("ADA");
    for (const player of players) player.think = () => player.move(20);
    world.until(() => players[0].moves.length === 5);
    const saved = world.manager.save("ROOM")!;
    world.until(() => players[0].moves.length >= 8);
    for (const player of players) player.think = () => {};
    world.restart(saved);
    world.run(3000);
    const { game, initials } = JSON.parse(saved).state;
    assertEquals(players.map(({ moves }) => moves), [game.moves, game.moves]);
    assertEquals(players[1].view.initials, initials);
    playOut(world, players);
  });

  // Its first move is a hold.
  it("refuses a saved game that breaks the rules", () => {
    const world = new World();
    startPair(world);
    const damaged = world.manager.save("ROOM")!.replace('"moves":[]', '"moves":[0]');
    assertThrows(() => world.restart(damaged), Error, "hold before rolling");
  });

  // Two people who only ever bust would otherwise grow the room for ever.
  it("is finished by bots after 5,000 moves", () => {
    const world = new World();
    const [player] = startPair(world);
    world.restart(world.manager.save("ROOM")!.replace('"moves":[]', `"moves":[${Array(MAX_MOVES).fill(1)}]`));
    world.run(5000);
    assertEquals(player.view.standIns, [0, 1]);
    world.until(() => player.view.game?.mover === null);
  });

  // The link swallows one move, which a real one never does.
  it("is fetched again by a client that has missed a move", () => {
    const world = new World();
    const players = startPair(world);
    players[1].tamper = (text) => text.startsWith('{"type":"move","at":0,') ? null : text;
    players[0].move(20);
    playOut(world, players);
    assertEquals(players[1].moves, players[0].moves);
    assertEquals(players[1].said.filter((text) => text.includes("mend")).length, 1);
  });
});
