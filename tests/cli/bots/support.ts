import { join } from "node:path";
import { runPig } from "../../../src/cli/pig.ts";
import { linesOf } from "../../../src/cli/pig/dialogue.ts";
import { main } from "../../../src/cli/waka.ts";
import { withTempFolder } from "../../support/temp_folder.ts";
import { FakeTerminal } from "../../support/terminal.ts";

/** What a command printed, and its exit code. */
export type Result = FakeTerminal & { code: number };

/** Runs `waka` in this process. */
export async function waka(...args: string[]): Promise<Result> {
  const terminal = new FakeTerminal();
  return Object.assign(terminal, { code: await main(args, terminal) });
}

/** Runs `pig` in this process, with nobody at the keyboard. */
export async function pig(...args: string[]): Promise<Result> {
  const terminal = new FakeTerminal();
  const keyboard = { lines: linesOf(new Blob().stream()), echoes: false, async pause() {}, onInterrupt() {} };
  return Object.assign(terminal, { code: await runPig(args, terminal, keyboard) });
}

/** Runs `use` among these files and `line.txt`, a maze that is won by going right for three cells. */
export function withFiles<T>(
  files: Record<string, string>,
  use: (path: (name: string) => string) => Promise<T>,
): Promise<T> {
  return withTempFolder(
    { "line.txt": "111111\n1p7771\n111111\n", ...files },
    (folder) => use((name) => join(folder, name)),
  );
}
