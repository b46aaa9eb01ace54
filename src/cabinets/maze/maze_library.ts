import * as v from "valibot";
import { hashText } from "../../core/shared/mod.ts";
import {
  BUILT_IN_MAZES,
  mazeOfTheDay,
  type NamedMaze,
  NamedMazeSchema,
  sharedMaze,
} from "../../core/waka/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import type { Binding, Button } from "../../engine/scenes/mod.ts";
import type { RecordFormat, RecordStore } from "../../engine/storage/mod.ts";

/** A maze as a picker lists it. */
export interface ListedMaze extends NamedMaze {
  /** One short line about it. */
  readonly blurb: string;
  /** A second line, such as its record. */
  readonly note?: string;
  /** Whether the player made or brought it. */
  readonly own: boolean;
}

/** Mazes that a picker goes through. They may arrive a few at a time. */
export interface MazeList {
  /** What stands before a maze's number. */
  readonly title: string;
  /** What the button that turns to it says. */
  readonly label: string;
  /** Those that are here so far. */
  readonly mazes: readonly ListedMaze[];
  readonly total: number;
  /** Why there are none, while that is so. */
  readonly status?: string;
  /** The picker has come this far, so more may be needed. */
  reach?(index: number): void;
  /** What can be done with a maze, besides picking it. */
  buttons(maze: ListedMaze): Button[];
}

/** Deletes the maze that a picker shows. */
export const DELETE_MAZE: Binding = { keys: ["Delete"], pad: "Y" };

const FORMAT: RecordFormat<NamedMaze> = {
  name: "maze",
  version: 1,
  parse: (data) => v.parse(NamedMazeSchema, data),
};

function textOf(maze: NamedMaze): string {
  return JSON.stringify(sharedMaze(maze));
}

/** The same for the same name, cells and settings, so that saving twice keeps one copy and replaces nothing. */
export function mazeId(maze: NamedMaze): string {
  return hashText(textOf(maze)).toString(36);
}

/** Every maze that can be picked: ours, the day's and the player's own. */
export class MazeLibrary {
  readonly #records: RecordStore<NamedMaze>;
  readonly #now: () => number;

  constructor(host: Pick<CabinetHost, "records" | "now">) {
    this.#records = host.records(FORMAT);
    this.#now = host.now;
  }

  /** The mazes in a picker's order. */
  list(): ListedMaze[] {
    // The date is UTC, so that everyone has the same maze at the same moment.
    const today = new Date(this.#now()).toISOString().slice(0, 10);
    return [
      ...BUILT_IN_MAZES.map((maze) => ({ ...maze, own: false })),
      {
        name: `Daily ${today}`,
        blurb: "Today's maze, the same for everyone.",
        source: mazeOfTheDay(today),
        own: false,
      },
      ...this.own().map((maze) => ({ ...maze, blurb: "One of your own.", own: true })),
    ];
  }

  /** The player's own mazes, by name. */
  own(): NamedMaze[] {
    const distinct = new Map([...this.#records.all().values()].map((maze) => [textOf(maze), maze]));
    return [...distinct.values()].sort((a, b) => a.name.localeCompare(b.name));
  }

  /**
   * Keeps a playable maze among the player's own, and says whether it will outlast the visit. One that is
   * held only in memory is offered to the browser again.
   */
  save(maze: NamedMaze): boolean {
    return this.#records.put(this.#idsOf(maze)[0] ?? this.#freeId(maze), sharedMaze(maze));
  }

  /** Deletes one of the player's own. */
  remove(maze: NamedMaze): void {
    for (const id of this.#idsOf(maze)) this.#records.remove(id);
  }

  /** Found by content, as an import may have put a maze under any id. */
  #idsOf(maze: NamedMaze): string[] {
    const text = textOf(maze);
    return [...this.#records.all()].filter(([, stored]) => textOf(stored) === text).map(([id]) => id);
  }

  #freeId(maze: NamedMaze): string {
    let id = mazeId(maze);
    while (this.#records.get(id) !== null) id += "-";
    return id;
  }
}
