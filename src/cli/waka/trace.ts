import { brief, type Direction, DIRECTIONS } from "../../core/shared/mod.ts";
import {
  buildLevel,
  type Game,
  type Level,
  modeOf,
  newGame,
  step,
  targetOf,
  teamScore,
  type WakaPlayer,
} from "../../core/waka/mod.ts";
import { readArguments, seedFlag, showHelp, type Terminal, UsageError, wholeNumber } from "../command.ts";
import { loadLevelFile, onlyFile } from "../files.ts";

function poseOf({ x, y, dir }: WakaPlayer): object {
  return { x, y, dir };
}

/** A state as `waka trace` and `waka replay` print it. Unlike `Game`, its fields are promised to stay. */
export function snapshotOf(level: Level, game: Game): object {
  const [waka, msWaka] = game.players;
  return {
    tick: game.tick,
    phase: game.phase,
    mode: modeOf(game),
    invisible: game.invisibleTicks > 0,
    lives: game.lives,
    score: teamScore(game),
    fruitLeft: game.fruitLeft,
    waka: poseOf(waka),
    msWaka: msWaka && poseOf(msWaka),
    ghostScore: game.haunt?.score,
    ghosts: game.ghosts.map(({ kind, x, y, dir, present }, index) => (
      { kind, x, y, dir, present, target: targetOf(level, game, index) }
    )),
  };
}

const MAX_TICKS = 100_000_000;
const FLUSH_CHARS = 64 * 1024;

const HELP = `Usage: deno task waka trace FILE --ticks N [--seed S] [--keys 130:up,200:left]

Plays a config or a map without a screen, and prints N + 1 states as JSON lines, state 0 first.

  --ticks N    how many ticks to play, at 60 a second (0 to ${MAX_TICKS})
  --seed S     seeds the frightened ghosts (default 0)
  --keys LIST  key presses: 130:up presses up in the tick that makes state 130
`;

/** The key pressed in each tick. Of two in one tick the later counts, as it would on a keyboard. */
function keysOf(list = ""): Map<number, Direction> {
  const presses = list.split(",").map((press) => press.trim()).filter((press) => press !== "");
  return new Map(presses.map((press) => {
    const [, tick, name] = /^(\d+):(\w+)$/.exec(press.toLowerCase()) ?? [];
    const dir = DIRECTIONS.find((dir) => dir === name);
    if (dir) return [Number(tick), dir];
    throw new UsageError(`--keys needs TICK:up, TICK:down, TICK:left or TICK:right, not "${brief(press)}".`);
  }));
}

/** Runs `waka trace`. */
export function runTrace(args: readonly string[], terminal: Terminal): number {
  const flags = readArguments(args, ["ticks", "seed", "keys"]);
  if (flags.switches.has("help")) return showHelp(terminal, HELP);
  const path = onlyFile(flags.positionals);
  const ticks = wholeNumber("--ticks", flags.values.ticks, 0, MAX_TICKS);
  const seed = seedFlag(flags);
  const keys = keysOf(flags.values.keys);
  const level = buildLevel(loadLevelFile(path, terminal));
  let lines = "";
  for (let game = newGame(level, { seed }); game.tick <= ticks;) {
    lines += `${JSON.stringify(snapshotOf(level, game))}\n`;
    if (lines.length >= FLUSH_CHARS || game.tick === ticks) {
      terminal.out(lines);
      lines = "";
    }
    game = step(level, game, [keys.get(game.tick + 1) ?? null]);
  }
  return 0;
}
