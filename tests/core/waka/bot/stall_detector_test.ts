import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { StallDetector } from "../../../../src/core/waka/bot/stall_detector.ts";
import { started } from "../../../support/waka.ts";
import { MAIN } from "./mazes.ts";

const GAME = started(MAIN);

/** A detector after 100 seconds without eating, with the nearest fruit as far off as `cellsAt` says. */
function afterNoFruit(cellsAt: (tick: number) => number): StallDetector {
  const stallDetector = new StallDetector();
  for (let tick = 0; tick < 6000; tick++) stallDetector.update(GAME, cellsAt(tick));
  return stallDetector;
}

describe("StallDetector", () => {
  // In a large maze the next fruit can be minutes away, and is no reason to risk a life.
  it("does not count a long walk towards fruit", () => {
    assertEquals(afterNoFruit((tick) => 400 - (tick >> 4)).stalled, false);
  });

  // On its last life the hard bot has nothing to risk.
  it("waits four times as long when patient", () => {
    const stallDetector = new StallDetector();
    let seconds = 0;
    for (; !stallDetector.stalled; seconds += 1 / 60) stallDetector.update(GAME, 3, true);
    assertEquals(Math.round(seconds), 360);
  });

  // Once the risk has paid off, or cost a life, the bot is careful again.
  it("reports circling, until a fruit is eaten or a life is lost", () => {
    for (const change of [{ fruitLeft: 1 }, { lives: 1 }]) {
      const stallDetector = afterNoFruit((tick) => 3 + (tick >> 4) % 10);
      assertEquals(stallDetector.stalled, true);
      stallDetector.update({ ...GAME, ...change }, 3);
      assertEquals(stallDetector.stalled, false);
    }
  });
});
