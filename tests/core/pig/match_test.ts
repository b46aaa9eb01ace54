import { assert, assertEquals, assertThrows } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import {
  type Entrant,
  HumanPlayer,
  PigError,
  type PigGame,
  restoreMatch,
  saveMatch,
  startMatch,
} from "../../../src/core/pig/public.ts";
import * as fc from "fast-check";

const SAVED = {
  version: 1,
  lineUp: [{ kind: "human", name: "Ada" }, { kind: "threshold", threshold: 20 }],
  seed: 7,
  choices: "rrh",
};

const entrants: fc.Arbitrary<Entrant> = fc.oneof(
  fc.constantFrom<Entrant>({ kind: "human", name: "Zoë" }, { kind: "dumb" }, { kind: "optimal" }),
  fc.integer({ min: 1, max: 100 }).map((threshold): Entrant => ({ kind: "threshold", threshold })),
);

/** Plays until the game has that many moves or is won. People hold at 12. */
function playOn(game: PigGame, moves: number): PigGame {
  while (!game.winner && game.moves.length < moves) {
    if (game.current instanceof HumanPlayer) game.current.choose(game.view.turnTotal < 12 ? "roll" : "hold");
    game.advance();
  }
  return game;
}

describe("a saved match", () => {
  // Saves outlive releases, so version 1's text and the game that it means are pinned.
  it("keeps the format and the dice of version 1", () => {
    const match = restoreMatch(JSON.stringify(SAVED));
    assertEquals(match.game.moves.map(({ face }) => face), [5, 5, null]);
    assertEquals(saveMatch(match), JSON.stringify(SAVED));
  });

  // Saved after any move, the rest of the game is the same, the dumb bot's coin included.
  it("carries on exactly as the original does", () => {
    const check = (lineUp: Entrant[], seed: number, moves: number): void => {
      const match = startMatch(lineUp, seed);
      playOn(match.game, moves);
      const { game } = restoreMatch(saveMatch(match));
      assertEquals(game.view, match.game.view);
      assertEquals(playOn(game, 400).moves, playOn(match.game, 400).moves);
    };
    const lineUps = fc.array(entrants, { minLength: 2, maxLength: 8 });
    fc.assert(fc.property(lineUps, fc.nat(2 ** 32 - 1), fc.nat(300), check), { seed: 1, numRuns: 60 });
  });

  // Each fault is named, whether it lies in the shape, the values or the moves.
  it("is refused with the reason when a field is wrong", () => {
    const faults: [change: object, reason: string][] = [
      [{ version: 2, more: 1 }, "not of version 1"],
      [{ seed: undefined }, '"seed"'],
      [{ seed: -1 }, "A seed must be"],
      [{ "ex\x1btra": 1 }, '"extra"'],
      [{ choices: "rx" }, '"choices"'],
      [{ choices: "h" }, "before rolling"],
      [{ lineUp: [{ kind: "dumb" }] }, "from 2 to 8"],
      [{ lineUp: [{ kind: "dumb" }, { kind: "clever" }] }, '"lineUp.1.kind"'],
      [{ lineUp: [{ kind: "dumb" }, { kind: "dumb", name: "X" }] }, '"lineUp.1.name"'],
      [{ lineUp: [{ kind: "dumb" }, { kind: "threshold", threshold: 101 }] }, "from 1 to 100"],
      [{ lineUp: [{ kind: "dumb" }, { kind: "human", name: "" }] }, "A name needs"],
    ];
    for (const [change, reason] of faults) {
      assertThrows(() => restoreMatch(JSON.stringify({ ...SAVED, ...change })), PigError, reason);
    }
  });

  // Nothing may follow the winning hold.
  it("is refused when it goes on after the win", () => {
    const match = startMatch([{ kind: "dumb" }, { kind: "dumb" }], 1);
    assert(playOn(match.game, Infinity).winner);
    assertThrows(() => restoreMatch(saveMatch(match).replace('h"}', 'hr"}')), PigError, "game is won");
  });

  // Storage can hold anything, and only a PigError may come of it.
  it("is refused when it is not a save at all", () => {
    assertThrows(() => restoreMatch("{"), PigError, "not JSON");
    assertThrows(() => restoreMatch("null"), PigError, "not a JSON object");
    assertThrows(() => restoreMatch(" ".repeat(100_001)), PigError, "at most 100000");
    fc.assert(fc.property(fc.json(), (text) => void assertThrows(() => restoreMatch(text), PigError)), {
      seed: 1,
    });
  });
});
