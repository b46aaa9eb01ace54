import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import type { Comparison } from "../../../src/cli/waka/comparison.ts";
import { waka, withFiles } from "./support.ts";

const CORE = import.meta.resolve("../../../src/core/waka/public.ts");
const OURS = `import { WakaBot } from "${CORE}";
export default (level, { seed }) => new WakaBot(level, { skill: "easy", seed });`;

describe("waka bot --bot", () => {
  // The module is our own bot, so the two sides must agree in everything.
  it("plays the same seeds as ours, and writes replays that end as it reports", () =>
    withFiles({ "ours.ts": OURS }, async (path) => {
      const flags = ["--games", "2", "--seed", "5", "--level", "easy", "--replays", path("out"), "--json"];
      const site = ["--site", "https://example.org/a/"];
      const { stdout } = await waka("bot", "maps/furnace.json", "--bot", path("ours.ts"), ...flags, ...site);
      const { bot: _, level, seed, faults, worst, ours, scoreDifference, ...own }: Comparison = JSON.parse(
        stdout,
      );
      assertEquals(own, ours);
      assertEquals({ level, seed, faults, scoreDifference }, {
        level: "easy",
        seed: 5,
        faults: [],
        scoreDifference: { mean: 0, low: 0, high: 0 },
      });
      const endOf = async (file: string) => JSON.parse((await waka("replay", path(file), "--json")).stdout);
      const ends = await Promise.all(
        [...Deno.readDirSync(path("out"))].map(({ name }) => endOf(`out/${name}`)),
      );
      assertEquals(ends.map(({ name }) => name), ["furnace", "furnace"]);
      assertEquals((ends[0].score + ends[1].score) / 2, own.score.mean);
      Deno.writeTextFileSync(path("link.txt"), worst.link);
      assertEquals((await endOf("link.txt")).score, worst.score);
      assert(worst.link.startsWith("https://example.org/a/#replay="));
    }));

  // Each seed goes wrong in its own way at tick 130, after one fruit, and the last plays properly.
  it("forfeits a game for each kind of fault, says why, and plays on", () => {
    const bot = `import process from "node:process";
      const FAULTS = [
        () => "UP",
        () => 0,
        async () => { throw new Error("Late"); },
        () => { throw new RangeError("Oops"); },
        (game) => { game.lives = 9; },
        () => { while (true); },
        () => process.exit(3),
        () => Deno.exit(0),
        () => undefined,
      ];
      export default (_, { seed }) => ({ press: (game) => game.tick === 130 ? FAULTS[seed](game) : "right" });`;
    const reasons = [
      /"UP" is not a move. A move is "up", "left", "down", "right" or null/,
      /0 is not a move/,
      /a Promise is not a move/,
      /threw RangeError: Oops \(bot.js:6:\d+\)/,
      /threw TypeError: .*read only property 'lives'/,
      /timed out: it took over 500 ms to move/,
      /exited with code 3/,
      /exited/,
    ];
    return withFiles({ "bot.js": bot }, async (path) => {
      const flags = ["--games", "9", "--move-ms", "500", "--json"];
      const { code, stdout, stderr } = await waka("bot", path("line.txt"), "--bot", path("bot.js"), ...flags);
      const { wins, gaveUp, faults, worst }: Comparison = JSON.parse(stdout);
      assertEquals({ code, wins, gaveUp, faults: faults.length, worst: worst.score }, {
        code: 0,
        wins: 1,
        gaveUp: 0,
        faults: 8,
        worst: 10,
      });
      for (const { seed, reason } of faults) {
        assertMatch(reason, new RegExp(`^Tick 130: .*${reasons[seed].source}`));
        assertStringIncludes(stderr, `with seed ${seed}. ${reason}`);
      }
    });
  });

  // Twelve games are forfeited before they begin, since nothing in the bot can press a key.
  it("reports in words, and shows only the first forfeits", () =>
    withFiles({ "bot.js": "export default () => 'left'" }, async (path) => {
      const { stdout, stderr } = await waka(
        "bot",
        path("line.txt"),
        "--bot",
        path("bot.js"),
        "--games",
        "12",
      );
      assertMatch(stdout, /\nWins +0, or 0% \(0% to 24%\) +12, or 100% \(76% to 100%\)\n/);
      assertMatch(
        stdout,
        /\nForfeits +12 +0\n[^]*\nDifference +-30 .*\n.*never caught\n.*seed 0.*\nhttp.*#replay=/,
      );
      assertEquals(stderr.match(/a method "press", but gave "left"/g)?.length, 10);
      assertMatch(stderr, /not shown.\n$/);
    }));

  // No game is played, and no folder made.
  it("refuses a module that cannot be used, and flags that do not fit", () =>
    withFiles({ "broken.ts": "export default (", "plain.js": "export const a = 1" }, async (path) => {
      const cases: [string[], number, string][] = [
        [["--bot", path("none.ts")], 1, "no such file"],
        [["--bot", path("broken.ts")], 1, "cannot be loaded"],
        [["--bot", path("plain.js")], 1, "default export must be a function"],
        [["--bot", "a.ts", "--exec", "a"], 2, "not both"],
        [["--bot="], 2, "needs a module"],
        [["--exec", " "], 2, "needs a command"],
        [["--move-ms", "5"], 2, "a bot of your own"],
        [["--site", "arcade"], 2, "--site"],
      ];
      for (const [flags, expected, message] of cases) {
        const { code, stdout, stderr } = await waka("bot", path("line.txt"), "--games", "1", ...flags);
        assertEquals({ flags, code, stdout }, { flags, code: expected, stdout: "" });
        assertStringIncludes(stderr, message);
      }
    }));

  // The task is run as a user runs it, from another folder, with a bot that imports the package by its name.
  it("runs under its task's permissions, and keeps a bot's prints out of the results", () => {
    const bot = `import { legalMoves } from "@waka-arcade/core/waka";
      export default (level) => (console.log("Hello"), { press: (game) => legalMoves(level, game).at(-1) });`;
    return withFiles({ "bot.ts": bot }, async (path) => {
      const config = `--config=${Deno.realPathSync("deno.json")}`;
      const { stdout, stderr } = await new Deno.Command(Deno.execPath(), {
        args: [
          "task",
          "--quiet",
          config,
          "waka",
          "bot",
          "line.txt",
          "--bot",
          "bot.ts",
          "--games",
          "1",
          "--json",
        ],
        cwd: path("."),
        env: { INIT_CWD: path(".") },
      }).output();
      assertEquals(new TextDecoder().decode(stderr), "Hello\n");
      assertEquals(JSON.parse(new TextDecoder().decode(stdout)).wins, 1);
    });
  });
});

