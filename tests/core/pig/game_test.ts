import { assert, assertAlmostEquals, assertEquals, assertNotEquals, assertThrows } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { Die, DumbBot, OptimalBot, PigError, PigGame, ThresholdBot } from "../../../src/core/pig/public.ts";
import { finish, loadedGame, people, playScript, viewOf } from "./table.ts";

/** Checks that 60,000 draws fall evenly on the given values and on no other. */
function assertEven(values: number[], draw: (index: number) => number): void {
  const groups = Map.groupBy(Array.from({ length: 60_000 }, (_, index) => draw(index)), (value) => value);
  assertEquals([...groups.keys()].sort(), values);
  for (const { length } of groups.values()) assertAlmostEquals(length / 60_000, 1 / values.length, 0.007);
}

describe("Die", () => {
  // Every face comes up a sixth of the time.
  it("is fair", () => {
    const die = new Die(1);
    assertEven([1, 2, 3, 4, 5, 6], () => die.roll());
  });
});

describe("PigGame", () => {
  // The opening roll is no choice, so even an undecided person makes it.
  it("starts a turn with a roll, and reports it", () => {
    const move = loadedGame(people(2), [5]).advance();
    assertEquals(move, { type: "roll", face: 5, before: viewOf([0, 0], 0), after: viewOf([0, 0], 5) });
  });

  // Nobody holds before rolling, even in a replay.
  it("refuses a hold before the opening roll", () => {
    assertThrows(() => loadedGame(people(2), [5]).play("hold"), PigError, "before rolling");
  });

  // A hold adds the whole total, and earlier views keep their own scores.
  it("banks the total on a hold and passes the die", () => {
    const move = playScript(loadedGame(people(2), [5, 3]), "rr").play("hold");
    const after = { seat: 1, scores: [8, 0], turnTotal: 0 };
    assertEquals(move, { type: "hold", face: null, before: viewOf([0, 0], 8), after });
  });

  // A 1 costs the turn's total, but never what was banked.
  it("ends a turn on a 1 with nothing added", () => {
    const move = playScript(loadedGame(people(2), [6, 1, 4, 1]), "rhrr").play("roll");
    const after = { seat: 1, scores: [6, 0], turnTotal: 0 };
    assertEquals(move, { type: "bust", face: 1, before: viewOf([6, 0], 4), after });
  });

  // The die goes round the table and back to the first seat.
  it("takes turns in order", () => {
    const { moves } = playScript(loadedGame(people(3), [1]), "rrrr");
    assertEquals(moves.map(({ before }) => before.seat), [0, 1, 2, 0]);
  });

  // 100 at risk is not yet a win, and nobody gets a last turn after it is banked.
  it("is won at once by banking 100", () => {
    const game = playScript(loadedGame(people(2), [5]), "r".repeat(20));
    assertEquals(game.winner, null);
    game.play("hold");
    assert(game.winner === game.players[0]);
    assertEquals({ view: game.view, nextMove: game.advance() }, {
      view: viewOf([100, 0], 0),
      nextMove: undefined,
    });
    assertThrows(() => game.play("roll"), PigError, "game is won");
  });

  // One short of the goal is not enough.
  it("goes on at 99", () => {
    const game = playScript(loadedGame(people(2), [3]), `${"r".repeat(33)}h`);
    assertEquals({ scores: game.view.scores, winner: game.winner }, { scores: [99, 0], winner: null });
  });

  // Neighbouring seeds give every seat its share of starts.
  it("picks the starter at random", () => {
    const players = people(8);
    assertEven([0, 1, 2, 3, 4, 5, 6, 7], (seed) => new PigGame(players, seed).view.seat);
  });

  // The same bots may play again, since all randomness comes from the game.
  it("plays the same game from the same seed, and another from another", () => {
    const bots = [new DumbBot(), new OptimalBot(), new ThresholdBot(15), new DumbBot()];
    const movesOf = (seed: number): unknown => finish(new PigGame(bots, seed)).moves;
    assertEquals(movesOf(9), movesOf(9));
    assertNotEquals(movesOf(9), movesOf(10));
  });

  // Both limits are stated in the refusal.
  it("refuses fewer than two players, more than eight, or a bad seed", () => {
    for (const count of [0, 1, 9]) assertThrows(() => new PigGame(people(count), 1), PigError, "from 2 to 8");
    for (const seed of [-1, 0.5, 2 ** 32]) {
      assertThrows(() => new PigGame(people(2), seed), PigError, "A seed");
    }
  });
});
