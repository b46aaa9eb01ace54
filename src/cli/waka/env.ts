import { buildLevel, EnvSession, MAX_BATCH, MAX_REQUEST_CHARS } from "../../core/waka/mod.ts";
import { readArguments, showHelp, type Terminal } from "../command.ts";
import { loadLevelFile, onlyFile } from "../files.ts";
import { LineSplitter } from "../lines.ts";
import { inputChunks, type OutputStream, outputStream } from "../streams.ts";

const HELP = `Usage: deno task waka env FILE

Serves a config or a map as an environment for reinforcement learning. It answers each line of JSON on
standard input with one on standard output, until the input ends.

  {"type": "reset", "seed": 1}        start a game; without a seed, it takes the one after the last
  {"type": "step", "action": "left"}  press up, left, down or right, and play for one cell's time
  {"type": "batch", "requests": […]}  a reset, a step or null for each of up to ${MAX_BATCH} games

An answer has "observation", "reward", "terminated", "truncated" and "info". A batch gets {"results": […]}.
A bad line gets {"error": "…"}, and changes nothing. examples/waka_env.py wraps this for Gymnasium.
`;

/** Runs `waka env`. */
export function runEnv(
  args: readonly string[],
  terminal: Terminal,
  input: Iterable<Uint8Array> = inputChunks(),
  output: OutputStream = outputStream(1),
): number {
  const { switches, positionals } = readArguments(args, []);
  if (switches.has("help")) return showHelp(terminal, HELP);
  const session = new EnvSession(buildLevel(loadLevelFile(onlyFile(positionals), terminal)));
  // Not through the terminal, whose check for control characters costs time: an answer has none.
  const answer = (line: string): void => output.write(`${session.answer(line)}\n`);
  const lines = new LineSplitter(MAX_REQUEST_CHARS);
  for (const chunk of input) lines.push(chunk).forEach(answer);
  lines.end().forEach(answer);
  return 0;
}
