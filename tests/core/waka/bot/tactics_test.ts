import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { Random } from "../../../../src/core/shared/random.ts";
import { WakaBot } from "../../../../src/core/waka/bot/bot.ts";
import { playTrial } from "../../../../src/core/waka/bot/headless_game.ts";
import { suitsTactics, Tactics } from "../../../../src/core/waka/bot/tactics.ts";
import type { Game } from "../../../../src/core/waka/game.ts";
import { buildLevel, type Level } from "../../../../src/core/waka/level.ts";
import { Marathon } from "../../../../src/core/waka/marathon/marathon.ts";
import { MAZE_FAMILIES } from "../../../../tools/bench/maze_families.ts";
import { centre, levelOf, run, started, withGhost } from "../../../support/waka.ts";

const PICTURE = "8p.............c";
const level = levelOf(PICTURE);
const start = started(level);

/** Tactics that have seen no fruit eaten for `seconds` since the start. */
function after(seconds: number, maze: Level = level): Tactics {
  const tactics = new Tactics(maze, new Random(1));
  for (const ticks of [0, 60 * seconds]) tactics.update({ ...started(maze), tick: start.tick + ticks });
  return tactics;
}

describe("the hard bot's tactics", () => {
  const eaten: Game = run(level, start, 9);

  // The other games keep the skills that they were balanced with.
  it("are only for Classic with one player", () => {
    const others = [
      started(level, { players: 2 }),
      started(level, { ghost: 0 }),
      new Marathon({ seed: 1 }).start,
    ];
    assertEquals([start, ...others].map(suitsTactics), [true, false, false, false]);
  });

  // The wait has an end, since the ghosts may never come.
  it("save a SuperFruit until the ghost is near, or until the wait is over", () => {
    const worths = [
      after(0).spendingWorth(eaten),
      after(0).spendingWorth(withGhost(eaten, centre(3, 0))),
      after(50).spendingWorth(eaten),
    ];
    assertEquals(worths.map((worth) => Math.sign(worth!)), [-1, 1, 1]);
  });

  // Waiting at each would only waste time.
  it("save none that are plentiful, useless or all that is left", () => {
    const mazes = [
      levelOf("88888p.......c"),
      levelOf(PICTURE, { frightenedLength: 0 }),
      levelOf("8p_8_______c"),
    ];
    assertEquals(mazes.map((maze) => after(0, maze).spendingWorth(eaten)), [null, null, null]);
  });

  // Cell 5 is five steps from the SuperFruit.
  it("head for the SuperFruit once kept from fruit", () => {
    assertEquals({ early: after(5).detour(start), late: after(11).detour(start)?.[5] }, {
      early: null,
      late: 5,
    });
  });

  // Without tactics the ghosts herd Waka into a corner of each of these rooms by tick 1,700.
  it("get out of most encirclements in an open room", () => {
    const caught = [7, 9, 10, 11, 14, 15, 24].filter((seed) => {
      const room = buildLevel(MAZE_FAMILIES["open room"](seed));
      return playTrial(room, new WakaBot(room, { seed }), { seed, tickLimit: 1700 }).livesLost > 0;
    });
    assert(caught.length <= 3, `Caught with seeds ${caught}`);
  });
});
