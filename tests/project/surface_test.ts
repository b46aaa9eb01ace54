import { join } from "node:path";
import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import * as pig from "../../src/core/pig/public.ts";
import * as waka from "../../src/core/waka/public.ts";
import { ROOT } from "../support/sources.ts";

const RELEASED = {
  waka: {
    module: waka,
    values: `Marathon MarathonBot WakaBot buildLevel cellOf dailyRun formatProblem generateMaze isFrightened
      modeOf newGame pickupAt playTrial readLevel
      readMapText step targetOf`,
    types:
      `BotOptions Cell Choice Direction Excerpt FindFile Game GameEvent GameOptions Ghost GhostKind GhostStart
      GhostTimer Haunt Input InputFile Level LevelSource MarathonBotOptions Mode Outcome Phase Pickup Place Player
      Policy Position Presser Problem Problems Reading Run RunEvent RunGame RunOptions RunPhase Settings Skill
      Timers TrialOptions Twist`,
  },
  pig: {
    module: pig,
    values:
      `Bot Die DumbBot GOAL HumanPlayer OptimalBot PigError PigGame Player Solver ThresholdBot Tournament
      advise restoreMatch review saveMatch startMatch`,
    types: "Advice Choice Entrant Match Mistake Move Odds PigView Review",
  },
};

interface DocOutput {
  nodes: Record<string, { symbols: { name: string }[] }>;
}

/** Every name that a module exports. Types leave no trace at run time, so this asks `deno doc`. */
async function exportedNames(path: string): Promise<string[]> {
  const { stdout } = await new Deno.Command(Deno.execPath(), { args: ["doc", "--json", path] }).output();
  const { nodes }: DocOutput = JSON.parse(new TextDecoder().decode(stdout));
  return Object.values(nodes)[0].symbols.map(({ name }) => name).sort();
}

for (const [game, { module, values, types }] of Object.entries(RELEASED)) {
  describe(`the public exports of ${game}`, () => {
    // A released name can never be withdrawn, so adding one should be a decision.
    it("are exactly the released values", () => {
      assertEquals(Object.keys(module), values.split(/\s+/));
    });

    // Some are aliases of types that have since been renamed, such as Haunt, Presser and Player.
    it("are exactly the released types", async () => {
      const names = await exportedNames(join(ROOT, "src", "core", game, "public.ts"));
      assertEquals(names.filter((name) => !(name in module)), types.split(/\s+/));
    });
  });
}
