import { Buffer } from "node:buffer";
import { basename } from "node:path";
import type { LevelFile, Terminal } from "../../cli/mod.ts";
import { acceptReading, exitCodeOf, mazeNameOf, readLevelFile, readUserFile } from "../../cli/mod.ts";
import { MAX_FILE_BYTES, type NamedMaze } from "../../core/waka/mod.ts";
import type { SharedFile } from "./dev_server.ts";
import { type FileWatcher, watchFiles } from "./file_watcher.ts";

/** The config and the map that the reader found: no other file of the user's ever leaves the disk. */
function filesOf({ paths }: LevelFile): SharedFile[] {
  return paths.flatMap((path) => {
    const content = readUserFile(path, MAX_FILE_BYTES);
    return "cause" in content
      ? []
      : { name: basename(path), base64: Buffer.from(content.bytes).toString("base64") };
  });
}

/** The FILE of `--config`, and its map, followed from save to save. */
export class ConfigWatcher {
  #file: LevelFile;
  #watcher: FileWatcher | null = null;

  /** @throws {InputError} With the reader's messages, if the file is refused. */
  constructor(private readonly path: string, private readonly terminal: Terminal) {
    this.#file = readLevelFile(path);
    acceptReading(this.#file.reading, terminal);
  }

  /** The maze as it was last saved, or null if that save was refused. */
  get maze(): NamedMaze | null {
    const { source } = this.#file.reading;
    return source && { name: mazeNameOf(this.#file), source };
  }

  /** Calls `share` now and after each save. A refused save is shared too, so that the page can say why. */
  follow(share: (files: SharedFile[]) => void): void {
    // A saved config may name another map.
    this.#watcher?.close();
    this.#watcher = watchFiles(this.#file.paths, async () => {
      this.#file = readLevelFile(this.path);
      this.follow(share);
      await exitCodeOf(this.terminal, () => {
        acceptReading(this.#file.reading, this.terminal);
        this.terminal.err(`Loaded ${this.path} again.\n`);
        return 0;
      });
    });
    share(filesOf(this.#file));
  }

  /** Stops following. */
  async close(): Promise<void> {
    await this.#watcher?.close();
  }
}
