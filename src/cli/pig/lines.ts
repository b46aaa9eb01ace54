import { InputError } from "../command.ts";

/** The most characters in a line of input. */
const LINE_LIMIT = 4096;

function withinLimit(line: string): string {
  if (line.length <= LINE_LIMIT) return line;
  throw new InputError(`A line of input has at most ${LINE_LIMIT} characters.`);
}

/** The lines of a UTF-8 stream, read only as they are asked for. The last needs no newline. */
export async function* linesOf(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string, void> {
  const decoder = new TextDecoder();
  let unfinished = "";
  for await (const chunk of chunks) {
    const lines = (unfinished + decoder.decode(chunk, { stream: true })).split("\n");
    unfinished = lines.pop()!;
    for (const line of lines) yield withinLimit(line);
    withinLimit(unfinished);
  }
  if (unfinished !== "") yield unfinished;
}
