import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { painted, pressKey } from "../../support/cabinet.ts";
import { cellSpot, CENTRE, EditorDriver, iconSpot } from "./support.ts";

describe("drawing at the maze cabinet", () => {
  // Nobody meets an empty page or an error first.
  it("opens on a playable maze with a hint", () => {
    assertMatch(new EditorDriver().words, /Draw on this maze.*No problems/);
  });

  // The stroke bends, so its corner must be picked. It is one step of the history.
  it("draws walls with the mouse, erases with its right button, and undoes and redoes", () => {
    const editor = EditorDriver.blank();
    editor.point("down", ...cellSpot([5, 8])).point("move", ...cellSpot([8, 8]));
    editor.point("move", ...cellSpot([8, 10])).point("up", ...cellSpot([8, 10]));
    const patch = () => editor.draft.tiles.slice(8, 11).map((line) => line.slice(5, 9));
    assertEquals(patch(), ["1115", "0002", "0002"]);
    editor.drag([5, 8], [6, 8], true);
    assertEquals(patch()[0], "0015");
    editor.keys("u").icon("UNDO");
    assertEquals(patch(), ["0000", "0000", "0000"]);
    editor.keys("c", "r");
    assertEquals(patch(), ["1115", "0002", "0002"]);
    assertStringIncludes(editor.keys("r", "r").words, "nothing to redo");
  });

  // Each icon lays its own character, and a start moves rather than doubles.
  it("places every pick-up, start and ghost", () => {
    const editor = EditorDriver.blank();
    "FRUIT SUPER CAN WAKA MS. CHASER AMBUSH IGNOR. WHIM PLAIN".split(" ")
      .forEach((label, at) => editor.icon(label).drag([1 + at, 5]));
    assertEquals(editor.draft.tiles[5].slice(1, 11), "789pmcaiwg");
    assertEquals(editor.draft.tiles.join("").match(/p/g), ["p"]);
  });

  // Keyboard and gamepad share this path. A mouse that is nudged meanwhile does not bend the stroke.
  it("picks a tool and paints with the stick and a held button", () => {
    const editor = EditorDriver.blank().keys("c").steer("down", 2);
    assertStringIncludes(editor.speech, "Fruit");
    editor.keys("Enter");
    const draw = pressKey(editor.cabinet, " ");
    editor.steer("right").point("hover", ...cellSpot([1, 5])).steer("right", 2);
    draw.release!();
    assertEquals(editor.draft.tiles[18].slice(13, 19), "077770");
    assertEquals(editor.speech, "Fruit, column 18, row 19.");
    assertEquals(editor.keys("x").steer("right").draft.tiles[18].slice(13, 19), "077700");
  });

  // A held stick stops at the edge, and a fresh push is the short way to the far side.
  it("takes the cursor round an edge only on a fresh push", () => {
    const editor = new EditorDriver().steer("left", 40, true);
    assertEquals(editor.dataset.cursor, "0,18");
    assertEquals(editor.steer("left").dataset.cursor, "27,18");
  });

  // Zoom keeps the stick, so that it can be pressed again. Holding sideways does not flicker between toolbars.
  it("reaches the commands with the stick", () => {
    const editor = new EditorDriver().keys("c").steer("right").steer("right", 1, true).seek("Zoom in");
    assertEquals(editor.keys("Enter", "Enter", "Enter").dataset.cellPx, 40);
    assertEquals(editor.steer("down").keys("Enter", "Enter", "Enter").dataset.cellPx, 12);
    assertEquals(editor.keys("c").steer("up").dataset.cursor, "14,17");
  });

  // Mirroring as one draws, and afterwards.
  it("mirrors strokes and the whole left half", () => {
    const editor = EditorDriver.blank().icon("CAN").drag([2, 5]).icon("MIRROR").drag([3, 5]);
    assertStringIncludes(editor.words, "Can");
    assertEquals(editor.draft.tiles[5].slice(-4), "9002");
    assertEquals(editor.more("Mirror").draft.tiles[5].slice(-4), "9902");
    assert(!editor.more("Clear").draft.tiles.join("").includes("9"));
  });

  // The message comes before the stroke ends, and each lost fruit gets a cross of two lines.
  it("marks problems as one draws", () => {
    const editor = EditorDriver.blank();
    assertStringIncludes(editor.words, "no fruit");
    const lines = () =>
      painted(editor.icon("WALL").cabinet.scene).sprites.filter((name) => name === "bar").length;
    editor.icon("FILL");
    const before = lines();
    editor.point("down", ...cellSpot([1, 5])).point("move", ...cellSpot([26, 5]));
    assertStringIncludes(editor.words, "cannot reach 26 fruit");
    editor.point("up", ...cellSpot([26, 5]));
    assertEquals(lines() - before, 2 * 26);
    editor.drag([0, 9], [0, 9], true).point("hover", ...cellSpot([9, 4]));
    assertMatch(editor.words, /cannot reach 26 fruit.*\+1 more/);
    assertMatch(editor.steer("left").speech, /^Fruit, column 9, row 5. Waka cannot reach/);
  });

  // A refusal says why, and changes nothing.
  it("will not fill, play, try, save or share a maze with no start", () => {
    const editor = EditorDriver.blank().drag([13, 26]);
    const before = editor.draft;
    assertStringIncludes(editor.icon("FILL").words, "Place Waka first");
    for (const label of ["PLAY", "BOT", "SAVE"]) {
      assertMatch(editor.icon(label).speech, /cannot be .*no start/);
    }
    editor.more("Share");
    const { dataset: { editor: scene, bot }, own, host: { offers } } = editor;
    assertEquals({ scene, bot, own, offers }, { scene: "grid", bot: "idle", own: [], offers: [] });
    assertEquals(editor.draft, before);
  });

  // The mouse crosses the grid on its way to the icon, which must not drag the zoom along.
  it("explains a hovered icon, and zooms where one last drew", () => {
    const editor = EditorDriver.blank().drag([3, 6]).point("hover", ...cellSpot([27, 14]));
    assertStringIncludes(editor.point("hover", ...iconSpot("ZOOM")).words, "Zoom in");
    assertEquals(editor.icon("ZOOM").dataset.cursor, "3,6");
  });

  // The cell under the mouse stays there. Over an icon, or during a stroke, nothing moves.
  it("zooms about the mouse", () => {
    const editor = EditorDriver.blank();
    const spot = cellSpot([10, 20]);
    const zoom = (x: number, y: number) => (editor.cabinet.scene.zoom!(3, x, y), editor.dataset.cellPx);
    const whole = editor.dataset.cellPx;
    assertEquals(zoom(...iconSpot("WALL")), whole);
    editor.point("down", ...spot);
    assertEquals(zoom(...spot), whole);
    editor.point("up", ...spot);
    assertEquals(zoom(...spot), 37);
    assertEquals(editor.point("hover", ...spot).dataset.cursor, "10,20");
  });

  // The first finger's mark is taken back when the second lands. MOVE slides with one.
  it("pinches and pans without drawing", () => {
    const editor = EditorDriver.blank();
    const before = editor.draft;
    const [x, y] = CENTRE;
    editor.point("down", x - 20, y).point("down", x + 20, y).point("move", x - 60, y).point(
      "move",
      x + 60,
      y,
    );
    editor.point("up", x + 60, y).point("up", x - 60, y);
    assertEquals(editor.dataset.cellPx, 37);
    editor.icon("MOVE").point("down", x, y).point("move", x + 2000, y + 2000).point("up", x, y);
    assertEquals(editor.point("hover", 60, 30).dataset.cursor, "0,0");
    assertEquals({ draft: editor.draft, tile: editor.dataset.tile }, { draft: before, tile: "#" });
    assertEquals(editor.icon("UNDO").draft.name, "My maze");
    assertStringIncludes(editor.draft.tiles.join(""), "c");
  });

  // The view follows the cursor to the far corner, and the picture stays within the painter's limit.
  it("edits the largest maze cell by cell", () => {
    const editor = EditorDriver.blank().more("Name").fill("Width", "100").fill("Height", "100").keys(
      "Backspace",
    );
    editor.more("Clear").icon("FILL").drag([0, 90], [99, 90]);
    assert(painted(editor.cabinet.scene).quads < 24_000);
    editor.icon("ZOOM", "ZOOM", "ZOOM", "ZOOM", "ZOOM", "CAN").steer("down", 20, true);
    assertEquals(editor.dataset.cellPx, 40);
    assertEquals(editor.tap(340, 440).draft.tiles[98].slice(-3), "792");
    assert(painted(editor.cabinet.scene).quads < 1500);
  });
});
