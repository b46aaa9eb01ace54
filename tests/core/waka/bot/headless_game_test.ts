import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { WakaBot } from "../../../../src/core/waka/bot/bot.ts";
import { HeadlessGame, playTrial } from "../../../../src/core/waka/bot/headless_game.ts";
import { levelOf } from "../../../support/waka.ts";
import { blocks, IDLE } from "./mazes.ts";

describe("a headless game", () => {
  // Waka starts facing left, and enters the second cell after 25 ticks.
  it("reports a win", () => {
    assertEquals(playTrial(levelOf("..p"), IDLE), {
      won: true,
      gaveUp: false,
      livesLost: 0,
      deaths: [],
      score: 20,
      fruitLeft: 0,
      ticks: 145,
    });
  });

  // The maze editor marks these cells.
  it("reports a loss with the cell of each death", () => {
    const { won, gaveUp, livesLost, deaths } = playTrial(levelOf("#p_c#.", { lives: 2 }), IDLE);
    assertEquals({ won, gaveUp, livesLost, deaths }, {
      won: false,
      gaveUp: false,
      livesLost: 2,
      deaths: [[1, 0], [1, 0]],
    });
  });

  // A game that nobody can win must still end.
  it("gives up at the tick limit, which grows with the fruit unless it is given", () => {
    const level = levelOf("p#..");
    assertEquals({ ticks: playTrial(level, IDLE).ticks, gaveUp: playTrial(level, IDLE).gaveUp }, {
      ticks: 604 * 60,
      gaveUp: true,
    });
    assertEquals(playTrial(level, IDLE, { tickLimit: 50 }).ticks, 50);
  });

  // A page plays a little in each frame.
  it("comes to the same outcome in slices", () => {
    const level = blocks();
    const headless = new HeadlessGame(level, new WakaBot(level, { skill: "easy" }), { seed: 3 });
    assertEquals({ outcome: headless.advance(7), tick: headless.game.tick }, { outcome: null, tick: 7 });
    while (!headless.advance(7));
    assertEquals(headless.advance(7), playTrial(level, new WakaBot(level, { skill: "easy" }), { seed: 3 }));
  });
});
