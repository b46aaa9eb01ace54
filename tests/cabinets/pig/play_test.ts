import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { Vector3 } from "three";
import { DieModel } from "../../../src/cabinets/pig/draw/die_model.ts";
import { Solver } from "../../../src/core/pig/public.ts";
import { DOME_RADIUS } from "../../../src/room/geometry/cabinet_shape.ts";
import { FakeHost, painted, tickFor, tickUntil } from "../../support/cabinet.ts";
import { ADA, BO, Seat } from "./support.ts";

describe("the 3D die", () => {
  // Reads the mesh: the bottom is the top once the die is turned over.
  it("lands on each face, with its seven's complement underneath", () => {
    for (let face = 1; face <= 6; face++) {
      const die = new DieModel();
      die.toss(face, 10);
      for (let tick = 0; tick < 10; tick++) die.tick();
      assertEquals(die.top, face);
      die.mesh.rotateOnWorldAxis(new Vector3(1, 0, 0), Math.PI);
      assertEquals(die.top, 7 - face);
    }
  });

  // Checks every vertex in every tick of many throws.
  it("tumbles through other faces without piercing the floor or the dome", () => {
    const die = new DieModel();
    const { position } = die.mesh.geometry.attributes;
    for (let toss = 0; toss < 24; toss++) {
      const tops = new Set<number>();
      for (die.toss(1 + toss % 6, 32); die.ticksLeft > 0; die.tick()) {
        tops.add(die.top);
        die.mesh.updateMatrix();
        for (let at = 0; at < position.count; at++) {
          const point = new Vector3().fromBufferAttribute(position, at).applyMatrix4(die.mesh.matrix);
          assert(point.y > -1e-6 && point.length() < DOME_RADIUS, `${[...point]}`);
        }
      }
      assert(tops.size >= 3);
    }
  });
});

