import type { Direction } from "../../core/shared/mod.ts";
import type { SoundLoop } from "../audio/mod.ts";
import type { Painter } from "../draw/mod.ts";

/** One game of the player's, as a feed of JSON entries from which another page can play it again. */
export interface Broadcast {
  /** Whether the game has its result. */
  readonly over: boolean;
  /** The feed's first entry: the whole game so far. It may be asked for again, to start the feed afresh. */
  start(): unknown;
  /** What has happened since the last entry, or null if none is due. It is asked after every tick. */
  next(): unknown;
}

/** Someone else's game, played again from its feed. */
export interface LiveGame {
  /** Whether it is near enough to the feed's end to be shown. */
  readonly ready: boolean;
  /** How its player holds each stick. */
  readonly sticks: readonly (Direction | null)[];
  /** The button of the control panel that its player holds down, if any. */
  readonly button?: number | null;
  /** Takes the feed's next entry. It throws if that is malformed. */
  receive(entry: unknown): void;
  /** Runs a sixtieth of a second, with a bounded amount of work, and says whether the picture changed. */
  tick(): boolean;
  paint(painter: Painter): void;
  speech(): string;
  /** What it adds to the page's `data-` attributes. */
  dataset(): Readonly<Record<string, string | number>>;
  soundLoop?(): SoundLoop | null;
}

/** How a cabinet's games are shown to other visitors. A feed holds no text that a player wrote. */
export interface LiveFeeds {
  /** The game on the player's screen, if there is one. It is the same object for as long as it is the same game. */
  broadcast(): Broadcast | null;
  /** Starts to follow a feed. The entry is a stranger's data, and this throws if it is malformed. */
  watch(start: unknown): LiveGame;
}
