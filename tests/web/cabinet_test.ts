import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import type { CabinetGame } from "../../src/engine/scenes/scene.ts";
import { Cabinet } from "../../src/web/cabinet.ts";

describe("a cabinet in a late frame", () => {
  // Fifteen slices of a long saved game in one frame would make every later frame as late.
  it("catches up, unless its scene is busy", async () => {
    const ticksRun = async (busy: boolean) => {
      let ticks = 0;
      const cabinet = new Cabinet(
        "waka",
        () => ({ scene: { busy }, tick: () => ++ticks > 0 }) as unknown as CabinetGame,
      );
      await cabinet.load();
      for (let left = 15; left > 0; left--) cabinet.tick(true, left > 1);
      return ticks;
    };
    assertEquals({ playing: await ticksRun(false), loading: await ticksRun(true) }, {
      playing: 15,
      loading: 1,
    });
  });
});
