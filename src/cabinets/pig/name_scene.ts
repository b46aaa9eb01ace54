import { NAME_LIMIT, plainText } from "../../core/pig/mod.ts";
import { COLOUR, glyphsOf, MIDDLE, type Painter, paintLogo } from "../../engine/draw/mod.ts";
import {
  type Button,
  CONFIRM,
  LETTERS_AND_DIGITS,
  type Scene,
  type StickInput,
  TextEntry,
} from "../../engine/scenes/mod.ts";
import type { PigContext } from "./context.ts";
import { paintBackground, paintFelt, paintPig, PIG_BRAND } from "./draw/art.ts";
import { defaultHuman } from "./storage.ts";

/** A text without control characters, cut between characters to the code points that a name may have. */
function clean(text: string): string {
  const glyphs = glyphsOf(text.split(/\s/).map(plainText).join(" "));
  let codePoints = 0;
  return glyphs.filter((glyph) => (codePoints += [...glyph].length) <= NAME_LIMIT).join("");
}

const NAME_RULES = { label: "Your name", length: 9, wheel: LETTERS_AND_DIGITS, clean };

/** The screen on which a person gives their name. It is saved letter by letter. */
export class PigNameScene implements Scene {
  readonly stickLabel = "Pick letters";
  readonly field: TextEntry;
  readonly dataset = () => ({ pigState: "setup" });

  constructor(private readonly context: PigContext, private readonly seat: number) {
    const { settings, scenes } = context;
    const entrant = settings.lineUp[seat];
    const usual = defaultHuman(seat).name;
    const change = (): void =>
      settings.setSeat(seat, { kind: "human", name: clean(this.field.value) || usual });
    const cancel = (): void => {
      settings.setSeat(seat, entrant);
      scenes.replace(this);
    };
    const text = entrant.kind === "human" && entrant.name !== usual ? entrant.name : "";
    this.field = new TextEntry(NAME_RULES, { change, cancel }, text);
  }

  steer({ dir }: StickInput): void {
    this.field.steer(dir);
  }

  buttons(): readonly Button[] {
    return [
      { ...CONFIRM, label: "Done", press: () => this.context.scenes.replace(this) },
      { keys: [], pad: "B", label: "Cancel", press: () => this.field.cancel() },
    ];
  }

  speech(): string {
    return `Name for seat ${this.seat + 1}: ${this.field.value}`;
  }

  paint(painter: Painter): void {
    paintBackground(painter);
    paintLogo(painter, { ...PIG_BRAND, lines: ["YOUR NAME?"] }, 36, 32);
    paintPig(painter, MIDDLE, 160, 96);
    painter.text(`SEAT ${this.seat + 1}`, MIDDLE, 240);
    paintFelt(painter, 272, 124);
    this.field.paint(painter, 330);
    painter.text("TYPE IT, OR PICK EACH LETTER", MIDDLE, 432, { size: 12, colour: COLOUR.green });
    painter.text("WITH UP AND DOWN", MIDDLE, 454, { size: 12, colour: COLOUR.green });
  }
}
