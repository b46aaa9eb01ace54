import type { PadButton } from "../../cabinets/machine.ts";
import { type Direction, directionOf, DIRECTIONS } from "../../waka/grid.ts";
import { openDialog } from "../menus/dom.ts";
import { pressInDialog } from "../menus/pad_focus.ts";
import type { Visit } from "../visit.ts";

/** The standard mapping's first ten buttons. */
const BUTTONS: readonly PadButton[] = ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start"];
const CROSS: Readonly<Record<Direction, number>> = { up: 12, down: 13, left: 14, right: 15 };
const DEAD_ZONE = 0.2;
const PUSH_TILT = 0.55;
const LOOK_RADIANS_PER_SECOND = 2.4;

function tilt(pad: Gamepad, axis: number): number {
  const value = pad.axes[axis] ?? 0;
  return (Math.sign(value) * Math.max(0, Math.abs(value) - DEAD_ZONE)) / (1 - DEAD_ZONE);
}

function stickDirection({ axes: [x = 0, y = 0] }: Gamepad): Direction | null {
  if (Math.max(Math.abs(x), Math.abs(y)) < PUSH_TILT) return null;
  return directionOf(x, y);
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null).slice(0, 2);
  } catch {
    // The API is absent, or forbidden in an embedded page.
    return [];
  }
}

/** Reads up to two gamepads, which send no events and so must be polled in every frame. */
export class Gamepads {
  #down = new Set<string>();

  constructor(private readonly visit: Visit) {}

  /** Passes on what has changed since the frame `seconds` ago. */
  poll(seconds: number): void {
    const pads = connectedPads();
    if (pads.length === 0 && this.#down.size === 0) return;
    const before = this.#down;
    this.#down = new Set();
    pads.forEach((pad, index) => {
      const inRoom = this.visit.walking && openDialog() === null;
      if (inRoom) this.#walk(pad, seconds);
      const isNew = (name: string): boolean => {
        this.#down.add(`pad${index} ${name}`);
        if (before.has(`pad${index} ${name}`)) return false;
        this.visit.use("gamepad");
        return true;
      };
      for (const dir of DIRECTIONS) {
        const crossed = pad.buttons[CROSS[dir]]?.pressed;
        // In the room the stick walks smoothly, but it is still noted, so that stepping up does not push it.
        if ((crossed || stickDirection(pad) === dir) && isNew(dir) && (crossed || !inRoom)) {
          this.visit.hands.press(`pad${index} ${dir}`, index === 0 ? 0 : 1, dir);
        }
      }
      BUTTONS.forEach((name, at) => {
        if (pad.buttons[at]?.pressed && isNew(name)) this.#press(`pad${index} ${name}`, name);
      });
    });
    for (const source of before) if (!this.#down.has(source)) this.visit.release(source);
  }

  #walk(pad: Gamepad, seconds: number): void {
    const turn = LOOK_RADIANS_PER_SECOND * seconds;
    this.visit.lean(-tilt(pad, 1), tilt(pad, 0));
    this.visit.look(tilt(pad, 2) * turn, -tilt(pad, 3) * turn);
  }

  #press(source: string, name: PadButton): void {
    const dialog = openDialog();
    if (dialog) return pressInDialog(dialog, name);
    const button = this.visit.buttons().find(({ pad }) => pad === name);
    if (button) this.visit.press(source, button);
  }
}
