import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { CameraRig } from "../../../src/room/camera/camera_rig.ts";
import { seatedPose } from "../../../src/room/camera/pose.ts";
import { findCabinet } from "../../../src/room/mod.ts";
import { CABINETS } from "../../../src/web/floor_plan.ts";
import { ENTRANCE } from "../../../src/room/layout.ts";

const STILL = { forward: 0, strafe: 0, turn: 0 };

describe("the camera rig", () => {
  // Diagonals must be no faster.
  it("walks 2.2 metres a second, straight or at a slant", () => {
    const rig = new CameraRig(CABINETS);
    assertAlmostEquals(rig.walk({ ...STILL, forward: 1 }, 0.5), 1.1, 1e-9);
    assertAlmostEquals(rig.pose.z, ENTRANCE.z - 1.1, 1e-9);
    assertAlmostEquals(rig.walk({ ...STILL, forward: 1, strafe: 1 }, 0.25), 0.55, 1e-9);
    assert(rig.pose.x > 0);
  });

  // It goes by the frame's own time, and not by ticks.
  it("walks evenly at any frame rate", () => {
    for (const hertz of [60, 75, 90, 120, 144]) {
      const rig = new CameraRig(CABINETS);
      for (let frame = 1; frame <= hertz / 2; frame++) {
        rig.walk({ ...STILL, forward: 1 }, 1 / hertz);
        assertAlmostEquals(rig.pose.z, ENTRANCE.z - 2.2 * frame / hertz, 1e-6);
      }
    }
  });

  // The seat is the cabinet's all along, so the controls are too.
  it("glides from the door to the seat in under three seconds", () => {
    const rig = new CameraRig(CABINETS);
    rig.sitAt("waka", true);
    const seated = { ...rig.pose };
    rig.glideFromDoor();
    assertEquals({ z: rig.pose.z.toFixed(6), seat: rig.seat }, { z: ENTRANCE.z.toFixed(6), seat: "waka" });
    rig.update(2);
    assert(rig.gliding && rig.pose.z > seated.z && rig.pose.z < ENTRANCE.z);
    rig.update(0.9);
    assertEquals({ pose: rig.pose, gliding: rig.gliding }, { pose: seated, gliding: false });
  });

  // A key that steps back must not show the seat first.
  it("ends the glide at once, or steps back from where it has come to", () => {
    const rig = new CameraRig(CABINETS);
    rig.sitAt("waka", true);
    rig.glideFromDoor();
    rig.endGlide();
    rig.standUp();
    assertAlmostEquals(rig.pose.z, ENTRANCE.z, 1e-9);
    rig.sitAt("waka", true);
    rig.glideFromDoor();
    rig.endGlide();
    rig.update(0);
    assertEquals(rig.pose.seated, 1);
  });

  // The mouse and the keys must agree on which way is right.
  it("heads east after looking or turning to the right", () => {
    const looker = new CameraRig(CABINETS);
    const turner = new CameraRig(CABINETS);
    looker.look(1, 0);
    turner.walk({ ...STILL, turn: 1 }, 0.5);
    for (const rig of [looker, turner]) {
      rig.walk({ ...STILL, forward: 1 }, 0.2);
      assert(rig.pose.x > 0.3);
    }
  });

  // The view must never turn upside down.
  it("cannot look past straight up", () => {
    const rig = new CameraRig(CABINETS);
    rig.look(0, 9);
    assert(rig.pose.pitch > 1 && rig.pose.pitch < Math.PI / 2);
  });

  // Steering a game must not move the body.
  it("stays put at a cabinet", () => {
    const rig = new CameraRig(CABINETS);
    rig.sitAt("pig", true);
    const seated = { ...rig.pose };
    rig.look(1, 1);
    assertEquals(rig.walk({ forward: 1, strafe: 1, turn: 1 }, 1), 0);
    assertEquals(rig.pose, seated);
  });

  // Pressing play again at once must return to the same game.
  it("steps back in about half a second, and still faces the cabinet", () => {
    for (const { id } of CABINETS) {
      const rig = new CameraRig(CABINETS);
      rig.sitAt(id, true);
      rig.standUp();
      rig.update(0.4);
      assert(rig.moving);
      rig.update(0.2);
      const { moving, seat, facing, pose: { y } } = rig;
      assertEquals({ moving, seat, facing, y }, { moving: false, seat: null, facing: id, y: 1.62 });
    }
  });

  // A change of mind half way must not be a cut.
  it("turns a move round from where the camera is", () => {
    const rig = new CameraRig(CABINETS);
    rig.sitAt("waka");
    rig.update(0.25);
    const { z } = rig.pose;
    rig.standUp();
    assertAlmostEquals(rig.pose.z, z, 1e-9);
  });

  // With reduced motion, the camera must not glide.
  it("cuts when asked to", () => {
    const rig = new CameraRig(CABINETS);
    rig.reducedMotion = true;
    rig.sitAt("ghost");
    assertEquals({ moving: rig.moving, seated: rig.pose.seated }, { moving: false, seated: 1 });
  });

  // A phone may be turned at any moment.
  it("lands on the pose for a window that changed during the move", () => {
    const rig = new CameraRig(CABINETS);
    const upright = { width: 390, height: 844 };
    rig.sitAt("online");
    rig.update(0.2);
    rig.fit(upright, 60);
    rig.update(1);
    assertEquals(rig.pose, seatedPose(findCabinet(CABINETS, "online").place, upright));
  });
});
