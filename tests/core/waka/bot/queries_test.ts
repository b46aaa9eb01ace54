import { assertEquals, assertThrows } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import {
  contentAt,
  distancesFrom,
  fruitCells,
  legalMoves,
  neighbours,
} from "../../../../src/core/waka/bot/queries.ts";
import { stageLevel } from "../../../../src/core/waka/marathon/stages.ts";
import { newGame } from "../../../../src/core/waka/start.ts";
import { levelOf, run, started } from "../../../support/waka.ts";

const PICTURE = "####### .p.#89m #_##### #######";
const level = levelOf(PICTURE);
const tunnelled = levelOf(PICTURE, { tunnels: true });

describe("the queries for a bot's author", () => {
  // Each seat has its own cell, and One way bars the way behind.
  it("list a player's legal moves", () => {
    const game = newGame(level, { players: 2 });
    assertEquals({ first: legalMoves(level, game), second: legalMoves(level, game, 1) }, {
      first: ["left", "down", "right"],
      second: [
        "left",
      ],
    });
    const oneWay = stageLevel(level.rows, 2, "oneWay");
    assertEquals(legalMoves(oneWay, newGame(oneWay)), ["left", "down"]);
  });

  // The edge is a wall unless the maze has tunnels.
  it("find neighbours, through tunnels too", () => {
    assertEquals(neighbours(level, [0, 1]), [{ dir: "right", cell: [1, 1] }]);
    assertEquals(neighbours(tunnelled, [0, 1])[0], { dir: "left", cell: [6, 1] });
    assertEquals([neighbours(level, [3, 1]), neighbours(level, [8, 0])], [[], []]);
  });

  // [8, 0] is outside the grid, though its index would be Waka's.
  it("measure from the nearest of some cells", () => {
    assertEquals(distancesFrom(level, [[1, 2]])([4, 1]), Infinity);
    assertEquals(distancesFrom(tunnelled, [[1, 2]])([4, 1]), 5);
    assertEquals(distancesFrom(tunnelled, [[1, 2], [6, 1]])([4, 1]), 2);
    assertEquals([distancesFrom(level, [[8, 0]])([1, 1]), distancesFrom(level, [[1, 1]])([8, 0])], [
      Infinity,
      Infinity,
    ]);
  });

  // Waka walks left and eats the fruit there.
  it("say what is still in the cells", () => {
    const game = run(level, started(level), 16);
    const row = [-1, 0, 1, 2, 3, 4, 5].map((column) => contentAt(level, game, [column, 1]));
    assertEquals(row, ["wall", "empty", "empty", "fruit", "wall", "superFruit", "soda"]);
    assertEquals(fruitCells(level, game), [[2, 1], [4, 1]]);
  });

  // These slips would otherwise give an empty list or Infinity, in silence.
  it("refuse an actor in place of a cell, and a cell in place of a list", () => {
    assertThrows(() => neighbours(level, newGame(level).players[0] as never), TypeError, "cellOf");
    assertThrows(() => distancesFrom(level, [1, 1] as never), TypeError, "as in [[1, 1]]");
  });
});
