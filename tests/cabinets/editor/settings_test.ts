import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { EditorDriver } from "./support.ts";

const atSettings = (): EditorDriver => new EditorDriver().open("Arcade").tap(60, 12);

describe("the editor's settings", () => {
  // By typing and by the stick.
  it("change every setting", () => {
    const editor = atSettings().fill("Lives", "9").steer("left").fill("Can", "2.5").steer("right");
    editor.fill("SuperFruit", "4").fill("Ghost modes", "1, 2").seek("Speed").steer("left");
    assertStringIncludes(editor.seek("Tunnels").keys("Enter").words, "Tunnels on");
    const wanted = {
      lives: 8,
      speed: 2,
      modeLengths: [1, 2],
      frightenedLength: 4,
      sodaLength: 3,
      tunnels: true,
    };
    assertEquals<unknown>(editor.draft.settings, wanted);
    assertEquals(editor.seek("Back").keys("Enter").dataset.editor, "grid");
  });

  // The config stays in the original format.
  it("keep a can's time with a SuperFruit's until it is set apart", () => {
    const editor = atSettings().fill("SuperFruit", "9").keys("Backspace").more("Share");
    const config = JSON.parse(editor.host.offers[0].files[1].text);
    assertEquals(Object.keys(config), ["map", "lives", "speed", "frightenedLength", "modeLengths"]);
    assertEquals(config.frightenedLength, 9);
  });

  // The field stays open with the reason, and cancelling leaves the old value.
  it("refuse a bad value, and say what would do", () => {
    const editor = atSettings().fill("Width", "101");
    assertMatch(editor.words, /from 3 to 100/);
    editor.steer("right").keys("Enter");
    assertMatch(editor.fill("Lives", "x").speech, /whole number from 1 to 999/);
    editor.cabinet.scene.buttons().find(({ label }) => label === "Cancel")!.press();
    assertMatch(editor.steer("left", 3).words, /out of range/);
    assertEquals({ size: editor.dataset.size, lives: editor.draft.settings.lives }, {
      size: "28x36",
      lives: 1,
    });
  });

  // Neither what was typed nor the reason for refusing it stays.
  it("cancel a field on Esc", () => {
    const editor = atSettings().fill("Lives", "0");
    editor.cabinet.scene.field!.cancel();
    assertEquals(editor.speech, "Lives: 3. How many Waka starts with.");
  });

  // The same keys as on the grid.
  it("undo and redo a change", () => {
    const editor = atSettings().fill("Width", "10");
    assertEquals(editor.keys("Ctrl+z").dataset.size, "28x36");
    assertEquals(editor.keys("Ctrl+Shift+z").dataset.size, "10x36");
  });

  // Stepping past the size that one wanted crops nothing for good.
  it("resize without loss while the scene is open", () => {
    const editor = atSettings();
    const before = editor.draft;
    assertEquals(editor.seek("Width").steer("left", 9).dataset.size, "19x36");
    assertEquals(editor.steer("right", 9).draft, before);
  });

  // A gamepad or a finger has no keyboard but this one.
  it("spell a name on the screen's keys", () => {
    const editor = atSettings().keys("Enter").tap(30, 340).tap(100, 490).tap(70, 340).tap(300, 490).tap(5, 5);
    editor.steer("up").keys("Enter", "Enter", "Backspace");
    assertEquals(editor.tap(400, 540).draft.name, "Ab '");
  });

  // Markup is only text, and a file's name holds none of it. Typing stops at the limit.
  it("keep a name as text, within its limit", () => {
    const editor = atSettings().fill("Name", "x".repeat(50));
    assertEquals(editor.draft.name, "x".repeat(40));
    const [offer] = editor.fill("Name", "<b>x</b>").keys("Backspace").more("Share").host.offers;
    assertStringIncludes(editor.words, "<b>x</b>");
    assertEquals(offer.files.map(({ name }) => name), ["b-x-b.txt", "b-x-b.json"]);
  });
});
