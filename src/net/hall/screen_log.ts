// A live screen travels as a text of JSON entries, each ended by a bar, which the hall relays in pieces and never reads.
import { parseJson } from "../../core/shared/mod.ts";
import { LIMITS } from "../protocol/limits.ts";
import { HALL_LIMITS } from "./limits.ts";
import type { HallRequestOf } from "./messages.ts";

const END = "|";

function encode(entry: unknown): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(entry).replace(/[^ -{}~]/g, escape) + END;
}

/** The player's own game, for others to watch. Entries are JSON data. */
export class ScreenWriter {
  #text: string | null = null;
  #sent = 0;

  /** Whether there is a game to show. */
  get started(): boolean {
    return this.#text !== null;
  }

  /** Forgets all before. Gives false if the entry is too long. */
  start(entry: unknown): boolean {
    this.#text = "";
    this.rewind();
    if (!this.append(entry)) this.stop();
    return this.started;
  }

  /** Gives false if the log is full or not started: start again from the present. */
  append(entry: unknown): boolean {
    const text = encode(entry);
    if (this.#text === null || this.#text.length + text.length > HALL_LIMITS.screenLength) return false;
    this.#text += text;
    return true;
  }

  /** There is nothing to show any more. */
  stop(): void {
    this.#text = null;
  }

  /** Has all of it sent again. */
  rewind(): void {
    this.#sent = 0;
  }

  /** The next piece to send, which fits in one message, or null if all has been sent. */
  takePiece(): HallRequestOf<"screen"> | null {
    const text = this.#text?.slice(this.#sent, this.#sent + LIMITS.messageLength);
    if (!text) return null;
    const piece: HallRequestOf<"screen"> = { type: "screen", text, start: this.#sent === 0 || undefined };
    // A quote takes two characters there, so cutting half the excess never cuts too much.
    for (let excess; (excess = JSON.stringify(piece).length - LIMITS.messageLength) > 0;) {
      piece.text = piece.text.slice(0, -Math.ceil(excess / 2));
    }
    this.#sent += piece.text.length;
    return piece;
  }
}

/** Another visitor's game, from one start on. */
export class ScreenReader {
  /** The start, and then all that was appended. It only grows, and it is a stranger's data. */
  readonly entries: unknown[] = [];
  #rest = "";

  constructor(readonly visitor: number) {}

  /** Takes the next piece. An entry that is not JSON becomes undefined. */
  add(text: string): void {
    const parts = (this.#rest + text).split(END);
    this.#rest = parts.pop()!;
    for (const part of parts) this.entries.push(parseJson(part));
  }
}
