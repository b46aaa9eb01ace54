import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { printable } from "../../core/shared/mod.ts";
import { type AnyReplay, encodeReplayFile, REPLAY_EXTENSION } from "../../core/waka/mod.ts";
import { InputError, UsageError } from "../command.ts";
import { userPath } from "../files.ts";

/** The folder that `--replays` names. */
export class ReplayFolder {
  /** Makes the folder at once, so that a bad path is refused before any game is played. */
  constructor(private readonly path: string) {
    if (path === "") throw new UsageError("--replays needs a folder.");
    this.#attempt("The folder cannot be made", () => mkdirSync(userPath(path), { recursive: true }));
  }

  /** Writes one replay. The same `stem` must mean the same game, since an older file is replaced. */
  write(stem: string, replay: AnyReplay): void {
    const file = userPath(join(this.path, stem + REPLAY_EXTENSION));
    this.#attempt(
      "A replay cannot be written there",
      () => writeFileSync(file, encodeReplayFile(replay)),
    );
  }

  #attempt(fault: string, action: () => void): void {
    try {
      action();
    } catch (error) {
      // As in "EEXIST: file already exists, mkdir 'replays'".
      const [cause] = (error as Error).message.replace(/^E[A-Z]+: /, "").split(/[,:]/);
      throw new InputError(`${printable(this.path)}: ${fault}: ${cause}.`);
    }
  }
}
