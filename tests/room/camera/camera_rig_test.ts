import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { CameraRig } from "../../../src/room/camera/camera_rig.ts";
import { seatedPose } from "../../../src/room/camera/pose.ts";
import { findCabinet } from "../../../src/room/mod.ts";
import { CABINETS } from "../../../src/web/floor_plan.ts";
import { ENTRANCE } from "../../../src/room/layout.ts";

const STILL = { forward: 0, strafe: 0, turn: 0 };

describe("a visitor", () => {
  // Diagonals must be no faster.
  it("walks 2.2 metres a second, straight or at a slant", () => {
    const visitor = new CameraRig(CABINETS);
    assertAlmostEquals(visitor.walk({ ...STILL, forward: 1 }, 0.5), 1.1, 1e-9);
    assertAlmostEquals(visitor.pose.z, ENTRANCE.z - 1.1, 1e-9);
    assertAlmostEquals(visitor.walk({ ...STILL, forward: 1, strafe: 1 }, 0.25), 0.55, 1e-9);
    assert(visitor.pose.x > 0);
  });

  // The mouse and the keys must agree on which way is right.
  it("heads east after looking or turning to the right", () => {
    const looker = new CameraRig(CABINETS);
    const turner = new CameraRig(CABINETS);
    looker.look(1, 0);
    turner.walk({ ...STILL, turn: 1 }, 0.5);
    for (const visitor of [looker, turner]) {
      visitor.walk({ ...STILL, forward: 1 }, 0.2);
      assert(visitor.pose.x > 0.3);
    }
  });

  // The view must never turn upside down.
  it("cannot look past straight up", () => {
    const visitor = new CameraRig(CABINETS);
    visitor.look(0, 9);
    assert(visitor.pose.pitch > 1 && visitor.pose.pitch < Math.PI / 2);
  });

  // Steering a game must not move the body.
  it("stays put at a cabinet", () => {
    const visitor = new CameraRig(CABINETS);
    visitor.sitAt("pig", true);
    const seated = { ...visitor.pose };
    visitor.look(1, 1);
    assertEquals(visitor.walk({ forward: 1, strafe: 1, turn: 1 }, 1), 0);
    assertEquals(visitor.pose, seated);
  });

  // Pressing play again at once must return to the same game.
  it("steps back in about half a second, and still faces the cabinet", () => {
    for (const { id } of CABINETS) {
      const visitor = new CameraRig(CABINETS);
      visitor.sitAt(id, true);
      visitor.standUp();
      visitor.update(0.4);
      assert(visitor.moving);
      visitor.update(0.2);
      assertEquals([visitor.moving, visitor.seat, visitor.facing, visitor.pose.y], [false, null, id, 1.62]);
    }
  });

  // A change of mind half way must not be a cut.
  it("turns a move round from where the camera is", () => {
    const visitor = new CameraRig(CABINETS);
    visitor.sitAt("waka");
    visitor.update(0.25);
    const { z } = visitor.pose;
    visitor.standUp();
    assertAlmostEquals(visitor.pose.z, z, 1e-9);
  });

  // Reduced motion.
  it("cuts when asked to", () => {
    const visitor = new CameraRig(CABINETS);
    visitor.cuts = true;
    visitor.sitAt("ghost");
    assertEquals([visitor.moving, visitor.pose.seated], [false, 1]);
  });

  // A phone may be turned at any moment.
  it("lands on the pose for a window that changed during the move", () => {
    const visitor = new CameraRig(CABINETS);
    const upright = { width: 390, height: 844 };
    visitor.sitAt("online");
    visitor.update(0.2);
    visitor.frame(upright, 60);
    visitor.update(1);
    assertEquals(visitor.pose, seatedPose(findCabinet(CABINETS, "online").place, upright));
  });
});
