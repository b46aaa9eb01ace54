// How often each skill wins on the main maze, alone and in Be the Ghost, and what its thinking costs.
import { type BotReport, reportOn } from "../../src/cli/waka/bot.ts";
import { stepCap, WakaBot } from "../../src/core/waka/bot/bot.ts";
import { GhostBot } from "../../src/core/waka/bot/ghost_bot.ts";
import { type Controller, playTrial } from "../../src/core/waka/bot/headless_game.ts";
import { type Skill, SKILLS } from "../../src/core/waka/bot/skills.ts";
import { buildLevel } from "../../src/core/waka/level.ts";
import { BUILT_IN_MAZES } from "../../src/core/waka/mazes/built_in.ts";
import type { Figure } from "./figure.ts";

const GAMES = 100;
/** The skills were tuned on seeds below this. */
const FIRST_SEED = 10_000;

type Limits = Pick<Figure, "atLeast" | "atMost">;

/** Most games on easy, about half on normal and few on hard. */
const SCRIPT_WINS: Readonly<Record<Skill, Limits>> = {
  easy: { atLeast: 60 },
  normal: { atLeast: 35, atMost: 65 },
  hard: { atMost: 15 },
};

const level = buildLevel(BUILT_IN_MAZES[0].source);

function aloneFigures(report: BotReport): Figure[] {
  const { level: skill, wins, flawless, meanStepsPerTick, worstStepsPerTick, thinkingMsPerTick } = report;
  const hard = skill === "hard";
  return [
    { name: `${skill}: wins`, value: wins, unit: `of ${GAMES}`, atLeast: hard ? 99 : undefined },
    { name: `${skill}: flawless wins`, value: flawless, unit: `of ${GAMES}`, atLeast: hard ? 95 : undefined },
    { name: `${skill}: mean effort`, value: meanStepsPerTick, unit: "steps a tick" },
    {
      name: `${skill}: worst effort`,
      value: worstStepsPerTick,
      unit: "steps",
      atMost: stepCap(level, skill),
    },
    { name: `${skill}: mean thinking time`, value: thinkingMsPerTick, unit: "ms a tick" },
  ];
}

/** Games that the ghost player wins, steering each ghost in turn. */
function ghostWins(skill: Skill, player: Controller): number {
  let wins = 0;
  for (let seed = FIRST_SEED; seed < FIRST_SEED + GAMES; seed++) {
    const haunt = { ghost: seed % level.ghosts.length, player };
    const { won, gaveUp } = playTrial(level, new WakaBot(level, { skill, seed }), { seed, haunt });
    if (!won && !gaveUp) wins++;
  }
  return wins;
}

function ghostFigures(skill: Skill): Figure[] {
  const scripted = ghostWins(skill, new GhostBot(level));
  const idle = ghostWins(skill, { press: () => null });
  const unit = `of ${GAMES}`;
  return [
    { name: `Be the Ghost, ${skill}: the script wins`, value: scripted, unit, ...SCRIPT_WINS[skill] },
    { name: `Be the Ghost, ${skill}: an idle ghost wins`, value: idle, unit, atMost: scripted / 2 },
  ];
}

/** Measures the bot. */
export function measure(): Figure[] {
  const alone = SKILLS.flatMap((skill) =>
    aloneFigures(reportOn(level, { skill, seed: FIRST_SEED, games: GAMES }))
  );
  return [...alone, ...SKILLS.flatMap(ghostFigures)];
}
