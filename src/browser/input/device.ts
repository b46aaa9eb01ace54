import type { Binding } from "../../cabinets/machine.ts";
import type { Options } from "../options.ts";
import { keyName, MOVES } from "./keymap.ts";

/** A way of playing. A mouse goes with the keyboard. */
export type DeviceKind = "keyboard" | "gamepad" | "touch";

/** The device that was used last, and what its controls are called. */
export class Device {
  /** The device in use. */
  kind: DeviceKind;

  constructor(private readonly options: Options, first: DeviceKind) {
    this.kind = first;
  }

  /** The key or gamepad button for a binding, or an empty text if it has none on this device. */
  nameOf({ keys, pad }: Binding): string {
    if (this.kind === "gamepad") return pad ?? "";
    return this.kind === "keyboard" && keys.length > 0 ? keyName(keys[0], this.options.values.keys) : "";
  }

  /** The movement keys, or the stick. While text is being typed, the second hand's keys are letters. */
  stickName(typing: boolean): string {
    if (this.kind === "gamepad") return "Stick";
    const names = [...MOVES.keys()].map((code) => keyName(code, this.options.values.keys));
    const [first, second] = [names.slice(0, 4), names.slice(4)]
      .map((hand) => hand.join(hand.every((name) => name.length === 1) ? "" : " "));
    return (first === "Up Left Down Right" ? "Arrows" : first) + (typing ? "" : ` / ${second}`);
  }

  /** How to press a button, as a cabinet's screen says it. */
  prompt(binding: Binding, tap = "TAP"): string {
    return this.kind === "touch" ? tap : `PRESS ${this.nameOf(binding).toUpperCase()}`;
  }
}
