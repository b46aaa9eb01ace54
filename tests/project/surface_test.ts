import { join } from "node:path";
import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import * as pig from "../../src/core/pig/public.ts";
import * as waka from "../../src/core/waka/public.ts";
import { ROOT } from "../support/sources.ts";

const RELEASED = {
  waka: {
    module: waka,
    values: `BUILT_IN_MAZES Marathon MarathonBot WakaBot buildLevel cellOf contentAt dailyRun distancesFrom
      encodeReplayFile formatProblem fruitCells generateMaze isFrightened legalMoves modeOf
      neighbours newGame pickupAt playTrial readLevel readMapText recordTrial replayLink step
      summarise targetOf withTargeting`,
    types: `AnyReplay BotOptions BuiltInMaze Cell CellContent Choice Direction Estimate Excerpt FindFile
      Game GameEvent GameOptions Ghost GhostKind GhostStart GhostTimer Haunt Input InputFile
      KeyTracks Level LevelSource MarathonBotOptions Mode NamedMaze Neighbour Outcome Phase Pickup
      Place Player Policy Position Presser Problem Problems Reading RecordedOutcome RecordingOptions
      Replay Run RunEvent RunGame RunOptions RunPhase RunReplay Settings Skill Summary TargetView
      Targeting Timers TrialOptions Twist`,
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
