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
