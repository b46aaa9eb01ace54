import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { painted, tickFor, tickUntil } from "../../support/cabinet.ts";
import { Maker } from "./support.ts";

const EASY = ["6111115", "2770p02", "4111113"];
const TRAP = ["611111111115", "27g0000000p2", "411111111113"];

function botTries(maker: Maker): Maker {
  tickUntil(maker.keys("b").cabinet, () => maker.dataset.bot !== "playing");
  return maker;
}

describe("trying a maze", () => {
  // The game is real, enters no high score, and leaves the maze as it was.
  it("test-plays and returns on one key", () => {
    const maker = Maker.of(EASY, { lives: 5 });
    const before = maker.draft;
    assertEquals(maker.keys("t").dataset, { editor: "test", phase: "ready", score: 0, lives: 5 });
    tickUntil(maker.steer("left").cabinet, () => maker.cabinet.soundLoop());
    tickUntil(maker.cabinet, () => maker.dataset.phase === "won");
    assertStringIncludes(maker.words, "NO HIGH SCORE");
    assertEquals([maker.keys("t").dataset.editor, maker.draft, maker.host.scores.best()], [
      "grid",
      before,
      [],
    ]);
  });

  // Two buttons on one key would hide one of them, and one without a gamepad button would be out of reach.
  it("gives each button a key and a gamepad button of its own", () => {
    const pages = [
      new Maker(),
      new Maker().keys("c"),
      new Maker().keys("t"),
      new Maker().more("Name").keys("Enter"),
    ];
    for (const buttons of pages.map(({ cabinet }) => cabinet.scene.buttons())) {
      const bindings = buttons.flatMap(({ keys, pad }) => [...keys, pad]);
      assertEquals(new Set(bindings).size, bindings.length);
      assert(buttons.length <= 7 && !bindings.includes(undefined));
    }
  });

  // A paused test game is never replaced by a demo.
  it("shows a demo when nobody is there, unless a test game is paused", () => {
    const maker = Maker.of(EASY).keys("t");
    maker.cabinet.exit();
    tickFor(maker.cabinet, 1000);
    assertStringIncludes(maker.words, "PAUSED");
    maker.cabinet.enter();
    tickUntil(maker.steer("left").cabinet, () => maker.dataset.phase === "won");
    maker.cabinet.exit();
    assertEquals([maker.dataset.editor, maker.cabinet.tick(false)], ["attract", false]);
    tickUntil(maker.cabinet, () => maker.words.includes("DEMO"));
    tickUntil(maker.cabinet, () => maker.words.includes("MINE"));
  });

  // A maze that cannot be played gives way to the main one.
  it("demonstrates another maze while this one is unfinished", () => {
    const maker = Maker.blank();
    maker.cabinet.exit();
    tickUntil(maker.cabinet, () => maker.words.includes("DEMO"));
    assert(painted(maker.cabinet.scene).sprites.some((name) => name.startsWith("chaser")));
  });

  // The verdict reaches the screen and the screen reader, and goes when the maze changes.
  it("says how the bot fared, and marks where it was caught", () => {
    assertMatch(botTries(Maker.of(EASY)).words, /normal bot won in 0:0\d.*never caught/);
    const maker = botTries(Maker.of(TRAP, { lives: 2 }));
    const marks = () => painted(maker.cabinet.scene).sprites.filter((name) => name === "burst").length;
    assertMatch(maker.speech, /lost, 1 fruit left.*Caught 2 times.*Column \d+, row 2/);
    assertEquals(marks(), 1);
    assertStringIncludes(maker.words, "x2");
    maker.icon("FRUIT").drag([5, 1]);
    assertEquals([marks(), maker.dataset.bot], [0, "idle"]);
  });

  // Fruit that is shut in does not keep it going for ever.
  it("gives up on a maze that cannot be cleared", () => {
    const maker = Maker.of(["6111115", "27270p2", "4111113"]).more("Bot's").keys("Backspace");
    assertStringIncludes(botTries(maker).speech, "hard bot gave up, 1 fruit left");
  });

  // One tick plays only a slice, and the speech does not chatter meanwhile.
  it("runs the bot a slice at a time, and stops it on the same key", () => {
    const maker = new Maker().icon("BOT");
    const speech = maker.speech;
    const words = maker.words;
    tickFor(maker.cabinet, 20);
    assertEquals([maker.dataset.bot, maker.speech, maker.words === words], ["playing", speech, false]);
    assertEquals(maker.keys("b").dataset.bot, "idle");
  });
});
