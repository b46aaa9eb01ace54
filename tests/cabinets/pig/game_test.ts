import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { PigCabinetGame } from "../../../src/cabinets/pig/game.ts";
import { PigSettings } from "../../../src/cabinets/pig/storage.ts";
import type { Scene } from "../../../src/engine/scenes/scene.ts";
import { FakeHost, painted, tickFor, tickUntil, typeKeys } from "../../support/cabinet.ts";
import { ADA, BO, Seat } from "./support.ts";

const FAMILY = "👨‍👩‍👧‍👦";

const naming = () => new Seat([ADA, BO]).press("c").steer("down", "down").press("Enter");
const storedLineUp = ({ host }: Seat) => new PigSettings(host).lineUp;
const reloaded = ({ host }: Seat) => new PigCabinetGame(new FakeHost(host.storage));

describe("setting Pig up", () => {
  // No set-up is needed for a first game.
  it("starts a person against a threshold-20 bot from the title", () => {
    const seat = new Seat();
    assert(seat.cabinet.scene.speech().includes("PLAYER 1 VS BOT #0"));
    assert(seat.texts.includes("PRESS ENTER TO START"));
    const { texts } = seat.tap(200, 200);
    assert(["PLAYER 1", "BOT #0", "HOLDS 20"].every((text) => texts.includes(text)));
  });

  // Going down from two wraps to eight, and every kind can be reached.
  it("takes two to eight players of any kind, by stick alone", () => {
    const seat = new Seat().press("c").steer("left");
    assertEquals(storedLineUp(seat).length, 8);
    assertEquals(seat.texts.filter((text) => text.startsWith("SEAT")).length, 8);
    seat.steer("right", "right", "down", "right", "down", "right", "down", "down", "left", "down", "right");
    assertEquals(storedLineUp(seat), [{ kind: "dumb" }, { kind: "optimal" }, {
      kind: "threshold",
      threshold: 19,
    }]);
    assert(seat.cabinet.scene.speech().startsWith("COACH: ON"));
    assert(seat.press("Backspace").texts.includes("3 PLAYERS"));
    assertEquals(seat.press("c").steer("up").press("Enter").dataset.pigScores, "0,0,0");
  });

  // Control characters are dropped, and an empty name falls back to the seat's.
  it("takes a name that is typed or picked", () => {
    const seat = new Seat().tap(200, 540).steer("down", "down").press("Enter");
    typeKeys(seat.cabinet, "Zo\u202eë ");
    assertEquals(storedLineUp(seat.steer("up", "up"))[0], { kind: "human", name: "Zoë B" });
    assert(seat.texts.includes("ë") && seat.cabinet.scene.speech().endsWith("Zoë B"));
    assert(seat.press("Enter").texts.includes("ZOË B"));
    assert(seat.steer("up", "right", "left").texts.includes("ZOË B"));
    seat.tap(200, 230);
    seat.cabinet.scene.field!.write("");
    assertEquals(storedLineUp(seat)[0], { kind: "human", name: "Player 1" });
  });

  // Accents, other scripts and joined emoji reach the game as they were typed.
  it("keeps a name whole in any script", () => {
    for (const name of ["josé", "jose\u0301", "שָׁלוֹם", "محمد علي", "نگین\u200cها", `${FAMILY}🐷`]) {
      const seat = naming();
      seat.cabinet.scene.field!.write(name);
      assertEquals(storedLineUp(seat)[0], { kind: "human", name });
      assert(seat.press("Enter", "r").texts.includes(name.toUpperCase()), name);
    }
  });

  // Nine of these are over the core's limit, which counts code points.
  it("cuts a long name between its characters", () => {
    const seat = naming();
    seat.cabinet.scene.field!.write(FAMILY.repeat(9));
    assertEquals(storedLineUp(seat)[0], { kind: "human", name: FAMILY.repeat(5) });
  });

  // Esc, or the button that a gamepad and a finger have for it.
  it("puts the old name back when the field is cancelled", () => {
    const cancels = [
      (page: Scene) => page.field!.cancel(),
      (page: Scene) => page.buttons().find(({ label }) => label === "Cancel")!.press(),
    ];
    for (const cancel of cancels) {
      const seat = naming();
      typeKeys(seat.cabinet, "m");
      cancel(seat.cabinet.scene);
      assertEquals(storedLineUp(seat)[0], ADA);
      assert(seat.cabinet.scene.speech().startsWith("NAME: ADA."));
    }
  });

  // A stick held on the chart must not change the players, nor one held in the name field move the row.
  it("ignores a direction that is held from the screen before", () => {
    const seat = new Seat([ADA, BO]).press("c");
    seat.cabinet.scene.steer!({ stick: 0, dir: "right", repeat: true });
    assertEquals(storedLineUp(seat), [ADA, BO]);
    seat.steer("down", "down").press("Enter", "Enter").cabinet.scene.steer!({
      stick: 0,
      dir: "up",
      repeat: true,
    });
    assert(seat.cabinet.scene.speech().startsWith("NAME"));
  });
});

