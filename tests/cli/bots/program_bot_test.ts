import { assertEquals, assertMatch } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import type { Comparison } from "../../../src/cli/waka/comparison.ts";
import { waka, withFiles } from "./support.ts";

describe("waka bot --exec", () => {
  // It writes down what it is sent, once its input has ended.
  it("sends an observation for each cell, and lets the program finish", () =>
    withFiles({}, async (path) => {
      const command = `while read -r line; do seen="$seen$line,"; echo right; done; echo "[$seen 0]" >'${
        path("seen")
      }'`;
      const { stdout } = await waka("bot", path("line.txt"), "--exec", command, "--games", "1", "--json");
      const { wins, meanScore, faults }: Comparison = JSON.parse(stdout);
      const seen = JSON.parse(Deno.readTextFileSync(path("seen"))).slice(0, -1);
      assertEquals({ wins, meanScore, faults, rows: seen.map(({ grid }: { grid: string[] }) => grid[1]) }, {
        wins: 1,
        meanScore: 30,
        faults: [],
        rows: ["107771", "100771", "100071"],
      });
    }));

  // Each seed goes wrong in its own way at the second cell. The one that hangs has a child, which must end too.
  it("forfeits a game for each kind of fault, says why, and plays on", () => {
    const script = `read line; echo right; read line
      case $WAKA_SEED in
        0) echo UP ;;
        1) exit 3 ;;
        2) sleep 600 & echo $! >"$1"; wait ;;
        3) head -c 9000 /dev/zero | tr '\\0' x; read line ;;
        4) echo right; read line; printf 'right\\r\\n' ;;
      esac`;
    return withFiles({ "bot.sh": script }, async (path) => {
      const flags = ["--exec", `sh '${path("bot.sh")}' '${path("pid")}'`, "--move-ms", "500", "--games", "5"];
      const { code, stdout } = await waka("bot", path("line.txt"), ...flags, "--json");
      const { wins, faults }: Comparison = JSON.parse(stdout);
      const reasons = [/"UP" is not a move/, /exited with code 3/, /timed out/, /"x{60}…" is not a move/];
      assertEquals({ code, wins, faults: faults.length }, { code: 0, wins: 1, faults: 4 });
      for (const { seed, reason } of faults) {
        assertMatch(reason, new RegExp(`^Tick 136: .*${reasons[seed].source}`));
      }
      const args = ["-o", "state=", "-p", Deno.readTextFileSync(path("pid")).trim()];
      assertMatch(new TextDecoder().decode(new Deno.Command("ps", { args }).outputSync().stdout), /^Z?\s*$/);
    });
  });
});
