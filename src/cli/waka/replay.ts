import { clockOf, printable } from "../../core/shared/mod.ts";
import {
  type Game,
  isOver,
  MAX_REPLAY_BYTES,
  playbackOf,
  readAnyReplay,
  teamScore,
} from "../../core/waka/mod.ts";
import { InputError, readArguments, showHelp, type Terminal } from "../command.ts";
import { onlyFile, readUserFile, userPath } from "../files.ts";
import { snapshotOf } from "./trace.ts";

const HELP = `Usage: deno task waka replay FILE [--json]

Plays a saved replay through and prints its result. FILE may also hold a replay link.

  --json    print the maze's name and the last state, in the fields of a line of "waka trace";
            a Marathon run has "stage" and "pot" too
`;

function outcomeOf(game: Game): string {
  if (!isOver(game)) return "unfinished";
  return game.phase === "won" ? "Waka won" : "Waka lost";
}

function runFields({ run }: Game): object {
  return run ? { stage: run.stage, pot: run.pot } : {};
}

function textReport(name: string, game: Game): string {
  const ghostScore = game.haunt ? `, ghost's score ${game.haunt.score}` : "";
  const stage = game.run ? `stage ${game.run.stage}, ` : "";
  return `${name}: ${outcomeOf(game)} after ${clockOf(game.tick)} (${game.tick} ticks)
  ${stage}score ${teamScore(game)}${ghostScore}, lives left ${game.lives}, fruit left ${game.fruitLeft}
`;
}

/** Runs `waka replay`. */
export function runReplay(args: readonly string[], terminal: Terminal): number {
  const { switches, positionals } = readArguments(args, [], ["json"]);
  if (switches.has("help")) return showHelp(terminal, HELP);
  const path = onlyFile(positionals);
  const content = readUserFile(userPath(path), MAX_REPLAY_BYTES);
  if ("cause" in content) throw new InputError(`${printable(path)}: ${content.cause}`);
  const decoded = readAnyReplay(content.bytes);
  if (!decoded.ok) throw new InputError(`${printable(path)}: ${decoded.error}`);
  const replay = decoded.value;
  const playback = playbackOf(replay);
  const game = playback.seek(replay.ticks);
  const data = { name: replay.name, ...snapshotOf(playback.levelOf(game), game), ...runFields(game) };
  terminal.out(switches.has("json") ? `${JSON.stringify(data)}\n` : textReport(replay.name, game));
  return 0;
}
