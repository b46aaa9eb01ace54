import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { GHOST_KINDS, GHOSTS, readMapText } from "../../../src/core/waka/mod.ts";

describe("the ghost table", () => {
  // A letter that another ghost, a start or the can already has would read as that instead.
  it("gives each ghost a letter of its own", () => {
    const tiles = GHOST_KINDS.map((kind) => GHOSTS[kind].tile);
    assertEquals(new Set(tiles).size, tiles.length);
    for (const tile of tiles) assert(/^[a-z]$/.test(tile) && !"pms".includes(tile), tile);
  });

  // The sentence is built from the table, and scripts may match on it.
  it("is named in the reader's advice", () => {
    assertEquals(
      readMapText("map.txt", "11111\n1p7?1\n11111").warnings[0].mend,
      "Use 0 (empty), 1 to 6 (walls), 7, 8, 9 or s (pick-ups), p or m (starts), or g, a, c, i or w (ghosts).",
    );
  });
});
