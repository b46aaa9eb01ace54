import { stepAlong } from "../../core/shared/mod.ts";
import type { NamedMaze } from "../../core/waka/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import { COLOUR, MIDDLE, type Painter, paintParagraph, SCREEN } from "../../engine/draw/mod.ts";
import {
  BACK,
  type Button,
  CHOOSE,
  CONFIRM,
  cycle,
  type PointerInput,
  type Scene,
  type StickInput,
} from "../../engine/scenes/mod.ts";
import { Board } from "./draw/board.ts";
import { DELETE_MAZE, type ListedMaze, mazeId, MazeLibrary, type MazeList } from "./maze_library.ts";
import { serverOf } from "./server_link.ts";

const PREVIEW = { x: 56, y: 56, width: SCREEN.width - 112, height: 408 };

/** The mazes that need no fetching: the host's featured one, ours, the day's and the player's own. */
class LocalMazes implements MazeList {
  readonly title = "Maze";
  readonly label = "Mazes here";
  mazes: readonly ListedMaze[];

  constructor(private readonly host: CabinetHost) {
    const featured = serverOf(host)?.featured;
    const first = featured ? [{ ...featured, blurb: "Featured by your host.", own: false }] : [];
    this.mazes = [...first, ...new MazeLibrary(host).list()];
  }

  get total(): number {
    return this.mazes.length;
  }

  buttons(maze: ListedMaze): Button[] {
    const press = (): void =>
      this.host.confirm({
        text: `Delete "${maze.name}" for good?`,
        yes: "Delete maze",
        no: "Keep it",
        onYes: () => {
          new MazeLibrary(this.host).remove(maze);
          this.mazes = this.mazes.filter((other) => other !== maze);
          this.host.sound("blip");
        },
      });
    return maze.own ? [{ ...DELETE_MAZE, label: "Delete…", press }] : [];
  }
}

/** Shows the mazes one by one, each with a preview, for the player to pick from. A server adds lists of its own. */
export class MazePickerScene implements Scene {
  readonly stickLabel = "Next maze";
  readonly #lists: readonly MazeList[];
  #list: MazeList;
  #index: number;
  /** The maze that was last turned to. If it is deleted, the one before it shows. */
  #chosen: ListedMaze | undefined;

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
    this.#list = new LocalMazes(host);
    this.#lists = [this.#list, ...serverOf(host)?.mazeLists(host) ?? []];
    this.#index = Math.max(0, this.#list.mazes.findIndex((maze) => mazeId(maze) === currentId));
    this.#chosen = this.#list.mazes[this.#index];
  }

  steer({ dir }: StickInput): void {
    this.#browse(stepAlong(dir));
  }

  point({ phase, x, y }: PointerInput): void {
    if (phase !== "down") return;
    if (y < PREVIEW.y && this.#lists.length > 1) this.#nextList();
    else if (Math.abs(x - MIDDLE) > 140) this.#browse(Math.sign(x - MIDDLE));
    else this.#pick();
  }

  buttons(): readonly Button[] {
    const shown = this.#shown;
    const next = cycle(this.#lists, this.#list);
    return [
      { ...CONFIRM, label: "Pick", press: () => this.#pick() },
      { ...BACK, label: "Back", press: () => this.done(null) },
      ...next === this.#list ? [] : [{ ...CHOOSE, label: next.label, press: () => this.#nextList() }],
      ...shown ? this.#list.buttons(shown) : [],
    ];
  }

  speech(): string {
    const { label, status } = this.#list;
    const shown = this.#shown;
    if (!shown) return `${label}. ${status}`;
    return `${shown.name}. ${shown.blurb} ${
      shown.note ? `${shown.note} ${label}, ` : ""
    }${this.#position()}.`;
  }

  paint(painter: Painter): void {
    const { title, label, status = "" } = this.#list;
    const shown = this.#shown;
    const heading = shown ? `${title} ${this.#position()}` : label;
    painter.text(heading.toUpperCase(), MIDDLE, 32, { size: 14, colour: COLOUR.grey });
    if (!shown) return paintParagraph(painter, status, MIDDLE, 260, { size: 14, letters: 28, pitch: 24 });
    const { name, blurb, note, source: { rows, settings: { lives, speed, tunnels } } } = shown;
    new Board(rows, PREVIEW).paintMap(painter, this.players);
    painter.sprite("arrow", 26, 260, 26, COLOUR.waka, 1, Math.PI);
    painter.sprite("arrow", SCREEN.width - 26, 260, 26, COLOUR.waka);
    painter.text(name.toUpperCase(), MIDDLE, 488, { size: 24, colour: COLOUR.waka });
    painter.text(blurb, MIDDLE, note ? 518 : 524, { size: 12 });
    if (note) painter.text(note, MIDDLE, 538, { size: 12, colour: COLOUR.cyan });
    const details = `${rows[0].length}x${rows.length}  LIVES ${lives}  SPEED ${speed}${
      tunnels ? "  TUNNELS" : ""
    }`;
    painter.text(details, MIDDLE, note ? 558 : 552, { size: 10, colour: COLOUR.grey });
  }

  get #shown(): ListedMaze | undefined {
    const { mazes } = this.#list;
    return this.#chosen && mazes.includes(this.#chosen) ? this.#chosen : mazes[Math.max(0, this.#index - 1)];
  }

  #position(): string {
    return `${this.#list.mazes.indexOf(this.#shown!) + 1} of ${this.#list.total}`;
  }

  /** A list wraps round only once all of it is here. */
  #browse(by: number): void {
    const { mazes, total } = this.#list;
    const index = mazes.indexOf(this.#shown!) + by;
    if (mazes[index] || (total > 0 && mazes.length === total)) this.#show((index + total) % total);
    else this.#list.reach?.(mazes.length);
  }

  #nextList(): void {
    this.#list = cycle(this.#lists, this.#list);
    this.#show(0);
  }

  #show(index: number): void {
    this.#index = index;
    this.#chosen = this.#list.mazes[index];
    this.#list.reach?.(index);
    this.host.sound("blip");
  }

  #pick(): void {
    const shown = this.#shown;
    if (!shown) return this.#browse(0);
    this.host.sound("select");
    this.done({ name: shown.name, source: shown.source });
  }
}
