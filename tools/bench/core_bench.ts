// How fast `step` runs, and how its cost grows with the number of ghosts.
import { DIRECTIONS } from "../../src/core/shared/directions.ts";
import { Random } from "../../src/core/shared/random.ts";
import { TICKS_PER_SECOND } from "../../src/core/shared/ticks.ts";
import type { Game, Input } from "../../src/core/waka/game.ts";
import { buildLevel, type Level } from "../../src/core/waka/level.ts";
import { BUILT_IN_MAZES } from "../../src/core/waka/mazes/built_in.ts";
import { newGame } from "../../src/core/waka/start.ts";
import { step } from "../../src/core/waka/step.ts";
import { GHOST_TILES, TILE } from "../../src/core/waka/tiles.ts";
import { type Figure, median } from "./figure.ts";

const STEPS = 300_000;
const ROUNDS = 7;
const KEY_EVERY_TICKS = 20;

/** The main maze with more ghosts, of every kind in turn, in place of its first fruit. */
function withGhosts(count: number): Level {
  const level = buildLevel(BUILT_IN_MAZES[0].source);
  const kinds = Object.keys(GHOST_TILES);
  let missing = count - level.ghosts.length;
  const ghostOrFruit = (fruit: string): string => missing > 0 ? kinds[missing-- % kinds.length] : fruit;
  return buildLevel({ ...level, rows: level.rows.map((row) => row.replaceAll(TILE.fruit, ghostOrFruit)) });
}

/** Times `playing` ticks only, with random keys: the other phases cost next to nothing. */
function nsPerStep(level: Level): number {
  const random = new Random(1);
  const start: Game = { ...newGame(level), phase: "playing" };
  const noKey: Input[] = [null];
  let game = start;
  const began = performance.now();
  for (let tick = 0; tick < STEPS; tick++) {
    game = step(level, game, tick % KEY_EVERY_TICKS === 0 ? [random.pick(DIRECTIONS)] : noKey);
    if (game.phase !== "playing") game = start;
  }
  return (performance.now() - began) * 1e6 / STEPS;
}

/** Measures the core. */
export function measure(): Figure[] {
  const levels = [withGhosts(4), withGhosts(40)];
  const rounds = Array.from({ length: ROUNDS }, () => levels.map(nsPerStep));
  const [four, forty] = levels.map((_, at) => median(rounds.map((round) => round[at])));
  return [
    { name: "a step with 4 ghosts", value: four, unit: "ns" },
    {
      name: "speed with 4 ghosts",
      value: 1e9 / four / TICKS_PER_SECOND,
      unit: "× real time",
      atLeast: 20_000,
    },
    { name: "a step with 40 ghosts", value: forty, unit: "ns" },
    { name: "cost of 40 ghosts against 4", value: forty / four, unit: "×", atMost: 10 },
  ];
}
