import { clamp, stepX, stepY } from "../../core/shared/mod.ts";
import { COLOUR, type Painter, SCREEN } from "../../engine/draw/mod.ts";
import type { Button, PointerInput, Scene, StickInput } from "../../engine/scenes/mod.ts";
import type { Box } from "../maze/mod.ts";
import { type Command, pickButtons, runCommand, toolbarsOf, TOOLS } from "./commands.ts";
import type { EditorContext } from "./context.ts";
import { paintIconButton, TOOLBAR_ROWS } from "./draw/toolbars.ts";

const COUNT = TOOLBAR_ROWS[0] + TOOLBAR_ROWS[1];
const COLUMNS = 4;
const ROWS = Math.ceil(COUNT / COLUMNS);
const WIDTH = SCREEN.width / COLUMNS;
const HEIGHT = SCREEN.height / ROWS;
const ICON_SCALE = 2.25 * HEIGHT / 96;

/** Where the icon with this number lies, in reading order. */
export function paletteBox(index: number): Box {
  const x = (index % COLUMNS) * WIDTH;
  return { x, y: Math.floor(index / COLUMNS) * HEIGHT, width: WIDTH, height: HEIGHT };
}

/** Every tool and command on one screen, large enough for a finger on a phone held sideways. */
export class ToolPaletteScene implements Scene {
  readonly stickLabel = "Choose";
  readonly unattended = "hide";
  #index: number;

  constructor(private readonly context: EditorContext) {
    this.#index = TOOLS.indexOf(context.pen.tool);
  }

  get #commands(): Command[] {
    return toolbarsOf(this.context).flat();
  }

  steer({ dir }: StickInput): void {
    this.#index = (this.#index + stepX(dir) + COLUMNS * stepY(dir) + COUNT) % COUNT;
    this.context.host.sound("blip");
  }

  point({ phase, x, y }: PointerInput): void {
    const row = clamp(Math.floor(y / HEIGHT), 0, ROWS - 1);
    const index = row * COLUMNS + clamp(Math.floor(x / WIDTH), 0, COLUMNS - 1);
    if (phase === "down" && index < COUNT) this.#pick(index);
  }

  buttons(): readonly Button[] {
    return pickButtons(() => this.#pick(this.#index), () => this.context.show());
  }

  speech(): string {
    return this.#commands[this.#index].help;
  }

  paint(painter: Painter): void {
    this.#commands.forEach((command, at) => paintIconButton(painter, command, paletteBox(at), ICON_SCALE));
    const { x, y } = paletteBox(this.#index);
    painter.frame(x, y, WIDTH, HEIGHT, COLOUR.waka);
  }

  #pick(index: number): void {
    this.context.show();
    runCommand(this.context, this.#commands[index]);
  }
}
