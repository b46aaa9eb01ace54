import * as v from "valibot";
import {
  BUILT_IN_MAZES,
  type LevelSource,
  type NamedMaze,
  NamedMazeSchema,
  parseWith,
} from "../../../core/waka/mod.ts";
import type { RecordFormat, RecordStore } from "../../../engine/storage/mod.ts";
import { mazeBoard } from "../../../net/mod.ts";
import { mazeId } from "../maze_library.ts";
import type { ClientContext } from "./context.ts";

const FORMAT: RecordFormat<string> = {
  name: "published",
  version: 1,
  parse: (data) => v.parse(v.pipe(v.string(), v.regex(/^[\w-]{1,32}$/)), data),
};

/** A maze on the server, with its id there. */
export interface ServerMaze extends NamedMaze {
  readonly id: string;
}

/** The ids that mazes have on the server, by their cells and settings, whatever they are called. */
export class KnownMazes {
  /** The ids of the published mazes that were played or made here. */
  readonly #records: RecordStore<string>;
  /** Those of the built-in mazes, and of all that this tab has seen. */
  readonly #seen = new Map<string, string>();
  /** A game asks in every frame. */
  readonly #keys = new WeakMap<LevelSource, string>();

  constructor({ records }: Pick<ClientContext, "records">) {
    this.#records = records(FORMAT);
    for (const maze of BUILT_IN_MAZES) this.#seen.set(this.#keyOf(maze), maze.name.toLowerCase());
  }

  /** A maze's id, if the server is known to have it. */
  idOf(maze: NamedMaze): string | null {
    const key = this.#keyOf(maze);
    return this.#seen.get(key) ?? this.#records.get(key);
  }

  /** A maze's id, unless it is built in or unknown to the server. */
  publishedIdOf(maze: NamedMaze): string | null {
    const id = this.idOf(maze);
    return BUILT_IN_MAZES.some(({ name }) => name.toLowerCase() === id) ? null : id;
  }

  /** Reads a maze that the server has sent. It gives null for one that this version cannot play. */
  read(id: string, data: unknown): ServerMaze | null {
    const maze = parseWith(NamedMazeSchema, data);
    if (maze) this.#seen.set(this.#keyOf(maze), id);
    return maze && { ...maze, id };
  }

  /** Stores a published maze's id for later visits, and says whether it was new. */
  remember(maze: NamedMaze): boolean {
    const id = this.publishedIdOf(maze);
    const isNew = id !== null && this.#records.get(this.#keyOf(maze)) !== id;
    if (isNew) this.#records.put(this.#keyOf(maze), id);
    return isNew;
  }

  /** Forgets the maze of a board that the server does not have. */
  forget(board: string): void {
    for (const [key, id] of [...this.#seen, ...this.#records.all()]) {
      if (mazeBoard(id) !== board) continue;
      this.#seen.delete(key);
      this.#records.remove(key);
    }
  }

  #keyOf({ source }: NamedMaze): string {
    if (!this.#keys.has(source)) this.#keys.set(source, mazeId({ name: "maze", source }));
    return this.#keys.get(source)!;
  }
}
