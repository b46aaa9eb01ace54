import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { advise, DumbBot, OptimalBot, PigGame, review, Solver } from "../../../src/core/pig/public.ts";
import { finish, loadedGame, people, playScript, viewOf } from "./table.ts";

const solver = Solver.shared;
while (!solver.work());

describe("advise", () => {
  // A frame is never made to wait for the solve.
  it("gives nothing until it has solved the game, a slice at each call", () => {
    const fresh = new Solver();
    assertEquals(review(loadedGame(people(2), [2]), fresh), undefined);
    let calls = 1;
    while (!advise(viewOf([0, 0], 0), fresh)) calls++;
    assert(calls > 100);
  });

  // The mover sits in seat 1 here, so the chances must be by seat and not by turn.
  it("gives two players their exact chances and the best move", () => {
    const { chances, odds } = advise({ seat: 1, scores: [49, 41], turnTotal: 22 })!;
    assertAlmostEquals(chances[1], 0.6023, 5e-5);
    assertAlmostEquals(chances[0], 0.3977, 5e-5);
    assertEquals(odds?.best, "hold");
  });

  // A total that wins is a certainty, and a won game has no next move.
  it("is certain when a hold wins, and has no move after it", () => {
    assertEquals(advise(viewOf([90, 99, 5], 10))!.chances, [1, 0, 0]);
    assertEquals(advise({ seat: 1, scores: [3, 104], turnTotal: 0 }), { chances: [0, 1], odds: null });
  });

  // Level players are ranked by who rolls sooner, and the move is judged against the leader.
  it("shares one whole chance among three or more", () => {
    const { chances, odds } = advise({ seat: 2, scores: [30, 30, 30, 70], turnTotal: 0 })!;
    assertAlmostEquals(chances.reduce((a, b) => a + b), 1, 1e-12);
    assert(chances[3] > chances[2] && chances[2] > chances[0] && chances[0] > chances[1]);
    assertEquals(odds, solver.odds(30, 70, 0));
  });

  // The estimate for four players is compared with who really wins, in tenths of the scale.
  it("estimates a table of four to within six points of real games", () => {
    const bots = Array.from({ length: 4 }, () => new OptimalBot());
    const forecasts = Array.from({ length: 6000 }, (_, seed) => {
      const { moves, view } = finish(new PigGame(bots, seed));
      const { chances } = advise(moves[Math.min(seed % 120, moves.length - 1)].before)!;
      return chances.map((chance, seat) => ({ chance, error: chance - Number(seat === view.seat) }));
    }).flat();
    for (const group of Map.groupBy(forecasts, ({ chance }) => Math.floor(chance * 9.999)).values()) {
      assertAlmostEquals(group.reduce((sum, { error }) => sum + error, 0) / group.length, 0, 0.06);
    }
  });
});

describe("review", () => {
  // The chart runs from the opening chance to the result, with a point for every move.
  it("charts the chance over a whole game", () => {
    const game = finish(new PigGame([new OptimalBot(), new DumbBot()], 3));
    const { chances } = review(game)!;
    assertEquals(chances.length, game.moves.length + 1);
    assertAlmostEquals(chances[0][game.moves[0].before.seat], 0.530593, 5e-7);
    assertEquals(chances.at(-1)![game.view.seat], 1);
  });

  // Seat 0 rolls on 24 and gets away with it; seat 1 holds on 2, which costs more.
  it("lists wrong decisions by their cost, whatever the die did", () => {
    const { mistakes } = review(playScript(loadedGame(people(2), [6, 6, 6, 6, 6, 2]), "rrrrrhrh"))!;
    assertEquals(mistakes.map(({ move, view, best }) => [move, view.seat, best]), [[7, 1, "roll"], [
      4,
      0,
      "hold",
    ]]);
    const { roll, hold } = solver.odds(0, 0, 24);
    assertEquals(mistakes[1].cost, hold! - roll);
  });

  // The coach and the optimal bot never disagree, at a table of any size.
  it("finds no fault with the optimal bot", () => {
    for (let seats = 2; seats <= 8; seats++) {
      const bots = Array.from({ length: seats }, () => new OptimalBot());
      assertEquals(review(finish(new PigGame(bots, seats)))!.mistakes, []);
    }
  });
});
