import { parseRoomCode } from "../../net/address.ts";
import { paintMessage } from "../../screens/online/message.ts";
import { MIDDLE, type Painter } from "../../screens/painter.ts";
import { COLOUR } from "../../screens/palette.ts";
import { BACK, type Button, CONFIRM, type Page, type Push } from "../machine.ts";
import { LETTERS_AND_DIGITS, TextEntry, type TextRules } from "../text_entry.ts";
import type { Venue } from "../venue.ts";
import { spelled } from "./words.ts";

/** What a room code looks like. */
export const CODE_RULE = "A room code is four to eight letters or digits.";

const ADVICE = "Type the code on your friend's screen, or pick its letters with the stick.";

const CODE: TextRules = {
  length: 8,
  wheel: LETTERS_AND_DIGITS,
  accept: (character) => /^[a-z0-9]$/i.test(character) ? character.toUpperCase() : "",
};

/** The page on which a room's code is typed or picked. */
export class CodeEntry implements Page {
  readonly stick = "Pick letters";
  readonly typing = true;
  readonly #entry: TextEntry;
  #refused = false;

  /** `done` gets the code, or null for going back. */
  constructor(
    private readonly venue: Venue,
    text: string,
    private readonly done: (code: string | null) => void,
  ) {
    this.#entry = new TextEntry(CODE, text);
  }

  type(key: string): void {
    if (key === "Backspace" && this.#entry.text === "") return this.done(null);
    this.#entry.type(key);
    this.#refused = false;
  }

  steer({ dir }: Push): void {
    this.#entry.steer(dir);
    this.#refused = false;
  }

  buttons(): readonly Button[] {
    return [
      { ...CONFIRM, label: "Join", press: () => this.#join() },
      { ...BACK, label: "Back", press: () => this.done(null) },
    ];
  }

  speech(): string {
    if (this.#refused) return CODE_RULE;
    return this.#entry.text === "" ? `Join a room. ${ADVICE}` : `Code: ${spelled(this.#entry.text)}`;
  }

  paint(painter: Painter): void {
    paintMessage(painter, "Join a room", this.#refused ? CODE_RULE : ADVICE);
    this.#entry.paint(painter, 340);
    const prompt = this.venue.prompt(CONFIRM, "TAP JOIN");
    if (parseRoomCode(this.#entry.text)) painter.text(prompt, MIDDLE, 440, { colour: COLOUR.waka });
  }

  #join(): void {
    const code = parseRoomCode(this.#entry.text);
    this.#refused = code === null;
    this.venue.sound(code ? "select" : "bust");
    if (code) this.done(code);
  }
}
