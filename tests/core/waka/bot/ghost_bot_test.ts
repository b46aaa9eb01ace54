import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { WakaBot } from "../../../../src/core/waka/bot/bot.ts";
import { GhostBot } from "../../../../src/core/waka/bot/ghost_bot.ts";
import { type Controller, playTrial } from "../../../../src/core/waka/bot/headless_game.ts";
import { newGame } from "../../../../src/core/waka/start.ts";
import { levelOf, started } from "../../../support/waka.ts";
import { IDLE, MAIN } from "./mazes.ts";

// Waka runs left and then down. Up and left is the ghost's shortest way to where he is now.
const RING = levelOf("######## #....p.# #.####.# #.....c# ########");

describe("the scripted ghost", () => {
  // Following him at the same speed would never catch him.
  it("heads for where Waka is going, not where he is", () => {
    assertEquals(new GhostBot(RING).press(started(RING, { ghost: 0 })), "left");
  });

  // He is in a dead end, two cells to its right.
  it("closes in, but runs away while frightened", () => {
    const level = levelOf("#._c_p#");
    const game = started(level, { ghost: 0 });
    const bot = new GhostBot(level);
    assertEquals({ hunting: bot.press(game), frightened: bot.press({ ...game, frightTicks: 60 }) }, {
      hunting: "right",
      frightened: "left",
    });
  });

  // Attract mode calls it in every tick.
  it("presses nothing before play starts, or with no ghost to steer", () => {
    const bot = new GhostBot(RING);
    assertEquals({
      beforePlay: bot.press(newGame(RING, { ghost: 0 })),
      withoutSeat: bot.press(started(RING)),
    }, { beforePlay: null, withoutSeat: null });
  });

  // Steering must matter, or Be the Ghost is no game. The benchmark has the full table.
  it("takes far more lives than an idle ghost", () => {
    const livesTaken = (player: Controller): number =>
      Array.from({ length: 8 }, (_, seed) => {
        const waka = new WakaBot(MAIN, { skill: "normal", seed });
        return playTrial(MAIN, waka, { seed, haunt: { ghost: seed % 4, player } }).livesLost;
      }).reduce((a, b) => a + b);
    assert(livesTaken(new GhostBot(MAIN)) > 2 * livesTaken(IDLE));
  });
});
