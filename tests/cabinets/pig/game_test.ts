import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { PigCabinetGame } from "../../../src/cabinets/pig/game.ts";
import { PigSettings } from "../../../src/cabinets/pig/storage.ts";
import type { Scene } from "../../../src/engine/scenes/scene.ts";
import { FakeHost, painted, tickFor, tickUntil, typeKeys } from "../../support/cabinet.ts";
import { ADA, BO, PigDriver } from "./support.ts";

const FAMILY = "👨‍👩‍👧‍👦";

const naming = () => new PigDriver([ADA, BO]).press("c").steer("down", "down").press("Enter");
const storedLineUp = ({ host }: PigDriver) => new PigSettings(host).lineUp;
const reloaded = ({ host }: PigDriver) => new PigCabinetGame(new FakeHost(host.storage));

describe("setting Pig up", () => {
  // No set-up is needed for a first game.
  it("starts a person against a threshold-20 bot from the title", () => {
    const pig = new PigDriver();
    assert(pig.cabinet.scene.speech().includes("PLAYER 1 VS BOT #0"));
    assert(pig.texts.includes("PRESS ENTER TO START"));
    const { texts } = pig.tap(200, 200);
    assert(["PLAYER 1", "BOT #0", "HOLDS 20"].every((text) => texts.includes(text)));
  });

  // Going down from two wraps to eight, and every kind can be reached.
  it("takes two to eight players of any kind, by stick alone", () => {
    const pig = new PigDriver().press("c").steer("left");
    assertEquals(storedLineUp(pig).length, 8);
    assertEquals(pig.texts.filter((text) => text.startsWith("SEAT")).length, 8);
    pig.steer("right", "right", "down", "right", "down", "right", "down", "down", "left", "down", "right");
    assertEquals(storedLineUp(pig), [{ kind: "dumb" }, { kind: "optimal" }, {
      kind: "threshold",
      threshold: 19,
    }]);
    assert(pig.cabinet.scene.speech().startsWith("COACH: ON"));
    assert(pig.press("Backspace").texts.includes("3 PLAYERS"));
    assertEquals(pig.press("c").steer("up").press("Enter").dataset.pigScores, "0,0,0");
  });

  // Control characters are dropped, and an empty name falls back to the seat's.
  it("takes a name that is typed or picked", () => {
    const pig = new PigDriver().tap(200, 540).steer("down", "down").press("Enter");
    typeKeys(pig.cabinet, "Zo\u202eë ");
    assertEquals(storedLineUp(pig.steer("up", "up"))[0], { kind: "human", name: "Zoë B" });
    assert(pig.texts.includes("ë") && pig.cabinet.scene.speech().endsWith("Zoë B"));
    assert(pig.press("Enter").texts.includes("ZOË B"));
    assert(pig.steer("up", "right", "left").texts.includes("ZOË B"));
    pig.tap(200, 230);
    pig.cabinet.scene.field!.write("");
    assertEquals(storedLineUp(pig)[0], { kind: "human", name: "Player 1" });
  });

  // Accents, other scripts and joined emoji reach the game as they were typed.
  it("keeps a name whole in any script", () => {
    for (const name of ["josé", "jose\u0301", "שָׁלוֹם", "محمد علي", "نگین\u200cها", `${FAMILY}🐷`]) {
      const pig = naming();
      pig.cabinet.scene.field!.write(name);
      assertEquals(storedLineUp(pig)[0], { kind: "human", name });
      assert(pig.press("Enter", "r").texts.includes(name.toUpperCase()), name);
    }
  });

  // Nine of these are over the core's limit, which counts code points.
  it("cuts a long name between its characters", () => {
    const pig = naming();
    pig.cabinet.scene.field!.write(FAMILY.repeat(9));
    assertEquals(storedLineUp(pig)[0], { kind: "human", name: FAMILY.repeat(5) });
  });

  // Esc, or the button that a gamepad and a finger have for it.
  it("puts the old name back when the field is cancelled", () => {
    const cancels = [
      (scene: Scene) => scene.field!.cancel(),
      (scene: Scene) => scene.buttons().find(({ label }) => label === "Cancel")!.press(),
    ];
    for (const cancel of cancels) {
      const pig = naming();
      typeKeys(pig.cabinet, "m");
      cancel(pig.cabinet.scene);
      assertEquals(storedLineUp(pig)[0], ADA);
      assert(pig.cabinet.scene.speech().startsWith("NAME: ADA."));
    }
  });

  // A stick held on the chart must not change the players, nor one held in the name field move the row.
  it("ignores a direction that is held from the screen before", () => {
    const pig = new PigDriver([ADA, BO]).press("c");
    pig.cabinet.scene.steer!({ stick: 0, dir: "right", repeat: true });
    assertEquals(storedLineUp(pig), [ADA, BO]);
    pig.steer("down", "down").press("Enter", "Enter").cabinet.scene.steer!({
      stick: 0,
      dir: "up",
      repeat: true,
    });
    assert(pig.cabinet.scene.speech().startsWith("NAME"));
  });
});

