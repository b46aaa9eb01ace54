import { join } from "node:path";
import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { InputError, UsageError } from "../../../src/cli/command.ts";
import { runMarathon } from "../../../src/cli/waka/marathon.ts";
import { runReplay } from "../../../src/cli/waka/replay.ts";
import { withTempFolder } from "../../support/temp_folder.ts";
import { FakeTerminal } from "../../support/terminal.ts";

async function output(command: typeof runMarathon | typeof runReplay, ...args: string[]): Promise<string> {
  const terminal = new FakeTerminal();
  assertEquals({ code: await command(args, terminal), stderr: terminal.stderr }, { code: 0, stderr: "" });
  return terminal.stdout;
}

async function assertRefused(run: Promise<string>, kind: typeof InputError, message: string): Promise<void> {
  const error = await run.catch((error) => error);
  assert(error instanceof kind, `Expected a ${kind.name}, got ${error}`);
  assertStringIncludes(error.message, message);
}

const easy = (...args: string[]): Promise<string> => output(runMarathon, "--level", "easy", ...args);

describe("waka marathon", () => {
  // The folder does not exist yet, and gets nothing else.
  it("writes a replay of each run, which ends as it reported", () =>
    withTempFolder({}, async (root) => {
      const folder = join(root, "new", "runs");
      const { games, stages, scores } = JSON.parse(
        await easy("--games", "2", "--seed", "7", "--replays", folder, "--json"),
      );
      const files = [...Deno.readDirSync(folder)].map(({ name }) => name).sort();
      const ends = await Promise.all(
        files.map(async (name) => JSON.parse(await output(runReplay, join(folder, name), "--json"))),
      );
      assertEquals({ games, files, stages, scores }, {
        games: 2,
        files: ["marathon-easy-7.wakareplay", "marathon-easy-8.wakareplay"],
        stages: ends.map(({ stage }) => stage),
        scores: ends.map(({ score }) => score),
      });
      assertEquals(ends[0].tick, JSON.parse(Deno.readTextFileSync(join(folder, files[0]))).ticks);
      assertStringIncludes(await easy("--seed", "8"), `Stage  ${stages[1]}\nScore  ${scores[1]}\n`);
    }));

  // The replay names the date.
  it("plays a daily run, and sums up in words", () =>
    withTempFolder({}, async (folder) => {
      assertMatch(
        await easy("--date", "2031-04-09", "--games", "2", "--replays", folder),
        /Stage {2}median [\d.]+, from/,
      );
      const file = join(folder, "daily-2031-04-09-easy-0.wakareplay");
      assertMatch(
        await output(runReplay, file),
        /^Daily run 2031-04-09: Waka (won|lost).*\n {2}stage [1-5], score/,
      );
    }));

  // Each names what is wrong.
  it("refuses bad usage", async () => {
    const faults = {
      "--games=0": "--games",
      "--level=best": "best",
      "--date=today": "today",
      "--replays=": "folder",
      "map.txt": "map.txt",
    };
    for (const [arg, message] of Object.entries(faults)) {
      await assertRefused(output(runMarathon, arg), UsageError, message);
    }
    assertStringIncludes(await output(runMarathon, "--help"), "waka marathon");
  });

  // A file stands where the folder should be.
  it("refuses a folder that cannot be made", () =>
    withTempFolder({ taken: "" }, async (root) => {
      await assertRefused(easy("--replays", join(root, "taken")), InputError, "The folder cannot be made");
    }));
});
