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
