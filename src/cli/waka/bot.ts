import { brief, TICKS_PER_SECOND } from "../../core/shared/mod.ts";
import { buildLevel, type Skill, SKILLS } from "../../core/waka/mod.ts";
import { readArguments, seedFlag, type Terminal, UsageError, wholeNumber } from "../command.ts";
import { loadLevelFile } from "../level_file.ts";
import { ProgressBar } from "../progress.ts";
import { onlyFile } from "../user_file.ts";
import { type Report, reportOn } from "./bot_report.ts";

const MAX_GAMES = 100_000;

const HELP = `Usage: deno task waka bot FILE --games N [--seed S] [--level easy|normal|hard] [--json]

Lets the bot play a config or a map without a screen, and reports how it did.

  --games N    how many games to play (1 to ${MAX_GAMES})
  --seed S     the first game's seed; each later game takes the next (default 0)
  --level L    how well the bot plays (default hard)
  --json       print one JSON object

A flawless game is won without losing a life. A game that is still undecided after ten minutes of play, plus
two seconds for each fruit, is given up.
`;

function skillOf(text = "hard"): Skill {
  const skill = SKILLS.find((skill) => skill === text.toLowerCase());
  if (skill) return skill;
  throw new UsageError(`--level needs easy, normal or hard, not "${brief(text)}".`);
}

function textOf(report: Report): string {
  const share = (count: number): string => `${count} (${Number((100 * count / report.games).toFixed(1))}%)`;
  const lines = [
    `Games     ${report.games} on ${report.level}, from seed ${report.seed}`,
    `Wins      ${share(report.wins)}`,
    `Flawless  ${share(report.flawless)}`,
    ...report.gaveUp > 0 ? [`Given up  ${share(report.gaveUp)}, undecided at the time limit`] : [],
    `Score     ${report.meanScore} on average, in ${
      Math.round(report.meanTicks / TICKS_PER_SECOND)
    } s of play`,
    `Thinking  ${report.thinkingMsPerTick} ms and ${report.meanStepsPerTick} steps a tick on average, ` +
    `${report.worstStepsPerTick} steps at most`,
  ];
  return lines.join("\n");
}

/** Runs `waka bot`. */
export function run(args: readonly string[], terminal: Terminal): number {
  const flags = readArguments(args, ["games", "seed", "level"], ["json"]);
  if (flags.switches.has("help")) {
    terminal.out(HELP);
    return 0;
  }
  const path = onlyFile(flags.positionals);
  const games = wholeNumber("--games", flags.values.games, 1, MAX_GAMES);
  const seed = seedFlag(flags) ?? 0;
  const skill = skillOf(flags.values.level);
  const level = buildLevel(loadLevelFile(path, terminal));
  const progress = new ProgressBar(terminal, games);
  progress.show(0);
  const report = reportOn(level, { skill, seed, games }, (done) => progress.show(done));
  terminal.out(`${flags.switches.has("json") ? JSON.stringify(report) : textOf(report)}\n`);
  return 0;
}
