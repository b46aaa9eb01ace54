import type { PadButton } from "../../engine/scenes/mod.ts";
import { pressInDialog } from "../menus/dialog_gamepad.ts";
import { openDialog } from "../menus/dom.ts";
import type { DeviceKind } from "./device.ts";
import type { InputRouter } from "./router.ts";

const DEAD_ZONE = 0.2;

/** How far a stick must lean to count as a push. */
export const PUSH_TILT = 0.55;

/** An axis without its dead zone, from −1 to 1. */
export function tilt(value = 0): number {
  return (Math.sign(value) * Math.max(0, Math.abs(value) - DEAD_ZONE)) / (1 - DEAD_ZONE);
}

/** Turns what a device holds in each frame into presses and releases, for devices that send no events. */
export class PolledInput {
  readonly #before = new Set<string>();
  readonly #down = new Set<string>();

  constructor(private readonly input: InputRouter, private readonly kind: DeviceKind) {}

  /** Notes that a control is down in this frame, and says whether it has just gone down. */
  hold(source: string): boolean {
    this.#down.add(source);
    if (this.#before.has(source)) return false;
    this.input.setDevice(this.kind);
    return true;
  }

  /** Presses whatever has this button, in the open dialog or else in the arcade. */
  press(source: string, name: PadButton): void {
    const dialog = openDialog();
    if (dialog) return pressInDialog(dialog, name);
    const button = this.input.navigation.buttons().find(({ pad }) => pad === name);
    if (button) this.input.press(source, button);
  }

  /** Releases the controls that were down in the last frame, and not in this one. */
  endFrame(): void {
    if (this.#before.size + this.#down.size === 0) return;
    for (const source of this.#before) if (!this.#down.has(source)) this.input.release(source);
    this.#before.clear();
    for (const source of this.#down) this.#before.add(source);
    this.#down.clear();
  }
}
