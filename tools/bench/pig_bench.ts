// Pig: the solver's time and slices, and a tournament's time and memory.
import process from "node:process";
import { OptimalBot, Solver, ThresholdBot, Tournament } from "../../src/core/pig/public.ts";
import { type Figure, median } from "./figure.ts";

const GAMES = 1_000_000;
const WARM_GAMES = 10_000;

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function liveMegabytes(): number {
  (globalThis as unknown as { gc(): void }).gc();
  const { heapUsed, external } = Deno.memoryUsage();
  return (heapUsed + external) / 1e6;
}

/** The first solve of the process, as a page would meet it: nothing is compiled yet. */
function solverFigures(solver: Solver): Figure[] {
  const slicesMs: number[] = [];
  for (let solved = false; !solved;) {
    const start = performance.now();
    solved = solver.work();
    slicesMs.push(performance.now() - start);
  }
  return [
    { name: "solve, from cold", value: slicesMs.reduce((a, b) => a + b), unit: "ms", atMost: 500 },
    { name: "slices in a solve", value: slicesMs.length, unit: "slices" },
    { name: "median slice", value: median(slicesMs), unit: "ms", atMost: 0.5 },
    { name: "longest slice", value: Math.max(...slicesMs), unit: "ms", atMost: 4 },
  ];
}

function tournamentFigures(solver: Solver): Figure[] {
  const tournament = new Tournament([new OptimalBot(solver), new ThresholdBot(20)], 1);
  const start = cpuSeconds();
  const megabytes = [WARM_GAMES, GAMES - WARM_GAMES].map((games) => {
    tournament.play(games);
    return liveMegabytes();
  });
  return [
    {
      name: "a million games, optimal against threshold 20",
      value: cpuSeconds() - start,
      unit: "s CPU",
      atMost: 10,
    },
    {
      name: "memory gained from game 10,000 to the last",
      value: megabytes[1] - megabytes[0],
      unit: "MB",
      atMost: 1,
    },
  ];
}

/** Measures Pig. */
export function measure(): Figure[] {
  const before = liveMegabytes();
  const solver = new Solver();
  const solving = solverFigures(solver);
  const memory = { name: "the solver's memory", value: liveMegabytes() - before, unit: "MB", atMost: 2 };
  return [...solving, memory, ...tournamentFigures(solver)];
}
