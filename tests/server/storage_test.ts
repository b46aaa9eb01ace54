import { existsSync } from "node:fs";
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import config from "../../deno.json" with { type: "json" };
import { submitThroughKills } from "./api/kills.ts";
import { ApiPlayer, marathonGame } from "./api/support.ts";
import { onEachLocation } from "./database/support.ts";
import { builtSite, Child, eventually, ROOT, serveIn } from "./support.ts";

/** The arguments that the task gives to main.ts. */
const TASK_ARGUMENTS = config.tasks.serve.split("main.ts ")[1].split(" ");

/** Hands in a run of a few ticks, once they have had time to pass, and gives its rank. */
async function rankOn(server: Child): Promise<number> {
  const ann = new ApiPlayer(await server.address(), "ANN");
  const ticket = await ann.ticket("marathon");
  const replay = marathonGame({ seed: ticket.seed }, 3);
  return await eventually(async () => (await ann.submit(ticket, replay)).rank);
}

describe("serve's storage", () => {
  // A second server finds the first one's score.
  it("is in data/ for the task", async () => {
    using folder = builtSite();
    await using first = serveIn(folder.path, ...TASK_ARGUMENTS, "--port", "0");
    await rankOn(first);
    await first[Symbol.asyncDispose]();
    assertStringIncludes(first.output, "Data is kept in data.");
    assert(existsSync(`${folder.path}/data/waka.sqlite`));
    await using second = serveIn(folder.path, ...TASK_ARGUMENTS, "--port", "0");
    assertEquals(
      (await new ApiPlayer(await second.address(), "BOB").send("GET", "boards/marathon")).total,
      1,
    );
  });

  // These permissions allow no worker and no file.
  it("is in memory with the released permissions, and says so", async () => {
    using folder = builtSite();
    const permissions = ["--allow-net=127.0.0.1", "--allow-read=dist", "--allow-env=WS_NO_BUFFER_UTIL"];
    const args = ["run", ...permissions, `${ROOT}src/server/main.ts`, "--port", "0"];
    await using server = new Child(Deno.execPath(), args, { cwd: folder.path });
    assertEquals(await rankOn(server), 1);
    for (const words of ["kept in memory", "rooms' own thread"]) assertStringIncludes(server.output, words);
  });

  // The benchmark does this with twenty kills.
  onEachLocation("loses and doubles no acknowledged score when the server is killed", async (location) => {
    const { acknowledged, lost, doubled } = await submitThroughKills(location, 2);
    assert(acknowledged > 10);
    assertEquals({ lost, doubled }, { lost: 0, doubled: 0 });
  });

  // None shows a stack trace, or the password.
  it("refuses flags that it cannot use", async () => {
    using folder = builtSite();
    const cases = [
      { args: ["--data", "a", "--database", "postgres://b"], code: 2, words: "not both" },
      { args: ["--database", "mysql://ann:hunter2@b"], code: 2, words: "postgres://" },
      { args: ["--data", "dist/index.html"], code: 1, words: "Cannot use the database in dist/index.html" },
    ];
    for (const { args, code, words } of cases) {
      await using server = serveIn(folder.path, ...args);
      assertEquals(await server.code, code);
      assert(server.output.includes(words) && !/ {4}at |hunter2/.test(server.output), server.output);
    }
  });
});
