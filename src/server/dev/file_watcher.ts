import { existsSync, realpathSync } from "node:fs";
import { basename, dirname } from "node:path";

// One save makes several events, and an editor that saves by rename leaves a moment with no file.
const SETTLE_MS = 60;

/** Calls `onChange` after files change, one call at a time, until it is closed. */
export class FileWatcher {
  readonly #events: Deno.FsWatcher;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #running: Promise<void> = Promise.resolve();
  #queued = false;

  /** With `only`, it looks no deeper than `folders`, and reacts only to the paths that pass. */
  constructor(folders: string[], onChange: () => void | Promise<void>, only?: (path: string) => boolean) {
    this.#events = Deno.watchFs(folders, { recursive: !only });
    this.#follow(onChange, only ?? (() => true));
  }

  async #follow(onChange: () => void | Promise<void>, matches: (path: string) => boolean): Promise<void> {
    for await (const { kind, paths } of this.#events) {
      if (kind === "access" || this.#queued || !paths.some(matches)) continue;
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => {
        this.#queued = true;
        this.#running = this.#running.then(() => {
          this.#queued = false;
          return onChange();
        });
      }, SETTLE_MS);
    }
  }

  /** Stops watching. The promise settles when any call under way has ended. */
  close(): Promise<void> {
    clearTimeout(this.#timer);
    this.#events.close();
    return this.#running;
  }
}

/** Follows some files. It watches their folders, because a file that is saved by rename is a new file. */
export function watchFiles(paths: readonly string[], onSave: () => Promise<void>): FileWatcher {
  const targets = [...paths, ...paths.filter((path) => existsSync(path)).map((path) => realpathSync(path))];
  const names = new Set(targets.map((path) => basename(path)));
  const folders = [...new Set(targets.map((path) => dirname(path)))].filter((folder) => existsSync(folder));
  return new FileWatcher(folders, onSave, (path) => names.has(basename(path)));
}
