import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { PerspectiveCamera, Vector3 } from "three";
import { cabinetAt } from "../../../src/room/camera/picking.ts";
import { blankPose } from "../../../src/room/camera/pose.ts";
import { aimCamera } from "../../../src/room/camera/projection.ts";
import { CABINETS } from "../../../src/web/floor_plan.ts";
import { onScreen, PICTURE } from "../../../src/room/geometry/cabinet_shape.ts";
import { placed } from "../../../src/room/geometry/vector.ts";

function cameraAt(x: number, z: number): PerspectiveCamera {
  const camera = new PerspectiveCamera();
  aimCamera(camera, { ...blankPose(), x, y: 1.62, z, pitch: -0.1 }, 16 / 9);
  return camera;
}

describe("pointing in the room", () => {
  // From one side, a screen is seen past its neighbour's jutting panel.
  it("finds the cabinet whose screen is under the pointer", () => {
    for (const camera of [cameraAt(0, 2.3), cameraAt(-0.345, -0.75), cameraAt(1.3, -0.75)]) {
      for (const { id, place } of CABINETS) {
        for (const right of [-0.4, 0, 0.4]) {
          const { x, y } = new Vector3(...placed(place, onScreen(right * PICTURE.width, 0))).project(camera);
          assertEquals(cabinetAt(CABINETS, camera, x, y), id);
        }
      }
    }
  });

  // The ceiling and the floor are no cabinets.
  it("finds none elsewhere", () => {
    const camera = cameraAt(0, 2.3);
    assertEquals(
      { above: cabinetAt(CABINETS, camera, 0, 0.9), below: cabinetAt(CABINETS, camera, 0, -0.9) },
      {
        above: null,
        below: null,
      },
    );
  });
});
