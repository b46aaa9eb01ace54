import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { ghostGame } from "../../../src/cabinets/ghost/game.ts";
import { wakaGame } from "../../../src/cabinets/waka/game.ts";
import { COLOUR, type Painter } from "../../../src/engine/draw/mod.ts";
import type { CabinetGame } from "../../../src/engine/scenes/scene.ts";
import { FakePainter, tickFor } from "../../support/cabinet.ts";
import { mazeOf, seated } from "./support.ts";

/** Keeps the heights of the maze's sprites, and the top of the card. */
class LayoutPainter extends FakePainter {
  readonly heights: number[] = [];
  cardTop = NaN;

  override sprite(...[, , y]: Parameters<Painter["sprite"]>): void {
    this.heights.push(y);
  }

  override rect(...[, y, , , colour]: Parameters<Painter["rect"]>): void {
    if (colour === COLOUR.panel) this.cardTop = y;
  }
}

function layoutOf({ scene }: CabinetGame): LayoutPainter {
  const painter = new LayoutPainter();
  scene.paint(painter);
  return painter;
}

const LOGO_BOTTOM = 59;

describe("a maze cabinet's title screen", () => {
  // Dots go, and the player's own game is untouched.
  it("plays a silent demo that counts for nothing", () => {
    const { cabinet, host } = seated();
    const before = { sprites: layoutOf(cabinet).heights.length, dataset: cabinet.dataset() };
    tickFor(cabinet, 300);
    assert(layoutOf(cabinet).heights.length < before.sprites - 5, "The bot ate no dots.");
    assertEquals(
      { dataset: cabinet.dataset(), sounds: host.sounds, records: host.storage.length },
      { dataset: before.dataset, sounds: [], records: 0 },
    );
  });

  // The maze fits between the name and the card, whatever its shape and however many settings there are.
  it("hides nothing of the maze", () => {
    for (const make of [wakaGame, ghostGame]) {
      for (const maze of [null, mazeOf(`g${"\n.".repeat(60)}\np`), mazeOf("g....p")]) {
        const { cabinet } = seated(make);
        if (maze) cabinet.open!({ maze, start: false });
        const { heights, cardTop } = layoutOf(cabinet);
        assertEquals(heights.filter((y) => !(y > LOGO_BOTTOM && y < cardTop)), []);
      }
    }
  });

  // It then needs no repaints either.
  it("stands still with reduced motion", () => {
    const { cabinet, host } = seated();
    host.reducedMotion = true;
    const before = layoutOf(cabinet).heights;
    tickFor(cabinet, 60);
    assertEquals({ heights: layoutOf(cabinet).heights, changed: cabinet.tick(true) }, {
      heights: before,
      changed: false,
    });
  });
});
