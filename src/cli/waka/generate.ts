import { SEED_LIMIT } from "../../core/shared/mod.ts";
import { generateMaze, writeMap } from "../../core/waka/mod.ts";
import { freshSeed, readArguments, seedFlag, showHelp, type Terminal, UsageError } from "../command.ts";

const HELP = `Usage: deno task waka generate [--seed S]

Prints a new symmetrical 28 × 36 maze as a map file.

  --seed S  0 to ${SEED_LIMIT - 1}. A seed always gives the same maze.
            Without it, one is picked and named on standard error.

Example: deno task waka generate --seed 7 > maze.txt
`;

/** Runs `waka generate` and gives its exit code. */
export function runGenerate(args: readonly string[], terminal: Terminal): number {
  const flags = readArguments(args, ["seed"]);
  if (flags.switches.has("help")) return showHelp(terminal, HELP);
  if (flags.positionals.length > 0) {
    throw new UsageError(`generate takes only --seed, not ${JSON.stringify(flags.positionals[0])}.`);
  }
  const given = seedFlag(flags);
  const seed = given ?? freshSeed();
  if (given === undefined) terminal.err(`Made with --seed ${seed}\n`);
  terminal.out(writeMap(generateMaze(seed).rows));
  return 0;
}
