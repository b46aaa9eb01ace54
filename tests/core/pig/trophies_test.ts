import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { type Entrant, startMatch } from "../../../src/core/pig/match.ts";
import { pigTrophies } from "../../../src/core/pig/trophies.ts";

const ADA: Entrant = { kind: "human", name: "Ada" };

/** What a game earns in which one seat holds at a total, and the others roll until they bust. */
function earnedIn(lineUp: Entrant[], winner: number, holdAt: number): string[] {
  const match = startMatch(lineUp, 1);
  const earned = new Set(pigTrophies(match));
  for (const { game } = match; !game.winner;) {
    game.play(game.view.seat === winner && game.view.turnTotal >= holdAt ? "hold" : "roll");
    for (const id of pigTrophies(match)) earned.add(id);
  }
  return [...earned];
}

describe("the trophies of Pig", () => {
  // Holding at 24 can bank 29 at most.
  it("reward a win, and a turn of 30", () => {
    const lineUp: Entrant[] = [ADA, { kind: "dumb" }];
    assertEquals({ careful: earnedIn(lineUp, 0, 24), bold: earnedIn(lineUp, 0, 30) }, {
      careful: ["pig-win"],
      bold: ["pig-big-turn", "pig-win"],
    });
  });

  // A table of people would beat it by numbers.
  it("reward beating the perfect bot only one on one", () => {
    const bot: Entrant = { kind: "optimal" };
    assertEquals({ two: earnedIn([bot, ADA], 1, 20), three: earnedIn([bot, ADA, ADA], 1, 20) }, {
      two: ["pig-win", "pig-perfect-bot"],
      three: ["pig-win"],
    });
  });

  // The bot banks big turns, and wins.
  it("give nothing for a bot's moves", () => {
    assertEquals(earnedIn([ADA, { kind: "dumb" }], 1, 30), []);
  });
});
