import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import { DIRECTIONS } from "../../../../src/core/shared/directions.ts";
import { Lookahead } from "../../../../src/core/waka/bot/lookahead.ts";
import type { GameEvent } from "../../../../src/core/waka/game.ts";
import { step } from "../../../../src/core/waka/step.ts";
import { levelOf, started } from "../../../support/waka.ts";
import { blocks } from "./mazes.ts";

describe("Lookahead", () => {
  // The fast path must be the game itself: same states, same events, and one step counted a tick.
  it("foresees exactly what single steps do", () => {
    const moves = fc.array(fc.tuple(fc.constantFrom(...DIRECTIONS), fc.integer({ min: 1, max: 60 })), {
      minLength: 20,
    });
    const agrees = fc.property(moves, fc.constantFrom(1, 2), (moves, speed) => {
      const level = blocks({ speed });
      const lookahead = new Lookahead(level, 0);
      let game = started(level);
      for (const [key, ticks] of moves) {
        if (game.phase !== "playing") break;
        const foreseen = lookahead.after(game, key, ticks);
        const events: GameEvent[] = [];
        for (let tick = 0; tick < ticks && game.phase === "playing"; tick++) {
          game = step(level, game, tick === 0 ? [key] : []);
          events.push(...game.events);
        }
        assertEquals(foreseen, { ...game, events });
      }
      assertEquals(lookahead.steps, game.tick - 120);
    });
    fc.assert(agrees, { seed: 1, numRuns: 50 });
  });

  // Two bots that each left the last fruit to the other once circled it for ever.
  it("does not count on a partner to win", () => {
    const level = levelOf("#p___m.#");
    const { phase, players } = new Lookahead(level, 0).after(started(level, { players: 2 }), "left", 16);
    assertEquals({ phase, playerCount: players.length }, { phase: "playing", playerCount: 1 });
  });
});
