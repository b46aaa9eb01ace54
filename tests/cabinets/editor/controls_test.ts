import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { paletteBox } from "../../../src/cabinets/editor/palette_scene.ts";
import { SCREEN } from "../../../src/engine/draw/mod.ts";
import { flatRect } from "../../../src/web/frame_renderer.ts";
import { Maker, paletteSpot } from "./support.ts";

/** A maker whose prompts are those of a touch screen. */
function byTouch(): Maker {
  const maker = Maker.blank();
  maker.host.touch = true;
  return maker;
}

describe("the editor's controls", () => {
  // On the grid, and while the stick is in the racks.
  it("undo on Ctrl+Z, and redo on Ctrl+Shift+Z or Ctrl+Y", () => {
    const maker = Maker.blank().icon("CAN").drag([14, 18]);
    const tiles = ["Ctrl+z", "Ctrl+Shift+z", "c", "Ctrl+z", "Ctrl+y"].map((key) =>
      maker.keys(key).dataset.tile
    );
    assertEquals(tiles, ["0", "9", "9", "0", "9"]);
  });

  // A tap or the cross picks a tool or a command, and the grid comes back.
  it("open a page of large icons for a finger", () => {
    const maker = byTouch().keys("c").tap(...paletteSpot("WHIM"));
    assertEquals({ page: maker.dataset.editor, tool: maker.dataset.tool }, { page: "grid", tool: "whim" });
    assertEquals(maker.keys("c").steer("up").steer("left").keys("Enter").dataset.tool, "waka");
    assertEquals(maker.keys("c").tap(...paletteSpot("FILL")).dataset.problems, "");
    assertStringIncludes(maker.keys("c").words, "RANDOM SAVE MORE");
    assertEquals(maker.keys("Backspace").dataset.editor, "grid");
  });

  // The last size is a small phone with the browser's bars showing.
  it("make those icons 44 CSS pixels or more on a sideways phone", () => {
    for (const [width, height] of [[844, 390], [667, 375], [667, 280]]) {
      const side = Math.min(paletteBox(0).width, paletteBox(0).height);
      assert(side * flatRect({ width, height }).height / SCREEN.height >= 44, `${width}x${height}`);
    }
  });

  // Down is still held when Enter opens the list.
  it("keep a direction held on the grid out of a list", () => {
    const maker = new Maker().icon("MORE").steer("down", 3, true);
    assertStringIncludes(maker.speech, "Name, size and settings");
    assertStringIncludes(maker.steer("down").steer("down", 1, true).speech, "Save as a copy");
  });
});
