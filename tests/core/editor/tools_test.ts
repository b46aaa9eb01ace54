import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import { documentOf, sourceOf } from "../../../src/core/editor/document.ts";
import { isSolid, mapTiles } from "../../../src/core/editor/tiles.ts";
import { applyTool, type Tool, TOOL_TILES } from "../../../src/core/editor/tools.ts";
import { cellsWhere } from "../../../src/core/waka/grid.ts";
import { BUILT_IN_MAZES } from "../../../src/core/waka/mazes/built_in.ts";
import { outlineWalls } from "../../../src/core/waka/mazes/walls.ts";
import { GHOST_TILES } from "../../../src/core/waka/tiles.ts";
import { drawn, pictureOf } from "./support.ts";

const main = documentOf(BUILT_IN_MAZES[0]);

describe("applyTool", () => {
  // The order in which a block's cells are painted leaves no trace.
  it("redraws a real maze exactly, a cell at a time in any order", async () => {
    const walls = cellsWhere(main.tiles, isSolid);
    const bare = { ...main, tiles: mapTiles(main.tiles, (tile) => isSolid(tile) ? "0" : tile) };
    const orders = fc.shuffledSubarray(walls, { minLength: walls.length });
    await fc.assert(
      fc.property(orders, (order) => {
        assertEquals(
          order.reduce((document, cell) => applyTool(document, "wall", [cell]), bare).tiles,
          main.tiles,
        );
      }),
      { seed: 1, numRuns: 5 },
    );
  });

  // Digging into a block uncovers its inside, which then needs a line.
  it("closes the outline round whatever is erased or painted", async () => {
    const edit = fc.tuple(
      fc.constantFrom<Tool>("wall", "erase", "fruit"),
      fc.integer({ min: 1, max: 26 }),
      fc.integer({ min: 1, max: 34 }),
    );
    await fc.assert(
      fc.property(fc.array(edit, { maxLength: 80, size: "max" }), (edits) => {
        const result = edits.reduce((document, [tool, ...cell]) => applyTool(document, tool, [cell]), main);
        assertEquals(
          sourceOf(result).rows,
          outlineWalls(mapTiles(result.tiles, (tile) => isSolid(tile) ? "#" : tile)),
        );
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  // These walls are not what the editor would pick, and only those touching the edit are redrawn.
  it("leaves walls away from the edit alone", () => {
    const document = drawn("3333333 3000003 3333333");
    assertEquals(pictureOf(applyTool(document, "wall", [[1, 1]])), "#613333 #200003 #413333");
    assertEquals(pictureOf(applyTool(document, "fruit", [[1, 1]])), "3333333 3700003 3333333");
  });

  // With tunnels on, Waka would otherwise walk into the block on the far side.
  it("walls off a block's inside opposite an opened edge", () => {
    assertEquals(pictureOf(applyTool(drawn("##### ##### #####"), "erase", [[0, 1]])), "15### 02##1 13###");
  });

  // There is only ever one of each start.
  it("moves a start", () => {
    assertEquals(pictureOf(applyTool(drawn("p0m0"), "waka", [[1, 0]], true)), "0pm0");
    assertEquals(pictureOf(applyTool(drawn("p0m0"), "msWaka", [[1, 0], [3, 0]])), "p00m");
  });

  // Each ghost tool lays the character that the game reads as that kind.
  it("places any number of each ghost", () => {
    for (const [tile, kind] of Object.entries(GHOST_TILES)) {
      assertEquals(TOOL_TILES[kind], tile);
      assertEquals(pictureOf(applyTool(drawn(`${tile}00`), kind, [[1, 0]], true)), `${tile}${tile}0`);
    }
  });

  // Mirror mode draws on both sides at once.
  it("copies pick-ups and walls to the other side when mirrored", () => {
    assertEquals(pictureOf(applyTool(drawn("00000"), "superFruit", [[0, 0]], true)), "80008");
    assertEquals(pictureOf(applyTool(drawn("00000"), "soda", [[2, 0]], true)), "00900");
    assertEquals(pictureOf(applyTool(drawn("00000"), "wall", [[3, 0]], true)), "02020");
  });

  // A slip of the pointer must not lose the start or redraw a wall.
  it("does nothing outside the grid or where nothing would change", () => {
    const document = drawn("p3");
    assert(applyTool(document, "waka", [[2, 0]]) === document);
    assert(applyTool(document, "wall", [[1, 0], [0, -1]]) === document);
  });
});
