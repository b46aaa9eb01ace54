import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { PerspectiveCamera, Vector3 } from "three";
import { blankPose } from "../../../src/room/camera/pose.ts";
import { aimCamera, rayAt } from "../../../src/room/camera/projection.ts";
import { overheadView, TableCamera } from "../../../src/room/table/mod.ts";
import { pixelAlong, TO_ROOM, TO_TABLE } from "../../../src/room/table/space.ts";

const WINDOW = { width: 1280, height: 720 };

describe("the table's camera", () => {
  // The buttons are laid out round `rect`. A pointer on a pixel must also give that pixel back.
  it("shows the whole picture within its part of any window", () => {
    for (
      const [width, height] of [[1280, 720], [800, 790], [2560, 700], [390, 844], [375, 553], [844, 390]]
    ) {
      const { pose, rect } = overheadView({ width, height });
      const camera = new PerspectiveCamera();
      aimCamera(camera, pose, width / height);
      for (const [x, y] of [[4, 1], [444, 1], [4, 572], [444, 572]]) {
        const shown = new Vector3(x, 0, y).applyMatrix4(TO_ROOM).project(camera);
        const left = (shown.x + 1) / 2 * width - rect.left;
        const top = (1 - shown.y) / 2 * height - rect.top;
        const pointed = pixelAlong(rayAt(camera, shown.x, shown.y), 0)!;
        assertEquals(
          {
            width,
            height,
            inside: left > 0 && left < rect.width && top > 0 && top < rect.height,
            x: Math.round(pointed.x),
            y: Math.round(pointed.y),
          },
          { width, height, inside: true, x, y },
        );
      }
      assert(
        rect.top + rect.height <= (height > width ? 0.75 : 1) * height + 1,
        `too low in ${width} × ${height}`,
      );
    }
  });

  // Waka goes right, so the camera is to his left, under the glass. It gets there by stages, and comes back exactly.
  it("drops behind Waka, and comes up again", () => {
    const camera = new TableCamera();
    const pose = blankPose();
    const waka = { x: 200, y: 0, z: 300, scale: 1, heading: Math.PI / 2, toViewer: 0, lean: 1 };
    camera.update(pose, WINDOW, waka, 0.4);
    const halfway = camera.corridor;
    camera.update(pose, WINDOW, waka, 1);
    const eye = new Vector3().copy(pose).applyMatrix4(TO_TABLE).round().toArray();
    camera.update(pose, WINDOW, null, 1);
    assertEquals({ halfway, eye, back: pose.y, near: pose.near }, {
      halfway: 0.5,
      eye: [134, 46, 300],
      back: overheadView(WINDOW).pose.y,
      near: undefined,
    });
  });
});
