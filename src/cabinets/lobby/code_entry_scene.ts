import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import { COLOUR, MIDDLE, type Painter } from "../../engine/draw/mod.ts";
import {
  BACK,
  type Button,
  CONFIRM,
  LETTERS_AND_DIGITS,
  type Scene,
  type StickInput,
  TextEntry,
  type TextRules,
} from "../../engine/scenes/mod.ts";
import { codeInLink, parseRoomCode } from "../../net/mod.ts";
import { type Emblem, paintMessage } from "./message_scene.ts";

/** What a room code looks like. */
export const CODE_RULE = "A room code is four to eight letters or digits.";

const ADVICE = "Type or paste your friend's code or link, or pick the letters with the stick.";

const CODE: TextRules = {
  label: "Room code",
  latin: true,
  length: 8,
  wheel: LETTERS_AND_DIGITS,
  clean: (text) => codeInLink(text) ?? text.replace(/[^a-z0-9]/gi, "").toUpperCase(),
};

/** A code letter by letter, so that a screen reader does not try it as a word. */
export function spellCode(code: string): string {
  return [...code].join(" ");
}

/** The scene in which a room's code is typed or picked. */
export class CodeEntryScene implements Scene {
  readonly stickLabel = "Pick letters";
  readonly field: TextEntry;
  #refused = false;

  /** `done` gets the code, or null for going back. */
  constructor(
    private readonly host: CabinetHost,
    private readonly emblem: Emblem,
    text: string,
    private readonly done: (code: string | null) => void,
  ) {
    this.field = new TextEntry(CODE, { change: () => this.#refused = false, cancel: () => done(null) }, text);
  }

  steer({ dir }: StickInput): void {
    this.field.steer(dir);
  }

  buttons(): readonly Button[] {
    return [
      { ...CONFIRM, label: "Join", press: () => this.#join() },
      { ...BACK, label: "Back", press: () => this.done(null) },
    ];
  }

  speech(): string {
    if (this.#refused) return CODE_RULE;
    return this.field.value === "" ? `Join a room. ${ADVICE}` : `Code: ${spellCode(this.field.value)}`;
  }

  paint(painter: Painter): void {
    paintMessage(painter, this.emblem, "Join a room", this.#refused ? CODE_RULE : ADVICE);
    this.field.paint(painter, 340);
    const prompt = this.host.prompt(CONFIRM, "TAP JOIN");
    if (parseRoomCode(this.field.value)) painter.text(prompt, MIDDLE, 440, { colour: COLOUR.waka });
  }

  #join(): void {
    const code = parseRoomCode(this.field.value);
    this.#refused = code === null;
    this.host.sound(code ? "select" : "bust");
    if (code) this.done(code);
  }
}
