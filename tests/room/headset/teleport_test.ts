import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { Ray, Vector3 } from "three";
import { lengthOf, Random } from "../../../src/core/shared/mod.ts";
import {
  BODY_RADIUS,
  clearance,
  ENTRANCE,
  type FloorPoint,
  obstaclesOf,
} from "../../../src/core/world/mod.ts";
import { teleportTarget } from "../../../src/room/headset/teleport.ts";
import { CABINETS } from "../../../src/web/floor_plan.ts";

const aim = ({ x, z }: FloorPoint, direction: number[]) =>
  new Ray(new Vector3(x, 1.225, z), new Vector3(...direction).normalize());
const block = (height: number) => ({ x: 0, z: 0.8, yaw: 0, width: 4, height, depth: 0.3 });

describe("a teleport", () => {
  // From 1.225 m a throw falls for half a second, at 6 m a second.
  it("lands where a level throw would", () => {
    const { x, z } = teleportTarget([], ENTRANCE, aim(ENTRANCE, [0, 0, -1]));
    assertEquals(x, 0);
    assertAlmostEquals(z, ENTRANCE.z - 3, 0.06);
  });

  // A table can be crossed, and a row of cabinets cannot.
  it("crosses low furniture, and stops before tall", () => {
    const landing = (height: number) =>
      teleportTarget([block(height)], ENTRANCE, aim(ENTRANCE, [0, 0, -1])).z;
    assertAlmostEquals(landing(0.8), ENTRANCE.z - 3, 0.06);
    assertAlmostEquals(landing(1.8), 0.95 + BODY_RADIUS, 0.06);
  });

  // Straight down there is no way to go.
  it("stays put when aimed at the feet", () => {
    assertEquals(teleportTarget([], { x: 1, z: 1 }, aim({ x: 1, z: 1 }, [0, -1, 0])), { x: 1, z: 1 });
  });

  // The hall's server refuses any other.
  it("always ends on a free spot within five metres", () => {
    const random = new Random(1);
    const obstacles = obstaclesOf(CABINETS);
    let from = { x: ENTRANCE.x, z: ENTRANCE.z };
    for (let jump = 0; jump < 500; jump++) {
      const to = teleportTarget(obstacles, from, aim(from, [0, 0, 0].map(() => random.fraction() - 0.5)));
      assert(clearance(obstacles, to) >= BODY_RADIUS, `jump ${jump} ends in something`);
      assert(lengthOf(to.x - from.x, to.z - from.z) <= 5, `jump ${jump} is too long`);
      from = to;
    }
  });
});
