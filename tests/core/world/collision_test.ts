import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import { BODY_RADIUS, cabinetInFront, type FloorPoint, moveAndSlide } from "../../../src/core/world/mod.ts";
import { findCabinet } from "../../../src/room/mod.ts";
import { CABINETS } from "../../../src/web/floor_plan.ts";
import { type Placement, worldDirection, worldPoint } from "../../../src/room/geometry/vector.ts";
import { ENTRANCE, obstaclesOf, ROOM } from "../../../src/room/layout.ts";

const OBSTACLES = obstaclesOf(CABINETS);

/** Metres from `position` to the nearest wall or obstacle. */
function clearance({ x, z }: FloorPoint): number {
  const gaps = OBSTACLES.map((obstacle) => {
    const [right, , front] = worldDirection({ ...obstacle, yaw: -obstacle.yaw }, [
      x - obstacle.x,
      0,
      z - obstacle.z,
    ]);
    return Math.hypot(
      Math.max(0, Math.abs(right) - obstacle.width / 2),
      Math.max(0, Math.abs(front) - obstacle.depth / 2),
    );
  });
  return Math.min(ROOM.width / 2 - Math.abs(x), ROOM.depth / 2 - Math.abs(z), ...gaps);
}

/** A spot so many metres before `place`, looking at it and then turned. */
function before(place: Placement, metres: number, turn = 0): Placement {
  const [x, , z] = worldPoint(place, [0, 0, metres]);
  return { x, z, yaw: place.yaw + turn };
}

describe("sliding", () => {
  // Footsteps are timed by this figure.
  it("covers the whole distance on open floor", () => {
    const position = { x: 0, z: 2 };
    assertAlmostEquals(moveAndSlide(OBSTACLES, position, 0.3, -0.4), 0.5, 1e-9);
    assertAlmostEquals(position.x, 0.3, 1e-9);
    assertAlmostEquals(position.z, 1.6, 1e-9);
  });

  // Walking into a wall at a slant must not stick.
  it("keeps the part of a move that runs along a wall", () => {
    const position = { x: 0, z: ROOM.depth / 2 - BODY_RADIUS };
    assertAlmostEquals(moveAndSlide(OBSTACLES, position, 1, 1), 1, 1e-9);
    assertAlmostEquals(position.x, 1, 1e-9);
  });

  // A long frame must not carry the player through the furniture.
  it("stops before each cabinet, however long the move", () => {
    for (const { place } of CABINETS) {
      const position = { ...before(place, 1.2) };
      const [east, , south] = worldDirection(place, [0, 0, -3]);
      moveAndSlide(OBSTACLES, position, east, south);
      assertAlmostEquals(Math.hypot(position.x - place.x, position.z - place.z), 0.425 + BODY_RADIUS, 0.01);
    }
  });

  // Wedges between turned cabinets are where pushing out of one thing pushes into another.
  it("never ends inside anything, nor covers more than was asked", () => {
    const metres = fc.integer({ min: -400, max: 400 }).map((centimetres) => centimetres / 100);
    const walks = fc.property(
      fc.array(fc.tuple(metres, metres), { minLength: 20, maxLength: 30 }),
      (moves) => {
        const position = { ...ENTRANCE };
        for (const [east, south] of moves) {
          assert(moveAndSlide(OBSTACLES, position, east, south) <= Math.hypot(east, south) * 1.02);
          assert(clearance(position) > BODY_RADIUS - 1e-3, `stuck at ${position.x}, ${position.z}`);
        }
      },
    );
    fc.assert(walks, { seed: 1, numRuns: 150 });
  });

  // Moving a prop must not block the way in, or the spot that stepping back ends on.
  it("has clear floor at the door and before every cabinet", () => {
    assert(clearance(ENTRANCE) > BODY_RADIUS);
    for (const { id, place } of CABINETS) {
      for (const metres of [0.8, 1.4, 2]) assert(clearance(before(place, metres)) > BODY_RADIUS, id);
    }
  });
});

describe("the cabinet in front", () => {
  // Neighbours stand close, and must not be mistaken for each other.
  it("is the one looked at, from near or from two metres", () => {
    for (const { id, place } of CABINETS) {
      for (const metres of [0.75, 2]) assertEquals(cabinetInFront(CABINETS, before(place, metres)), id);
    }
  });

  // The gaze decides, not the distance.
  it("is Pig for someone before Waka Waka who looks to the right", () => {
    assertEquals(cabinetInFront(CABINETS, before(findCabinet(CABINETS, "waka").place, 1.4, -0.45)), "pig");
  });

  // A click must not seat the player at something that they cannot see.
  it("is none from afar, from behind, or with one's back turned", () => {
    const { place } = findCabinet(CABINETS, "mazes");
    assertEquals(cabinetInFront(CABINETS, ENTRANCE), null);
    assertEquals(cabinetInFront(CABINETS, before(place, -0.8, Math.PI)), null);
    assertEquals(cabinetInFront(CABINETS, before(place, 1, Math.PI)), null);
  });
});
