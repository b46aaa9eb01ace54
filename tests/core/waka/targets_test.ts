import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import type { Direction } from "../../../src/core/shared/directions.ts";
import { targetOf } from "../../../src/core/waka/ghosts.ts";
import type { Cell } from "../../../src/core/waka/grid.ts";
import type { Level } from "../../../src/core/waka/level.ts";
import { newGame } from "../../../src/core/waka/start.ts";
import { centre, levelOf, withGhost, withPlayer } from "../../support/waka.ts";

/** An empty grid of 21 × 15, with a fruit and the given ghosts in its first row. */
function field(ghosts: string, mode: "scatter" | "chase"): Level {
  const rows = [`p.${ghosts}`.padEnd(21, "_"), ...Array(14).fill("_".repeat(21))];
  return levelOf(rows.join(" "), { modeLengths: mode === "chase" ? [0, 9] : [9] });
}

/** The first ghost's target, with Waka and the ghosts put in the given cells. */
function target(level: Level, waka: Cell, dir: Direction, ...ghosts: Cell[]): Cell | null {
  const game = ghosts.reduce((game, cell, index) => withGhost(game, centre(...cell), index), newGame(level));
  return targetOf(level, withPlayer(game, { ...centre(...waka), dir }), 0);
}

const WAYS = ["up", "left", "down", "right"] as const;

describe("targets in SCATTER", () => {
  // The corners are the whole grid's.
  it("are each ghost's own corner", () => {
    const corners = [..."caiw"].map((ghost) => target(field(ghost, "scatter"), [9, 9], "up", [15, 3]));
    assertEquals(corners, [[0, 0], [20, 0], [0, 14], [20, 14]]);
  });

  // Column 10 and row 7 are the exact middle, so they tie.
  it("are the nearest corner for a plain ghost, with ties to the top, then the left", () => {
    const cells: Cell[] = [[10, 7], [11, 7], [10, 8], [11, 8], [2, 13]];
    assertEquals(cells.map((cell) => target(field("g", "scatter"), [0, 0], "up", cell)), [
      [0, 0],
      [20, 0],
      [0, 14],
      [20, 14],
      [0, 14],
    ]);
  });

  // With an even width and height there is no middle, and no tie.
  it("split an even grid in half for a plain ghost", () => {
    const level = levelOf("p.__ _g__ ____ ____");
    assertEquals({
      upperLeft: target(level, [0, 0], "up", [1, 1]),
      lowerRight: target(level, [0, 0], "up", [2, 2]),
    }, { upperLeft: [0, 0], lowerRight: [3, 3] });
  });
});

describe("targets in CHASE", () => {
  // His cell is the one that holds his centre, up to its last pixel.
  it("are Waka's cell for the Chaser and the plain ghost", () => {
    const level = field("cg", "chase");
    const game = withPlayer(newGame(level), { x: 95, y: 96 });
    assertEquals({ chaser: targetOf(level, game, 0), plain: targetOf(level, game, 1) }, {
      chaser: [5, 6],
      plain: [5, 6],
    });
  });

  // Up is straight up, with no sideways quirk.
  it("are four cells ahead for the Ambusher", () => {
    assertEquals(WAYS.map((dir) => target(field("a", "chase"), [9, 7], dir)), [[9, 3], [5, 7], [9, 11], [
      13,
      7,
    ]]);
  });

  // (−3, 4) becomes (0, 4), and likewise at the other edges.
  it("move to the nearest cell inside the grid", () => {
    const nearEdges: Cell[] = [[5, 1], [1, 4], [5, 12], [19, 4]];
    assertEquals(WAYS.map((dir, at) => target(field("a", "chase"), nearEdges[at], dir)), [[5, 0], [0, 4], [
      5,
      14,
    ], [20, 4]]);
  });

  // Exactly 8 is not more than 8; (8, 1) and (6, 6) away are, and (5, 6) is not, though it is 11 steps.
  it("are Waka's cell for Ignorant only beyond 8 cells in a straight line", () => {
    const cells: Cell[] = [[10, 2], [10, 3], [8, 8], [7, 8]];
    assertEquals(cells.map((cell) => target(field("i", "chase"), [2, 2], "up", cell)), [[0, 14], [2, 2], [
      2,
      2,
    ], [0, 14]]);
  });

  // The rules' own example, and one facing up.
  it("are twice the way from the Chaser to two ahead of Waka for Whim", () => {
    assertEquals(target(field("wc", "chase"), [0, 1], "right", [9, 9], [0, 0]), [4, 2]);
    assertEquals(target(field("wc", "chase"), [9, 7], "up", [1, 1], [12, 3]), [6, 7]);
  });

  // Two ahead is (−2, 5) and (22, 5); the result is clamped once, at the end.
  it("clamp Whim's final point", () => {
    assertEquals(target(field("wc", "chase"), [0, 5], "left", [9, 9], [3, 12]), [0, 0]);
    assertEquals(target(field("wc", "chase"), [20, 5], "right", [9, 9], [20, 4]), [20, 6]);
  });

  // Two ahead of Waka is (10, 7) throughout.
  it("use the first Chaser still on the map for Whim, or else Waka's cell", () => {
    const level = field("wacc", "chase");
    const placed = withGhost(withGhost(newGame(level), centre(9, 6), 2), centre(13, 9), 3);
    const both = withPlayer(placed, centre(12, 7));
    const second = withGhost(both, { present: false }, 2);
    const none = withGhost(second, { present: false }, 3);
    assertEquals([both, second, none].map((game) => targetOf(level, game, 0)), [[11, 8], [7, 5], [12, 7]]);
    assertEquals(target(field("w", "chase"), [4, 5], "down"), [4, 5]);
  });

  // Her facing counts when she is the nearer. (3, 3) away is nearer than (5, 0), though it is more steps.
  it("follow the nearer of two players, and Waka on a tie", () => {
    const level = field("a", "chase");
    const game = withPlayer(withGhost(newGame(level, { players: 2 }), centre(10, 7)), centre(5, 7));
    const withHer = (cell: Cell): Cell | null =>
      targetOf(level, withPlayer(game, { ...centre(...cell), dir: "up" }, 1), 0);
    assertEquals({ sheIsNearer: withHer([13, 10]), tie: withHer([13, 11]), heIsNearer: withHer([16, 7]) }, {
      sheIsNearer: [13, 6],
      tie: [1, 7],
      heIsNearer: [1, 7],
    });
  });
});

describe("no target", () => {
  // DEBUG draws no line for these.
  it("is had by a frightened or removed ghost", () => {
    const level = field("c", "chase");
    assertEquals(targetOf(level, { ...newGame(level), frightTicks: 1 }, 0), null);
    assertEquals(targetOf(level, withGhost(newGame(level), { present: false }), 0), null);
  });
});
