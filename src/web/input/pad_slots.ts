import type { StickIndex } from "./direction_input.ts";
import { PadLayout, type PadState } from "./pad_layout.ts";

const HANDS: readonly StickIndex[] = [0, 1];

/** A pad as the browser lists it. Its index is its only lasting identity. */
export interface ListedPad extends PadState {
  readonly index: number;
}

/** A hand, and the pad that has it. */
export interface PadSlot {
  readonly hand: StickIndex;
  pad: ListedPad;
  layout: PadLayout;
  /** Whether the pad has been played with since it was connected. */
  used: boolean;
}

/** Gives each of two pads a hand. A pad that is away gets its own back, unless another has taken it. */
export class PadSlots {
  readonly #slots: (PadSlot | undefined)[] = [];

  /** `onDropOut` hears when a pad that was in use has gone. */
  constructor(private readonly onDropOut: () => void) {}

  /** The slots of the pads that are connected now. */
  assign(listed: readonly (ListedPad | null)[]): PadSlot[] {
    // Browsers also list devices that are no gamepads, such as headsets.
    const pads = listed.filter((pad): pad is ListedPad => pad !== null && pad.buttons.length > 0);
    const isPresent = (slot?: PadSlot): boolean => pads.some(({ index }) => index === slot?.pad.index);
    for (const slot of this.#slots) {
      if (!slot?.used || isPresent(slot)) continue;
      // Another model of pad may come back under the same index.
      Object.assign(slot, { layout: new PadLayout(), used: false });
      this.onDropOut();
    }
    for (const pad of pads) {
      const own = this.#slots.find((slot) => slot?.pad.index === pad.index);
      // With no hand free, a press takes that of a device which nobody has touched.
      const hand = own?.hand ?? HANDS.find((hand) => !isPresent(this.#slots[hand])) ??
        HANDS.find((hand) => !this.#slots[hand]?.used && pad.buttons.some(({ pressed }) => pressed));
      if (own) own.pad = pad;
      else if (hand !== undefined) this.#slots[hand] = { hand, pad, layout: new PadLayout(), used: false };
    }
    return this.#slots.filter((slot): slot is PadSlot => isPresent(slot));
  }
}
