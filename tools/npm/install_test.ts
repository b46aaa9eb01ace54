// Installs the npm package as a user would, in folders outside the checkout. It needs Node, Git and npm's registry,
// so it has a task of its own: `deno task test:npm`.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { assert, assertEquals, assertMatch } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import denoConfig from "../../deno.json" with { type: "json" };
import npmConfig from "../../package.json" with { type: "json" };
import { NEWER_SCRIPT } from "../../tests/support/newer_script.ts";
import { ROOT } from "../../tests/support/sources.ts";
import { withTempFolder } from "../../tests/support/temp_folder.ts";

const MOST_TARBALL_BYTES = 300_000;
const MAZE = "%%%%%%%%%\n%.oP....%\n%.%%.%%.%\n%..G.GG.%\n%%%%%%%%%\n";
const TSC = join(ROOT, "node_modules", "typescript", "bin", "tsc");

/** Commands whose output depends only on their arguments. Waka eats a SuperFruit in the trace, so chance is in it. */
const COMMANDS = [
  ["waka", "trace", "maze.lay", "--ticks", "3000", "--seed", "7", "--keys", "160:down,200:right"],
  ["waka", "check", "node_modules/@waka-arcade/core/maps/config.json"],
  ["waka", "generate", "--seed", "3"],
  ["waka", "marathon", "--level", "easy", "--games", "1", "--json"],
  ["waka", "bot", "maze.lay", "--bot", "bot.ts", "--games", "2", "--json"],
  ["waka", "bot", "maze.lay", "--exec", "while read -r line; do echo left; done", "--games", "1", "--json"],
  ["pig", "--players", "dumb,threshold:20", "--games", "100", "--seed", "1", "--json"],
];

const PROGRAM = `
  import * as pig from "@waka-arcade/core/pig";
  import * as waka from "@waka-arcade/core/waka";

  const level: waka.Level = waka.buildLevel(waka.BUILT_IN_MAZES[0].source);
  const { score, replay } = waka.recordTrial(level, new waka.WakaBot(level, { skill: "easy" }), { seed: 1 });
  const wins: readonly number[] = new pig.Tournament([new pig.DumbBot(), new pig.ThresholdBot(20)], 1).play(50);
  console.log(JSON.stringify([score, wins, waka.replayLink(replay), Object.keys(waka), Object.keys(pig)]));

  // @ts-expect-error: this fails to compile if the types have decayed to any.
  export const bad: waka.Input = "UP";
`;

function run(folder: string, command: string, ...args: string[]): string {
  // `deno task` notes where it was started, and the commands would look for files there.
  const env = { ...Deno.env.toObject(), INIT_CWD: folder };
  return execFileSync(command, args, { cwd: folder, env, encoding: "utf8", stdio: "pipe", maxBuffer: 1e8 });
}

/** Installs the package in a new project, and checks all that it should give. */
function checkInstall(parent: string, specifier: string): void {
  const folder = join(parent, "project");
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), "{}");
  writeFileSync(join(folder, "program.mts"), PROGRAM);
  writeFileSync(join(folder, "maze.lay"), MAZE);
  writeFileSync(join(folder, "bot.ts"), readFileSync(join(ROOT, "examples", "greedy_bot.ts")));
  run(folder, "npm", "install", "--prefer-offline", "--no-audit", specifier);

  const installed = readdirSync(join(folder, "node_modules")).filter((name) => !name.startsWith("."));
  assertEquals(installed, ["@esbuild", "@waka-arcade", "esbuild", "fflate", "jsonc-parser", "valibot"]);

  const lib = join(folder, "node_modules", "@waka-arcade", "core", "lib");
  const code = readdirSync(lib).filter((name) => name.endsWith(".js")).map((name) =>
    readFileSync(join(lib, name))
  ).join();
  assertEquals([/\bDeno\.\w+/, ...NEWER_SCRIPT].flatMap((pattern) => code.match(pattern)?.[0] ?? []), []);

  for (const [name, ...args] of COMMANDS) {
    const onDeno = run(
      folder,
      Deno.execPath(),
      "task",
      "--quiet",
      "--config",
      join(ROOT, "deno.json"),
      name,
      ...args,
    );
    assert(
      run(folder, join(folder, "node_modules", ".bin", name), ...args) === onDeno,
      `${name} ${args[0]} differs on Node`,
    );
    if (args[0] === "trace") assertMatch(onDeno, /"mode":"frightened"/);
  }

  run(folder, "node", TSC, "--strict", "--module", "nodenext", "program.mts");
  const onDeno = run(ROOT, Deno.execPath(), "eval", PROGRAM);
  assertEquals(run(folder, "node", "program.mjs"), onDeno);
}

describe("the package", () => {
  // Both files name them: npm reads only the one, and Deno publishes by the other.
  it("has the same name, version and libraries for npm as for Deno", () => {
    assertEquals([npmConfig.name, npmConfig.version], [denoConfig.name, denoConfig.version]);
    const pins = Object.entries(npmConfig.dependencies).map(([name, version]) => `npm:${name}@${version}`);
    assertEquals(pins.filter((pin) => !Object.values(denoConfig.imports).includes(pin)), []);
  });

  // It refuses an export whose type would have to be inferred.
  it("passes Deno's dry run of publishing", () => {
    run(ROOT, Deno.execPath(), "publish", "--dry-run", "--allow-dirty");
  });

  // The repository is made from the files as they stand, so that uncommitted changes count.
  it("installs from a git URL, and plays as it does on Deno", () =>
    withTempFolder({}, (folder) => {
      const repository = join(folder, "arcade.git");
      const git = (...args: string[]) =>
        run(ROOT, "git", "--git-dir", repository, "--work-tree", ROOT, ...args);
      run(folder, "git", "init", "--bare", repository);
      git("add", "--all");
      git(
        "-c",
        "user.name=test",
        "-c",
        "user.email=test@example.org",
        "commit",
        "--no-gpg-sign",
        "--message=test",
      );
      checkInstall(folder, `git+${pathToFileURL(repository)}`);
    }));

  // The tarball is what a registry would hold.
  it("installs from a small tarball, and plays as it does on Deno", () =>
    withTempFolder({}, (folder) => {
      run(ROOT, "npm", "pack", "--pack-destination", folder);
      const tarball = join(folder, readdirSync(folder)[0]);
      assert(statSync(tarball).size < MOST_TARBALL_BYTES, `It has ${statSync(tarball).size} bytes`);
      checkInstall(folder, tarball);
    }));
});
