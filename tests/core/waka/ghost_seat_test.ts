import { assertEquals, assertThrows } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import type { Direction } from "../../../src/core/shared/directions.ts";
import { type Game, type Input, isOver } from "../../../src/core/waka/game.ts";
import type { Level } from "../../../src/core/waka/level.ts";
import { newGame } from "../../../src/core/waka/start.ts";
import { centre, levelOf, run, runUntil, spot, started, withGhost } from "../../support/waka.ts";

const FIRST = { ghost: 0 } as const;
const ROOM = "___#p _c_## ___#.";

/** Presses the ghost player's key, in the seat after Waka's, and plays on. */
function steer(level: Level, game: Game, key: Input, ticks: number): Game {
  return run(level, game, ticks, [null, key]);
}

/** Lets Waka eat the given ghosts, all in one tick. */
function eatGhosts(level: Level, game: Game, ...indices: number[]): Game {
  const fed = indices.reduce((fed, index) => withGhost(fed, spot(game.players[0]), index), game);
  return run(level, { ...fed, frightTicks: 2 }, 1);
}

describe("steering in Be the Ghost", () => {
  // With no heading yet, no key is behind it. A key from `ready` is remembered.
  it("sets off any way that is asked", () => {
    const level = levelOf(ROOM);
    for (const key of ["up", "left", "down", "right"] as const) {
      assertEquals(steer(level, newGame(level, FIRST), key, 121).ghosts[0].dir, key);
    }
  });

  // Pressed between centres, two cells early.
  it("remembers a key until its way opens", () => {
    const level = levelOf("c___#p ##_##.");
    assertEquals(
      spot(steer(level, run(level, started(level, FIRST), 3), "down", 45).ghosts[0]),
      centre(2, 1),
    );
  });

  // The dropped key neither turns the ghost nor replaces the key before it.
  it("drops a key for the way behind", () => {
    const level = levelOf("c___#p ##_##.");
    const game = steer(level, steer(level, started(level, FIRST), "down", 3), "left", 45);
    assertEquals(spot(game.ghosts[0]), centre(2, 1));
  });

  // The corridor bends down and then right. "Up" was behind it on the way down, so it passes the last opening.
  it("drops a key that a bend has left pointing backwards", () => {
    const level = levelOf("c_###p #_#_## #____# ###### .#####");
    const game = steer(level, run(level, started(level, FIRST), 1), "up", 95);
    assertEquals(spot(game.ghosts[0]), centre(4, 2));
  });

  // It passes an opening upwards, though up comes first in tie order and leads to the Chaser's corner.
  it("carries on with no usable key", () => {
    const level = levelOf("#_##p c__## ####.");
    assertEquals(spot(run(level, started(level, FIRST), 32).ghosts[0]), centre(2, 1));
  });

  // Whim's own target would take it down, and right.
  it("takes the first open way in tie order at a wall", () => {
    const level = levelOf("___#p _w_## ___#.");
    const atWall = (column: number, row: number, dir: Direction): unknown =>
      run(level, withGhost(started(level, FIRST), { ...centre(column, row), dir }), 1).ghosts[0].dir;
    assertEquals({ headingRight: atWall(2, 1, "right"), headingDown: atWall(1, 2, "down") }, {
      headingRight: "up",
      headingDown: "left",
    });
  });

  // A dead end turns it round with no key.
  it("turns back when trapped", () => {
    const level = levelOf("c_#p#.");
    assertEquals(run(level, started(level, FIRST), 17).ghosts[0], {
      kind: "chaser",
      x: 23,
      y: 8,
      dir: "left",
      present: true,
    });
  });

  // Luck has no say, whatever the seed.
  it("goes on while frightened", () => {
    const level = levelOf(ROOM);
    for (let seed = 0; seed < 10; seed++) {
      assertEquals(
        steer(level, { ...started(level, { ...FIRST, seed }), frightTicks: 9 }, "down", 1).ghosts[0].dir,
        "down",
      );
    }
  });

  // Waka keeps his own key, and the other ghost its own mind.
  it("moves only the chosen ghost", () => {
    const level = levelOf("____#p _cc_## ____#.");
    const game = steer(level, started(level, { ghost: 1 }), "down", 1);
    assertEquals({ ghostDirs: game.ghosts.map(({ dir }) => dir), wakaKey: game.players[0].wanted }, {
      ghostDirs: ["up", "down"],
      wakaKey: null,
    });
  });
});

