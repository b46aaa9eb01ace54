import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { type ListedPad, PadSlots } from "../../../src/web/input/gamepad.ts";

function pad(index: number, buttons = [{ pressed: false }]): ListedPad {
  return { index, mapping: "standard", axes: [], buttons };
}

/** The index of the pad that has each stick. */
function sticks(slots: PadSlots, ...pads: (ListedPad | null)[]): Record<number, number> {
  return Object.fromEntries(slots.assign(pads).map(({ stick, pad }) => [stick, pad.index]));
}

describe("the gamepads' sticks", () => {
  // A headset has no buttons. A keyboard has some, but they are never pressed as a pad's.
  it("go to real pads, whatever is listed first", () => {
    assertEquals(sticks(new PadSlots(() => {}), pad(0, []), pad(1), null, pad(3)), { 0: 1, 1: 3 });
    const slots = new PadSlots(() => {});
    slots.assign([pad(0), pad(1), pad(2)])[1].used = true;
    assertEquals(sticks(slots, pad(0), pad(1), pad(2, [{ pressed: true }])), { 0: 2, 1: 1 });
  });

  // The second player's pad must not begin to steer the first's Waka.
  it("stay with their pads when one drops out and comes back", () => {
    let dropOuts = 0;
    const slots = new PadSlots(() => dropOuts++);
    slots.assign([pad(0), pad(1)])[0].used = true;
    const away = sticks(slots, null, pad(1));
    sticks(slots, null, null);
    const second = sticks(slots, null, pad(1));
    assertEquals(
      { away, second, back: sticks(slots, pad(0), pad(1)), dropOuts },
      { away: { 1: 1 }, second: { 1: 1 }, back: { 0: 0, 1: 1 }, dropOuts: 1 },
    );
  });
});
