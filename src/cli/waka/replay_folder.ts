import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { printable } from "../../core/shared/mod.ts";
import { type AnyReplay, encodeReplayFile, REPLAY_EXTENSION } from "../../core/waka/mod.ts";
import { InputError, UsageError } from "../command.ts";
import { userPath } from "../files.ts";

const MOST_PART_CHARS = 24;

/** The folder that `--replays` names. */
export class ReplayFolder {
  /** Makes the folder at once, so that a bad path is refused before any game is played. */
  constructor(private readonly path: string) {
    if (path === "") throw new UsageError("--replays needs a folder.");
    this.#attempt("The folder cannot be made", () => mkdirSync(userPath(path), { recursive: true }));
  }

  /** Writes one replay, named after `parts` as in `map-hard-7`. An older file of that name is replaced. */
  write(parts: readonly (string | number)[], replay: AnyReplay): void {
    const words = parts.map((part) => `${part}`.replace(/[^\p{L}\p{N}-]+/gu, "_").replace(/^_/, ""));
    const stem = words.map((word) => [...word].slice(-MOST_PART_CHARS).join("")).join("-");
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
