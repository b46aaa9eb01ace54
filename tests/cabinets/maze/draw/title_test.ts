import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { paintMazeTitle } from "../../../../src/cabinets/maze/draw/title.ts";
import { times } from "../../../../src/core/shared/mod.ts";
import { GHOST_KINDS, type GhostKind, GHOSTS } from "../../../../src/core/waka/mod.ts";
import { FakePainter } from "../../../support/cabinet.ts";

const BRAND = { lines: ["WAKA"], colour: 0xffff00, shadow: 0x0000ff, slogan: "SLOGAN" };
const SLOGAN_BOTTOM = 228;
const PARADE_TOP = 495;

/** Keeps the top and the bottom of each ghost's body, which reaches 15 of its 32 units up and 12 down. */
class GhostPainter extends FakePainter {
  readonly bodies: { top: number; bottom: number }[] = [];

  override sprite(...[sprite, , y, size]: Parameters<FakePainter["sprite"]>): void {
    if (typeof sprite === "string" || !GHOST_KINDS.some((kind) => sprite.name.startsWith(kind))) return;
    if (y < PARADE_TOP) this.bodies.push({ top: y - (size * 15) / 32, bottom: y + (size * 12) / 32 });
  }
}

function title(kinds?: GhostKind[]): GhostPainter {
  const painter = new GhostPainter();
  paintMazeTitle(painter, BRAND, 0, kinds);
  return painter;
}

describe("a maze cabinet's title", () => {
  // A new entry in the table needs no change here.
  it("lists every ghost of the table with its habit", () => {
    const { texts } = title();
    assertEquals(
      texts.slice(texts.indexOf(BRAND.slogan) + 1),
      GHOST_KINDS.flatMap((kind) => [kind.toUpperCase(), GHOSTS[kind].habit]),
    );
  });

  for (const count of [5, 6, 7, 9]) {
    // None touches the slogan, the chase below or another.
    it(`has room for ${count} ghosts`, () => {
      const { bodies } = title(times(count, () => "chaser"));
      assertEquals(bodies.length, count);
      assert(bodies.every(({ top }, row) => top > (bodies[row - 1]?.bottom ?? SLOGAN_BOTTOM)));
      assert(bodies[count - 1].bottom < PARADE_TOP);
    });
  }
});