describe("playing Pig at the cabinet", () => {
  // Time alone makes no move for a person, and there is nothing to hold yet.
  it("waits for a key before a person's opening roll", () => {
    const seat = new Seat([ADA, BO]).steer("left").press("h");
    tickFor(seat.cabinet, 600);
    assertEquals([seat.dataset.pigState, seat.dataset.pigMoves], ["asking", 0]);
  });

  // Two seeds that roll different numbers must give the same picture and words until the die lands.
  it("does not give the roll away before the die lands", () => {
    const throws = [1, 2, 3, 4, 5, 6, 7, 8].map((seed) => {
      const seat = new Seat([ADA, BO]);
      seat.host.seed = () => seed;
      seat.press("Enter", "c", "r");
      while (!Solver.shared.work());
      tickFor(seat.cabinet, 20);
      const { vertices, quads } = painted(seat.cabinet.scene);
      const shown = [seat.cabinet.scene.speech(), vertices.slice(0, 24 * quads).join()];
      const turn = seat.dataset.pigTurn;
      seat.wait("waiting");
      assertEquals(seat.dataset.dieTop, seat.dataset.pigRoll);
      return { turn, shown: shown.join(), roll: seat.dataset.pigRoll };
    }).filter(({ turn }) => turn === 0);
    assert(new Set(throws.map(({ roll }) => roll)).size > 1);
    assertEquals(new Set(throws.map(({ shown }) => shown)).size, 1);
  });

  // A key in the tumble lands the die, and one straight after it is no answer to a die not yet read.
  it("never takes a key during the tumble as a choice, nor makes it wait", () => {
    for (const key of ["r", "h"]) {
      const seat = new Seat([ADA, BO]).press("Enter", "r", key, key);
      assertEquals(seat.dataset.dieTop, seat.dataset.pigRoll);
      assert(seat.wait("asking") <= 8);
      tickFor(seat.cabinet, 300);
      assertEquals(seat.dataset.pigMoves, 1);
    }
  });

  // The same bots' turns, with and without one key.
  it("hurries the bots until it is a person's turn", () => {
    const [slow, fast] = [[], ["r"]].map((keys) => {
      const seat = new Seat([ADA, { kind: "optimal" }, { kind: "threshold", threshold: 20 }]);
      seat.reachChoice().press("h");
      tickUntil(seat.cabinet, () => seat.dataset.pigTurn === 1);
      const ticks = seat.press(...keys).wait("asking");
      return { ticks, moves: seat.dataset.pigMoves, tumble: seat.press("r").wait("waiting") };
    });
    assertEquals([fast.moves, fast.tumble], [slow.moves, slow.tumble]);
    assert(fast.ticks < slow.ticks / 2, `${fast.ticks} against ${slow.ticks}`);
  });

  // The roll shows in the same instant as the key.
  it("skips the tumble with reduced motion", () => {
    const seat = new Seat([ADA, BO]);
    seat.host.reducedMotion = true;
    const { pigMoves, pigRoll, dieTop } = seat.press("Enter", "r").dataset;
    assertEquals([pigMoves, dieTop], [1, pigRoll]);
  });

  // Only the two drawn buttons choose.
  it("rolls and holds by taps on the screen", () => {
    const seat = new Seat([ADA, BO]).reachChoice();
    const { pigMoves, pigRisk } = seat.dataset;
    assertEquals(seat.tap(100, 300).steer("up").dataset.pigMoves, pigMoves);
    assert(seat.tap(300, 540).texts.includes(`+${pigRisk}`));
    seat.wait("asking");
    assertEquals(seat.tap(100, 540).dataset.pigState, "tumbling");
  });

  // The figures are the solver's own.
  it("coaches only when asked to", () => {
    const seat = new Seat([ADA, BO]).reachChoice();
    const { best, win } = Solver.shared.odds(0, 0, Number(seat.dataset.pigRisk));
    const tip = `COACH: ${best.toUpperCase()}. ${Math.round(100 * win)}% TO WIN`;
    assert(seat.press("c").texts.includes(tip));
    assert(seat.cabinet.scene.speech().includes(tip));
    assertEquals(seat.press("c").texts.filter((text) => text.includes("%")), []);
  });

  // Holding on 2 is a mistake every time, and loses.
  it("reviews each player's costliest decisions after the game", () => {
    const seat = new Seat([ADA, { kind: "optimal" }]).press("Enter").finish(2);
    assertEquals([seat.dataset.pigWinner, seat.host.scores.best()], [1, []]);
    assertEquals(new Set(seat.host.sounds), new Set(["select", "dice", "bank", "bust", "lose"]));
    assertEquals(seat.texts.filter((text) => text.startsWith("HELD ON")).length, 3);
    assert(seat.cabinet.scene.speech().includes("BETTER TO ROLL"));
    tickFor(seat.cabinet, 90);
    assert(seat.steer("right").texts.includes("NONE. FLAWLESS PLAY!"));
    assert(seat.tap(20, 150).texts.includes("ADA: CHANCE TO WIN"));
  });

  // A key meant for the last turn must not skip the result.
  it("enters a person's winning margin once, and then offers another game", () => {
    while (!Solver.shared.work());
    const seat = new Seat([BO, BO]).press("Enter").finish(20);
    const [mine, theirs] = `${seat.dataset.pigScores}`.split(",").map(Number);
    assertEquals(seat.press("Enter").dataset.pigState, "reviewed");
    tickFor(seat.cabinet, 90);
    const entries = seat.host.scores.best().map(({ initials, score }) => [initials, score]);
    assertEquals(entries, [["BL", Math.abs(mine - theirs)]]);
    assert(seat.host.sounds.includes("win") && seat.texts.includes("HIGH SCORE NO. 1"));
    assertEquals(seat.tap(200, 550).dataset.pigScores, "0,0");
  });

  // Each way to roll or hold, and what takes its place on the chart, is tapped once a second.
  it("keeps the chart until the tapping has stopped", () => {
    const seat = new Seat([ADA, BO]).press("Enter").finish(20);
    const speech = seat.cabinet.scene.speech();
    const keys = ["Enter", "Enter", "Enter", "Backspace", "c"].map((key) => () => seat.press(key));
    for (const tap of [...keys, () => seat.tap(100, 540), () => seat.tap(100, 500).steer("left")]) {
      tickFor(seat.cabinet, 60);
      assertEquals(tap().cabinet.scene.speech(), speech);
    }
    tickFor(seat.cabinet, 90);
    assertEquals(seat.press("Enter").dataset.pigScores, "0,0");
  });

  // Even after a reload, and without entering the win again.
  it("brings the last chart back from the title", () => {
    const seat = new Seat([ADA, BO]).press("Enter").finish(20);
    const later = new Seat(undefined, new FakeHost(seat.host.storage)).press("l");
    assertEquals(later.cabinet.scene.speech(), seat.cabinet.scene.speech());
    assertEquals(
      { state: later.press("Backspace").dataset.pigState, wins: later.host.scores.best().length },
      {
        state: "title",
        wins: 1,
      },
    );
  });
});
