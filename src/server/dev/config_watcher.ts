import { Buffer } from "node:buffer";
import { existsSync, realpathSync } from "node:fs";
import { basename, dirname } from "node:path";
import type { LevelFile, Terminal } from "../../cli/mod.ts";
import { acceptReading, exitCodeOf, readLevelFile, readUserFile } from "../../cli/mod.ts";
import { MAX_FILE_BYTES } from "../../core/waka/mod.ts";
import type { SharedFile } from "./dev_server.ts";
import { FileWatcher } from "./file_watcher.ts";

/** The config and the map that the reader found: no other file of the user's ever leaves the disk. */
function filesOf({ paths }: LevelFile): SharedFile[] {
  return paths.flatMap((path) => {
    const content = readUserFile(path, MAX_FILE_BYTES);
    return "cause" in content
      ? []
      : { name: basename(path), base64: Buffer.from(content.bytes).toString("base64") };
  });
}

/** Watches folders, not files, because a file that is saved by rename is a new file. */
function watch({ paths }: LevelFile, onSave: () => Promise<void>): FileWatcher {
  const targets = [...paths, ...paths.filter((path) => existsSync(path)).map((path) => realpathSync(path))];
  const names = new Set(targets.map((path) => basename(path)));
  const folders = [...new Set(targets.map((path) => dirname(path)))].filter((folder) => existsSync(folder));
  return new FileWatcher(folders, onSave, (path) => names.has(basename(path)));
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

  /** Calls `share` now and after each save. A refused save is shared too, so that the page can say why. */
  follow(share: (files: SharedFile[]) => void): void {
    // A saved config may name another map.
    this.#watcher?.close();
    this.#watcher = watch(this.#file, async () => {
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
