import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { PerspectiveCamera } from "three";
import { times } from "../../../src/core/shared/numbers.ts";
import {
  blankPose,
  type PixelSize,
  type Pose,
  screenRect,
  seatedPose,
} from "../../../src/room/camera/pose.ts";
import { aimCamera, cabinetAlong, rayAt, ScreenProjection } from "../../../src/room/camera/projection.ts";
import { findCabinet } from "../../../src/room/mod.ts";
import { CABINETS } from "../../../src/web/floor_plan.ts";
import {
  DOME_RADIUS,
  onPanel,
  onScreen,
  PANEL_ROWS,
  PICTURE,
} from "../../../src/room/geometry/cabinet_shape.ts";
import { type Placement, type Point, worldPoint } from "../../../src/room/geometry/vector.ts";

const WINDOWS = [[1280, 720], [1367, 769], [844, 390], [390, 844], [768, 1024], [3440, 1440]]
  .map(([width, height]) => ({ width, height }));

function cameraAt(pose: Partial<Pose>, aspect = 16 / 9): PerspectiveCamera {
  const camera = new PerspectiveCamera();
  aimCamera(camera, { ...blankPose(), ...pose }, aspect);
  return camera;
}

/** The pixel on which a seated player sees a point of their cabinet. */
function pixelOf(point: Point, place: Placement, window: PixelSize): { x: number; y: number } {
  const camera = cameraAt(seatedPose(place, window), window.width / window.height);
  const { x, y } = worldPoint(place, point).project(camera);
  return { x: (1 + x) / 2 * window.width, y: (1 - y) / 2 * window.height };
}

describe("the seated camera", () => {
  // Crisp dots and true clicks both depend on this.
  it("puts each screen's corners exactly on the seated rectangle", () => {
    for (const window of WINDOWS) {
      const { left, top, width, height } = screenRect(window);
      for (const { place } of CABINETS) {
        for (const [right, down] of [[0, 0], [1, 0], [0, 1], [1, 1]]) {
          const corner = onScreen((right - 0.5) * PICTURE.width, (0.5 - down) * PICTURE.height);
          const { x, y } = pixelOf(corner, place, window);
          assertAlmostEquals(x, left + right * width, 1e-6);
          assertAlmostEquals(y, top + down * height, 1e-6);
        }
      }
    }
  });

  // The die must be seen, and must hide nothing.
  it("shows Pig's dome below the screen, with its middle in view", () => {
    const { place, art: { panel: { dome = NaN } } } = findCabinet(CABINETS, "pig");
    for (const window of WINDOWS) {
      const { top, height } = screenRect(window);
      assert(pixelOf(onPanel(dome, PANEL_ROWS.dome + 0.03), place, window).y < window.height);
      times(31, (i) => {
        const point = onPanel(
          dome,
          PANEL_ROWS.dome + DOME_RADIUS * Math.cos(i / 10),
          DOME_RADIUS * Math.sin(i / 10),
        );
        assert(pixelOf(point, place, window).y > top + height);
      });
    }
  });
});

describe("a screen's share of the window", () => {
  const { place } = findCabinet(CABINETS, "waka");
  const projection = new ScreenProjection(place);
  const shareFrom = (metres: number, yaw: number) =>
    projection.share(cameraAt({ x: place.x, y: 1.62, z: place.z + metres, yaw }));

  // Screens are drawn at this size.
  it("is that of the seated rectangle, and halves at twice the distance", () => {
    assertAlmostEquals(projection.share(cameraAt(seatedPose(place, WINDOWS[0]))), 0.8, 1e-9);
    assertAlmostEquals(shareFrom(3, 0) / shareFrom(6, 0), 2, 0.1);
  });

  // Screens that cannot be seen are not drawn.
  it("is nothing from behind, with one's back turned, or out of view", () => {
    assertEquals(
      { behind: shareFrom(-1, Math.PI), backTurned: shareFrom(2, Math.PI), outOfView: shareFrom(3, 1.4) },
      { behind: 0, backTurned: 0, outOfView: 0 },
    );
  });
});

describe("pointing in the room", () => {
  const standingAt = (x: number, z: number) => cameraAt({ x, y: 1.62, z, pitch: -0.1 });

  // From one side, a screen is seen past its neighbour's jutting panel.
  it("finds the cabinet whose screen is under the pointer", () => {
    for (const camera of [standingAt(0, 2.3), standingAt(-0.345, -0.75), standingAt(1.3, -0.75)]) {
      for (const { id, place } of CABINETS) {
        for (const right of [-0.4, 0, 0.4]) {
          const { x, y } = worldPoint(place, onScreen(right * PICTURE.width, 0)).project(camera);
          assertEquals(cabinetAlong(CABINETS, rayAt(camera, x, y))?.id, id);
        }
      }
    }
  });

  // The ceiling and the floor are no cabinets.
  it("finds none elsewhere", () => {
    const camera = standingAt(0, 2.3);
    assertEquals(
      {
        above: cabinetAlong(CABINETS, rayAt(camera, 0, 0.9))?.id ?? null,
        below: cabinetAlong(CABINETS, rayAt(camera, 0, -0.9))?.id ?? null,
      },
      {
        above: null,
        below: null,
      },
    );
  });
});
