import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { paletteBox } from "../../../src/cabinets/editor/palette_scene.ts";
import { SCREEN } from "../../../src/engine/draw/mod.ts";
import { flatRect } from "../../../src/web/frame_renderer.ts";
import { EditorDriver, paletteSpot } from "./support.ts";

/** The editor on a touch screen. */
function byTouch(): EditorDriver {
  const editor = EditorDriver.blank();
  editor.host.touch = true;
  return editor;
}

describe("the editor's controls", () => {
  // On the grid, and while the stick is in the toolbars.
  it("undo on Ctrl+Z, and redo on Ctrl+Shift+Z or Ctrl+Y", () => {
    const editor = EditorDriver.blank().icon("CAN").drag([14, 18]);
    const tiles = ["Ctrl+z", "Ctrl+Shift+z", "c", "Ctrl+z", "Ctrl+y"].map((key) =>
      editor.keys(key).dataset.tile
    );
    assertEquals(tiles, ["0", "9", "9", "0", "9"]);
  });

  // A tap or the cross picks a tool or a command, and the grid comes back.
  it("open a scene of large icons for a finger", () => {
    const editor = byTouch().keys("c").tap(...paletteSpot("WHIM"));
    assertEquals({ scene: editor.dataset.editor, tool: editor.dataset.tool }, {
      scene: "grid",
      tool: "whim",
    });
    assertEquals(editor.keys("c").steer("up").steer("left").keys("Enter").dataset.tool, "waka");
    assertEquals(editor.keys("c").tap(...paletteSpot("FILL")).dataset.problems, "");
    assertStringIncludes(editor.keys("c").words, "RANDOM SAVE MORE");
    assertEquals(editor.keys("Backspace").dataset.editor, "grid");
  });

  // The last size is a small phone with the browser's bars showing.
  it("make those icons 44 CSS pixels or more on a sideways phone", () => {
    for (const [width, height] of [[844, 390], [667, 375], [667, 280]]) {
      const side = Math.min(paletteBox(0).width, paletteBox(0).height);
      assert(side * flatRect({ width, height }).height / SCREEN.height >= 44, `${width}x${height}`);
    }
  });

  // Each kind of scene that can cover the grid.
  it("leave a menu as it was while the player is away", () => {
    const editors = [
      new EditorDriver().icon("MORE").steer("down"),
      new EditorDriver().more("Open"),
      new EditorDriver().icon("SAVE"),
      byTouch().keys("c"),
    ];
    for (const editor of editors) {
      const { speech } = editor;
      editor.cabinet.exit();
      assertEquals(editor.dataset.editor, "attract");
      editor.cabinet.enter();
      assertEquals({ scene: editor.dataset.editor, speech: editor.speech }, { scene: "menu", speech });
    }
  });

  // Down is still held when Enter opens the list.
  it("keep a direction held on the grid out of a list", () => {
    const editor = new EditorDriver().icon("MORE").steer("down", 3, true);
    assertStringIncludes(editor.speech, "Name, size and settings");
    assertStringIncludes(editor.steer("down").steer("down", 1, true).speech, "Save as a copy");
  });
});
