// What a Marathon step costs against a Classic step on the same maze, and what a new stage costs.
import { DIRECTIONS, Random } from "../../src/core/shared/mod.ts";
import {
  buildLevel,
  DEFAULT_SETTINGS,
  type Game,
  type Input,
  Marathon,
  newGame,
  step,
} from "../../src/core/waka/mod.ts";
import { type Figure, median } from "./figure.ts";

const STEPS = 1000;
const ROUNDS = 2001;
const KEY_EVERY_TICKS = 20;
const MAZES = 101;
const FRAME_MS = 1000 / 60;

/** Times `playing` ticks only, with random keys, as the core's benchmark does. */
function nsPerStep(start: Game, next: (game: Game, inputs: readonly Input[]) => Game): number {
  const random = new Random(1);
  const noKey: Input[] = [null];
  let game = start;
  const began = performance.now();
  for (let tick = 0; tick < STEPS; tick++) {
    game = next(game, tick % KEY_EVERY_TICKS === 0 ? [random.pick(DIRECTIONS)] : noKey);
    if (game.phase !== "playing") game = start;
  }
  return (performance.now() - began) * 1e6 / STEPS;
}

function msPerMaze(marathon: Marathon, stage: number): number {
  const began = performance.now();
  marathon.prepare(stage);
  return performance.now() - began;
}

/** Measures Marathon. */
export function measure(): Figure[] {
  const marathon = new Marathon({ seed: 1 });
  const { start } = marathon;
  // The dearest case: the top speed, with every ghost already out.
  const late: Game = {
    ...start,
    phase: "playing",
    timers: { ...start.timers, clock: 1000 },
    run: { ...start.run, stage: 13 },
  };
  const level = buildLevel({
    rows: marathon.levelOf(late).rows,
    settings: { ...DEFAULT_SETTINGS, speed: 2 },
  });
  const classic: Game = { ...newGame(level), phase: "playing" };
  const rounds = Array.from({ length: ROUNDS }, () => ({
    classic: nsPerStep(classic, (game, inputs) => step(level, game, inputs)),
    marathon: nsPerStep(late, (game, inputs) => marathon.step(game, inputs)),
  }));
  const mazes = Array.from({ length: MAZES }, (_, at) => msPerMaze(marathon, 20 + at));
  // Many short rounds, so that most are not interrupted.
  const stepNs = median(rounds.map((round) => round.marathon));
  const classicNs = median(rounds.map((round) => round.classic));
  return [
    { name: "a Marathon step", value: stepNs, unit: "ns" },
    { name: "its cost against a Classic step", value: stepNs / classicNs, unit: "×", atMost: 1.5 },
    { name: "making a stage's maze", value: median(mazes), unit: "ms", atMost: Math.floor(FRAME_MS / 2) },
  ];
}
