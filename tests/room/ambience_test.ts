import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { times } from "../../src/core/shared/mod.ts";
import { Ambience } from "../../src/room/ambience.ts";
import { mostFlashesInASecond } from "../support/flashes.ts";

/** One value in each frame of 80 seconds, in which every pairing of the two cars comes round. */
function record(read: (ambience: Ambience) => number): number[] {
  const ambience = new Ambience();
  return times(80 * 60, (frame) => (ambience.show(frame / 60), read(ambience)));
}

describe("the room's ambience", () => {
  // Each must flash at all, or the limit would prove nothing.
  it("flashes under three times a second", () => {
    const tube = mostFlashesInASecond(record(({ outage }) => outage.value));
    const headlights = mostFlashesInASecond(record(({ streetLight }) => streetLight.x));
    assert([tube, headlights].every((flashes) => flashes >= 1 && flashes < 3), `${[tube, headlights]}`);
  });

  // The street ends 16.5 m to each side, and a car may only jump back beyond that.
  it("drives each car one way, and turns it round out of sight", () => {
    for (const [lane, heading] of [[0, 1], [1, -1]]) {
      const places = record(({ slides }) => slides.getComponent(lane) * heading);
      const jumps = places.filter((place, frame) => place < places[frame - 1]);
      assertEquals({ jumps: jumps.length > 0, inSight: jumps.filter((place) => place > -20) }, {
        jumps: true,
        inSight: [],
      });
    }
  });
});
