import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { outlineWalls } from "../../../../src/core/waka/mazes/walls.ts";

const outlined = (picture: string): string => outlineWalls(picture.split(" ")).join(" ");

describe("outlineWalls", () => {
  // A thick block is a closed line with empty cells inside.
  it("outlines a block", () => {
    assertEquals(outlined("..... .###. .###. .###. ....."), "..... .615. .202. .413. .....");
  });

  // Beyond the grid is solid, so the rim bends round a wall that juts from it.
  it("runs the rim round a peninsula", () => {
    assertEquals(outlined("###### #.##.# #....# ######"), "615615 2.43.2 2....2 411113");
  });

  // A wall one cell thick follows its own bends, and its ends run straight on.
  it("follows a thin line", () => {
    assertEquals(outlined("..... .###. ...#. ....."), "..... .115. ...2. .....");
  });

  // No character joins three or four sides, so the straight line is kept whole.
  it("keeps the bar of a T and of a cross", () => {
    assertEquals(outlined(".... .#.. .##. .#.. ...."), ".... .2.. .21. .2.. ....");
    assertEquals(outlined("..... ..#.. .###. ..#.. ....."), "..... ..2.. .111. ..2.. .....");
  });

  // A thin wall that meets a block's corner must not break the block open.
  it("keeps an outline closed where a thin line meets it", () => {
    assertEquals(outlined("..... .###. ..##. ....."), "..... .165. ..43. .....");
  });

  // A wall with no neighbour must still be seen.
  it("draws a lone cell as a dash", () => {
    assertEquals(outlined("... .#. ..."), "... .1. ...");
  });
});
