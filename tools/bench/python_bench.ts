// Decisions a second from Python on one core: `waka env` beside Atari, and beside a process that only echoes.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import process from "node:process";
import { ROOT } from "../../tests/support/sources.ts";
import type { Figure } from "./figure.ts";

const PYTHON = process.env.WAKA_PYTHON ?? "python3";

const NAMES = {
  line: "waka env, one game a line",
  batch: "waka env, 64 games a line",
  single: "Gymnasium environment, with arrays",
  vector: "Gymnasium vector environment, 64 games",
  echo: "echo, with the same JSON work in Python",
  bareEcho: "echo, with no JSON work",
  msPacman: "ALE, Ms. Pac-Man",
  tetris: "ALE, Tetris",
} as const;

type Rates = Partial<Record<keyof typeof NAMES, number>>;

function ratios({ line, batch, single, echo, msPacman, tetris }: Rates): Figure[] {
  const ratio = (name: string, rate?: number, other?: number, atLeast?: number): Figure[] =>
    rate && other ? [{ name, value: rate / other, unit: "×", atLeast }] : [];
  return [
    ...ratio("Gymnasium environment ÷ Ms. Pac-Man", single, msPacman, 3),
    ...ratio("Gymnasium environment ÷ Tetris", single, tetris),
    ...ratio("one game a line ÷ echo with JSON", line, echo),
    ...ratio("64 games a line ÷ echo with JSON", batch, echo, msPacman ? undefined : 0.5),
  ];
}

/** Measures the Python environment. */
export function measure(): Figure[] {
  if (process.platform !== "linux" || spawnSync(PYTHON, ["-c", "import gymnasium"]).status !== 0) {
    console.log("  Skipped: it needs Linux, and WAKA_PYTHON set to a Python that has gymnasium.");
    return [];
  }
  const env = { ...process.env, PYTHONPATH: join(ROOT, "examples") };
  const run = spawnSync(PYTHON, ["-B", "tools/bench/python_bench.py"], { cwd: ROOT, env, encoding: "utf8" });
  if (run.status !== 0) throw new Error(run.stderr);
  const rates: Rates = JSON.parse(run.stdout);
  if (!rates.msPacman) {
    console.log("  This Python has no ale-py with Ms. Pac-Man, so the echo stands in for it.");
  }
  const figures = Object.entries(NAMES).flatMap(([key, name]) => {
    const value = rates[key as keyof Rates];
    return value === undefined ? [] : { name, value, unit: "decisions/s" };
  });
  return [...figures, ...ratios(rates)];
}
