import { assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { pig, withFiles } from "./support.ts";

const TWENTY = `export default () => ({ decide: ({ turnTotal }) => turnTotal >= 20 ? "hold" : "roll" });`;
const SHOUTS = `export default class { decide() { return "HOLD"; } }`;

async function standings(players: string, games: number, ...flags: string[]) {
  const { stdout, stderr } = await pig(
    "--players",
    players,
    "--games",
    `${games}`,
    "--seed",
    "1",
    "--json",
    ...flags,
  );
  return { ...JSON.parse(stdout), stderr };
}

describe("pig --players with a module", () => {
  // The module holds at 20, so it must play move for move as that threshold bot does.
  it("plays the same tournament and the same game as a built-in bot would", () =>
    withFiles({ "twenty.ts": TWENTY }, async (path) => {
      const own = await standings(`dumb,${path("twenty.ts")},t:25`, 450);
      assertEquals(own.wins, (await standings("dumb,t:20,t:25", 450)).wins);
      const moves = async (bot: string) =>
        (await pig("--players", `${bot},dumb`, "--seed", "3")).stdout.match(/^ {2}Bot.*|.* wins with.*/gm);
      assertEquals(await moves(path("twenty.ts")), await moves("t:20"));
    }));

  // It throws in its first game and hangs in its second. The mark outlives its process, so it then plays properly.
  it("forfeits a game of a tournament, which the others settle", () => {
    const bot = `import { existsSync, writeFileSync } from "node:fs";
      const mark = new URL("mark", import.meta.url);
      let games = 0;
      export default () => {
        if (existsSync(mark)) return { decide: () => "hold" };
        if (games++ === 0) throw new Error("Oops");
        writeFileSync(mark, "");
        return { decide() { while (true); } };
      };`;
    return withFiles({ "bot.js": bot }, async (path) => {
      const { wins, forfeits, stderr } = await standings(`t,${path("bot.js")},t`, 5, "--move-ms", "500");
      assertEquals({ forfeits, settled: wins[0] + wins[1] + wins[2] }, { forfeits: [0, 2, 0], settled: 5 });
      assertMatch(stderr, /^Bot #1 .* threw Error: Oops .*\nBot #1 .* timed out.*\n$/);
    });
  });

  // Against one opponent, a forfeit ends the game.
  it("loses by a bad choice, in a tournament and on the console", () =>
    withFiles({ "bot.js": SHOUTS }, async (path) => {
      const players = ["--players", `${path("bot.js")},dumb`, "--seed", "1"];
      assertMatch((await pig(...players, "--games", "3")).stdout, /\n +0 .*forfeited 3\n +3 /);
      assertMatch(
        (await pig(...players)).stdout,
        /at move \d+. "HOLD" is not a choice[^]*Bot #1 wins by forfeit/,
      );
    }));

  // Neither ever banks a point.
  it("ends a game between modules that never hold", () =>
    withFiles({ "bot.js": "export default () => ({ decide: () => 'roll' })" }, async (path) => {
      assertEquals((await standings(`${path("bot.js")},${path("bot.js")}`, 1)).wins, [0, 0]);
    }));

  // A person's name may end as a script's does.
  it("refuses a missing module, and tells one from a name", async () => {
    const { code, stderr } = await pig("--players", "none.ts,dumb");
    assertEquals({ code, stderr }, { code: 1, stderr: "none.ts: There is no such file.\n" });
    assertStringIncludes((await pig("--players", "human:Node.js,dumb")).stdout, "· Node.js");
  });
});
