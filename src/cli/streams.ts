import { Buffer } from "node:buffer";
import { readSync, writeSync } from "node:fs";
import { isatty } from "node:tty";

/** The code of a system error, such as `ENOENT`. */
export function errorCodeOf(error: unknown): string | undefined {
  return (error as { code?: string } | null)?.code;
}

const RETRY_MS = 1;
const CHUNK_BYTES = 65_536;

/** Waits for a read or a write to go through. Any process that shares the pipe may have made it non-blocking. */
function blocking(transfer: () => number): number {
  while (true) {
    try {
      return transfer();
    } catch (error) {
      if (errorCodeOf(error) !== "EAGAIN") throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
    }
  }
}

/** Standard output or standard error. */
export interface OutputStream {
  /** Returns once all of the text is written. */
  write(text: string): void;
  readonly isTerminal: boolean;
}

/** The stream of a file descriptor. It needs no event loop, so a busy thread can write to it. */
export function outputStream(descriptor: 1 | 2): OutputStream {
  return {
    write(text) {
      const bytes = Buffer.from(text);
      for (let done = 0; done < bytes.length;) done += blocking(() => writeSync(descriptor, bytes, done));
    },
    isTerminal: isatty(descriptor),
  };
}

/** Standard input as it arrives, without the event loop's delay. Each chunk is overwritten by the next. */
export function* inputChunks(): Generator<Uint8Array, void> {
  const buffer = new Uint8Array(CHUNK_BYTES);
  while (true) {
    const length = blocking(() => readSync(0, buffer));
    if (length === 0) return;
    yield buffer.subarray(0, length);
  }
}
