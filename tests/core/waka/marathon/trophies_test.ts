import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { isOver, type RunGame } from "../../../../src/core/waka/game.ts";
import { Marathon } from "../../../../src/core/waka/marathon/marathon.ts";
import { type Choice, CHOICE_KEYS, type RunOptions } from "../../../../src/core/waka/marathon/run.ts";
import { runTrophies } from "../../../../src/core/waka/marathon/trophies.ts";

/** The stage in which each trophy is first earned, in ten stages that are each cleared as soon as they begin. */
function firstEarned(options: RunOptions, choice: Choice, stageCatches = 0): Record<string, number> {
  const marathon = new Marathon(options);
  const stages: Record<string, number> = {};
  for (let game: RunGame = marathon.start; !isOver(game) && game.run.stage < 10;) {
    if (game.phase === "playing") game = { ...game, fruitLeft: 0, run: { ...game.run, stageCatches } };
    game = marathon.step(game, game.phase === "choosing" ? [CHOICE_KEYS[choice]] : []);
    for (const id of runTrophies(game)) stages[id] ??= game.run.stage;
  }
  return stages;
}

describe("the trophies of a run", () => {
  // Two rolls make the third stage's bonus triple.
  it("reward a clear, a triple bonus and the tenth stage", () => {
    assertEquals(firstEarned({ seed: 1 }, "roll"), {
      "clear-maze": 1,
      "no-life-lost": 1,
      "run-triple-bonus": 3,
      "run-stage-10": 10,
    });
  });

  // This player is caught in every stage, and always holds.
  it("reward the end of a daily run", () => {
    assertEquals(firstEarned({ seed: 1, date: "2031-04-09" }, "hold", 1), {
      "clear-maze": 1,
      "run-daily": 5,
    });
  });
});
