import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import * as fc from "fast-check";
import { labelPose, PACKED_POSES, packPose, unpackPoses } from "../../../src/net/hall/pose_codec.ts";

const within = (limit: number) => fc.double({ min: -limit, max: limit, noNaN: true });

// A walker's yaw is never wrapped, so it may be many turns.
it("packs a pose to half a centimetre and under a degree", () => {
  const poses = fc.record({ x: within(5), z: within(3.5), yaw: within(100), pitch: within(1.3) });
  fc.assert(
    fc.property(fc.nat(31), poses, (id, pose) => {
      const text = labelPose(id, packPose(pose));
      const [[readId, read]] = unpackPoses(text);
      assert(PACKED_POSES.test(text), text);
      assertEquals(readId, id);
      for (const name of ["x", "z", "pitch"] as const) assertAlmostEquals(read[name], pose[name], 0.0052);
      assertAlmostEquals(Math.cos(read.yaw - pose.yaw), 1, 1e-4);
    }),
    { seed: 1 },
  );
});

// The head may lean out over furniture. A hand that is out of range stops at its end, and is not taken for a lost one.
it("packs a head and hands to a centimetre and a half, among walkers' poses", () => {
  const point = fc.record({ x: within(0.9), y: within(0.6), z: within(0.9) });
  fc.assert(
    fc.property(fc.nat(31), point, point, (id, lean, reach) => {
      const feet = { x: 1.234, z: -2.345, yaw: 0, pitch: 0 };
      const head = { x: feet.x + lean.x, y: 1.4 + lean.y, z: feet.z + lean.z };
      const hand = { x: head.x + reach.x, y: head.y + reach.y, z: head.z + reach.z };
      const text = [[null, hand], undefined, [{ x: 9, y: 9, z: 9 }, null]]
        .map((hands) => labelPose(id, packPose({ ...feet, tracking: hands && { head, hands } }))).join("");
      const read = [...unpackPoses(text)];
      assert(PACKED_POSES.test(text), text);
      assertEquals(read.map(([id, { tracking }]) => [id, tracking?.hands.map(Boolean)]), [
        [id, [false, true]],
        [id, undefined],
        [id, [true, false]],
      ]);
      const tracking = read[0][1].tracking!;
      for (const axis of ["x", "y", "z"] as const) {
        assertAlmostEquals(tracking.head[axis], head[axis], 0.0151, `the head's ${axis}`);
        assertAlmostEquals(tracking.hands[1]![axis], hand[axis], 0.0151, `the hand's ${axis}`);
      }
    }),
    { seed: 1 },
  );
});