describe("leaving Pig", () => {
  // Even bots stop, and no demo takes the game's place.
  it("keeps a game as it is, marked PAUSED", () => {
    const seat = new Seat([{ kind: "dumb" }, { kind: "dumb" }]).press("Enter");
    seat.wait("tumbling");
    seat.cabinet.exit();
    const { dataset } = seat;
    tickFor(seat.cabinet, 5000);
    assertEquals([seat.dataset, dataset.dieTop], [dataset, dataset.pigRoll]);
    assert(seat.texts.includes("PAUSED"));
    seat.cabinet.enter();
    assertEquals(seat.dataset.pigState, "waiting");
  });

  // The key that carries on makes no move, even if it is pressed twice.
  it("pauses when the focus is lost", () => {
    const seat = new Seat([ADA, BO]).reachChoice();
    const { dataset } = seat;
    seat.cabinet.pause();
    assert(seat.cabinet.scene.speech().startsWith("Paused"));
    seat.press("r", "r").wait("asking");
    assertEquals(seat.dataset, dataset);
  });

  // A roll in the air counts, so a reload cannot undo it.
  it("comes back paused after a reload, until the game is quit", () => {
    const seat = new Seat([ADA, BO]).reachChoice().press("r");
    seat.cabinet.setHidden(true);
    const { pigScores, pigRisk, pigMoves, dieTop } = seat.dataset;
    const later = reloaded(seat).dataset();
    assertEquals(later, { ...later, pigState: "paused", pigScores, pigRisk, pigMoves, dieTop });
    seat.press("Enter", "n").host.answerYes();
    assertEquals(seat.dataset.pigState, "title");
    assertEquals(reloaded(seat).dataset().pigState, "attract");
  });

  // However often the key is pressed, the game is only paused.
  it("asks before quitting", () => {
    const seat = new Seat([ADA, BO]).reachChoice().press("n", "n", "n");
    assertEquals(
      {
        here: seat.dataset.pigState,
        stored: reloaded(seat).dataset().pigState,
        yes: seat.host.question?.yes,
      },
      { here: "paused", stored: "paused", yes: "Quit game" },
    );
  });

  // The damaged text stays where it is.
  it("sets a damaged saved game aside", () => {
    const host = new FakeHost();
    const damaged = '{"version":1,"data":"{}"}';
    host.store.set("pig-game/pig", damaged);
    new Seat([ADA, BO], host).reachChoice();
    assertEquals([host.store.get("pig-game/pig"), host.problems], [damaged, ["setAside"]]);
  });

  // After a finished game: the result, then title, live game and the real score.
  it("attracts passers-by once no game is left", () => {
    const seat = new Seat([ADA, ADA]).press("Enter").finish(20);
    seat.cabinet.exit();
    assertEquals(reloaded(seat).dataset().pigState, "attract");
    assert(seat.wait("attract") > 600 && seat.texts.includes("2 TO 8 PLAYERS"));
    const shows = (
      text: string,
    ) => (tickFor(seat.cabinet, 60), painted(seat.cabinet.scene).texts.includes(text));
    tickUntil(seat.cabinet, () => shows("BANKED"));
    assert(seat.texts.includes("DEMO"));
    tickUntil(seat.cabinet, () => shows("ADA"));
    assert(seat.texts.includes("HIGH SCORES"));
  });
});
