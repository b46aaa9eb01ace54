import { NAME_LIMIT, plainText } from "../../core/pig/mod.ts";
import { COLOUR, glyphsOf, MIDDLE, type Painter, paintLogo } from "../../engine/draw/mod.ts";
import {
  type Button,
  CONFIRM,
  LETTERS_AND_DIGITS,
  type Scene,
  type StickInput,
  TextEntry,
  type TextRules,
} from "../../engine/scenes/mod.ts";
import { paintBackground, paintFelt, paintPig, PIG_BRAND } from "./draw/art.ts";
import { defaultHuman, type PigSettings } from "./settings.ts";

/** A text without control characters, cut between characters to the code points that a name may have. */
function clean(text: string): string {
  const glyphs = glyphsOf(text.split(/\s/).map(plainText).join(" "));
  let codePoints = 0;
  return glyphs.filter((glyph) => (codePoints += [...glyph].length) <= NAME_LIMIT).join("");
}

const NAME: TextRules = {
  label: "Your name",
  length: 9,
  wheel: LETTERS_AND_DIGITS,
  clean,
};

/** The screen on which a person gives their name. It is kept letter by letter. */
export class PigNameScene implements Scene {
  readonly stickLabel = "Pick letters";
  readonly field: TextEntry;

  constructor(
    private readonly settings: PigSettings,
    private readonly seat: number,
    private readonly done: () => void,
  ) {
    const entrant = settings.lineUp[seat];
    const named = entrant.kind === "human" && entrant.name !== defaultHuman(seat).name;
    const cancel = (): void => {
      settings.lineUp = settings.lineUp.with(seat, entrant);
      done();
    };
    this.field = new TextEntry(NAME, { change: () => this.#save(), cancel }, named ? entrant.name : "");
  }

  steer({ dir }: StickInput): void {
    this.field.steer(dir);
  }

  buttons(): readonly Button[] {
    return [{ ...CONFIRM, label: "Done", press: this.done }, {
      keys: [],
      pad: "B",
      label: "Cancel",
      press: () => this.field.cancel(),
    }];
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
    ["TYPE IT, OR PICK EACH LETTER", "WITH UP AND DOWN"].forEach((line, at) =>
      painter.text(line, MIDDLE, 432 + 22 * at, { size: 12, colour: COLOUR.green })
    );
  }

  #save(): void {
    const name = clean(this.field.value) || defaultHuman(this.seat).name;
    this.settings.lineUp = this.settings.lineUp.with(this.seat, { kind: "human", name });
  }
}
