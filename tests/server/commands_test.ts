import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import hosting from "../../docs/hosting.md" with { type: "text" };
import { ENDLESS } from "../net/world.ts";
import { freePort } from "./nginx.ts";
import { builtSite, Child, eventually, play, ROOT, serveIn, tempFolder } from "./support.ts";

function dev(...args: string[]): Child {
  return new Child(Deno.execPath(), ["run", "-A", `${ROOT}src/server/dev.ts`, ...args]);
}

describe("serve", () => {
  // It runs with exactly the permissions of its task.
  it("serves the site and rooms, and says goodbye when it is stopped", async () => {
    using folder = builtSite();
    await using server = serveIn(folder.path, "--port", "0");
    const address = await server.address();
    assertStringIncludes(await (await fetch(address)).text(), "Built");
    using client = play(address, "ABCD", { mode: "open", maze: ENDLESS });
    await eventually(() => client.view);
    await using rival = serveIn(folder.path, "--port", new URL(address).port);
    assertEquals({ code: await rival.code, saysWhy: rival.output.includes("already in use") }, {
      code: 1,
      saysWhy: true,
    });
    await server[Symbol.asyncDispose]();
    assertEquals({ code: await server.code, advisesHost: server.output.includes("--host 0.0.0.0") }, {
      code: 0,
      advisesHost: true,
    });
    await eventually(() => client.status.kind === "gone" && !client.status.retrying);
  });

  // Hosts have copied this command, so the server may never need a permission that it does not give.
  it("starts with the released hosting command, which the docs still show", async () => {
    const command = "run --allow-net=127.0.0.1:$port --allow-read=dist --allow-env=WS_NO_BUFFER_UTIL " +
      "src/server/main.ts --port $port";
    assertStringIncludes(hosting, `deno ${command}`);
    using folder = builtSite();
    const args = command.replaceAll("$port", `${freePort()}`).split(" ");
    await using server = new Child(Deno.execPath(), args.map((arg) => arg.replace(/^src/, `${ROOT}src`)), {
      cwd: folder.path,
    });
    const address = await server.address();
    assertStringIncludes(await (await fetch(address)).text(), "Built");
    using host = play(address, "ABCD", { mode: "create", maze: ENDLESS });
    await eventually(() => host.view);
    using partner = play(address, "ABCD", { mode: "join" });
    await eventually(() => partner.view);
    for (const client of [host, partner]) client.start();
    await eventually(() => partner.view!.confirmed.tick > 0);
    assertEquals((await (await fetch(`${address}healthz`)).json()).rooms, 1);
  });

  // None of these shows a stack trace.
  it("has help, and exits with 2 on bad usage and 1 with no site", async () => {
    using folder = tempFolder();
    const cases = [[["--help"], 0, "Usage:"], [["--prot"], 2, "--prot"], [[], 1, "deno task build"]] as const;
    for (const [args, code, words] of cases) {
      await using server = serveIn(folder.path, ...args);
      assertEquals(await server.code, code);
      assert(server.output.includes(words) && !server.output.includes("    at "), server.output);
    }
  });
});

describe("the flags of serve and dev", () => {
  // An escape, a C1 control and a right-to-left override, in each place where an argument is echoed.
  it("put no control or bidi character on the terminal", async () => {
    using folder = builtSite();
    const text = "a\u001b[2J\u009b\u202eb";
    const cases = [[`--${text}`], [text], ["--host", text], ["--port", text]];
    const starts = [...cases.map((args) => () => serveIn(folder.path, ...args)), () => dev("--config", text)];
    for (const start of starts) {
      await using server = start();
      assert(await server.code > 0);
      assertMatch(server.output, /^[^\p{Cc}\p{Bidi_Control}]*\[2J(\n|[^\p{Cc}\p{Bidi_Control}])*$/u);
    }
  });
});

describe("dev", () => {
  // The real build runs here.
  it("builds and serves the page with its reload script", async () => {
    await using server = dev("--port", "0", "--config", `${ROOT}maps/config.json`);
    const page = await (await fetch(await server.address())).text();
    assert(page.includes("assets/main-") && page.includes("dev/reload.js"), server.output);
  });

  // The reader's own message is shown, and nothing is served.
  it("has help, and refuses a bad --config at the start", async () => {
    using folder = tempFolder();
    Deno.writeTextFileSync(`${folder.path}/bad.json`, '{ "map": "none.txt" }');
    await using help = dev("--help");
    await using refused = dev("--port", "0", "--config", `${folder.path}/bad.json`);
    assertEquals({ help: await help.code, refused: await refused.code }, { help: 0, refused: 1 });
    assertStringIncludes(help.output, "--config FILE");
    assertStringIncludes(refused.output, "none.txt");
  });
});
