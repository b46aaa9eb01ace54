import type { Object3D } from "three";
import type { SoundLoop } from "../audio/mod.ts";
import type { Scene } from "../scenes/mod.ts";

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
  /** Shows what a file or link holds. The page gives a cabinet only the kind of content that it takes. */
  open?(content: object): void;
  /** Closes the replay that `open` was given, if it still shows. */
  closeReplay?(): void;
  /** What it adds to the page's `data-` attributes. */
  dataset(): Dataset;
  /** The sound that it is holding. */
  soundLoop?(): SoundLoop | null;
}
