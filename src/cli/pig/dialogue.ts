import { PigError, plainText } from "../../core/pig/mod.ts";
import { InputError, type Terminal, UsageError } from "../command.ts";
import { splitLines } from "../lines.ts";

/** The people at the keyboard, or the pipe that stands in for them. */
export interface Keyboard {
  /** What is typed, a line at a time. */
  readonly lines: AsyncIterator<string, void>;
  /** Whether typing already shows among the results, as it does on a terminal. */
  readonly echoes: boolean;
  /** Gives a watching person time to read, and Ctrl-C a chance to be heard. */
  pause(ms: number): Promise<void>;
  /** Makes Ctrl-C call `leave`, and exit with the code that it gives. */
  onInterrupt(leave: () => number): void;
}

/** The input ended before a question was answered. */
export class EndOfInput extends Error {}

/** Questions and answers on a terminal. */
export class Dialogue {
  constructor(readonly terminal: Terminal, readonly keyboard: Keyboard) {}

  /** Writes one line. */
  say(line: string): void {
    this.terminal.out(`${line}\n`);
  }

  /** Asks until `read` accepts the answer. It refuses one by throwing the reason, which is shown. */
  async ask<T>(question: string, read: (answer: string) => T): Promise<T> {
    while (true) {
      this.terminal.out(`${question} `);
      const line = await this.keyboard.lines.next();
      if (line.done) throw new EndOfInput();
      const answer = plainText(line.value);
      if (!this.keyboard.echoes) this.say(answer);
      try {
        return read(answer);
      } catch (error) {
        if (!(error instanceof UsageError || error instanceof PigError)) throw error;
        this.say(`  ${error.message}`);
      }
    }
  }
}

/** The most characters in a line of input. */
const LINE_LIMIT = 4096;

/** The lines of a UTF-8 stream, read only as they are asked for. The last needs no newline. */
export async function* linesOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string, void> {
  for await (const line of splitLines(chunks, LINE_LIMIT)) {
    if (line.length > LINE_LIMIT) {
      throw new InputError(`A line of input has at most ${LINE_LIMIT} characters.`);
    }
    yield line;
  }
}
