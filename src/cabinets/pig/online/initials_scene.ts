import type { Painter } from "../../../engine/draw/mod.ts";
import {
  BACK,
  type Button,
  CONFIRM,
  LETTERS_AND_DIGITS,
  type Scene,
  type StickInput,
  TextEntry,
  type TextRules,
} from "../../../engine/scenes/mod.ts";
import { type Emblem, paintMessage } from "../../lobby/mod.ts";

const ADVICE = "The others at the table see these. Type them, or pick the letters with the stick.";

/** What is kept of a text as initials. */
export function cleanInitials(text: string): string {
  return text.replace(/[^a-z0-9]/gi, "").toUpperCase().slice(0, 3);
}

const RULES: TextRules = {
  label: "Your initials",
  latin: true,
  length: 3,
  wheel: LETTERS_AND_DIGITS,
  clean: cleanInitials,
};

/** The screen on which a player gives the initials that the others see. */
export class InitialsScene implements Scene {
  readonly stickLabel = "Pick letters";
  readonly field: TextEntry;

  /** `done` gets null for going back. */
  constructor(
    private readonly emblem: Emblem,
    text: string,
    private readonly done: (initials: string | null) => void,
  ) {
    this.field = new TextEntry(RULES, { change: () => {}, cancel: () => done(null) }, text);
    this.field.selection = [0, text.length];
  }

  steer({ dir }: StickInput): void {
    this.field.steer(dir);
  }

  buttons(): readonly Button[] {
    return [
      { ...CONFIRM, label: "Done", press: () => this.done(cleanInitials(this.field.value)) },
      { ...BACK, label: "Back", press: () => this.done(null) },
    ];
  }

  speech(): string {
    return `Your initials: ${[...this.field.value].join(" ") || ADVICE}`;
  }

  paint(painter: Painter): void {
    paintMessage(painter, this.emblem, "Your initials", ADVICE);
    this.field.paint(painter, 340);
  }
}
