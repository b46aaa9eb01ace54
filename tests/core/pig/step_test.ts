import { assertEquals, assertThrows } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { isWon, PigError, recordOf, startMatch, step } from "../../../src/core/pig/mod.ts";

describe("the reducer of Pig", () => {
  // The position is frozen, so a change to it would throw.
  it("makes each kind of move, and leaves its position as it was", () => {
    const view = Object.freeze({ seat: 1, scores: Object.freeze([10, 20]), turnTotal: 7 });
    assertEquals([4, 1, null].map((face) => step(view, face).after), [
      { seat: 1, scores: [10, 20], turnTotal: 11 },
      { seat: 0, scores: [10, 20], turnTotal: 0 },
      { seat: 0, scores: [10, 27], turnTotal: 0 },
    ]);
  });

  // Points at risk win nothing, and the winner keeps the turn.
  it("ends the game when 100 are banked", () => {
    const view = { seat: 1, scores: [10, 93], turnTotal: 7 };
    const { after } = step(view, null);
    assertEquals({ before: isWon(view), after: isWon(after), seat: after.seat }, {
      before: false,
      after: true,
      seat: 1,
    });
    assertThrows(() => step(after, 3), PigError, "once the game is won");
  });

  // An online game is only its faces and holds.
  it("gives an online game the moves and names that PigGame gives", () => {
    const players = [{ kind: "dumb" }, { kind: "threshold", threshold: 20 }, {
      kind: "threshold",
      threshold: 5,
    }] as const;
    for (let seed = 0; seed < 20; seed++) {
      const { game } = startMatch(players, seed);
      const first = { players, view: game.view };
      while (game.advance());
      const online = recordOf(first, game.moves.map(({ face }) => face ?? 0), String).game;
      assertEquals(online.moves, game.moves);
      assertEquals(online.players.map(({ name }) => name), ["Bot #0", "Bot #1", "Bot #2"]);
    }
  });
});
