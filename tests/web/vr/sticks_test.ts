import { assertAlmostEquals, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { Vector3 } from "three";
import { grabAt, pushOf, tiltOf } from "../../../src/web/vr/sticks.ts";

describe("a stick in a headset", () => {
  // A light touch is no push, and a clear one takes the larger axis.
  it("pushes once it leans far enough", () => {
    assertEquals(
      { light: pushOf([0.4, 0.1], null), right: pushOf([0.7, 0.3], null), up: pushOf([0.2, -0.9], null) },
      { light: null, right: "right", up: "up" },
    );
  });

  // At a diagonal or at the threshold, a trembling hand would otherwise send a stream of pushes.
  it("keeps its direction until that is clearly left", () => {
    assertEquals({
      diagonal: pushOf([0.65, 0.75], "right"),
      eased: pushOf([0.45, 0], "right"),
      turned: pushOf([0.4, 0.9], "right"),
      reversed: pushOf([-0.8, 0], "right"),
      released: pushOf([0.2, 0], "right"),
    }, { diagonal: "right", eased: "right", turned: "down", reversed: "left", released: null });
  });

  // Of two knobs the nearer is taken, and none from across the panel.
  it("is taken hold of from close by", () => {
    const knobs = [new Vector3(0, 1, 0), new Vector3(0.2, 1, 0)];
    assertEquals(
      { near: grabAt(knobs, new Vector3(0.11, 1, 0))?.index, far: grabAt(knobs, new Vector3(0.1, 1.2, 0)) },
      { near: 1, far: null },
    );
  });

  // A cabinet that faces east has its right to the north.
  it("tilts in the cabinet's own axes, from where it was taken", () => {
    const grab = grabAt([new Vector3(0, 1, 0)], new Vector3(0.05, 1, 0))!;
    const [right, towards] = tiltOf(grab, new Vector3(0.05, 1.03, -0.035), Math.PI / 2);
    assertAlmostEquals(right, 1, 1e-9);
    assertAlmostEquals(towards, 0, 1e-9);
  });
});
