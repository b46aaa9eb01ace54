// Measures Marathon's balance with the bots, for docs/bots.md. Each part takes some minutes.
import {
  BOT_HOLDS_AT,
  holdAt,
  Marathon,
  MarathonBot,
  playRun,
  playTrial,
  type RunGame,
  type Skill,
  SKILLS,
  stageLevel,
  stageRows,
  teamScore,
  type Twist,
  TWISTS,
  WakaBot,
} from "../src/core/waka/mod.ts";
import { median } from "./bench/figure.ts";

/** No rule was tuned on these seeds. */
const FIRST_SEED = 2_000_000;
const THRESHOLDS = [0, BOT_HOLDS_AT, Infinity];
/** The stages that the normal bot most often plays with a twist. */
const TWIST_STAGES = [2, 3, 4, 5, 6];
/** The standard errors on each side of a 95% interval. */
const Z_95 = 1.96;

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The mean of some values, with its 95% interval. */
function estimate(values: readonly number[]): string {
  const centre = mean(values);
  const variance = mean(values.map((value) => (value - centre) ** 2));
  return `${centre.toFixed(1)} ± ${(Z_95 * Math.sqrt(variance / (values.length - 1))).toFixed(1)}`;
}

function lastState(seed: number, skill: Skill, threshold: number): RunGame {
  const marathon = new Marathon({ seed });
  return playRun(marathon, new MarathonBot(marathon, { skill, seed, policy: holdAt(threshold) }));
}

/** The stage in which each bot's runs end. The hard bot's runs are long, so it plays a fifth as many. */
function stages(seeds: readonly number[]): void {
  for (const skill of SKILLS) {
    const played = skill === "hard" ? seeds.slice(0, Math.ceil(seeds.length / 5)) : seeds;
    const reached = played.map((seed) => lastState(seed, skill, BOT_HOLDS_AT).run.stage).sort((a, b) =>
      a - b
    );
    const reach = Math.ceil(Z_95 * Math.sqrt(reached.length) / 2);
    const low = reached[Math.max(0, (reached.length >> 1) - reach)];
    const high = reached[Math.min(reached.length - 1, (reached.length >> 1) + reach)];
    console.log(
      `${skill}: ${reached.length} runs, median ${median(reached)} (${low} to ${high}), most ${
        reached.at(-1)
      }`,
    );
  }
}

/** The normal bot's score by when it holds. Every policy plays the same seeds. */
function policies(seeds: readonly number[]): void {
  let holding: number[] | undefined;
  for (const threshold of THRESHOLDS) {
    const scores = seeds.map((seed) => teamScore(lastState(seed, "normal", threshold)));
    const base = holding ??= scores;
    const gains = scores.map((score, at) => 100 * (score - base[at]) / mean(base));
    console.log(`holds at ${threshold}: score ${estimate(scores)}, ${estimate(gains)}% over always holding`);
  }
}

/** 100 if the normal bot clears a stage without a catch, and otherwise 0. */
function deathless(seed: number, stage: number, rows: readonly string[], twist: Twist | null): number {
  const level = stageLevel(rows, stage, twist);
  const oneLife = { ...level, settings: { ...level.settings, lives: 1 } };
  return playTrial(oneLife, new WakaBot(oneLife, { skill: "normal", seed }), { seed }).won ? 100 : 0;
}

/** What each twist does to that chance, on the same mazes. Darkness hides nothing from a bot. */
function twists(seeds: readonly number[]): void {
  const trials = seeds.map((seed) => {
    const stage = TWIST_STAGES[seed % TWIST_STAGES.length];
    return { seed, stage, rows: stageRows(seed, stage) };
  });
  const results = (twist: Twist | null): number[] =>
    trials.map(({ seed, stage, rows }) => deathless(seed, stage, rows, twist));
  const plain = results(null);
  console.log(`plain: ${estimate(plain)}%`);
  for (const twist of (Object.keys(TWISTS) as Twist[]).filter((twist) => twist !== "darkness")) {
    console.log(`${twist}: ${estimate(results(twist).map((result, at) => result - plain[at]))} points`);
  }
}

const PARTS = new Map(Object.entries({ stages, policies, twists }));

const [name, count, first = FIRST_SEED] = Deno.args;
const part = PARTS.get(name);
if (!part || !/^[1-9]\d*$/.test(count) || !/^\d+$/.test(`${first}`)) {
  const askedForHelp = Deno.args.includes("--help");
  const usage = `Usage: deno run tools/marathon_figures.ts ${[...PARTS.keys()].join("|")} SEEDS [FIRST_SEED]`;
  (askedForHelp ? console.log : console.error)(usage);
  Deno.exit(askedForHelp ? 0 : 2);
}
part(Array.from({ length: Number(count) }, (_, at) => Number(first) + at));
