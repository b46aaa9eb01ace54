import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { Ray, type Vector3 } from "three";
import { CABINET_PLACES } from "../../../src/core/world/mod.ts";
import { headsetRect } from "../../../src/room/camera/pose.ts";
import { onScreen, PICTURE } from "../../../src/room/geometry/cabinet_shape.ts";
import { worldPoint } from "../../../src/room/geometry/vector.ts";
import { screenPointAlong } from "../../../src/room/headset/stations.ts";

const place = CABINET_PLACES.mazes;
const towards = (from: Vector3, to: Vector3) =>
  new Ray(worldPoint(place, from)).lookAt(worldPoint(place, to));

describe("a cabinet's screen in a headset", () => {
  // The cabinet is turned and its screen leans, and the hand is off to one side.
  it("gives the game pixel that a ray points at", () => {
    const target = onScreen(-PICTURE.width / 4, PICTURE.height / 4);
    const { x, y, metres } = screenPointAlong(place, towards(onScreen(0.3, -0.2, 0.5), target))!;
    assertAlmostEquals(x, 112, 1e-6);
    assertAlmostEquals(y, 144, 1e-6);
    assertAlmostEquals(metres, target.distanceTo(onScreen(0.3, -0.2, 0.5)), 1e-6);
  });

  // Neither a hand inside the cabinet nor one that points away touches the picture.
  it("cannot be pointed at from behind, or backwards", () => {
    assertEquals({
      behind: screenPointAlong(place, towards(onScreen(0, 0, -0.2), onScreen(0, 0))),
      backwards: screenPointAlong(place, towards(onScreen(0, 0, 0.2), onScreen(0, 0, 1))),
    }, { behind: null, backwards: null });
  });

  // From the coarsest headsets to the finest, with the eyes 0.6 m from the glass.
  it("has a texel for each of the headset's pixels at arm's length", () => {
    for (const focalPx of [400, 790, 1100, 2000]) {
      const { width, height } = headsetRect(focalPx);
      assert(
        height >= focalPx * PICTURE.height / 0.6 && width >= focalPx * PICTURE.width / 0.6,
        `${focalPx}`,
      );
    }
  });
});
