import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { Random } from "../../src/core/shared/random.ts";
import { TickClock } from "../../src/web/frame_loop.ts";

describe("the tick clock", () => {
  for (const hertz of [30, 60, 72, 90, 120, 144, 240]) {
    // A minute of frames is a minute of ticks, whatever the display.
    it(`runs 60 ticks a second at ${hertz} Hz`, () => {
      const clock = new TickClock();
      assertEquals(
        Array.from({ length: 60 * hertz }, () => clock.advance(1 / hertz)).reduce((a, b) => a + b),
        3600,
      );
    });
  }

  // Frame times are rounded and jitter, which must not give frames of no tick and of two.
  it("gives a 60 Hz display exactly one tick a frame", () => {
    const clock = new TickClock();
    const random = new Random(1);
    const times = Array.from({ length: 600 }, (_, frame) => frame / 60 + 0.002 * random.fraction());
    assertEquals(new Set(times.slice(1).map((time, at) => clock.advance(time - times[at]))), new Set([1]));
  });

  // The rest of the stall is forgotten, not owed.
  it("catches up a quarter of a second at most", () => {
    const clock = new TickClock();
    assertEquals({ stall: clock.advance(10), next: clock.advance(1 / 60) }, { stall: 15, next: 1 });
  });
});
