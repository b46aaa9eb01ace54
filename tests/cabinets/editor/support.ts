import { DRAFT_FORMAT } from "../../../src/cabinets/editor/draft_store.ts";
import { slotBox, WINDOW } from "../../../src/cabinets/editor/draw/toolbars.ts";
import { paletteBox } from "../../../src/cabinets/editor/palette_scene.ts";
import { Viewport } from "../../../src/cabinets/editor/draw/viewport.ts";
import { EditorGame } from "../../../src/cabinets/editor/game.ts";
import { TOOL_WORDS, TOOLS } from "../../../src/cabinets/editor/commands.ts";
import type { MazeDocument } from "../../../src/core/editor/document.ts";
import type { Direction } from "../../../src/core/shared/directions.ts";
import type { Cell } from "../../../src/core/waka/grid.ts";
import { DEFAULT_SETTINGS, type Settings } from "../../../src/core/waka/settings.ts";
import type { PointerInput } from "../../../src/engine/scenes/input.ts";
import { RecordStore } from "../../../src/engine/storage/record_store.ts";
import { FakeHost, FakeStorage, painted, pressKey, typeKeys } from "../../support/cabinet.ts";

const TOOLBARS = [
  TOOLS.map((tool) => TOOL_WORDS[tool][0]),
  "PLAY BOT UNDO REDO ZOOM OUT MOVE MIRROR FILL RANDOM SAVE MORE".split(" "),
];

/** The middle of the window onto the grid. */
export const CENTRE = [WINDOW.x + WINDOW.width / 2, WINDOW.y + WINDOW.height / 2] as const;

/** The screen point of the icon with this label. */
export function iconSpot(label: string): [number, number] {
  const toolbar = TOOLBARS.findIndex((labels) => labels.includes(label));
  const { x, y, width, height } = slotBox([toolbar, TOOLBARS[toolbar].indexOf(label)]);
  return [x + width / 2, y + height / 2];
}

/** The screen point of the icon with this label, on the scene of large icons. */
export function paletteSpot(label: string): [number, number] {
  const { x, y, width, height } = paletteBox(TOOLBARS.flat().indexOf(label));
  return [x + width / 2, y + height / 2];
}

/** The screen point of a cell, while a grid of this size is shown whole. */
export function cellSpot(cell: Cell, size = "28x36"): [number, number] {
  const [width, height] = size.split("x").map(Number);
  return new Viewport({ width, height }).centreOf(cell);
}

/** Works the Maze Maker as a player would. A second one on the same storage is a reload, or another tab. */
export class EditorDriver {
  readonly host: FakeHost;
  readonly cabinet: EditorGame;

  constructor(readonly storage = new FakeStorage()) {
    this.host = new FakeHost(storage);
    this.cabinet = new EditorGame(this.host);
    this.cabinet.enter();
  }

  /** Starts on a blank maze. */
  static blank(): EditorDriver {
    return new EditorDriver().more("New blank maze");
  }

  /** Starts on one of the player's own mazes, called Mine. */
  static of(rows: string[], settings: Partial<Settings> = {}): EditorDriver {
    const editor = new EditorDriver();
    editor.host.mazes.save({
      name: "Mine",
      source: { rows, settings: { ...DEFAULT_SETTINGS, ...settings } },
    });
    return editor.open("Mine");
  }

  get dataset() {
    return this.cabinet.dataset();
  }

  /** The unfinished maze, as the storage has it. */
  get draft(): MazeDocument {
    return new RecordStore(this.host.store, DRAFT_FORMAT).get("current")!.at(-1)!.document;
  }

  /** All the words on the screen. */
  get words(): string {
    return painted(this.cabinet.scene).texts.join(" ");
  }

  get speech(): string {
    return this.cabinet.scene.speech();
  }

  /** The player's own mazes. */
  get own() {
    return this.host.mazes.list().filter(({ own }) => own);
  }

  /** Presses and releases keys. */
  keys(...keys: string[]): this {
    for (const key of keys) pressKey(this.cabinet, key).release?.();
    return this;
  }

  steer(dir: Direction, times = 1, repeat = false): this {
    for (let time = 0; time < times; time++) this.cabinet.scene.steer!({ stick: 0, dir, repeat });
    return this;
  }

  point(phase: PointerInput["phase"], x: number, y: number, secondary = false): this {
    this.cabinet.scene.point!({ phase, x, y, secondary });
    return this;
  }

  tap(x: number, y: number): this {
    return this.point("down", x, y).point("up", x, y);
  }

  icon(...labels: string[]): this {
    for (const label of labels) this.tap(...iconSpot(label));
    return this;
  }

  drag(from: Cell, to = from, secondary = false): this {
    const [start, end] = [from, to].map((cell) => cellSpot(cell, `${this.dataset.size}`));
    return this.point("down", ...start, secondary).point("move", ...end, secondary).point("up", ...end);
  }

  /** Steers down until the speech starts with a text. */
  seek(text: string): this {
    for (let step = 0; !this.speech.startsWith(text); step++) {
      if (step === 20) throw new Error(`Never came to "${text}".`);
      this.steer("down");
    }
    return this;
  }

  more(label: string): this {
    return this.icon("MORE").seek(label).keys("Enter");
  }

  open(name: string): this {
    return this.more("Open").seek(`${name}.`).keys("Enter");
  }

  /** Types a text in the open field, and confirms it. */
  answer(text = ""): this {
    typeKeys(this.cabinet, text);
    return this.keys("Enter");
  }

  /** On the settings scene, types a row's value. */
  fill(label: string, text: string): this {
    return this.seek(label).keys("Enter").answer(text);
  }

  /** From the grid, gives the maze another name. */
  rename(name: string): this {
    return this.more("Name").fill("Name", name).keys("Backspace");
  }
}
