import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { Random } from "../../../../src/core/shared/random.ts";
import { suitsTactics, Tactics } from "../../../../src/core/waka/bot/tactics.ts";
import type { Game } from "../../../../src/core/waka/game.ts";
import type { Level } from "../../../../src/core/waka/level.ts";
import { Marathon } from "../../../../src/core/waka/marathon/marathon.ts";
import { centre, levelOf, run, started, withGhost } from "../../../support/waka.ts";

const PICTURE = "8p.............c";
const level = levelOf(PICTURE);

function tacticsFor(maze: Level): Tactics {
  const tactics = new Tactics(maze, new Random(1));
  tactics.update(started(maze));
  return tactics;
}

/** What eating the SuperFruit on Waka's left is worth, `seconds` after his last fruit. */
function spendingWorth(maze: Level, seconds = 0, start: Game = started(maze)): number | null {
  return tacticsFor(maze).spendingWorth(run(maze, start, 9), start, 60 * seconds);
}

describe("the hard bot's tactics", () => {
  // The other games keep the skills that they were balanced with.
  it("are only for Classic with one player", () => {
    const games = [
      started(level),
      started(level, { players: 2 }),
      started(level, { ghost: 0 }),
      new Marathon({ seed: 1 }).start,
    ];
    assertEquals(games.map(suitsTactics), [true, false, false, false]);
  });

  // The wait has an end, since the ghosts may never come.
  it("save a SuperFruit until the ghost is near, or until the wait is over", () => {
    const worths = [
      spendingWorth(level),
      spendingWorth(level, 0, withGhost(started(level), centre(4, 0))),
      spendingWorth(level, 60),
    ];
    assertEquals(worths.map((worth) => Math.sign(worth!)), [-1, 1, 1]);
  });

  // The ghost is two cells away in a straight line, and twelve on foot.
  it("do not count a ghost behind a wall as near", () => {
    const worth = spendingWorth(levelOf("8p.... #####. c....."))!;
    assert(worth < 0, `It is worth ${worth}`);
  });

  // Waiting at each would only waste time.
  it("save none that are plentiful, useless or all that is left", () => {
    const mazes = [
      levelOf("88888p.......c"),
      levelOf(PICTURE, { frightenedLength: 0 }),
      levelOf("8p_8_______c"),
    ];
    assertEquals(mazes.map((maze) => spendingWorth(maze)), [null, null, null]);
  });

  // Waka's left leads into the dead end, and his right onto the ring.
  it("value a fruit in a dead end above one on a loop", () => {
    const maze = levelOf(".p... ##.#. ##...");
    // The cell on the left begins nine pixels from a centre, and that on the right eight.
    const deadEnd = tacticsFor(maze).worth(run(maze, started(maze), 9, ["left"]));
    const loop = tacticsFor(maze).worth(run(maze, started(maze), 8, ["right"]));
    assertEquals({ deadEnd, loop }, { deadEnd: 1.6, loop: 1 });
  });
});
