import { assert, assertEquals, assertMatch } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { DIRECTIONS, Random } from "../../../../src/core/shared/mod.ts";
import {
  buildLevel,
  BUILT_IN_MAZES,
  contentAt,
  Environment,
  EnvSession,
  isCentred,
  type Level,
  MAX_BATCH,
  MAX_REQUEST_CHARS,
  newGame,
  step,
  teamScore,
} from "../../../../src/core/waka/mod.ts";
import { levelOf, runUntil } from "../../../support/waka.ts";

const RESET = { type: "reset", seed: 1 };
const go = (action: unknown) => ({ type: "step", action });
const batch = (...requests: unknown[]) => ({ type: "batch", requests });

function open(level: Level) {
  const session = new EnvSession(level);
  return (request: unknown) =>
    JSON.parse(session.answer(typeof request === "string" ? request : JSON.stringify(request)));
}

describe("an environment", () => {
  // Random keys, legal or not, in mazes with tunnels and double speed. Plain `step` plays the same keys beside it.
  it("plays the same game as step, and stops on a centre with the map as it stands", () => {
    const contents: Record<string, string> = { 0: "empty", 7: "fruit", 8: "superFruit", 9: "soda" };
    for (const [seed, { source }] of BUILT_IN_MAZES.entries()) {
      const level = buildLevel(source);
      const random = new Random(seed);
      const environment = new Environment(level, seed);
      let game = runUntil(level, newGame(level, { seed }), ({ phase }) => phase === "playing");
      let rewards = 0;
      while (!environment.ended) {
        assert(isCentred(game.players[0]) && game.phase === "playing");
        const action = DIRECTIONS[random.below(4)];
        rewards += environment.step(action);
        for (let keys = [action]; game.tick < environment.game.tick; keys = []) {
          game = step(level, game, keys);
        }
        assertEquals({ ...environment.game, events: [] }, { ...game, events: [] });
      }
      const { grid } = environment.observe();
      assertEquals(rewards, teamScore(game));
      assertEquals(
        grid.map((tiles) => [...tiles].map((tile) => contents[tile] ?? "wall")),
        grid.map((tiles, row) => [...tiles].map((_, column) => contentAt(level, game, [column, row]))),
      );
    }
  });
});

describe("the protocol of waka env", () => {
  // Other programs rely on every one of these fields.
  it("answers a reset, a step into a wall, and the winning step", () => {
    const ask = open(levelOf("####### #p..#c# #######"));
    assertEquals(ask(RESET), {
      observation: {
        grid: ["1111111", "1077101", "1111111"],
        waka: { cell: [1, 1], dir: "left" },
        ghosts: [{ kind: "chaser", cell: [5, 1], dir: null, frightened: false }],
        legal: ["right"],
        lives: 3,
      },
      reward: 0,
      terminated: false,
      truncated: false,
      info: { seed: 1, tick: 120, score: 0, won: false },
    });
    const steps = ["up", "right", "right"].map((action) => ask(go(action)));
    assertEquals(
      steps.map(({ observation, reward, terminated }) => [observation.grid[1], reward, terminated]),
      [
        ["1077101", 0, false],
        ["1007101", 10, false],
        ["1000101", 10, true],
      ],
    );
    assertEquals({ tick: steps[0].info.tick, won: steps[2].info.won }, { tick: 136, won: true });
    assertMatch(ask(go("left")).error, /has ended/);
  });

  // The ghost walks into Waka, who has just eaten a SuperFruit.
  it("shows a frightened ghost, and leaves out an eaten one", () => {
    const ask = open(levelOf("######## #p8_c#.# ########"));
    ask(RESET);
    const [first, second] = [ask(go("right")), ask(go("right"))];
    assertEquals(
      {
        frightened: first.observation.ghosts[0].frightened,
        ghosts: second.observation.ghosts,
        reward: second.reward,
      },
      { frightened: true, ghosts: [], reward: 200 },
    );
  });

  // Waka stands still, with no ghost to catch him.
  it("truncates a game that is never decided", () => {
    const ask = open(levelOf("#### #p.# ####"));
    let answer = ask(RESET);
    while (!answer.truncated) answer = ask(go("left"));
    assertEquals({ terminated: answer.terminated, tick: answer.info.tick }, {
      terminated: false,
      tick: 36_120,
    });
  });

  // One session gets the bad lines and the other does not, and both then play on alike.
  it("refuses a bad line, and changes nothing", () => {
    const level = buildLevel(BUILT_IN_MAZES[0].source);
    const ask = open(level);
    const clean = open(level);
    assertMatch(ask(go("left")).error, /not begun/);
    assertEquals(ask(RESET), clean(RESET));
    const faults: [unknown, RegExp][] = [
      ["", /not JSON/],
      [[RESET], /is an object/],
      [null, /not null/],
      [{ type: "jump" }, /"jump" is not a request type/],
      [go("UP"), /^Tick 120: "UP" is not a move. A move is "up", "left", "down" or "right"/],
      [{ type: "step" }, /undefined is not a move/],
      ...[-1, 0.5, "1", 2 ** 32].map((seed): [unknown, RegExp] => [{ type: "reset", seed }, /A seed is/]),
      [{ type: "batch" }, /needs "requests"/],
      [batch(...Array(MAX_BATCH + 1).fill(null)), /at most 1024/],
      [batch(go("left"), go("left")), /^Game 1: The game has not begun/],
      [batch(batch()), /^Game 0: "batch" is not/],
      [" ".repeat(MAX_REQUEST_CHARS + 1), /at most 100000 characters/],
    ];
    for (const [request, message] of faults) assertMatch(ask(request).error, message);
    assertEquals(ask(go("left")), clean(go("left")));
  });

  // The third game is left alone, and a reset without a seed takes the next one.
  it("steps the games of a batch as it would each alone", () => {
    const level = buildLevel(BUILT_IN_MAZES[0].source);
    const ask = open(level);
    const alone = (seed: number, action: string) => {
      const ask = open(level);
      ask({ type: "reset", seed });
      return ask(go(action));
    };
    ask(batch(RESET, { type: "reset" }, RESET));
    assertEquals(ask(batch(go("left"), go("right"), null)).results, [
      alone(1, "left"),
      alone(2, "right"),
      null,
    ]);
  });
});
