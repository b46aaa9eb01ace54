import type { TrophyId } from "../../core/shared/mod.ts";
import type { CommonSound, Sound } from "../audio/mod.ts";
import type { Binding } from "../scenes/mod.ts";
import type { HighScores, RecordFormat, RecordStore } from "../storage/mod.ts";

/** Something that the player may take away, as a link, as files, or both. */
export interface Shareable {
  readonly title: string;
  readonly note: string;
  /** An address, which may be relative to the page, such as `#maze=…`. */
  readonly link?: string;
  /** A line that is copied together with the link, before it. */
  readonly text?: string;
  readonly files: readonly { readonly name: string; readonly text: string }[];
}

/** A question before something is discarded. */
export interface Question {
  readonly text: string;
  /** The label of the answer that discards. */
  readonly yes: string;
  /** The label of the answer that changes nothing. */
  readonly no: string;
  onYes(): void;
}

/** The hall that the player is in, as a cabinet's game sees it. */
export interface HallLink {
  /** The player's initials there. */
  readonly initials: string;
  /** Names this cabinet's room while it is open to the hall and has a free seat, and otherwise null. */
  offer(code: string | null): void;
}

/** The player's options that bear on games, and how they play. */
export interface Preferences {
  /** 1, or less for a slower game. */
  readonly gameSpeed: number;
  readonly reducedMotion: boolean;
  readonly touch: boolean;
  /** Whether the screen is shown alone, with no room. */
  readonly flat: boolean;
}

/** What the arcade does for a cabinet's game, so that the game needs no DOM. */
export interface CabinetHost {
  /** Opens the records of a kind that is this cabinet's: see `recordKinds`. */
  records<T>(format: RecordFormat<T>): RecordStore<T>;
  readonly scores: HighScores;
  /** What a server adds to the games, once the page has found one. Its type is theirs: see `serverOf` in cabinets/maze. */
  readonly server?: object;
  /** The hall, while the player is in one. */
  readonly hall?: HallLink;
  preferences(): Preferences;
  /** The seed for a new game: that of `?seed`, or else a random one. */
  seed(): number;
  /** Milliseconds since 1970. */
  now(): number;
  /** A short text that no other tab or visit will come up with. */
  uniqueId(): string;
  /** Makes a sound from this cabinet. */
  sound(sound: Sound | CommonSound): void;
  /** Shows a short message outside the screen. */
  notify(message: string): void;
  /** Opens a dialog with a link to copy and files to save. */
  share(shareable: Shareable): void;
  /** Asks a question in a dialog, which interrupts the game. */
  confirm(question: Question): void;
  /** Puts a finished game's replay in the menu. */
  offerReplay(replay: () => Shareable): void;
  /** Gives the player trophies. Those that they already have are ignored. */
  award(ids: readonly TrophyId[]): void;
  /** Takes the player to the cabinet with this id. */
  goTo(id: string): void;
  /** Takes the player into a room, at the cabinet of its online game. Says whether there is such a cabinet. */
  joinRoom(game: string, code: string): boolean;
  /** How to press a button on the device in use, such as `PRESS ENTER`, `PRESS A` or, by touch, `tap`: `TAP` unless given. */
  prompt(binding: Binding, tap?: string): string;
}
