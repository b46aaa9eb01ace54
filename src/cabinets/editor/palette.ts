import { paintPalette, PALETTE, paletteIndexAt } from "../../screens/editor/palette.ts";
import type { Painter } from "../../screens/painter.ts";
import { stepX, stepY } from "../../waka/grid.ts";
import { BACK, type Button, CHOOSE, CONFIRM, type Page, type Point, type Push } from "../machine.ts";
import type { Venue } from "../venue.ts";
import { type Command, racksOf, runCommand, type Studio } from "./commands.ts";
import { TOOLS } from "./tool_words.ts";

/** Every tool and command on one page, large enough for a finger on a phone held sideways. */
export class Palette implements Page {
  readonly stick = "Choose";
  #index: number;

  constructor(
    private readonly venue: Venue,
    private readonly studio: Studio,
    private readonly close: () => void,
  ) {
    this.#index = TOOLS.indexOf(studio.pen.tool);
  }

  get #commands(): Command[] {
    return racksOf(this.studio).flat();
  }

  steer({ dir }: Push): void {
    const { length } = this.#commands;
    this.#index = (this.#index + stepX(dir) + PALETTE.columns * stepY(dir) + length) % length;
    this.venue.sound("blip");
  }

  point({ phase, x, y }: Point): void {
    if (phase === "down") this.#pick(paletteIndexAt(x, y));
  }

  buttons(): readonly Button[] {
    return [
      { ...CONFIRM, keys: [" ", "Enter"], label: "Pick", press: () => this.#pick(this.#index) },
      { ...BACK, keys: [...CHOOSE.keys, ...BACK.keys], label: "Back", press: this.close },
    ];
  }

  speech(): string {
    return this.#commands[this.#index].help;
  }

  paint(painter: Painter): void {
    paintPalette(painter, this.#commands, this.#index);
  }

  #pick(index: number): void {
    this.close();
    runCommand(this.venue, this.studio, this.#commands[index]);
  }
}
