import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import * as v from "valibot";
import { CountSchema, type GameConfig, type GameTypes } from "../../src/core/shared/mod.ts";
import { PAUSE_MS } from "../../src/net/mod.ts";
import { ScriptedClient } from "./scripted_client.ts";
import { type SimulatedClient, Simulation } from "./world.ts";

// Three players add 0, 1 or 2 to counts of their own, and the first to reach the target wins.

const StateSchema = v.object({
  tick: CountSchema,
  phase: v.picklist(["opening", "playing", "over"]),
  phaseAge: CountSchema,
  counts: v.array(CountSchema),
  events: v.array(v.object({ seat: CountSchema, count: CountSchema })),
});

type State = v.InferOutput<typeof StateSchema>;

interface Counter extends GameTypes {
  setup: { target: number };
  state: State;
  input: 0 | 1 | 2;
  outcome: { seed: number; winner: number };
  frame: { counts: number[] };
}

const OPENING_TICKS = 30;
const RESULT_TICKS = 180;

function startAt(tick: number): State {
  return { tick, phase: "opening", phaseAge: 0, counts: [0, 0, 0], events: [] };
}

function step(target: number, state: State, inputs: readonly (number | null)[]): State {
  const next: State = { ...state, tick: state.tick + 1, phaseAge: state.phaseAge + 1, events: [] };
  if (state.phase === "over") return next.phaseAge < RESULT_TICKS ? next : startAt(next.tick);
  if (state.phase === "opening") {
    return next.phaseAge < OPENING_TICKS ? next : { ...next, phase: "playing", phaseAge: 0 };
  }
  next.counts = state.counts.map((count, seat) => count + (inputs[seat] ?? 0));
  next.events = next.counts.flatMap((count, seat) => inputs[seat] ? [{ seat, count }] : []);
  return Math.max(...next.counts) < target ? next : { ...next, phase: "over", phaseAge: 0 };
}

const COUNTER: GameConfig<Counter> = {
  id: "counter",
  seats: 3,
  minPlayers: 2,
  resultTicks: RESULT_TICKS,
  schemas: {
    setup: v.object({ target: CountSchema }),
    state: StateSchema,
    input: v.picklist([0, 1, 2]),
    outcome: { seed: CountSchema, winner: CountSchema },
  },
  trim: ({ target }) => ({ target }),
  rules: ({ target }) => ({
    weight: 1,
    start: () => startAt(0),
    step: (state, inputs) => step(target, state, inputs),
    stage: ({ phase }) => phase,
    accepts: ({ phase }) => phase === "playing",
    outcome: (_first, { counts }) => ({ seed: 0, winner: counts.indexOf(Math.max(...counts)) }),
    eventId: (_state, { seat, count }) => `${seat} ${count}`,
    bot: () => ({ press: ({ tick }) => tick % 20 === 0 ? 1 : null }),
    smoother({ counts }) {
      const frame = { counts };
      return { frame, update: (shown) => frame.counts = shown.counts };
    },
  }),
};

/** Players at 200 ms from the server, in a game that is being played. */
function startGame(
  target: number,
  count = 3,
): { world: Simulation<Counter>; players: SimulatedClient<Counter>[] } {
  const world = new Simulation(COUNTER);
  const players = Array.from(
    { length: count },
    () => world.enter({ mode: "open", maze: { target } }, { roundTripMs: 200, jitterMs: 40 }),
  );
  for (const { client } of players) client.start();
  world.until(() => players.every(({ view }) => view.confirmed.phase === "playing"));
  return { world, players };
}

describe("a counter game for three", () => {
  // Everyone who is seated must be ready, and the fourth to come watches.
  it("seats three players, and starts when all are ready", () => {
    const world = new Simulation(COUNTER);
    const players = [0, 1, 2, 3].map(() => world.enter({ mode: "open", maze: { target: 5 } }));
    assertEquals(players.map(({ view }) => view.seat), [0, 1, 2, null]);
    const statuses = players.slice(0, 3).map(({ client }) => {
      client.start();
      world.run(500);
      return players[3].status;
    });
    assertEquals(statuses, ["lobby", "lobby", "playing"]);
  });

  // The others hear of it a round trip later, and roll back to count it. Each event is given once.
  it("shows a player's input at once, and the others' after a rollback", () => {
    const { world, players } = startGame(5);
    const events: unknown[] = [];
    players[0].watch = (_view, now) => events.push(...now);
    players[2].client.tick(2);
    assertEquals(players.map(({ view }) => view.counts), [[0, 0, 0], [0, 0, 0], [0, 0, 2]]);
    world.run(1000);
    assertEquals(players.map(({ view }) => view.counts), Array(3).fill([0, 0, 2]));
    assertEquals(events, [{ seat: 2, count: 2 }]);
  });

  // One player reloads on the way. No checksum ever disagrees, and the next game starts by itself.
  it("gives everyone the same result", () => {
    const { world, players } = startGame(60);
    players.forEach((player, seat) => player.steer = () => world.random.below(6) ? null : seat === 1 ? 2 : 1);
    world.run(1000);
    players[2].reload();
    world.until(() => players.every(({ client }) => client.view?.result));
    const { result } = players[0].view;
    assertEquals({ winner: result?.winner, maze: result?.maze }, { winner: 1, maze: { target: 60 } });
    for (const { view, said } of players) {
      assertEquals({ result: view.result, mended: said.join().includes("mend") }, { result, mended: false });
    }
    world.until(() => players[0].view.confirmed.phase === "opening");
    assertEquals({ counts: players[0].view.counts, faults: world.faults }, { counts: [0, 0, 0], faults: [] });
  });

  // Two are enough to begin, and only the bot presses anything.
  it("has its own bot play an empty seat", () => {
    const { world, players: [{ client }] } = startGame(5, 2);
    world.until(() => client.view?.result);
    const { seats, counts } = client.view!;
    assertEquals({ bots: seats.map(({ bot }) => bot), counts }, {
      bots: [false, false, true],
      counts: [0, 0, 5],
    });
  });

  // Each of the two who paused is told of the other's pause.
  it("carries on without every player whose pause has had its time", () => {
    const { world, players } = startGame(1000);
    for (const { client } of players.slice(1)) client.pause();
    world.run(PAUSE_MS + 1000);
    assertEquals(players.map(({ client: { status } }) => status.kind === "paused" && status.by), [1, 2, 1]);
    players[0].client.carryOn();
    world.run(1000);
    assertEquals(players[0].view.seats.map(({ bot }) => bot), [false, true, true]);
  });

  // A maze is no setup here, and a direction is no input. An input of 0 is one, although it is falsy.
  it("checks messages against its own schemas", () => {
    const { world, players } = startGame(5);
    const withMaze = new ScriptedClient(world.manager, "MAZE").hello();
    const withDirection = new ScriptedClient(world.manager).hello({ entry: { mode: "join" } })
      .say({ type: "key", tick: 1, dir: "up" });
    assertEquals(
      { withMaze: withMaze.closedFor, withDirection: withDirection.closedFor },
      { withMaze: "malformed", withDirection: "malformed" },
    );
    players[0].client.tick(0);
    world.run(1000);
    assert(players[1].heard.some((message) => message.type === "key" && message.press[2] === 0));
  });
});
