import { join } from "node:path";
import { assertEquals, assertNotEquals, assertStringIncludes } from "@std/assert";
import { afterAll, describe, it } from "@std/testing/bdd";
import { readLevelFile } from "../../src/cli/files.ts";
import { main } from "../../src/cli/waka.ts";
import { encodeReplayFile } from "../../src/core/waka/replay/format.ts";
import { MAP } from "../core/waka/files/fixtures.ts";
import { played } from "../core/waka/replay/fixtures.ts";
import { FakeTerminal } from "../support/terminal.ts";

const ROOT = join(import.meta.dirname!, "../..");
const RELEASED = join(ROOT, "tests/core/waka/replay/kept");
const folder = Deno.makeTempDirSync();

function saved(name: string, text: string): string {
  Deno.writeTextFileSync(join(folder, name), text);
  return join(folder, name);
}

async function waka(...args: string[]): Promise<{ code: number; stdout: string; stderr: string }> {
  const terminal = new FakeTerminal();
  const code = await main(args, terminal);
  return { code, stdout: terminal.stdout, stderr: terminal.stderr };
}

async function assertFails(args: string[], expectedCode: number, message: string): Promise<void> {
  const { code, stdout, stderr } = await waka(...args);
  assertEquals({ code, stdout }, { code: expectedCode, stdout: "" });
  assertStringIncludes(stderr, message);
}

const map = saved("map.txt", MAP);
const config = saved("config.json", '{"map": "map.txt", "lives": 2, "modeLengths": [7, 20]}');

afterAll(() => Deno.removeSync(folder, { recursive: true }));

describe("waka", () => {
  // Help is a result, so it goes to standard output.
  it("has help, as has each command", async () => {
    for (const command of [[], ["check"], ["trace"], ["bot"], ["generate"], ["replay"]]) {
      const { code, stdout } = await waka(...command, "--help");
      assertEquals(code, 0);
      assertStringIncludes(stdout, ["waka", ...command].join(" "));
    }
  });

  // Usage is checked before any file is opened.
  it("exits with 2 on bad usage", async () => {
    await assertFails([], 2, "A command is missing");
    await assertFails(["constructor"], 2, 'no command "constructor"');
    await assertFails(["check"], 2, "FILE is missing");
    await assertFails(["replay", "a", "b"], 2, "only one FILE");
    await assertFails(["trace", "absent"], 2, "--ticks");
    await assertFails(["trace", "absent", "--ticks", "1", "--keys", "5:up,jump"], 2, '"jump"');
  });

  // The real task, with its real permissions, from another folder.
  it("starts relative paths from where the user stands", async () => {
    const args = ["task", "--quiet", "--config", join(ROOT, "deno.json"), "waka", "check", "config.json"];
    const command = new Deno.Command(Deno.execPath(), { args, cwd: folder, env: { INIT_CWD: folder } });
    const { code, stdout } = await command.output();
    assertEquals({ code, firstLine: new TextDecoder().decode(stdout).split("\n")[0] }, {
      code: 0,
      firstLine: "config.json loads.",
    });
  });
});

describe("waka check", () => {
  // These fields are promised to scripts.
  it("prints one JSON object", async () => {
    assertEquals(JSON.parse((await waka("check", config, "--json")).stdout), {
      ok: true,
      width: 7,
      height: 6,
      fruit: 4,
      superFruit: 1,
      soda: 1,
      waka: [1, 2],
      ghosts: [{ kind: "chaser", cell: [4, 2] }, { kind: "plain", cell: [3, 4] }, {
        kind: "ambusher",
        cell: [5, 4],
      }],
      config: { lives: 2, speed: 1, modeLengths: [7, 20], frightenedLength: 7, sodaLength: 7 },
      warnings: [],
      errors: [],
    });
  });

  // Warnings do not change the exit code.
  it("reports in words, with warnings on standard error", async () => {
    saved("open.txt", "1111\n7px7\n1111");
    const path = saved("open.json", '{"map": "open.txt", "tunnels": true}');
    const { code, stdout, stderr } = await waka("check", path);
    assertEquals(code, 0);
    assertStringIncludes(stdout, "loads, with 1 warning.\n  size      4 × 3, with tunnels");
    assertStringIncludes(stderr, `warning: ${join(folder, "open.txt")}, line 2, column 3:`);
    assertEquals(JSON.parse((await waka("check", path, "--json")).stdout).config.tunnels, true);
  });

  // With --json, even a missing file gives an object.
  it("exits with 1 when the file is refused", async () => {
    await assertFails(["check", saved("bad.txt", "777")], 1, "no start");
    const { code, stdout } = await waka("check", join(folder, "absent"), "--json");
    const { ok, errors } = JSON.parse(stdout);
    assertEquals({ code, ok, cause: errors[0].cause }, {
      code: 1,
      ok: false,
      cause: "There is no such file.",
    });
  });

  // Reading any of these whole would take long, or for ever. The huge file is sparse.
  it("refuses a huge file, a folder and a pipe", async () => {
    Deno.truncateSync(saved("huge.txt", ""), 2 ** 33);
    await assertFails(["check", join(folder, "huge.txt")], 1, "1 MiB");
    await assertFails(["check", saved("huge.json", '{"map": "huge.txt"}')], 1, "1 MiB");
    await assertFails(["replay", join(folder, "huge.txt")], 1, "too large");
    await assertFails(["check", folder], 1, "a folder");
    await assertFails(["check", join(folder, "a\0b")], 1, "does not lead to a file");
    if (Deno.build.os === "windows") return;
    await new Deno.Command("mkfifo", { args: [join(folder, "pipe")] }).output();
    await assertFails(["check", join(folder, "pipe")], 1, "a pipe");
    await assertFails(["check", saved("pipe.json", '{"map": "pipe"}')], 1, "no such map");
  });
});

