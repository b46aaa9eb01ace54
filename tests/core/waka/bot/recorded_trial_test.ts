import { assert, assertEquals, assertThrows } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { WakaBot } from "../../../../src/core/waka/bot/bot.ts";
import { GhostBot } from "../../../../src/core/waka/bot/ghost_bot.ts";
import { playTrial } from "../../../../src/core/waka/bot/headless_game.ts";
import { recordTrial } from "../../../../src/core/waka/bot/recorded_trial.ts";
import { playbackOf } from "../../../../src/core/waka/marathon/replays.ts";
import { stageLevel } from "../../../../src/core/waka/marathon/stages.ts";
import { readAnyReplay, replayLink } from "../../../../src/core/waka/replay/format.ts";
import { blocks, IDLE } from "./mazes.ts";

const level = blocks();

describe("a recorded trial", () => {
  // The link is read back as the command reads it, and played without the bots.
  it("has the trial's outcome, and a link that plays to the same end", () => {
    for (const haunt of [undefined, { ghost: 1, player: new GhostBot(level) }]) {
      const bot = () => new WakaBot(level, { skill: "easy" });
      const { replay, ...outcome } = recordTrial(level, bot(), { seed: 5, haunt });
      assertEquals(outcome, playTrial(level, bot(), { seed: 5, haunt }));
      const read = readAnyReplay(
        new TextEncoder().encode(replayLink(replay, "https://example.org/#replay=old")),
      );
      assert(read.ok);
      const { tick, fruitLeft, players: [{ score }] } = playbackOf(read.value).seek(Infinity);
      assertEquals({ tick, fruitLeft, score }, {
        tick: outcome.ticks,
        fruitLeft: outcome.fruitLeft,
        score: outcome.score,
      });
    }
  });

  // Its replay would play by Classic's rules.
  it("is refused for a Marathon stage", () => {
    assertThrows(() => recordTrial(stageLevel(level.rows, 1, null), IDLE), TypeError, "Marathon");
  });
});
