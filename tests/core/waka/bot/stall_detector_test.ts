import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { StallDetector } from "../../../../src/core/waka/bot/stall_detector.ts";
import { started } from "../../../support/waka.ts";
import { MAIN } from "./mazes.ts";

const GAME = started(MAIN);

/** Patience after 100 seconds without a bite, with the nearest fruit as far off as `cellsAt` says. */
function afterFast(cellsAt: (tick: number) => number): StallDetector {
  const patience = new StallDetector();
  for (let tick = 0; tick < 6000; tick++) patience.note(GAME, cellsAt(tick));
  return patience;
}

describe("patience", () => {
  // In a large maze the next fruit can be minutes away, and is no reason to risk a life.
  it("lasts through a long walk towards fruit", () => {
    assertEquals(afterFast((tick) => 400 - (tick >> 4)).exhausted, false);
  });

  // Once the risk has paid off, or cost a life, the bot is careful again.
  it("runs out while circling, and comes back with a bite or a death", () => {
    for (const change of [{ fruitLeft: 1 }, { lives: 1 }]) {
      const patience = afterFast((tick) => 3 + (tick >> 4) % 10);
      assertEquals(patience.exhausted, true);
      patience.note({ ...GAME, ...change }, 3);
      assertEquals(patience.exhausted, false);
    }
  });
});
