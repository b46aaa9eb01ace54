import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { blankPose, easePose, screenRect } from "../../../src/room/camera/pose.ts";

describe("the seated screen's rectangle", () => {
  // The game is drawn at this size, so 720p needs no scaling at all.
  it("is the game's own size in a 1280 × 720 window", () => {
    assertEquals(screenRect({ width: 1280, height: 720 }), { left: 416, top: 18, width: 448, height: 576 });
  });

  // Every window must show the whole screen, and large.
  it("fits any window, filling 80% of its height or, if it is upright, of its width", () => {
    for (let width = 200; width < 4000; width += 137) {
      for (let height = 200; height < 3000; height += 91) {
        const rect = screenRect({ width, height });
        assert(Object.values(rect).every((pixels) => Number.isInteger(pixels) && pixels >= 0));
        assert(rect.left + rect.width <= width && rect.top + rect.height <= height);
        assert(
          rect.height >= 0.8 * height || (height > width && rect.width >= 0.8 * width),
          `${width} × ${height}`,
        );
        assertEquals(rect.width * 9, rect.height * 7);
      }
    }
  });

  // Thumbs need room.
  it("leaves a third of an upright phone free below it", () => {
    const { top, height } = screenRect({ width: 1170, height: 2532 });
    assert(top + height < 2532 * 2 / 3);
  });
});

describe("an eased move", () => {
  const eased = (from: object, to: object, progress: number) => {
    const pose = blankPose();
    easePose(pose, { ...pose, ...from }, { ...pose, ...to }, progress);
    return pose;
  };

  // A jolt at either end would feel like a cut.
  it("starts and ends gently, and exactly", () => {
    const [start, early, middle, late, end] = [0, 0.1, 0.5, 0.9, 1].map((t) =>
      eased({ x: 0 }, { x: 1 }, t).x
    );
    assertEquals({ start, middle, end }, { start: 0, middle: 0.5, end: 1 });
    assert(early > 0 && early < 0.05 && late > 0.95 && late < 1);
  });

  // Someone who has spun round many times must not be unwound.
  it("turns the short way round", () => {
    assertAlmostEquals(eased({ yaw: 6 * Math.PI - 0.4 }, { yaw: 0 }, 0.5).yaw, -0.2, 1e-9);
  });
});