describe("leaving Pig", () => {
  // Even bots stop, and no demo takes the game's place.
  it("keeps a game as it is, marked PAUSED", () => {
    const pig = new PigDriver([{ kind: "dumb" }, { kind: "dumb" }]).press("Enter");
    pig.wait("tumbling");
    pig.cabinet.exit();
    const { dataset } = pig;
    tickFor(pig.cabinet, 5000);
    assertEquals(pig.dataset, dataset);
    assertEquals(dataset.dieTop, dataset.pigRoll);
    assert(pig.texts.includes("PAUSED"));
    pig.cabinet.enter();
    assertEquals(pig.dataset.pigState, "waiting");
  });

  // The key that carries on makes no move, even if it is pressed twice.
  it("pauses when the focus is lost", () => {
    const pig = new PigDriver([ADA, BO]).reachChoice();
    const { dataset } = pig;
    pig.cabinet.pause();
    assert(pig.cabinet.scene.speech().startsWith("Paused"));
    pig.press("r", "r").wait("asking");
    assertEquals(pig.dataset, dataset);
  });

  // A roll in the air counts, so a reload cannot undo it.
  it("comes back paused after a reload, until the game is quit", () => {
    const pig = new PigDriver([ADA, BO]).reachChoice().press("r");
    pig.cabinet.setHidden(true);
    const { pigScores, pigRisk, pigMoves, dieTop } = pig.dataset;
    const later = reloaded(pig).dataset();
    assertEquals(later, { ...later, pigState: "paused", pigScores, pigRisk, pigMoves, dieTop });
    pig.press("Enter", "n").host.answerYes();
    assertEquals(pig.dataset.pigState, "title");
    assertEquals(reloaded(pig).dataset().pigState, "attract");
  });

  // However often the key is pressed, the game is only paused.
  it("asks before quitting", () => {
    const pig = new PigDriver([ADA, BO]).reachChoice().press("n", "n", "n");
    assertEquals(
      {
        here: pig.dataset.pigState,
        stored: reloaded(pig).dataset().pigState,
        yes: pig.host.question?.yes,
      },
      { here: "paused", stored: "paused", yes: "Quit game" },
    );
  });

  // The damaged text stays where it is.
  it("sets a damaged saved game aside", () => {
    const host = new FakeHost();
    const damaged = '{"version":1,"data":"{}"}';
    host.store.set("pig-game/pig", damaged);
    new PigDriver([ADA, BO], host).reachChoice();
    assertEquals(host.store.get("pig-game/pig"), damaged);
    assertEquals(host.problems, ["setAside"]);
  });

  // After a finished game: the result, then title, live game and the real score.
  it("attracts passers-by once no game is left", () => {
    const pig = new PigDriver([ADA, ADA]).press("Enter").finish(20);
    pig.cabinet.exit();
    assertEquals(reloaded(pig).dataset().pigState, "attract");
    assert(pig.wait("attract") > 600 && pig.texts.includes("2 TO 8 PLAYERS"));
    const shows = (
      text: string,
    ) => (tickFor(pig.cabinet, 60), painted(pig.cabinet.scene).texts.includes(text));
    tickUntil(pig.cabinet, () => shows("BANKED"));
    assert(pig.texts.includes("DEMO"));
    tickUntil(pig.cabinet, () => shows("ADA"));
    assert(pig.texts.includes("HIGH SCORES"));
  });
});
