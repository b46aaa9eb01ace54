import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { Matrix4 } from "three";
import { BODY_RADIUS, clearance, obstaclesOf, STOOLS } from "../../../src/core/world/mod.ts";
import { CameraRig } from "../../../src/room/camera/camera_rig.ts";
import type { Pose } from "../../../src/room/camera/pose.ts";
import { Locomotion } from "../../../src/room/headset/locomotion.ts";
import { CABINETS } from "../../../src/web/floor_plan.ts";

const rounded = ({ x, y, z, yaw }: Pose) =>
  Object.fromEntries(Object.entries({ x, y, z, yaw }).map(([key, value]) => [key, +value.toFixed(2) + 0]));

/** Someone who puts a headset on at the door, off the middle of their real floor. */
function wearer() {
  const rig = new CameraRig(CABINETS);
  const locomotion = new Locomotion(rig, CABINETS);
  const real = { x: 1, y: 1.7, z: -2, yaw: 0 };
  const stature = { seated: false, extra: 0 };
  rig.onWalk = (from, to) => locomotion.walked(from, to);
  /** Runs a frame, and gives the camera's pose. */
  const frame = () => {
    locomotion.track(
      new Matrix4().makeRotationY(real.yaw).setPosition(real.x, real.y, real.z).elements,
      stature,
    );
    locomotion.publish([null, null]);
    rig.update(1 / 72);
    return rounded(rig.pose);
  };
  return { rig, locomotion, real, stature, frame };
}

describe("moving in a headset", () => {
  // Wherever they really stand and look, they start where the player stood, and a real metre is a metre.
  it("starts at the player's place, at true scale", () => {
    const { real, frame } = wearer();
    real.yaw = Math.PI / 2;
    assertEquals(frame(), { x: 0, y: 1.7, z: 2.3, yaw: 0 });
    real.x -= 1;
    assertEquals(frame(), { x: 0, y: 1.7, z: 1.3, yaw: 0 });
  });

  // A turn about the middle of the real floor would swing them sideways.
  it("turns about the head, and teleports without turning", () => {
    const { locomotion, frame } = wearer();
    frame();
    locomotion.snapTurn(1);
    assertEquals(frame(), { x: 0, y: 1.7, z: 2.3, yaw: -0.52 });
    locomotion.teleport({ x: 1, z: -1 });
    assertEquals(frame(), { x: 1, y: 1.7, z: -1, yaw: -0.52 });
  });

  // The height is measured once, so that someone seated can still lean over the table.
  it("raises someone seated to standing height, plus their adjustment", () => {
    const { real, stature, frame } = wearer();
    real.y = 1.2;
    Object.assign(stature, { seated: true, extra: 0.1 });
    const raised = frame().y;
    real.y = 1;
    const leaning = frame().y;
    stature.seated = false;
    assertEquals({ raised, leaning, standing: frame().y }, { raised: 1.72, leaning: 1.52, standing: 1.1 });
  });

  // There is no eased move, and stepping back leaves the wearer where they are.
  it("steps up in one cut, and then never moves by itself", () => {
    const { rig, frame } = wearer();
    frame();
    rig.sitAt("waka");
    const poses = [frame(), frame()];
    rig.standUp();
    poses.push(frame(), frame());
    assertEquals(poses, Array(4).fill({ x: -0.34, y: 1.7, z: -1.95, yaw: 0 }));
  });

  // Someone who is already at the controls would feel a small jump as a fault.
  it("does not move someone who steps up from the player's spot", () => {
    const { rig, locomotion, frame } = wearer();
    frame();
    locomotion.teleport({ x: -0.2, z: -1.8 });
    rig.sitAt("waka");
    assertEquals(frame(), { x: -0.2, y: 1.7, z: -1.8, yaw: 0 });
  });

  // The head is free, but the place that the hall hears of, and that the window gets back, is a possible one.
  it("keeps the body out of what the head leans into, and notices walking away", () => {
    const { rig, locomotion, real, frame } = wearer();
    rig.sitAt("waka");
    frame();
    real.z -= 0.4;
    assertEquals({ z: frame().z, away: locomotion.away }, { z: -2.35, away: false });
    assert(clearance(obstaclesOf(CABINETS), rig.standing) > BODY_RADIUS - 0.001);
    real.z += 2;
    frame();
    assertEquals(locomotion.away, true);
  });

  // Smooth movement is the rig's own walking, so it stops at the same things.
  it("follows the rig's walking", () => {
    const { rig, frame } = wearer();
    frame();
    rig.walk({ forward: 1, strafe: 0, turn: 0 }, 0.5);
    assertEquals(frame(), { x: 0, y: 1.7, z: 1.2, yaw: 0 });
  });

  // The eyes come down to the stool, and a teleport is a way off it.
  it("sits on a stool and gets up again", () => {
    const { rig, locomotion, frame } = wearer();
    frame();
    rig.sitOn(STOOLS[0]);
    const { x, y, z } = frame();
    assertEquals({ x, y, z }, { x: STOOLS[0].x, y: 1.32, z: STOOLS[0].z });
    locomotion.teleport({ x: 0, z: 0 });
    const after = frame();
    assertEquals({ x: after.x, y: after.y, stool: rig.stool }, { x: 0, y: 1.7, stool: null });
  });

  // Back in the window, the player is where the headset left them.
  it("leaves the player where they stood", () => {
    const { rig, locomotion, frame } = wearer();
    frame();
    locomotion.teleport({ x: 1, z: -1 });
    locomotion.snapTurn(-1);
    frame();
    rig.headset = null;
    rig.update(0);
    assertEquals(rounded(rig.pose), { x: 1, y: 1.62, z: -1, yaw: 0.52 });
  });
});
