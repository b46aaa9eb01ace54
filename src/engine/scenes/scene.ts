import type { Object3D } from "three";
import type { SoundLoop } from "../audio/mod.ts";
import type { Painter } from "../draw/mod.ts";
import type { Button, PointerInput, StickInput, TextField } from "./input.ts";
import type { LiveFeeds } from "./live.ts";

/** One thing that a cabinet's screen shows, with its controls. It is repainted after every input. */
export interface Scene {
  /** What the stick does, for the hints. Without it there is no hint and no touch pad. */
  readonly stickLabel?: string;
  /** Whether a finger draws on the screen. Otherwise a swipe pushes the stick, and a tap is a `down` and an `up`. */
  readonly takesDrags?: boolean;
  /** The text being typed, which is the same object for as long as it is open. Shortcuts are then off. */
  readonly field?: TextField;
  /** Whether each tick is a slice of heavy work. A late frame then runs one, as catching up would make the next later still. */
  readonly busy?: boolean;
  /** What becomes of it when the player steps back: it closes, unless it stays on the screen or waits behind the demo. */
  readonly unattended?: "show" | "hide";
  /** The player has stepped up, and this is the top scene. */
  enter?(): void;
  /** The player has stepped back. */
  exit?(): void;
  /** The player cannot attend to it: another scene or a dialog covers it, or they have looked away or stepped back. */
  pause?(): void;
  /** Runs a sixtieth of a second while it is on the screen, and says whether the picture changed. */
  tick?(): boolean;
  /** What it adds to the page's `data-` attributes. */
  dataset?(): Dataset;
  /** The sound that it is holding. */
  soundLoop?(): SoundLoop | null;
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

/** The values of the page's `data-` attributes, by name. */
export type Dataset = Readonly<Record<string, string | number>>;

/** The way into an online room. */
export interface RoomLink {
  /** As it was written: the cabinet checks it. */
  readonly code: string;
  /** `open` makes the room if there is none. */
  readonly mode: "open" | "join";
}

/** The game inside a cabinet. */
export interface CabinetGame {
  /** What the screen shows now. */
  readonly scene: Scene;
  /** A 3D part for the control panel's dome. */
  readonly attachment?: Object3D;
  /** What stepping up does, for the hints, unless that is to play. */
  readonly stepUpLabel?: string;
  /** Whether the player has a place in an online room, to which stepping up leads back. */
  readonly inRoom?: boolean;
  /** Runs a sixtieth of a second, and says whether the picture changed. A demo that is not `watched` may rest. */
  tick(watched: boolean): boolean;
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
  /** Takes the player into a room of the cabinet's `onlineGame`: at once if they are here, or else when they step up. */
  openRoom?(link: RoomLink): void;
  /** Closes the replay that `open` was given, if it still shows. */
  closeReplay?(): void;
  /** Fetches what shows its games to the others in a hall. Without it they see only that it is in use. */
  feeds?(): Promise<LiveFeeds>;
  /** What it adds to the page's `data-` attributes. */
  dataset(): Dataset;
  /** The sound that it is holding. */
  soundLoop?(): SoundLoop | null;
}
