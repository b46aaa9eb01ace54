import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { painted, tickFor, tickUntil } from "../../support/cabinet.ts";
import { EditorDriver } from "./support.ts";

const EASY = ["6111115", "2770p02", "4111113"];
const TRAP = ["611111111115", "27g0000000p2", "411111111113"];

function botTries(editor: EditorDriver): EditorDriver {
  tickUntil(editor.keys("b").cabinet, () => editor.dataset.bot !== "playing");
  return editor;
}

describe("trying a maze", () => {
  // The game is real, enters no high score, and leaves the maze as it was.
  it("test-plays and returns on one key", () => {
    const editor = EditorDriver.of(EASY, { lives: 5 });
    const before = editor.draft;
    assertEquals(editor.keys("t").dataset, { editor: "test", phase: "ready", score: 0, lives: 5 });
    tickUntil(editor.steer("left").cabinet, () => editor.cabinet.soundLoop());
    tickUntil(editor.cabinet, () => editor.dataset.phase === "won");
    assertStringIncludes(editor.words, "NO HIGH SCORE");
    assertEquals(editor.keys("t").dataset.editor, "grid");
    assertEquals({ draft: editor.draft, scores: editor.host.scores.best() }, { draft: before, scores: [] });
  });

  // Two buttons on one key would hide one of them, and one without a gamepad button would be out of reach.
  it("gives each button a key and a gamepad button of its own", () => {
    const scenes = [
      new EditorDriver(),
      new EditorDriver().keys("c"),
      new EditorDriver().keys("t"),
      new EditorDriver().more("Name").keys("Enter"),
    ];
    for (const buttons of scenes.map(({ cabinet }) => cabinet.scene.buttons())) {
      const bindings = buttons.flatMap(({ keys, pad }) => [...keys, pad]);
      assertEquals(new Set(bindings).size, bindings.length);
      assert(buttons.length <= 7 && !bindings.includes(undefined));
    }
  });

  // A paused test game is never replaced by a demo.
  it("shows a demo when nobody is there, unless a test game is paused", () => {
    const editor = EditorDriver.of(EASY).keys("t");
    editor.cabinet.exit();
    tickFor(editor.cabinet, 1000);
    assertStringIncludes(editor.words, "PAUSED");
    editor.cabinet.enter();
    tickUntil(editor.steer("left").cabinet, () => editor.dataset.phase === "won");
    editor.cabinet.exit();
    assertEquals(editor.dataset.editor, "attract");
    assert(!editor.cabinet.tick(false));
    tickUntil(editor.cabinet, () => editor.words.includes("DEMO"));
    tickUntil(editor.cabinet, () => editor.words.includes("MINE"));
  });

  // A maze that cannot be played gives way to the main one.
  it("demonstrates another maze while this one is unfinished", () => {
    const editor = EditorDriver.blank();
    editor.cabinet.exit();
    tickUntil(editor.cabinet, () => editor.words.includes("DEMO"));
    assert(painted(editor.cabinet.scene).sprites.some((name) => name.startsWith("chaser")));
  });

  // The verdict reaches the screen and the screen reader, and goes when the maze changes.
  it("says how the bot fared, and marks where it was caught", () => {
    assertMatch(botTries(EditorDriver.of(EASY)).words, /normal bot won in 0:0\d.*never caught/);
    const editor = botTries(EditorDriver.of(TRAP, { lives: 2 }));
    const marks = () => painted(editor.cabinet.scene).sprites.filter((name) => name === "burst").length;
    assertMatch(editor.speech, /lost, 1 fruit left.*Caught 2 times.*Column \d+, row 2/);
    assertEquals(marks(), 1);
    assertStringIncludes(editor.words, "x2");
    editor.icon("FRUIT").drag([5, 1]);
    assertEquals({ marks: marks(), bot: editor.dataset.bot }, { marks: 0, bot: "idle" });
  });

  // Fruit that is shut in does not keep it going for ever.
  it("gives up on a maze that cannot be cleared", () => {
    const editor = EditorDriver.of(["6111115", "27270p2", "4111113"]).more("Bot's").keys("Backspace");
    assertStringIncludes(botTries(editor).speech, "hard bot gave up, 1 fruit left");
  });

  // One tick plays only a slice, and the speech does not chatter meanwhile.
  it("runs the bot a slice at a time, and stops it on the same key", () => {
    const editor = new EditorDriver().icon("BOT");
    const speech = editor.speech;
    const words = editor.words;
    tickFor(editor.cabinet, 20);
    assertEquals({ bot: editor.dataset.bot, speech: editor.speech }, { bot: "playing", speech });
    assert(editor.words !== words);
    assertEquals(editor.keys("b").dataset.bot, "idle");
  });
});
