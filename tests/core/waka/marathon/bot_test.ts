import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { Random } from "../../../../src/core/shared/mod.ts";
import { Lookahead } from "../../../../src/core/waka/bot/lookahead.ts";
import {
  holdAt,
  Marathon,
  MarathonBot,
  newGame,
  playRun,
  playTrial,
  stageLevel,
  stageRows,
  WakaBot,
} from "../../../../src/core/waka/mod.ts";
import { centre } from "../../../support/waka.ts";
import { clearStage, withRun } from "./fixtures.ts";

describe("the bot in Marathon", () => {
  // Left holds, and right rolls.
  it("rolls until the pot reaches its threshold", () => {
    const marathon = new Marathon({ seed: 1 });
    const choosing = clearStage(marathon, marathon.start);
    const bot = new MarathonBot(marathon, { policy: holdAt(5000) });
    assertEquals([4999, 5000].map((pot) => bot.press(withRun(choosing, { pot }))), ["right", "left"]);
  });

  // It needs a new `WakaBot` for each maze.
  it("plays a run over several stages to its end", () => {
    const marathon = new Marathon({ seed: 1 });
    const { phase, run } = playRun(marathon, new MarathonBot(marathon, { skill: "easy" }));
    assertEquals({ phase, pastFirst: run.stage > 1 }, { phase: "lost", pastFirst: true });
  });

  // At over two pixels a tick, most centres fall inside a tick.
  it("clears a fast stage without a catch", () => {
    const level = stageLevel(stageRows(1, 13), 13, null);
    const { won, livesLost } = playTrial(level, new WakaBot(level));
    assertEquals({ won, livesLost }, { won: true, livesLost: 0 });
  });

  // A random walk with no ghosts. A move that ended past its centre would miss the turn.
  it("ends each move on a centre, or less than a tick before it", () => {
    for (const [stage, twist] of [[1, null], [6, "oneWay"], [13, null]] as const) {
      const level = stageLevel(stageRows(1, stage), stage, twist);
      const lookahead = new Lookahead(level, 0);
      const random = new Random(stage);
      let path = lookahead.start({ ...newGame(level), phase: "playing", ghosts: [] });
      while (path.depth < 300) {
        path = lookahead.extend(path, random.pick(lookahead.keys(path.game)))!;
        const [{ x, y, dir }] = path.game.players;
        const middle = centre(x >> 4, y >> 4);
        assert(Math.abs(x - middle.x) + Math.abs(y - middle.y) <= 2, `At ${x}, ${y} in stage ${stage}`);
        assertEquals(lookahead.ticksToChoice(path.game, dir), 0);
      }
    }
  });
});
