import { spawnSync } from "node:child_process";
import { join } from "node:path";
import process from "node:process";
import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { pig, waka } from "../cli/bots/support.ts";
import { ROOT } from "../support/sources.ts";

const NAMED_PYTHON = process.env.WAKA_PYTHON;
const PYTHON = NAMED_PYTHON ?? "python3";

function python(...args: string[]) {
  const env = { ...process.env, PYTHONPATH: join(ROOT, "examples") };
  return spawnSync(PYTHON, ["-B", ...args], { cwd: ROOT, env, encoding: "utf8" });
}

/** `it`, for a test that needs a Python with this module. With `WAKA_PYTHON` set, none is skipped. */
function itWith(module: string): typeof it.skip {
  if (NAMED_PYTHON || python("-c", `import ${module}`).status === 0) return it;
  console.error(
    `Skipping the examples that need Python's ${module}. Set WAKA_PYTHON to a Python that has it.`,
  );
  return it.skip;
}

const itWithPython = itWith("json");
const itWithGymnasium = itWith("gymnasium");

async function gardenGame(...bot: string[]): Promise<object> {
  const { stdout } = await waka(
    "bot",
    "maps/garden.json",
    "--games",
    "1",
    "--level",
    "easy",
    "--json",
    ...bot,
  );
  const { wins, faults } = JSON.parse(stdout);
  return { wins, faults };
}

describe("the examples", () => {
  // The gentlest maze is within its reach.
  it("have a TypeScript bot that wins", async () => {
    assertEquals(await gardenGame("--bot", "examples/greedy_bot.ts"), { wins: 1, faults: [] });
  });

  // The whole interval is above a half.
  it("have a Pig bot that beats holding at 20", async () => {
    const { stdout } = await pig(
      "--players",
      "examples/pig_bot.ts,t:20",
      "--games",
      "1000",
      "--seed",
      "1",
      "--json",
    );
    assert(JSON.parse(stdout).intervals[0][0] > 0.5, stdout);
  });

  // It plays through --exec.
  itWithPython("have a search agent that wins", async () => {
    assertEquals(await gardenGame("--exec", `"${PYTHON}" examples/search_agent.py`), { wins: 1, faults: [] });
  });

  // The script also checks the planes, the picture and the vector environment.
  itWithGymnasium("have an environment that passes Gymnasium's check_env", () => {
    const { stdout, stderr } = python("tests/project/python/check_env.py");
    assertEquals({ stdout, stderr }, { stdout: "passed\n", stderr: "" });
  });

  // The first round is played at random.
  itWithGymnasium("have a learner whose score rises", () => {
    const { stdout, stderr } = python("examples/q_learning.py");
    const scores = [...stdout.matchAll(/mean score (\d+)/g)].map(([, score]) => Number(score));
    assert(scores.at(-1)! > 3 * scores[0], stdout + stderr);
  });
});