describe("readLevelFile", () => {
  // A watcher must also notice a map that appears at its proper path.
  it("gives every path that it looked at", () => {
    const path = saved("moved.json", '{"map": "src\\map.txt"}');
    assertEquals(readLevelFile(path).paths, [path, join(folder, "src/map.txt"), map]);
  });
});

describe("waka trace", () => {
  const trace = async (...args: string[]) =>
    (await waka("trace", ...args)).stdout.trimEnd().split("\n").map((line) => JSON.parse(line));

  // These fields are promised to scripts.
  it("prints state 0 first", async () => {
    assertEquals(await trace(saved("one.txt", "111111\n2p72c2\n111111"), "--ticks", "0"), [{
      tick: 0,
      phase: "ready",
      mode: "scatter",
      invisible: false,
      lives: 3,
      score: 0,
      fruitLeft: 1,
      waka: { x: 24, y: 24, dir: "left" },
      ghosts: [{ kind: "chaser", x: 72, y: 24, dir: null, present: true, target: [0, 0] }],
    }]);
  });

  // 400 lines are more than one write.
  it("presses a key in the tick that makes its state", async () => {
    const states = await trace(map, "--ticks", "400", "--keys", "130:down, 132:UP");
    assertEquals(states.map(({ tick }) => tick), [...Array(401).keys()]);
    assertEquals(states.slice(129, 133).map(({ waka }) => waka.y), [40, 41, 42, 41]);
  });

  // The seed affects only frightened ghosts.
  it("follows the seed", async () => {
    const path = saved("fright.txt", "8p2000\n112000\n7000g0\n000000");
    const ending = async (seed: string) => (await trace(path, "--ticks", "400", "--seed", seed)).slice(300);
    assertEquals(await ending("1"), await ending("1"));
    assertNotEquals(await ending("1"), await ending("2"));
  });
});

describe("waka replay", () => {
  // A link may be saved to a file and played too.
  it("prints the result of a file or a link", async () => {
    const link = saved(
      "link.txt",
      `https://example.org/#replay=${Deno.readTextFileSync(join(RELEASED, "link.txt"))}`,
    );
    for (const path of [join(RELEASED, "game.wakareplay"), link]) {
      assertEquals(
        (await waka("replay", path)).stdout,
        "Test yard: Waka won after 0:48 (2917 ticks)\n  score 5280, lives left 5, fruit left 0\n",
      );
    }
  });

  // The last state is the one that was played, for every seat.
  it("prints the last state as JSON", async () => {
    const { recording, states } = played(500, { players: 2, ghost: 0 });
    const path = saved("part.wakareplay", encodeReplayFile(recording.toReplay()));
    const { name, tick, msWaka, ghostScore } = JSON.parse((await waka("replay", path, "--json")).stdout);
    const { players, haunt } = states[500];
    assertEquals({ name, tick, x: msWaka.x, ghostScore }, {
      name: "Test yard",
      tick: 500,
      x: players[1].x,
      ghostScore: haunt!.score,
    });
    assertStringIncludes((await waka("replay", path)).stdout, "unfinished after 0:08");
  });

  // The message names the file.
  it("exits with 1 when the file is no replay", async () => {
    await assertFails(["replay", map], 1, `${map}: This is not a Waka Arcade replay.`);
    await assertFails(["replay", folder], 1, "a folder");
  });
});
