import { stepAlong } from "../../core/shared/mod.ts";
import type { NamedMaze } from "../../core/waka/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import { COLOUR, MIDDLE, type Painter, SCREEN } from "../../engine/draw/mod.ts";
import {
  BACK,
  type Button,
  CONFIRM,
  cycle,
  type PointerInput,
  type Scene,
  type StickInput,
} from "../../engine/scenes/mod.ts";
import { Board } from "./draw/board.ts";
import { type ListedMaze, mazeId, MazeLibrary } from "./maze_library.ts";

const PREVIEW = { x: 56, y: 56, width: SCREEN.width - 112, height: 408 };
const DELETE = { keys: ["Delete"], pad: "Y" } as const;

/** Shows the mazes one by one, each with a preview, for the player to pick from. */
export class MazePickerScene implements Scene {
  readonly stickLabel = "Next maze";
  #mazes: readonly ListedMaze[];
  #shown: ListedMaze;

  /**
   * It opens at `current` if that is listed. `done` gets the maze picked, or null for going back.
   * The preview shows as many Wakas as there are `players`.
   */
  constructor(
    private readonly host: CabinetHost,
    current: NamedMaze | null,
    private readonly done: (maze: NamedMaze | null) => void,
    private readonly players = 2,
  ) {
    const currentId = current && mazeId(current);
    this.#mazes = new MazeLibrary(host).list();
    this.#shown = this.#mazes.find((maze) => mazeId(maze) === currentId) ?? this.#mazes[0];
  }

  steer({ dir }: StickInput): void {
    this.#browse(stepAlong(dir));
  }

  point({ phase, x }: PointerInput): void {
    if (phase !== "down") return;
    if (Math.abs(x - MIDDLE) > 140) this.#browse(Math.sign(x - MIDDLE));
    else this.#pick();
  }

  buttons(): readonly Button[] {
    const remove = { ...DELETE, label: "Delete…", press: () => this.#askToDelete() };
    return [
      { ...CONFIRM, label: "Pick", press: () => this.#pick() },
      { ...BACK, label: "Back", press: () => this.done(null) },
      ...this.#shown.own ? [remove] : [],
    ];
  }

  speech(): string {
    return `${this.#shown.name}. ${this.#shown.blurb} ${this.#position()}.`;
  }

  paint(painter: Painter): void {
    const { name, blurb, source: { rows, settings: { lives, speed, tunnels } } } = this.#shown;
    painter.text(`MAZE ${this.#position().toUpperCase()}`, MIDDLE, 32, { size: 14, colour: COLOUR.grey });
    new Board(rows, PREVIEW).paintMap(painter, this.players);
    painter.sprite("arrow", 26, 260, 26, COLOUR.waka, 1, Math.PI);
    painter.sprite("arrow", SCREEN.width - 26, 260, 26, COLOUR.waka);
    painter.text(name.toUpperCase(), MIDDLE, 488, { size: 24, colour: COLOUR.waka });
    painter.text(blurb, MIDDLE, 524, { size: 12 });
    const details = `${rows[0].length}x${rows.length}  LIVES ${lives}  SPEED ${speed}`;
    painter.text(details + (tunnels ? "  TUNNELS" : ""), MIDDLE, 552, { size: 10, colour: COLOUR.grey });
  }

  #position(): string {
    return `${this.#mazes.indexOf(this.#shown) + 1} of ${this.#mazes.length}`;
  }

  #browse(by: number): void {
    this.#shown = cycle(this.#mazes, this.#shown, by);
    this.host.sound("blip");
  }

  #pick(): void {
    this.host.sound("select");
    this.done({ name: this.#shown.name, source: this.#shown.source });
  }

  #askToDelete(): void {
    const maze = this.#shown;
    this.host.confirm({
      text: `Delete "${maze.name}" for good?`,
      yes: "Delete maze",
      no: "Keep it",
      onYes: () => this.#delete(maze),
    });
  }

  #delete(deleted: ListedMaze): void {
    new MazeLibrary(this.host).remove(deleted);
    this.#browse(-1);
    this.#mazes = this.#mazes.filter((maze) => maze !== deleted);
  }
}
