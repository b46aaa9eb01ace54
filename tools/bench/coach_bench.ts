// The coach's longest slice of work, and how many slices an answer takes.
import process from "node:process";
import { Random } from "../../src/core/shared/random.ts";
import { DIRECTIONS } from "../../src/core/shared/directions.ts";
import { Coach } from "../../src/core/waka/coach/coach.ts";
import { isOver } from "../../src/core/waka/game.ts";
import { buildLevel, type LevelSource } from "../../src/core/waka/level.ts";
import { playbackOf } from "../../src/core/waka/marathon/replays.ts";
import { BUILT_IN_MAZES } from "../../src/core/waka/mazes/built_in.ts";
import { Recording } from "../../src/core/waka/replay/recording.ts";
import type { Replay } from "../../src/core/waka/replay/replay.ts";
import { DEFAULT_SETTINGS } from "../../src/core/waka/settings.ts";
import { newGame } from "../../src/core/waka/start.ts";
import { step } from "../../src/core/waka/step.ts";
import { type Figure, median } from "./figure.ts";

const FRAME_MS = 1000 / 60;
const SIDE = 100;
const GHOSTS = 256;

/** The largest maze, as a grid of corridors, with the most ghosts along its top and Waka in the middle. */
function crowdedMaze(): LevelSource {
  let ghosts = 0;
  const tileAt = (column: number, row: number): string => {
    if (column % 3 !== 0 && row % 3 !== 0) return "1";
    if (column === 48 && row === 48) return "p";
    return ghosts < GHOSTS ? "caiwg"[ghosts++ % 5] : "7";
  };
  const indices = [...Array(SIDE).keys()];
  const rows = indices.map((row) => indices.map((column) => tileAt(column, row)).join(""));
  return { rows, settings: DEFAULT_SETTINGS };
}

/** A game of random keys. */
function randomGame(source: LevelSource, seed: number): Replay {
  const level = buildLevel(source);
  const random = new Random(seed);
  const recording = new Recording({ name: "Bench", source }, { seed });
  for (let game = newGame(level, { seed }); !isOver(game);) {
    const inputs = [random.below(20) === 0 ? DIRECTIONS[random.below(4)] : null];
    game = step(level, game, inputs);
    recording.record(game.tick, inputs);
  }
  return recording.toReplay();
}

function randomGames(source: LevelSource, count: number): Replay[] {
  return Array.from({ length: count }, (_, seed) => randomGame(source, seed));
}

/** Reviews every catch of some games. Gives each slice's processor time, and the slices that each catch took. */
function reviewAll(replays: readonly Replay[]): { times: number[]; slices: number[]; proven: number } {
  const times: number[] = [];
  const timed = <Result>(slice: () => Result): Result => {
    const start = process.cpuUsage();
    const result = slice();
    const { user, system } = process.cpuUsage(start);
    times.push((user + system) / 1000);
    return result;
  };
  const slices: number[] = [];
  let proven = 0;
  for (const replay of replays) {
    const coach = new Coach(playbackOf(replay));
    while (timed(() => coach.scan()) < 1);
    for (const index of coach.catchTicks.keys()) {
      const before = times.length;
      while (!timed(() => coach.review(index)));
      slices.push(times.length - before);
      if (coach.review(index)!.proven) proven++;
    }
  }
  return { times, slices, proven };
}

function figuresFor(maze: string, replays: readonly Replay[]): Figure[] {
  // The slices are the same each time, so the quickest of three leaves out compiling on other threads.
  const runs = [1, 2, 3].map(() => reviewAll(replays));
  const { slices, proven } = runs[0];
  const times = runs[0].times.map((_, at) => Math.min(...runs.map((run) => run.times[at])));
  return [
    { name: `${maze}: median slice`, value: median(times), unit: "ms" },
    { name: `${maze}: longest slice`, value: Math.max(...times), unit: "ms", atMost: Math.floor(FRAME_MS) },
    { name: `${maze}: median wait for a catch`, value: median(slices), unit: "frames" },
    { name: `${maze}: longest wait`, value: Math.max(...slices), unit: "frames" },
    { name: `${maze}: proven verdicts`, value: proven, unit: `of ${slices.length}` },
  ];
}

/** Measures the coach. */
export function measure(): Figure[] {
  return [
    ...figuresFor("main maze", randomGames(BUILT_IN_MAZES[0].source, 70)),
    ...figuresFor(`${SIDE} × ${SIDE}, ${GHOSTS} ghosts`, randomGames(crowdedMaze(), 3)),
  ];
}
