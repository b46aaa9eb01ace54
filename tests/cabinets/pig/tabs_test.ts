import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { PigSettings } from "../../../src/cabinets/pig/storage.ts";
import { FakeHost, tickFor, typeKeys } from "../../support/cabinet.ts";
import { ADA, BO, PigDriver } from "./support.ts";

const secondTab = ({ host }: PigDriver) => new PigDriver(undefined, new FakeHost(host.storage));
const wins = (pig: PigDriver) => secondTab(pig).host.scores.best().length;

/** Tells a tab that its storage has changed, as the browser would. */
function notify(pig: PigDriver): PigDriver {
  pig.host.store.changed(["pig-game/pig", "pig-settings/pig"]);
  return pig;
}

/** Where a tab's game stands. */
function position({ dataset: { pigMoves, pigRisk, pigScores } }: PigDriver) {
  return { pigMoves, pigRisk, pigScores };
}

describe("Pig, when its stored data changes from outside", () => {
  // At the title, and with nobody there. The key that would have started a game carries this one on.
  it("shows an imported game at once", () => {
    for (const attended of [true, false]) {
      const pig = new PigDriver();
      if (!attended) pig.cabinet.exit();
      const exporter = new PigDriver([ADA, BO], new FakeHost(pig.host.storage)).reachChoice();
      assertEquals(notify(pig).dataset.pigState, "paused");
      assertEquals(position(pig.press("Enter")), position(exporter));
    }
  });

  // The seat that is being named is not in the new line-up.
  it("shows imported settings at once", () => {
    const pig = new PigDriver([ADA, ADA, ADA]).press("c").steer("up", "up", "up").press("Enter");
    typeKeys(pig.cabinet, "m");
    new PigSettings(pig.host).lineUp = [BO, ADA];
    assert(notify(pig).cabinet.tick(true));
    assert(pig.press("Backspace").texts.includes("BO LI VS ADA"));
  });

  // It follows the other's moves, and offers the chart when the game is over.
  it("keeps a second tab up to date", () => {
    const first = new PigDriver([ADA, BO]).reachChoice();
    const second = secondTab(first);
    first.press("h").wait("asking");
    assertEquals(position(notify(second)), position(first));
    first.finish(20);
    assertEquals(notify(second).press("l").dataset, { ...first.dataset, dieTop: second.dataset.dieTop });
  });

  // The second tab hears nothing, as one that the browser has frozen.
  it("stores a win once, whichever tabs play the game out", () => {
    const first = new PigDriver([ADA, BO]).reachChoice();
    const second = secondTab(first);
    first.finish(20);
    second.wait("asking");
    tickFor(second.press("h").cabinet, 1);
    assertEquals({ state: second.dataset.pigState, wins: wins(first) }, { state: "title", wins: 1 });
  });

  // The two games have the same seed and the same moves.
  it("counts separate games that are alike", () => {
    const first = new PigDriver([ADA, BO]).press("Enter").finish(20);
    secondTab(first).press("Enter").finish(20);
    assertEquals(wins(first), 2);
  });

  // The question was about a game that has since ended, and another has begun.
  it("never quits a game that it has not shown", () => {
    const first = new PigDriver([ADA, BO]).reachChoice();
    const second = secondTab(first).press("n");
    tickFor(first.finish(20).cabinet, 90);
    first.reachChoice().press("h").wait("asking");
    second.host.answerYes();
    assertEquals(position(secondTab(first)), position(first));
  });

  // The players were being chosen while the other tab began a game.
  it("asks before starting over a game in progress", () => {
    const second = new PigDriver([ADA, BO]).press("c");
    const first = secondTab(second).reachChoice();
    assertEquals(position(notify(second).press("r")), position(first));
    second.host.answerYes();
    assertEquals({ state: second.dataset.pigState, moves: second.dataset.pigMoves }, {
      state: "asking",
      moves: 0,
    });
  });
});