describe("waka marathon --bot", () => {
  // The module stops the run as its second stage begins, and says what the first one's choice did.
  it("makes a bot for each stage, which holds unless it chooses", () => {
    const bot = `import { WakaBot } from "${CORE}";
      const CHOOSERS = [{}, { choose: () => "roll" }, { choose: () => "ROLL" }];
      export default (level, { seed }) => {
        const bot = new WakaBot(level, { skill: "normal" });
        let first;
        return { ...CHOOSERS[seed], press(game) {
          first ??= game.run;
          if (first.stage > 1) throw first.multiplier;
          return bot.press(game);
        } };
      };`;
    return withFiles({ "bot.js": bot }, async (path) => {
      const flags = ["--games", "3", "--replays", path("out"), "--json"];
      const { stages, faults } = JSON.parse(
        (await waka("marathon", "--bot", path("bot.js"), ...flags)).stdout,
      );
      assertEquals({ stages, files: [...Deno.readDirSync(path("out"))].length }, {
        stages: [2, 2, 1],
        files: 3,
      });
      assertEquals(faults.map(({ reason }: { reason: string }) => reason.replace(/^Tick \d+: /, "")), [
        "The bot threw 1.",
        "The bot threw 2.",
        '"ROLL" is not a choice. A choice is "hold" or "roll".',
      ]);
    });
  });
});
