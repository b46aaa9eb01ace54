import type { Object3D } from "three";
import type { Painter } from "../draw/painter.ts";
import type { NamedMaze } from "../../core/waka/files/link.ts";
import type { Direction } from "../../core/waka/grid.ts";
import type { Replay } from "../../core/waka/replay/replay.ts";

/** A push of a stick. Hand 0 is the arrows, touch or the first gamepad; hand 1 is WASD or the second. */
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
  readonly panel?: number;
  press(): void;
  /** For a button that is held. */
  release?(): void;
}

/** A sound that goes on and on. `pitch` runs from 0 to 1. */
export interface SoundLoop {
  readonly kind: "siren" | "fright";
  readonly pitch: number;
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

/** One thing that a cabinet's screen shows, with its controls. It is repainted after every input. */
export interface Scene {
  /** What the stick does, for the hints. Without it there is no hint and no touch pad. */
  readonly stickLabel?: string;
  /** Whether a finger draws on the screen. Otherwise a swipe pushes the stick, and a tap is a `down` and an `up`. */
  readonly drawable?: boolean;
  /** The text being typed, which is the same object for as long as it is open. Shortcuts are then off. */
  readonly field?: TextField;
  /** Whether each tick is a slice of heavy work. A late frame then runs one, as catching up would make the next later still. */
  readonly busy?: boolean;
  paint(painter: Painter): void;
  /** What can be done now. It is asked several times a second. */
  buttons(): readonly Button[];
  /** What a screen reader says. It is spoken whenever it changes, so it must not change often. */
  speech(): string;
  steer?(push: StickInput): void;
  point?(point: PointerInput): void;
  /** Makes the picture `factor` times as large, about a point in game pixels. */
  zoom?(factor: number, x: number, y: number): void;
}

/**
 * Something from a file or a link: a maze to play at once or to offer, or a replay to watch.
 * A `revised` maze comes from the dev server, and ends a game in its last version.
 */
export type OpenedContent =
  | { readonly maze: NamedMaze; readonly start: boolean; readonly revised?: boolean }
  | { readonly replay: Replay; onClose?(): void };

/** The values of the page's `data-` attributes, by name. */
export type Dataset = Readonly<Record<string, string | number>>;

/** The game inside a cabinet. */
export interface CabinetGame {
  /** What the screen shows now. */
  readonly scene: Scene;
  /** A 3D part for the control panel's dome. */
  readonly attachment?: Object3D;
  /** Runs a sixtieth of a second, and says whether the picture changed. A demo that is not `noticed` may rest. */
  tick(noticed: boolean): boolean;
  /** The player has stepped up. */
  enter(): void;
  /** The player has stepped back. */
  exit(): void;
  /** The player is still there, but cannot play: the window lost focus, or a menu opened. */
  pause(): void;
  /** The tab was hidden, and gets no ticks, or was shown again. It may never come back: save now. */
  setHidden?(hidden: boolean): void;
  /** Shows something that the player has brought. */
  open?(content: OpenedContent): void;
  /** Closes the replay that `open` was given, if it still shows. */
  closeReplay?(): void;
  /** What it adds to the page's `data-` attributes. */
  dataset(): Dataset;
  /** The sound that it is holding. */
  soundLoop?(): SoundLoop | null;
}

/** Starts, confirms or goes on. */
export const CONFIRM: Binding = { keys: ["Enter"], pad: "A" };

/** Goes back one page. */
export const BACK: Binding = { keys: ["Backspace"], pad: "B" };

/** Opens a cabinet's choice of maze or players. */
export const CHOOSE: Binding = { keys: ["c"], pad: "X" };
