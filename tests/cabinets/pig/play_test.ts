import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { Solver } from "../../../src/core/pig/public.ts";
import { FakeHost, painted, tickFor, tickUntil } from "../../support/cabinet.ts";
import { ADA, BO, PigDriver } from "./support.ts";

describe("playing Pig at the cabinet", () => {
  // Time alone makes no move for a person, and there is nothing to hold yet.
  it("waits for a key before a person's opening roll", () => {
    const pig = new PigDriver([ADA, BO]).steer("left").press("h");
    tickFor(pig.cabinet, 600);
    const { pigState, pigMoves } = pig.dataset;
    assertEquals({ pigState, pigMoves }, { pigState: "asking", pigMoves: 0 });
  });

  // Two seeds that roll different numbers must give the same picture and words until the die lands.
  it("does not give the roll away before the die lands", () => {
    const throws = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => {
      const pig = new PigDriver([ADA, BO]);
      pig.host.seed = () => seed;
      pig.press("Enter", "c", "r");
      while (!Solver.shared.work());
      tickFor(pig.cabinet, 20);
      const { vertices, quads } = painted(pig.cabinet.scene);
      const shown = [pig.cabinet.scene.speech(), vertices.slice(0, 24 * quads).join()];
      const turn = pig.dataset.pigTurn;
      pig.wait("waiting");
      assertEquals(pig.dataset.dieTop, pig.dataset.pigRoll);
      return { turn, shown: shown.join(), roll: pig.dataset.pigRoll };
    }).filter(({ turn }) => turn === 0);
    assert(new Set(throws.map(({ roll }) => roll)).size > 1);
    assertEquals(new Set(throws.map(({ shown }) => shown)).size, 1);
  });

  // A key in the tumble lands the die, and one straight after it is no answer to a die not yet read.
  it("never takes a key during the tumble as a choice, nor makes it wait", () => {
    for (const key of ["r", "h"]) {
      const pig = new PigDriver([ADA, BO]).press("Enter", "r", key, key);
      assertEquals(pig.dataset.dieTop, pig.dataset.pigRoll);
      assert(pig.wait("asking") <= 8);
      tickFor(pig.cabinet, 300);
      assertEquals(pig.dataset.pigMoves, 1);
    }
  });

  // The same bots' turns, with and without one key.
  it("hurries the bots until it is a person's turn", () => {
    const [slow, fast] = [[], ["r"]].map((keys) => {
      const pig = new PigDriver([ADA, { kind: "optimal" }, { kind: "threshold", threshold: 20 }]);
      pig.reachChoice().press("h");
      tickUntil(pig.cabinet, () => pig.dataset.pigTurn === 1);
      const ticks = pig.press(...keys).wait("asking");
      return { ticks, moves: pig.dataset.pigMoves, tumble: pig.press("r").wait("waiting") };
    });
    assertEquals({ moves: fast.moves, tumble: fast.tumble }, { moves: slow.moves, tumble: slow.tumble });
    assert(fast.ticks < slow.ticks / 2, `${fast.ticks} against ${slow.ticks}`);
  });

  // The roll shows in the same instant as the key.
  it("skips the tumble with reduced motion", () => {
    const pig = new PigDriver([ADA, BO]);
    pig.host.reducedMotion = true;
    const { pigMoves, pigRoll, dieTop } = pig.press("Enter", "r").dataset;
    assertEquals({ pigMoves, dieTop }, { pigMoves: 1, dieTop: pigRoll });
  });

  // Only the two drawn buttons choose.
  it("rolls and holds by taps on the screen", () => {
    const pig = new PigDriver([ADA, BO]).reachChoice();
    const { pigMoves, pigRisk } = pig.dataset;
    assertEquals(pig.tap(100, 300).steer("up").dataset.pigMoves, pigMoves);
    assert(pig.tap(300, 540).texts.includes(`+${pigRisk}`));
    pig.wait("asking");
    assertEquals(pig.tap(100, 540).dataset.pigState, "tumbling");
  });

  // The figures are the solver's own.
  it("coaches only when asked to", () => {
    const pig = new PigDriver([ADA, BO]).reachChoice();
    const { best, win } = Solver.shared.odds(0, 0, Number(pig.dataset.pigRisk));
    const tip = `COACH: ${best.toUpperCase()}. ${Math.round(100 * win)}% TO WIN`;
    assert(pig.press("c").texts.includes(tip));
    assert(pig.cabinet.scene.speech().includes(tip));
    assertEquals(pig.press("c").texts.filter((text) => text.includes("%")), []);
  });

  // Holding on 2 is a mistake every time, and loses.
  it("reviews each player's costliest decisions after the game", () => {
    const pig = new PigDriver([ADA, { kind: "optimal" }]).press("Enter").finish(2);
    assertEquals({ winner: pig.dataset.pigWinner, scores: pig.host.scores.best() }, {
      winner: 1,
      scores: [],
    });
    assertEquals(new Set(pig.host.sounds), new Set(["select", "dice", "bank", "bust", "lose"]));
    assertEquals(pig.texts.filter((text) => text.startsWith("HELD ON")).length, 3);
    assert(pig.cabinet.scene.speech().includes("BETTER TO ROLL"));
    tickFor(pig.cabinet, 90);
    assert(pig.steer("right").texts.includes("NONE. FLAWLESS PLAY!"));
    assert(pig.tap(20, 150).texts.includes("ADA: CHANCE TO WIN"));
  });

  // A key meant for the last turn must not skip the result.
  it("enters a person's winning margin once, and then offers another game", () => {
    while (!Solver.shared.work());
    const pig = new PigDriver([BO, BO]).press("Enter").finish(20);
    const [mine, theirs] = `${pig.dataset.pigScores}`.split(",").map(Number);
    assertEquals(pig.press("Enter").dataset.pigState, "reviewed");
    tickFor(pig.cabinet, 90);
    const entries = pig.host.scores.best().map(({ initials, score }) => ({ initials, score }));
    assertEquals(entries, [{ initials: "BL", score: Math.abs(mine - theirs) }]);
    assert(pig.host.sounds.includes("win") && pig.texts.includes("HIGH SCORE NO. 1"));
    assertEquals(pig.tap(200, 550).dataset.pigScores, "0,0");
  });

  // Each way to roll or hold, and what takes its place on the chart, is tapped once a second.
  it("keeps the chart until the tapping has stopped", () => {
    const pig = new PigDriver([ADA, BO]).press("Enter").finish(20);
    const speech = pig.cabinet.scene.speech();
    const keys = ["Enter", "Enter", "Enter", "Backspace", "c"].map((key) => () => pig.press(key));
    for (const tap of [...keys, () => pig.tap(100, 540), () => pig.tap(100, 500).steer("left")]) {
      tickFor(pig.cabinet, 60);
      assertEquals(tap().cabinet.scene.speech(), speech);
    }
    tickFor(pig.cabinet, 90);
    assertEquals(pig.press("Enter").dataset.pigScores, "0,0");
  });

  // Even after a reload, and without entering the win again.
  it("brings the last chart back from the title", () => {
    const pig = new PigDriver([ADA, BO]).press("Enter").finish(20);
    const later = new PigDriver(undefined, new FakeHost(pig.host.storage)).press("l");
    assertEquals(later.cabinet.scene.speech(), pig.cabinet.scene.speech());
    assertEquals(
      { state: later.press("Backspace").dataset.pigState, wins: later.host.scores.best().length },
      {
        state: "title",
        wins: 1,
      },
    );
  });
});
