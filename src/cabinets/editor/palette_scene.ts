import { stepX, stepY } from "../../core/shared/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import type { Painter } from "../../engine/draw/mod.ts";
import {
  BACK,
  type Button,
  CHOOSE,
  CONFIRM,
  type PointerInput,
  type Scene,
  type StickInput,
} from "../../engine/scenes/mod.ts";
import { type Command, type EditorContext, runCommand, toolbarsOf } from "./commands.ts";
import { paintPalette, PALETTE, paletteIndexAt } from "./draw/palette.ts";
import { TOOLS } from "./tool_words.ts";

/** Every tool and command on one page, large enough for a finger on a phone held sideways. */
export class ToolPaletteScene implements Scene {
  readonly stickLabel = "Choose";
  #index: number;

  constructor(
    private readonly host: CabinetHost,
    private readonly context: EditorContext,
    private readonly close: () => void,
  ) {
    this.#index = TOOLS.indexOf(context.pen.tool);
  }

  get #commands(): Command[] {
    return toolbarsOf(this.context).flat();
  }

  steer({ dir }: StickInput): void {
    const { length } = this.#commands;
    this.#index = (this.#index + stepX(dir) + PALETTE.columns * stepY(dir) + length) % length;
    this.host.sound("blip");
  }

  point({ phase, x, y }: PointerInput): void {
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
    if (index >= this.#commands.length) return;
    this.close();
    runCommand(this.host, this.context, this.#commands[index]);
  }
}
