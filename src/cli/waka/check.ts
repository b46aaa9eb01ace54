import { printable } from "../../core/shared/mod.ts";
import { buildLevel, formatProblem, type Level, type Pickup, type Problem } from "../../core/waka/mod.ts";
import { readArguments, showHelp, type Terminal } from "../command.ts";
import { acceptReading, onlyFile, readLevelFile } from "../files.ts";

const HELP = `Usage: deno task waka check FILE [--json]

Reads a config (.json) with its map, or a map with the default settings, and reports what it holds
and every problem in it. Exits with 1 if the file is refused.

  --json    print one JSON object, with the warnings and errors inside it
`;

function pickupCounts({ pickups }: Level): Record<Pickup, number> {
  const countOf = (kind: Pickup): number => pickups.filter((pickup) => pickup === kind).length;
  return { fruit: countOf("fruit"), superFruit: countOf("superFruit"), soda: countOf("soda") };
}

function summaryOf(level: Level): object {
  const { tunnels, ...config } = level.settings;
  return {
    width: level.width,
    height: level.height,
    ...pickupCounts(level),
    waka: level.starts[0],
    ghosts: level.ghosts,
    config: tunnels ? { ...config, tunnels } : config,
  };
}

function problemData(problem: Problem): object {
  const { file, line, column, key, cause, mend } = problem;
  return { file, line, column, key, cause, mend, message: formatProblem(problem) };
}

function textReport(path: string, level: Level, warnings: number): string {
  const { lives, speed, modeLengths, frightenedLength, sodaLength, tunnels } = level.settings;
  const { fruit, superFruit, soda } = pickupCounts(level);
  const kinds = level.ghosts.map(({ kind }) => kind);
  const ghosts = [...new Set(kinds)].map((kind) =>
    `${kinds.filter((other) => other === kind).length} ${kind}`
  );
  const [column, row] = level.starts[0];
  const outcome = warnings === 0 ? "" : `, with ${warnings} ${warnings === 1 ? "warning" : "warnings"}`;
  return `${printable(path)} loads${outcome}.
  size      ${level.width} × ${level.height}${tunnels ? ", with tunnels" : ""}
  pick-ups  ${fruit} fruit, ${superFruit} SuperFruit, ${soda} soda
  Waka      starts in cell (${column}, ${row}); lives ${lives}, speed ${speed}
  ghosts    ${ghosts.join(", ") || "none"}
  seconds   modes ${modeLengths.join(", ")}; frightened ${frightenedLength}; soda ${sodaLength}
`;
}

/** Runs `waka check`. */
export function runCheck(args: readonly string[], terminal: Terminal): number {
  const { switches, positionals } = readArguments(args, [], ["json"]);
  if (switches.has("help")) return showHelp(terminal, HELP);
  const path = onlyFile(positionals);
  const { reading } = readLevelFile(path);
  const { source, warnings, errors } = reading;
  if (switches.has("json")) {
    const summary = source && summaryOf(buildLevel(source));
    const problems = { warnings: warnings.map(problemData), errors: errors.map(problemData) };
    terminal.out(`${JSON.stringify({ ok: source !== null, ...summary, ...problems })}\n`);
  } else {
    terminal.out(textReport(path, buildLevel(acceptReading(reading, terminal)), warnings.length));
  }
  return source ? 0 : 1;
}
