import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { type PadControls, PadLayout } from "../../../src/web/input/pad_layout.ts";

/** A pad with no mapping. The function holds its axes for some frames, and gives what is then read. */
function rawPad(rest: number[]): (axes: Record<number, number>, frames?: number) => PadControls {
  const layout = new PadLayout();
  const read = (axes: number[]) => layout.read({ mapping: "", axes, buttons: [] }, 1 / 60);
  read(rest);
  return (axes, frames = 1) =>
    Array.from({ length: frames }, () => read(Object.assign([...rest], axes))).at(-1)!;
}

describe("a pad without the standard mapping", () => {
  // An Xbox pad on Linux: triggers on axes 2 and 5, the right stick on 3 and 4, and the cross on 6 and 7.
  it("looks with its right stick and never with a trigger, and has a cross on two axes", () => {
    const hold = rawPad([0, 0, -1, 0, 0, -1, 0, 0]);
    assertEquals(hold({}), { cross: [], look: [0, 0] });
    assertEquals(hold({ 2: 0.5, 3: 0.4, 4: -0.3 }), { cross: [], look: [0.4, -0.3] });
    assertEquals(hold({ 6: 1, 7: -1 }, 600), { cross: ["up", "right"], look: [0, 0] });
  });

  // Some triggers read 0 until they are first pulled. A stick that was only held for long must come back.
  it("learns where an axis rests", () => {
    const hold = rawPad([0, 0, 0, 0, 0]);
    assertEquals(hold({ 2: -1 }, 200).look, [0, 0]);
    hold({}, 60);
    assertEquals(hold({ 2: -1 }).look, [-1, 0]);
  });

  // Chromium puts eight directions on axis 9, and rests it out of range.
  it("has a cross on one hat axis", () => {
    const hold = rawPad([0, 0, 0, 0, 0, 0, 0, 0, 0, 9 / 7]);
    assertEquals(
      [-1, -3 / 7, 1 / 7, 5 / 7, 1, 9 / 7, 23 / 7].map((hat) => hold({ 9: hat }).cross.join()),
      ["up", "right", "down", "left", "up,left", "", ""],
    );
  });

  // The last two axes may be triggers, which give themselves away by passing through the values between.
  it("takes no analogue axes for a cross", () => {
    const hold = rawPad([0, 0, 0, 0, 0, 0]);
    hold({ 5: -0.6 });
    assertEquals(hold({ 5: -1 }).cross, []);
  });
});