describe("the ghost player's fortunes", () => {
  const cells = levelOf("p#c#a#i#w#.");

  // Ghost 2 is gone already, so 1 hands over to 3, and 3 wraps round to 0.
  it("pass to the next ghost on the map, wrapping round", () => {
    const other = eatGhosts(cells, started(cells, { ghost: 1 }), 2);
    const next = eatGhosts(cells, other, 1);
    assertEquals([other, next, eatGhosts(cells, next, 3)].map(({ haunt }) => haunt!.ghost), [1, 3, 0]);
  });

  // A key meant for the eaten ghost must not turn its heir.
  it("leave the remembered key behind at a takeover", () => {
    const keyed = steer(cells, started(cells, FIRST), "up", 1);
    assertEquals({ before: keyed.haunt!.wanted, after: eatGhosts(cells, keyed, 0).haunt!.wanted }, {
      before: "up",
      after: null,
    });
  });

  // Two go in one tick, so the heir is the one after both.
  it("skip a ghost eaten in the same tick", () => {
    assertEquals(eatGhosts(cells, started(cells, FIRST), 0, 1).haunt!.ghost, 2);
  });

  // The catch is by the ghost that was taken over, so it is the player's own.
  it("return to the chosen ghost at a reset, with no key", () => {
    const heir = run(cells, eatGhosts(cells, started(cells, { ghost: 1 }), 1), 1);
    const ready = steer(cells, withGhost(heir, centre(0, 0), 2), "up", 61);
    assertEquals({ phase: ready.phase, haunt: ready.haunt }, {
      phase: "ready",
      haunt: { chosen: 1, ghost: 1, wanted: null, score: 1000 },
    });
  });

  // With both in his cell, the player's own ghost counts, though the other comes first.
  it("gain 1,000 for their own catch and 200 for another's", () => {
    const catchBy = (...indices: number[]): number => {
      const game = indices.reduce(
        (game, index) => withGhost(game, centre(0, 0), index),
        started(cells, { ghost: 1 }),
      );
      return run(cells, game, 1).haunt!.score;
    };
    assertEquals({ own: catchBy(1), other: catchBy(0), both: catchBy(0, 1) }, {
      own: 1000,
      other: 200,
      both: 1000,
    });
  });

  // Two catches, and then three fruit left once: the SuperFruit counts and the can does not.
  it("gain 10 for each fruit left when Waka runs out of lives", () => {
    const level = levelOf("pc#..89", { lives: 2 });
    const lost = runUntil(level, started(level, FIRST), isOver);
    assertEquals({
      phase: lost.phase,
      score: lost.haunt!.score,
      laterScore: run(level, lost, 599).haunt!.score,
    }, { phase: "lost", score: 2030, laterScore: 2030 });
  });

  // `won` is Waka's result, and brings no bonus.
  it("end when Waka eats the last ghost or clears the maze", () => {
    const eaten = eatGhosts(cells, started(cells, FIRST), 0, 1, 2, 3);
    const level = levelOf(".p#c");
    const cleared = run(level, started(level, FIRST), 9);
    assertEquals([eaten, cleared].map(({ phase, haunt }) => [phase, haunt!.score]), [["won", 0], ["won", 0]]);
  });

  // The last ghost eaten was another one.
  it("start the next game from the chosen ghost", () => {
    const over = eatGhosts(cells, eatGhosts(cells, started(cells, { ghost: 1 }), 1), 0, 2, 3);
    assertEquals(run(cells, over, 600).haunt, { chosen: 1, ghost: 1, wanted: null, score: 0 });
  });

  // There must be something to steer.
  it("cannot begin without that ghost", () => {
    assertThrows(() => newGame(levelOf("p."), FIRST), RangeError, "the maze has 0");
    assertThrows(() => newGame(cells, { ghost: 4 }), RangeError, "the maze has 4");
  });
});
