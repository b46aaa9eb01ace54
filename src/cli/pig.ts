import process from "node:process";
import { isatty } from "node:tty";
import { PigError, plainText } from "../core/pig/mod.ts";
import { MOVE_MS_HELP, moveMsFlag } from "./bots/time_limit.ts";
import {
  exitCodeOf,
  freshSeed,
  processTerminal,
  readArguments,
  seedFlag,
  type Terminal,
  UsageError,
  wholeNumber,
} from "./command.ts";
import { Dialogue, type Keyboard, linesOf } from "./pig/dialogue.ts";
import { readLineUp } from "./pig/line_up.ts";
import { oddsReport } from "./pig/odds.ts";
import { playConsole } from "./pig/play.ts";
import { standingsAfter, standingsTable } from "./pig/tournament.ts";

const GAMES_LIMIT = 100_000_000;

const HELP = `Pig, the dice game: roll to build a total, hold to bank it, and lose it on a 1. 100 wins.

Usage:
  deno task pig [--players LIST] [--seed S]                   play; asks for the players if none are given
  deno task pig --players LIST --games N [--seed S] [--json]  a tournament of bots
  deno task pig odds MINE THEIRS TURN [--json]                the best move, and the chance after each

LIST is two to eight of these with commas between, such as human:Ada,threshold:20,optimal
  human:NAME    a person, who answers r, roll, y or yes to roll, and h, hold, n or no to hold
  dumb          a bot that tosses a coin
  threshold:N   a bot that holds at a turn total of N, from 1 to 100 (20 if left out)
  optimal       a bot that plays perfectly against one opponent, and against the leader of several
  FILE.ts       your own bot (or .js, .mjs), whose default export is ({ seed }) => ({ decide(view, random) });
                decide gives "roll" or "hold", and a bot that throws, hangs or exits forfeits that game

  --games N     how many games, up to ${GAMES_LIMIT}
  --seed S      a whole number below 2^32: the same seed and choices give the same game
  --move-ms N   ${MOVE_MS_HELP}
  --json        print the result as one JSON object

MINE and THEIRS are the banked scores, and TURN is the turn's total so far.`;

/** Gives the text to print, or the exit code of a game that has printed its own. */
async function dispatch(args: readonly string[], dialogue: Dialogue): Promise<string | number> {
  const { terminal } = dialogue;
  if (args.includes("--help") || args.includes("-h")) return HELP;
  if (args[0] === "odds") return oddsReport(args.slice(1), terminal);
  const parsed = readArguments(args, ["players", "games", "seed", "move-ms"], ["json"]);
  const { values, switches, positionals } = parsed;
  if (positionals.length > 0) {
    throw new UsageError(
      `Unexpected ${JSON.stringify(positionals[0])}: the only command is odds, and it comes first.`,
    );
  }
  const lineUp = values.players === undefined ? undefined : readLineUp(values.players);
  const seed = seedFlag(parsed) ?? freshSeed();
  const moveMs = moveMsFlag(parsed);
  if (values.games === undefined) {
    if (switches.has("json")) throw new UsageError("--json goes with --games or odds.");
    return playConsole(dialogue, lineUp, seed, moveMs);
  }
  if (!lineUp) throw new UsageError("--games needs --players, such as --players optimal,threshold:20.");
  const games = wholeNumber("--games", values.games, 1, GAMES_LIMIT);
  const standings = await standingsAfter(dialogue, lineUp, games, seed, moveMs);
  return switches.has("json") ? JSON.stringify(standings) : standingsTable(terminal, standings);
}

/** Runs `deno task pig` and gives its exit code. */
export function runPig(args: readonly string[], terminal: Terminal, keyboard: Keyboard): Promise<number> {
  const dialogue = new Dialogue(terminal, keyboard);
  return exitCodeOf(terminal, async () => {
    try {
      // Any argument may be quoted back in a message, so all lose their control characters here.
      const outcome = await dispatch(args.map(plainText), dialogue);
      if (typeof outcome === "number") return outcome;
      dialogue.say(outcome);
      return 0;
    } catch (error) {
      throw error instanceof PigError ? new UsageError(error.message) : error;
    }
  });
}

/** Runs the command that this process was started with. */
export async function start(): Promise<void> {
  const watched = isatty(1);
  const keyboard: Keyboard = {
    lines: linesOf(process.stdin),
    echoes: isatty(0) && watched,
    pause: (ms) => new Promise((resolve) => setTimeout(resolve, watched ? ms : 0)),
    onInterrupt: (leave) => process.on("SIGINT", () => process.exit(leave())),
  };
  process.exit(await runPig(process.argv.slice(2), processTerminal(), keyboard));
}

if (import.meta.main) await start();
