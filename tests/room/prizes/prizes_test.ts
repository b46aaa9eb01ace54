import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { Vector3 } from "three";
import { times } from "../../../src/core/shared/numbers.ts";
import { TROPHY_IDS } from "../../../src/core/shared/trophies.ts";
import { blankPose } from "../../../src/room/camera/pose.ts";
import { PROPS, SHELF_ROWS } from "../../../src/room/layout.ts";
import { CLAW_OFFSETS, FETCH_SECONDS, moveClaw, watchesClaw } from "../../../src/room/prizes/claw.ts";
import { hintLines, slotOf } from "../../../src/room/prizes/shelf_labels.ts";
import { TROPHY_MODELS } from "../../../src/room/prizes/trophy_models.ts";
import { silhouetteOf } from "../../../src/room/prizes/trophy_parts.ts";
import { TROPHY_TEXTS } from "../../../src/room/prizes/trophy_texts.ts";
import { vector } from "../../../src/room/geometry/vector.ts";

describe("the prize shelf", () => {
  // A sixteenth trophy, or a longer hint, would need a larger shelf.
  it("has a place and a label for every trophy", () => {
    for (const id of TROPHY_IDS) {
      const { name, hint } = TROPHY_TEXTS[id];
      const lines = hintLines(hint);
      assertEquals(lines.join(" "), hint);
      assert(lines.length <= 2 && name.length <= 19 && vector(slotOf(id)).y >= SHELF_ROWS.bottom, id);
    }
  });

  // Outlines have no colour, so the shapes must differ. Each also fits under the board above it.
  it("has trophies of different shapes", () => {
    const outlines = TROPHY_IDS.map((id) => TROPHY_MODELS[id].map(silhouetteOf).join(""));
    assertEquals(new Set(outlines).size, TROPHY_IDS.length);
    const fits = (outline: string) =>
      [...outline.matchAll(/[ML](\S+) ([^Lz]+)/g)].every(([, x, y]) => Math.abs(+x) <= 14 && +y >= -31);
    assertEquals(TROPHY_IDS.filter((_, at) => !fits(outlines[at])), []);
  });
});

describe("the claw", () => {
  // The last looks straight at it, but from behind the row of cabinets.
  it("waits for someone who is near, and looks at it", () => {
    const watches = (east: number, south: number, yaw: number) =>
      watchesClaw({ ...blankPose(), x: PROPS.claw.x + east, z: PROPS.claw.z + south, yaw });
    assertEquals({
      looking: watches(0, 3, 0.2),
      aside: watches(0, 3, 1),
      far: watches(0, 6, 0),
      hidden: watches(3, 2, 1),
    }, {
      looking: true,
      aside: false,
      far: false,
      hidden: false,
    });
  });

  // Only the prize has moved when a fetch ends: down the chute.
  it("ends where it began", () => {
    const offsets = times(CLAW_OFFSETS, () => new Vector3());
    const moved = (
      seconds: number,
    ) => (moveClaw(offsets, seconds), offsets.filter((at) => at.length() > 1e-6));
    assertEquals({ start: moved(0).length, middle: moved(3).length, end: moved(FETCH_SECONDS).length }, {
      start: 0,
      middle: CLAW_OFFSETS,
      end: 1,
    });
    assertAlmostEquals(moved(FETCH_SECONDS)[0].y, -0.38, 1e-6);
  });
});
