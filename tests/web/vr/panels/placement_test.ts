import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { Ray, Vector3 } from "three";
import { placeBefore } from "../../../../src/core/world/mod.ts";
import { stationOf } from "../../../../src/room/headset/stations.ts";
import { CABINETS } from "../../../../src/web/floor_plan.ts";
import { PIXELS_PER_DEGREE } from "../../../../src/web/vr/panels/layout.ts";
import {
  above,
  beside,
  cross,
  DIALOG_HEIGHT,
  Follower,
  type Head,
  inDialog,
  onFoot,
  type Plane,
  pointOn,
} from "../../../../src/web/vr/panels/placement.ts";

const HEAD: Head = { x: 1, y: 1.6, z: 2, yaw: 0.7, pitch: 0 };
const SIZE = { width: 540, height: 700 };
const STATION = stationOf(CABINETS, "mazes");

function rayTo({ x, y, z }: Head, point: Vector3): Ray {
  return new Ray(new Vector3(x, y, z)).lookAt(point);
}

function covers(plane: Plane, ray: Ray): boolean {
  const spot = cross(ray, plane);
  return spot !== null && spot.x >= 0 && spot.x <= SIZE.width && spot.y >= 0 && spot.y <= SIZE.height;
}

describe("a panel's place", () => {
  // The ray comes back with the pixel that it was aimed at.
  it("is 1.1 m before the head for a dialog", () => {
    const plane = inDialog(HEAD, SIZE);
    const ray = rayTo(HEAD, pointOn(plane, 270, DIALOG_HEIGHT / 2));
    const { metres, x, y } = cross(ray, plane)!;
    assertAlmostEquals(metres, 1.1, 1e-9, "metres");
    assertAlmostEquals(Math.hypot(x - 270, y - DIALOG_HEIGHT / 2), 0, 1e-6, "pixels off");
    assertAlmostEquals(Math.atan2(-ray.direction.x, -ray.direction.z), HEAD.yaw, 1e-9, "yaw");
  });

  // One points away from it, and the other comes from behind.
  it("is missed by rays that do not meet its front", () => {
    const plane = inDialog(HEAD, SIZE);
    const { origin, direction } = rayTo(HEAD, pointOn(plane, 0, 0));
    const back = direction.clone().negate();
    const rays = [new Ray(origin, back), new Ray(origin.clone().addScaledVector(direction, 3), back)];
    assertEquals(rays.map((ray) => cross(ray, plane)), [null, null], "crossings");
  });

  // Near panels are smaller, so letters look the same size on all.
  it("keeps the angle of a pixel", () => {
    const eye = { ...HEAD, ...placeBefore(STATION.place, 0.8) };
    const planes = [
      inDialog(eye, SIZE),
      onFoot(eye, SIZE, "low"),
      beside(eye, STATION, SIZE, 1),
      above(eye, STATION, SIZE),
    ];
    for (const plane of planes) {
      const metres = plane.corner.clone().sub(eye).dot(plane.across.clone().cross(plane.down).normalize());
      assertAlmostEquals(
        metres * Math.PI / 180 / plane.down.length(),
        PIXELS_PER_DEGREE,
        1e-6,
        "pixels a degree",
      );
    }
  });

  // The eyes reach that far with a small turn of the head.
  it("is within 50 degrees of the picture, for the hints", () => {
    const eye = { ...HEAD, ...placeBefore(STATION.place, STATION.standOff) };
    const picture = rayTo(eye, new Vector3(STATION.place.x, STATION.height, STATION.place.z));
    const farSide = rayTo(eye, pointOn(beside(eye, STATION, SIZE, 1), SIZE.width, SIZE.height / 2));
    const degrees = picture.direction.angleTo(farSide.direction) * 180 / Math.PI;
    assert(degrees < 50, `its far side is ${degrees} degrees away`);
  });

  // From near and far, left and right, seated and standing. The picture leans back, as a cabinet's does.
  it("covers none of the picture being played", () => {
    const picture = [-0.23, 0, 0.23].flatMap((right) =>
      [-0.29, -0.15, 0, 0.15, 0.29].map((up) => {
        const { x, z } = placeBefore(STATION.place, 0.088 - 0.21 * up, right);
        return new Vector3(x, STATION.height + up, z);
      })
    );
    for (const away of [0.5, 0.8, 1.4]) {
      for (const right of [-0.6, -0.2, 0, 0.2, 0.6]) {
        for (const y of [1.2, 1.6, 1.9]) {
          const eye = { ...HEAD, ...placeBefore(STATION.place, away, right), y };
          const planes = [
            beside(eye, STATION, SIZE, 1),
            beside(eye, STATION, SIZE, -1),
            above(eye, STATION, SIZE),
          ];
          const covering = planes.map((plane) => picture.some((point) => covers(plane, rayTo(eye, point))));
          assertEquals(covering, [false, false, false], `right, left and above, from ${[away, right, y]}`);
        }
      }
    }
  });
});

describe("a follower", () => {
  const start = (): Follower => {
    const follower = new Follower({ metres: 0.3, degrees: 30 });
    follower.update(HEAD, 0);
    return follower;
  };

  // Looking up and down never moves it.
  it("stays put while the head stays near", () => {
    assertEquals(start().update({ ...HEAD, x: 1.2, yaw: 1.1, pitch: -1 }, 1), HEAD, "the pose");
  });

  // The turn is given the long way round.
  it("eases after a head that has turned away, and then rests", () => {
    const follower = start();
    const turned = { ...HEAD, yaw: 1.7 - 2 * Math.PI };
    const yaws = Array.from({ length: 90 }, () => follower.update(turned, 1 / 72).yaw);
    assert(yaws[0] > 0.7 && yaws[0] < 0.8, `the first yaw is ${yaws[0]}`);
    assertAlmostEquals(yaws[89], 1.7, 0.06, "the last yaw");
    assertEquals(yaws[88], yaws[89], "the last two yaws");
  });

  // An infinite time stands for reduced motion.
  it("jumps after a teleport, or when asked to", () => {
    assertEquals(start().update({ ...HEAD, x: 4 }, 0.01).x, 4, "after a teleport");
    assertEquals(start().update({ ...HEAD, x: 1.5 }, Infinity).x, 1.5, "after a step");
  });
});
