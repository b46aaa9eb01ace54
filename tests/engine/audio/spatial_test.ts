import { assert, assertAlmostEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { spatialMix } from "../../../src/engine/audio/spatial.ts";

describe("hearing", () => {
  // At yaw 0 the listener faces −z, with +x to the right.
  it("puts a cabinet on its side, and quieter when far", () => {
    const listener = { x: 0, z: 0, yaw: 0 };
    assert(
      spatialMix(listener, { x: 2, z: 0 }).pan > 0.5 &&
        spatialMix({ ...listener, yaw: Math.PI }, { x: 2, z: 0 }).pan < -0.5,
    );
    assertAlmostEquals(spatialMix({ ...listener, yaw: Math.PI / 2 }, { x: -2, z: 0 }).pan, 0, 1e-9);
    assertAlmostEquals(
      spatialMix(listener, { x: 0, z: -4 }).gain * 2,
      spatialMix(listener, { x: 0, z: -2 }).gain,
      1e-9,
    );
  });
});
