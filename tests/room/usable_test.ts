import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { blankPose } from "../../src/room/camera/pose.ts";
import { rayAhead } from "../../src/room/camera/projection.ts";
import type { Obstacle } from "../../src/room/layout.ts";
import { type Usable, usableAlong } from "../../src/room/usable.ts";

const boxAt = (z: number): Obstacle => ({ x: 0, z, yaw: 0.3, width: 0.3, height: 0.66, depth: 0.3 });
const USABLES: Usable[] = [-1.5, -1].map((z) => ({ box: boxAt(z), name: `${z}`, label: "Use", use() {} }));

describe("a usable thing", () => {
  // Two stand in a line to the north.
  it("is the nearest one ahead, within reach, that nothing hides", () => {
    const found = (yaw: number, reach: number, ...blockers: Obstacle[]) =>
      usableAlong(USABLES, blockers, rayAhead({ ...blankPose(), yaw }), reach)?.name;
    assertEquals({
      ahead: found(0, 2),
      aside: found(0.6, 2),
      behind: found(Math.PI, 2),
      far: found(0, 0.5),
      hidden: found(0, 2, boxAt(-0.5)),
      beforeBlocker: found(0, 2, boxAt(-1.4)),
    }, {
      ahead: "-1",
      aside: undefined,
      behind: undefined,
      far: undefined,
      hidden: undefined,
      beforeBlocker: "-1",
    });
  });
});
