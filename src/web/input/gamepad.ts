import { type Direction, directionOf } from "../../core/shared/mod.ts";
import type { PadButton } from "../../engine/scenes/mod.ts";
import { pressInDialog } from "../menus/dialog_gamepad.ts";
import { openDialog } from "../menus/dom.ts";
import { notify } from "../menus/notices.ts";
import type { Visit } from "../visit.ts";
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

/** The standard mapping's first ten buttons. */
const BUTTONS: readonly PadButton[] = ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start"];
const DEAD_ZONE = 0.2;
const PUSH_TILT = 0.55;
const LOOK_RADIANS_PER_SECOND = 2.4;

function tilt(value = 0): number {
  return (Math.sign(value) * Math.max(0, Math.abs(value) - DEAD_ZONE)) / (1 - DEAD_ZONE);
}

function stickDirections({ axes: [x = 0, y = 0] }: PadState): Direction[] {
  return Math.max(Math.abs(x), Math.abs(y)) < PUSH_TILT ? [] : [directionOf(x, y)];
}

function listedPads(): (Gamepad | null)[] {
  try {
    return navigator.getGamepads();
  } catch {
    // The API is absent, or forbidden in an embedded page.
    return [];
  }
}

/** Reads up to two gamepads, which send no events and so must be polled in every frame. */
export class Gamepads {
  readonly #slots = new PadSlots(() => {
    this.visit.interrupt();
    notify("A gamepad was disconnected.");
  });
  #down = new Set<string>();

  constructor(private readonly visit: Visit) {}

  /** Passes on what has changed since the frame `seconds` ago. */
  poll(seconds: number): void {
    const slots = this.#slots.assign(listedPads());
    if (slots.length === 0 && this.#down.size === 0) return;
    const before = this.#down;
    this.#down = new Set();
    for (const slot of slots) this.#read(slot, before, seconds);
    for (const source of before) if (!this.#down.has(source)) this.visit.release(source);
  }

  #read(slot: PadSlot, before: ReadonlySet<string>, seconds: number): void {
    const { visit } = this;
    const { hand, pad, layout } = slot;
    const { cross, look } = layout.read(pad, seconds);
    const inRoom = visit.walking && openDialog() === null;
    if (inRoom) {
      const turn = LOOK_RADIANS_PER_SECOND * seconds;
      visit.lean(-tilt(pad.axes[1]), tilt(pad.axes[0]));
      visit.look(tilt(look[0]) * turn, -tilt(look[1]) * turn);
    }
    const isNew = (source: string): boolean => {
      this.#down.add(source);
      if (before.has(source)) return false;
      slot.used = true;
      visit.use("gamepad");
      return true;
    };
    for (const dir of new Set([...cross, ...stickDirections(pad)])) {
      const source = `pad${hand} ${dir}`;
      // In the room the stick walks smoothly, but it is still noted, so that stepping up does not push it.
      if (isNew(source) && (cross.includes(dir) || !inRoom)) visit.directions.press(source, hand, dir);
    }
    BUTTONS.forEach((name, at) => {
      const source = `pad${hand} ${name}`;
      if (pad.buttons[at]?.pressed && isNew(source)) this.#press(source, name);
    });
  }

  #press(source: string, name: PadButton): void {
    const dialog = openDialog();
    if (dialog) return pressInDialog(dialog, name);
    const button = this.visit.buttons().find(({ pad }) => pad === name);
    if (button) this.visit.press(source, button);
  }
}
