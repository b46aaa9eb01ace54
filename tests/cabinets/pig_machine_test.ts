import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import type { Page } from "../../src/cabinets/machine.ts";
import { PigMachine } from "../../src/cabinets/pig/pig_machine.ts";
import { Settings } from "../../src/cabinets/pig/settings.ts";
import { FakeVenue, painted, tickFor, tickUntil, typeKeys } from "../support/venue.ts";
import { ADA, BO, Seat } from "./pig_support.ts";

const FAMILY = "👨‍👩‍👧‍👦";

const naming = () => new Seat([ADA, BO]).press("c").steer("down", "down").press("Enter");
const storedLineUp = ({ venue }: Seat) => new Settings(venue.store).lineUp;
const reloaded = ({ venue }: Seat) => new PigMachine(new FakeVenue(venue.storage));

describe("setting Pig up", () => {
  // No set-up is needed for a first game.
  it("starts a person against a threshold-20 bot from the title", () => {
    const seat = new Seat();
    assert(seat.machine.page.speech().includes("PLAYER 1 VS BOT #0"));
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
    assert(seat.machine.page.speech().startsWith("COACH: ON"));
    assert(seat.press("Backspace").texts.includes("3 PLAYERS"));
    assertEquals(seat.press("c").steer("up").press("Enter").facts.pigScores, "0,0,0");
  });

  // Control characters are dropped, and an empty name falls back to the seat's.
  it("takes a name that is typed or picked", () => {
    const seat = new Seat().tap(200, 540).steer("down", "down").press("Enter");
    typeKeys(seat.machine, "Zo\u202eë ");
    assertEquals(storedLineUp(seat.steer("up", "up"))[0], { kind: "human", name: "Zoë B" });
    assert(seat.texts.includes("ë") && seat.machine.page.speech().endsWith("Zoë B"));
    assert(seat.press("Enter").texts.includes("ZOË B"));
    assert(seat.steer("up", "right", "left").texts.includes("ZOË B"));
    seat.tap(200, 230);
    seat.machine.page.field!.write("");
    assertEquals(storedLineUp(seat)[0], { kind: "human", name: "Player 1" });
  });

  // Accents, other scripts and joined emoji reach the game as they were typed.
  it("keeps a name whole in any script", () => {
    for (const name of ["josé", "jose\u0301", "שָׁלוֹם", "محمد علي", "نگین\u200cها", `${FAMILY}🐷`]) {
      const seat = naming();
      seat.machine.page.field!.write(name);
      assertEquals(storedLineUp(seat)[0], { kind: "human", name });
      assert(seat.press("Enter", "r").texts.includes(name.toUpperCase()), name);
    }
  });

  // Nine of these are over the core's limit, which counts code points.
  it("cuts a long name between its characters", () => {
    const seat = naming();
    seat.machine.page.field!.write(FAMILY.repeat(9));
    assertEquals(storedLineUp(seat)[0], { kind: "human", name: FAMILY.repeat(5) });
  });

  // Esc, or the button that a gamepad and a finger have for it.
  it("puts the old name back when the field is cancelled", () => {
    const cancels = [
      (page: Page) => page.field!.cancel(),
      (page: Page) => page.buttons().find(({ label }) => label === "Cancel")!.press(),
    ];
    for (const cancel of cancels) {
      const seat = naming();
      typeKeys(seat.machine, "m");
      cancel(seat.machine.page);
      assertEquals(storedLineUp(seat)[0], ADA);
      assert(seat.machine.page.speech().startsWith("NAME: ADA."));
    }
  });

  // A stick held on the chart must not change the players, nor one held in the name field move the row.
  it("ignores a direction that is held from the screen before", () => {
    const seat = new Seat([ADA, BO]).press("c");
    seat.machine.page.steer!({ hand: 0, dir: "right", repeat: true });
    assertEquals(storedLineUp(seat), [ADA, BO]);
    seat.steer("down", "down").press("Enter", "Enter").machine.page.steer!({
      hand: 0,
      dir: "up",
      repeat: true,
    });
    assert(seat.machine.page.speech().startsWith("NAME"));
  });
});

describe("leaving Pig", () => {
  // Even bots stop, and no demo takes the game's place.
  it("keeps a game as it is, marked PAUSED", () => {
    const seat = new Seat([{ kind: "dumb" }, { kind: "dumb" }]).press("Enter");
    seat.wait("tumbling");
    seat.machine.leave();
    const { facts } = seat;
    tickFor(seat.machine, 5000);
    assertEquals([seat.facts, facts.dieTop], [facts, facts.pigRoll]);
    assert(seat.texts.includes("PAUSED"));
    seat.machine.arrive();
    assertEquals(seat.facts.pigState, "waiting");
  });

  // The key that carries on makes no move, even if it is pressed twice.
  it("pauses when the focus is lost", () => {
    const seat = new Seat([ADA, BO]).reachChoice();
    const { facts } = seat;
    seat.machine.interrupt();
    assert(seat.machine.page.speech().startsWith("Paused"));
    seat.press("r", "r").wait("asking");
    assertEquals(seat.facts, facts);
  });

  // A roll in the air counts, so a reload cannot undo it.
  it("comes back paused after a reload, until the game is quit", () => {
    const seat = new Seat([ADA, BO]).reachChoice().press("r");
    seat.machine.setHidden(true);
    const { pigScores, pigRisk, pigMoves, dieTop } = seat.facts;
    const later = reloaded(seat).facts();
    assertEquals(later, { ...later, pigState: "paused", pigScores, pigRisk, pigMoves, dieTop });
    seat.press("Enter", "n").venue.answerYes();
    assertEquals(seat.facts.pigState, "title");
    assertEquals(reloaded(seat).facts().pigState, "attract");
  });

  // However often the key is pressed, the game is only paused.
  it("asks before quitting", () => {
    const seat = new Seat([ADA, BO]).reachChoice().press("n", "n", "n");
    assertEquals(
      { here: seat.facts.pigState, stored: reloaded(seat).facts().pigState, yes: seat.venue.question?.yes },
      { here: "paused", stored: "paused", yes: "Quit game" },
    );
  });

  // The damaged text stays where it is.
  it("sets a damaged saved game aside", () => {
    const venue = new FakeVenue();
    const damaged = '{"version":1,"data":"{}"}';
    venue.store.set("pig-game/pig", damaged);
    new Seat([ADA, BO], venue).reachChoice();
    assertEquals([venue.store.get("pig-game/pig"), venue.troubles], [damaged, ["setAside"]]);
  });

  // After a finished game: the result, then title, live game and the real score.
  it("attracts passers-by once no game is left", () => {
    const seat = new Seat([ADA, ADA]).press("Enter").finish(20);
    seat.machine.leave();
    assertEquals(reloaded(seat).facts().pigState, "attract");
    assert(seat.wait("attract") > 600 && seat.texts.includes("2 TO 8 PLAYERS"));
    const shows = (
      text: string,
    ) => (tickFor(seat.machine, 60), painted(seat.machine.page).texts.includes(text));
    tickUntil(seat.machine, () => shows("BANKED"));
    assert(seat.texts.includes("DEMO"));
    tickUntil(seat.machine, () => shows("ADA"));
    assert(seat.texts.includes("HIGH SCORES"));
  });
});
