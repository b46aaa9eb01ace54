/** Splits UTF-8 into lines, and keeps little more than `limit` characters of any one. */
export class LineSplitter {
  readonly #decoder = new TextDecoder();
  #unfinished = "";
  /** Whether the current line has been given already, for being too long. */
  #skipping = false;

  constructor(private readonly limit: number) {}

  /** The lines that a chunk completes. One that is over the limit comes as soon as it is, without its end. */
  push(chunk: Uint8Array): string[] {
    const lines = (this.#unfinished + this.#decoder.decode(chunk, { stream: true })).split("\n");
    this.#unfinished = lines.pop()!;
    if (this.#skipping && lines.shift() !== undefined) this.#skipping = false;
    if (!this.#skipping && this.#unfinished.length > this.limit) {
      lines.push(this.#unfinished);
      this.#skipping = true;
    }
    if (this.#skipping) this.#unfinished = "";
    return lines;
  }

  /** The last line, if it has no newline. */
  end(): string[] {
    return this.#unfinished === "" ? [] : [this.#unfinished];
  }
}

/** The lines of a stream, read only as they are asked for, and cut as `LineSplitter` cuts them. */
export async function* splitLines(
  chunks: AsyncIterable<Uint8Array>,
  limit: number,
): AsyncGenerator<string, void> {
  const splitter = new LineSplitter(limit);
  for await (const chunk of chunks) yield* splitter.push(chunk);
  yield* splitter.end();
}
