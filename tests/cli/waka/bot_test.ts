import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { afterAll, describe, it } from "@std/testing/bdd";
import { main } from "../../../src/cli/waka.ts";
import { FakeTerminal } from "../../support/terminal.ts";

const folder = Deno.makeTempDirSync();

function mapFile(name: string, text: string): string {
  Deno.writeTextFileSync(`${folder}/${name}`, text);
  return `${folder}/${name}`;
}

const OPEN = mapFile("open.txt", "11111\n1p771\n11111\n");
const WALLED = mapFile("walled.txt", "111111\n1p7171\n111111\n");

async function bot(args: string[], terminal = new FakeTerminal()): Promise<FakeTerminal & { code: number }> {
  return Object.assign(terminal, { code: await main(["bot", ...args], terminal) });
}

describe("waka bot", () => {
  afterAll(() => Deno.removeSync(folder, { recursive: true }));

  // Scripts rely on these fields, and on nothing else being printed.
  it("prints one JSON object, playing on hard unless told", async () => {
    const { code, stdout, stderr } = await bot([OPEN, "--games", "3", "--json"]);
    const { games, wins, flawless, gaveUp, level, meanScore, worstStepsPerTick } = JSON.parse(stdout);
    assertEquals({ code, stderr, games, wins, flawless, gaveUp, level, meanScore }, {
      code: 0,
      stderr: "",
      games: 3,
      wins: 3,
      flawless: 3,
      gaveUp: 0,
      level: "hard",
      meanScore: 20,
    });
    assert(worstStepsPerTick > 0);
  });

  // The plain report has wins, flawless wins, score and thinking time.
  it("reports in words", async () => {
    const { stdout } = await bot([OPEN, "--games", "2", "--level", "Easy", "--seed", "4294967295"]);
    assertMatch(
      stdout,
      /^Games +2 on easy.*\nWins +2 \(100%\)\nFlawless +2 \(100%\)\nScore +20 .*\nThinking .* ms/,
    );
  });

  // Only the time may differ between two runs of one seed.
  it("repeats a seed's games, and plays others from another seed", async () => {
    const ticksFrom = async (seed: string): Promise<number> => {
      const args = ["maps/config.json", "--games", "1", "--level", "easy", "--seed", seed, "--json"];
      return JSON.parse((await bot(args)).stdout).meanTicks;
    };
    const first = await ticksFrom("1");
    const again = await ticksFrom("1");
    const other = await ticksFrom("2");
    assert(first === again && first !== other);
  });

  // The command must end even though the game cannot.
  it("gives up a maze with fruit out of reach, after the reader's warning", async () => {
    const { code, stdout, stderr } = await bot([WALLED, "--games", "1", "--level", "easy"]);
    assertEquals(code, 0);
    assertStringIncludes(stdout, "Given up  1 (100%)");
    assertStringIncludes(stderr, "warning");
  });

  // Progress goes to standard error, and is wiped at the end.
  it("draws a progress bar on a terminal", async () => {
    const { stderr } = await bot([OPEN, "--games", "2"], Object.assign(new FakeTerminal(), { live: true }));
    assertStringIncludes(stderr, "50%");
    assert(stderr.endsWith("\r\x1b[K"));
  });

  // Bad usage exits with 2 and bad input with 1, each naming the fault.
  it("refuses bad flags and files", async () => {
    const cases: [string[], number, string][] = [
      [[OPEN], 2, "--games"],
      [[OPEN, "--games", "0"], 2, "--games"],
      [[OPEN, "--games", "1", "--level", "brutal"], 2, "brutal"],
      [["--games", "1"], 2, "FILE"],
      [[`${folder}/none.txt`, "--games", "1"], 1, "none.txt"],
    ];
    for (const [args, expected, fault] of cases) {
      const { code, stdout, stderr } = await bot(args);
      assertEquals({ code, stdout }, { code: expected, stdout: "" });
      assertStringIncludes(stderr, fault);
    }
  });

  // Help needs no file.
  it("prints its help", async () => {
    const { code, stdout } = await bot(["--help"]);
    assertEquals(code, 0);
    assertStringIncludes(stdout, "--level easy|normal|hard");
  });
});
