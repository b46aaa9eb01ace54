import type { Direction } from "../../core/shared/mod.ts";

/** A push of a stick. Stick 0 is the arrows, touch or the first gamepad; stick 1 is WASD or the second. */
export interface StickInput {
  readonly stick: 0 | 1;
  readonly dir: Direction;
  /** True when it only repeats a stick that is being held, which menus want and games do not. */
  readonly repeat: boolean;
}

/** A mouse or finger on the screen, in game pixels. A `move` comes only between `down` and `up`. */
export interface PointerInput {
  readonly phase: "down" | "move" | "up" | "hover";
  readonly x: number;
  readonly y: number;
  /** True for the right mouse button. */
  readonly secondary: boolean;
}

/** The gamepad's buttons. Start and Select belong to the arcade, and a cabinet may use the rest. */
export type PadButton = "A" | "B" | "X" | "Y" | "LB" | "RB" | "LT" | "RT" | "Select" | "Start";

/** How each device presses a button. */
export interface Binding {
  /** `KeyboardEvent.key` values, letters in lower case, or chords such as `Ctrl+Shift+z`. Hints name the first. */
  readonly keys: readonly string[];
  readonly pad?: PadButton;
}

/** Something that the player can do now. This one entry makes its key, its hint and its touch button. */
export interface Button extends Binding {
  readonly label: string;
  /** Which button of the control panel goes down. The default is the first. */
  readonly panelButton?: number;
  press(): void;
  /** For a button that is held. */
  release?(): void;
}

/** A text being edited. The page mirrors it in an HTML input, so typing and pasting are the browser's. */
export interface TextField {
  readonly label: string;
  readonly text: string;
  /** Where the selection starts and ends, as offsets in `text`. A new array moves the input's selection. */
  readonly selection: readonly [number, number];
  /** Whether a keyboard of another script types Latin letters here, by position. */
  readonly latin?: boolean;
  /** Whether a phone shows its keyboard of digits. */
  readonly numeric?: boolean;
  /** Whether it is not on the screen yet. Steering keys are then still meant for the game, and any other letter shows it. */
  readonly pending?: boolean;
  /** Takes the whole text as it now stands, and the caret's offset in it. */
  write(text: string, caret?: number): void;
  /** The player pressed Esc. */
  cancel(): void;
}

/** Starts, confirms or goes on. */
export const CONFIRM: Binding = { keys: ["Enter"], pad: "A" };

/** Goes back one scene. */
export const BACK: Binding = { keys: ["Backspace"], pad: "B" };

/** Opens a cabinet's choice of maze or players. */
export const CHOOSE: Binding = { keys: ["c"], pad: "X" };
