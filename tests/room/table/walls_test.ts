import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { WALL_ARMS } from "../../../src/core/waka/mod.ts";
import { bakeGlow, GLOW_MAP, traceWalls } from "../../../src/room/table/walls.ts";

const gridOf = (...rows: string[]) => ({
  rows,
  x: 0,
  y: 0,
  width: 16 * rows[0].length,
  height: 16 * rows.length,
});

/** Each piece as its first and last points, with a star where one is loose. */
function traced(...rows: string[]): string[] {
  return traceWalls(gridOf(...rows), WALL_ARMS, 4).map(({ points, looseEnds }) =>
    [points[0], points.at(-1)!].map(({ x, z }, end) =>
      `${Math.round(x)},${Math.round(z)}${looseEnds[end] ? "*" : ""}`
    ).join(" ")
  );
}

describe("the table's walls", () => {
  // A long wall costs no more triangles than a short one, and each piece ends where the next begins.
  it("are joined into runs and bends", () => {
    assertEquals(traced("6115", "4113"), [
      "8,16 16,8",
      "16,8 48,8",
      "56,16 48,8",
      "8,16 16,24",
      "16,24 48,24",
      "56,16 48,24",
    ]);
  });

  // An open end would show the inside of the wall.
  it("know their loose ends", () => {
    assertEquals(traced("112", "002"), ["0,8* 32,8*", "40,0* 40,32*"]);
  });

  // The outermost texels are stretched over the deck, so they must stay dark even beside a wall.
  it("light the floor beside them, and no further", () => {
    const grid = gridOf("11", "00", "00");
    const texels = new Uint8Array(GLOW_MAP.width * GLOW_MAP.height).fill(9);
    bakeGlow(texels, grid, traceWalls(grid, WALL_ARMS, 1));
    const at = (x: number, y: number) => texels[y / 2 * GLOW_MAP.width + x / 2];
    assertEquals({ beside: at(16, 10) > 128, far: at(16, 40), edge: at(0, 8) }, {
      beside: true,
      far: 0,
      edge: 0,
    });
  });
});
