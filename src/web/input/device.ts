import type { Binding, PadButton } from "../../engine/scenes/mod.ts";
import type { Options } from "../options.ts";
import { Keymap, MOVES } from "./keymap.ts";

/** A way of playing. A mouse goes with the keyboard. */
export type DeviceKind = "keyboard" | "gamepad" | "touch" | "headset";

/** The controls of a headset that stand for a gamepad's. Its triggers point, so their hints are pointed at. */
const HEADSET_NAMES: Partial<Record<PadButton, string>> = {
  LB: "Left grip",
  RB: "Right grip",
  LT: "",
  RT: "",
  Select: "Left stick in",
  Start: "Right stick in",
};

/** The device that was used last, and what its controls are called. */
export class Device {
  /** The device in use. */
  kind: DeviceKind;
  readonly keymap: Keymap;

  constructor(options: Options, first: DeviceKind) {
    this.keymap = new Keymap(() => options.values.keys);
    this.kind = first;
  }

  /** The key or gamepad button for a binding, or an empty text if it has none on this device. */
  nameOf({ keys, pad }: Binding): string {
    if (this.kind === "gamepad") return pad ?? "";
    if (this.kind === "headset") return pad ? HEADSET_NAMES[pad] ?? pad : "";
    const key = keys.find((key) => !this.keymap.needsShift(key)) ?? keys.at(0);
    return this.kind === "keyboard" && key !== undefined ? this.keymap.nameOf(key) : "";
  }

  /** The movement keys, or the stick. While text is being typed, only the arrows pick letters. */
  stickName(typing: boolean): string {
    if (this.kind !== "keyboard") return "Stick";
    const codes = [...MOVES.keys()];
    const first = this.keymap.nameAll(codes.slice(0, 4)).replace("Up Left Down Right", "Arrows");
    return typing ? "Arrows" : `${first} / ${this.keymap.nameAll(codes.slice(4))}`;
  }

  /** How to press a button, as a cabinet's screen says it. */
  prompt(binding: Binding, tap = "TAP"): string {
    const name = this.nameOf(binding);
    return name === "" ? tap : `PRESS ${name.toUpperCase()}`;
  }
}
