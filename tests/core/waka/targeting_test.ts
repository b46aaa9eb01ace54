import { assert, assertEquals, assertThrows } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { WakaBot } from "../../../src/core/waka/bot/bot.ts";
import { playTrial } from "../../../src/core/waka/bot/headless_game.ts";
import { fruitCells } from "../../../src/core/waka/bot/queries.ts";
import { recordTrial } from "../../../src/core/waka/bot/recorded_trial.ts";
import { targetOf } from "../../../src/core/waka/ghosts.ts";
import { cellOf } from "../../../src/core/waka/grid.ts";
import { Marathon } from "../../../src/core/waka/marathon/marathon.ts";
import { type TargetView, withTargeting } from "../../../src/core/waka/targeting.ts";
import { centre, levelOf, run, spot, started, statesAfter } from "../../support/waka.ts";
import { blocks, IDLE } from "./bot/mazes.ts";

const corridor = levelOf("########### #p#___c__.# ###########");

describe("a targeting function", () => {
  // The Chaser would go left, towards its corner.
  it("sends a ghost to the fruit that it sees", () => {
    const level = withTargeting(corridor, ({ level, game }) => fruitCells(level, game)[0]);
    assertEquals(cellOf(run(corridor, started(corridor), 48).ghosts[0]), [3, 1]);
    assertEquals(cellOf(run(level, started(level), 48).ghosts[0]), [9, 1]);
  });

  // Asking for the other ghosts' targets must not call the function again.
  it("changes nothing when it gives the usual targets", () => {
    const plain = blocks();
    const states = statesAfter(plain, started(plain), 600);
    for (
      const level of [
        withTargeting(plain, ({ usual }) => usual),
        withTargeting(
          withTargeting(plain, () => [0, 0]),
          ({ level, game, index }) => targetOf(level, game, index)!,
        ),
      ]
    ) assertEquals(statesAfter(level, started(level), 600), states);
  });

  // A view that is kept must not change as the tick goes on.
  it("sees every ghost where it stood before any moved", () => {
    const views: TargetView[] = [];
    const level = withTargeting(
      levelOf("######### #p#_c_a.# #########"),
      (view) => (views.push(view), view.usual),
    );
    run(level, started(level), 1);
    const ghosts = [centre(4, 1), centre(6, 1)];
    assertEquals(views.map(({ index, game }) => [index, game.ghosts.map(spot)]), [[0, ghosts], [1, ghosts]]);
  });

  // Targets are clamped as the built-in ones are, and fright overrules them.
  it("is held to the grid, and is not asked for a frightened ghost", () => {
    const level = withTargeting(corridor, () => [99, -5]);
    assertEquals(targetOf(level, started(level), 0), [10, 0]);
    assertEquals(targetOf(level, { ...started(level), frightTicks: 5 }, 0), null);
  });

  // The bot plans with the level's own step.
  it("is foreseen by our bot", () => {
    const level = withTargeting(blocks(), ({ game }) => cellOf(game.players[0]));
    const { won, livesLost } = playTrial(level, new WakaBot(level));
    assert(won && livesLost === 0);
  });

  // A position in place of a cell is the likely slip.
  it("is refused when it gives no cell", () => {
    for (
      const [target, text] of [[{ x: 1, y: 1 }, "an object"], [undefined, "undefined"], [
        [1, NaN],
        "[1, NaN]",
      ]]
    ) {
      const level = withTargeting(corridor, () => target as never);
      assertThrows(
        () => run(level, started(level), 1),
        TypeError,
        `Tick 121: ${text} is not a target for ghost 0.`,
      );
    }
  });

  // A replay of it would play with the usual ghosts, and so show another game.
  it("cannot be recorded, or given to a Marathon stage", () => {
    assertThrows(
      () => recordTrial(withTargeting(corridor, () => [0, 0]), IDLE),
      TypeError,
      "cannot be recorded",
    );
    const marathon = new Marathon({ seed: 1 });
    assertThrows(() => withTargeting(marathon.levelOf(marathon.start), () => [0, 0]), TypeError, "Marathon");
  });
});
