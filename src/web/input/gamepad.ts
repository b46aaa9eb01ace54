import { type Direction, directionOf } from "../../core/shared/mod.ts";
import type { PadButton } from "../../engine/scenes/mod.ts";
import { openDialog } from "../menus/dom.ts";
import { notify } from "../menus/notices.ts";
import { type StickIndex, STICKS } from "./direction_input.ts";
import { PadLayout, type PadState } from "./pad_layout.ts";
import { PolledInput, PUSH_TILT, tilt } from "./polled_input.ts";
import type { InputRouter } from "./router.ts";

/** A pad as the browser lists it. Its index is its only lasting identity. */
export interface ListedPad extends PadState {
  readonly index: number;
}

/** A stick, and the pad that has it. */
export interface PadSlot {
  readonly stick: StickIndex;
  pad: ListedPad;
  layout: PadLayout;
  /** Whether the pad has been played with since it was connected. */
  used: boolean;
}

/** Gives each of two pads a stick. A pad that is away gets its own back, unless another has taken it. */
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
      // With no stick free, a press takes that of a device which nobody has touched.
      const stick = own?.stick ?? STICKS.find((stick) => !isPresent(this.#slots[stick])) ??
        STICKS.find((stick) => !this.#slots[stick]?.used && pad.buttons.some(({ pressed }) => pressed));
      if (own) own.pad = pad;
      else if (stick !== undefined) this.#slots[stick] = { stick, pad, layout: new PadLayout(), used: false };
    }
    return this.#slots.filter((slot): slot is PadSlot => isPresent(slot));
  }
}

/** The standard mapping's first ten buttons. */
const BUTTONS: readonly PadButton[] = ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start"];
const LOOK_RADIANS_PER_SECOND = 2.4;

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
    this.input.navigation.pause();
    notify("A gamepad was disconnected.");
  });
  readonly #polled: PolledInput;

  constructor(private readonly input: InputRouter) {
    this.#polled = new PolledInput(input, "gamepad");
  }

  /** Passes on what has changed since the frame `seconds` ago. */
  poll(seconds: number): void {
    for (const slot of this.#slots.assign(listedPads())) this.#read(slot, seconds);
    this.#polled.endFrame();
  }

  #read(slot: PadSlot, seconds: number): void {
    const { input } = this;
    const { stick, pad, layout } = slot;
    const { cross, look } = layout.read(pad, seconds);
    const inRoom = input.navigation.walking && openDialog() === null;
    if (inRoom) {
      const turn = LOOK_RADIANS_PER_SECOND * seconds;
      input.move(-tilt(pad.axes[1]), tilt(pad.axes[0]));
      input.look(tilt(look[0]) * turn, -tilt(look[1]) * turn);
    }
    const isNew = (source: string): boolean => {
      const pressed = this.#polled.hold(source);
      slot.used ||= pressed;
      return pressed;
    };
    for (const dir of new Set([...cross, ...stickDirections(pad)])) {
      const source = `pad${stick} ${dir}`;
      // In the room the stick walks smoothly, but it is still noted, so that stepping up does not push it.
      if (isNew(source) && (cross.includes(dir) || !inRoom)) input.directions.press(source, stick, dir);
    }
    BUTTONS.forEach((name, at) => {
      const source = `pad${stick} ${name}`;
      if (pad.buttons[at]?.pressed && isNew(source)) this.#polled.press(source, name);
    });
  }
}
