import { existsSync } from "node:fs";
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import unit from "../../docs/waka.service" with { type: "text" };
import { publish } from "./api/sharing_support.ts";
import { ApiPlayer } from "./api/support.ts";
import { corridor } from "./database/sharing_support.ts";
import { freePort, itWithNginx, startNginx } from "./nginx.ts";
import { builtSite, Child, eventually, ROOT, serveIn, tempFolder } from "./support.ts";

const hasSystemd = (Deno.env.get("PATH") ?? "").split(":").some((folder) =>
  existsSync(`${folder}/systemd-analyze`)
);

describe("serve --config", () => {
  // The real program runs, with the flags that a host would add.
  it("features the maze, and logs in JSON beside its words for people", async () => {
    using folder = builtSite();
    const flags = ["--config", `${ROOT}maps/garden.json`, "--limits", "requestsPerToken=7"];
    await using server = serveIn(folder.path, "--port", "0", ...flags);
    const ann = new ApiPlayer(await server.address(), "ANN");
    const { featured, limits } = await ann.send("GET", "info");
    assertEquals({ title: featured.title, limit: limits.requestsPerToken }, { title: "garden", limit: 7 });
    assertEquals((await ann.ticket(featured.board)).status, 201);
    await server[Symbol.asyncDispose]();
    const logged = server.output.split("\n").filter((line) => line.startsWith("{")).map((line) =>
      JSON.parse(line).msg
    );
    assertEquals(logged, ["Started", "Request", "Stopped"]);
    assertStringIncludes(server.output, "The featured maze is garden.\n");
  });

  // Nothing is served, and no data folder is made.
  it("refuses a bad file with the reader's errors", async () => {
    using folder = builtSite();
    Deno.writeTextFileSync(`${folder.path}/bad.txt`, "111\n1x1\n111\n");
    await using refused = serveIn(
      folder.path,
      "--port",
      "0",
      "--data",
      "data",
      "--config",
      `${folder.path}/bad.txt`,
    );
    await using misused = serveIn(folder.path, "--log", "loud");
    assertEquals({ refused: await refused.code, misused: await misused.code }, { refused: 1, misused: 2 });
    assertStringIncludes(refused.output, `error: ${folder.path}/bad.txt, line 1`);
    assert(!existsSync(`${folder.path}/data`));
  });
});

describe("the released hosting command", () => {
  // A library may catch a refusal and go on, yet on a terminal the same question stops the server at a prompt.
  it("never asks for a permission that it was not given", async () => {
    using folder = builtSite();
    const host = `127.0.0.1:${freePort()}`;
    const granted = [`--allow-net=${host}`, "--allow-read=dist", "--allow-env=WS_NO_BUFFER_UTIL"];
    const args = ["run", ...granted, `${ROOT}src/server/main.ts`, "--port", host.split(":")[1]];
    const env = { DENO_AUDIT_PERMISSIONS: `${folder.path}/audit` };
    await using server = new Child(Deno.execPath(), args, { cwd: folder.path, env });
    const address = await server.address();
    for (const path of ["board", "metrics", "healthz"]) await (await fetch(address + path)).text();
    assertEquals((await publish(new ApiPlayer(address, "ANN"), corridor(1))).status, 201);
    await server[Symbol.asyncDispose]();
    const asked = Deno.readTextFileSync(env.DENO_AUDIT_PERMISSIONS).trim().split("\n").map((line) =>
      JSON.parse(line)
    )
      .map(({ permission, value }) => `--allow-${permission}=${value.replace(/^dist\/.*/, "dist")}`);
    assertEquals(new Set(asked), new Set(granted));
  });
});

describe("the systemd unit", () => {
  async function verify(text: string): Promise<{ code: number; output: string }> {
    using folder = tempFolder();
    Deno.writeTextFileSync(
      `${folder.path}/waka.service`,
      text.replace("/usr/local/bin/deno", Deno.execPath()),
    );
    await using check = new Child("systemd-analyze", ["verify", `${folder.path}/waka.service`]);
    const code = await check.code;
    // It also speaks of this machine's own units.
    return { code, output: check.output.split("\n").filter((line) => line.includes("waka")).join("\n") };
  }

  // A misspelt setting is only a warning, so the output must be empty too.
  if (!hasSystemd) it.skip("passes systemd-analyze verify (skipped, as that is not installed)", () => {});
  else {
    it("passes systemd-analyze verify", async () => {
      assertEquals(await verify(unit), { code: 0, output: "" });
      assertStringIncludes((await verify(unit.replace("Restart=", "Restrat="))).output, "Restrat");
    });
  }

  // Only its paths and port are changed. Its cache starts empty, as on a new machine.
  it("has a command whose permissions are enough", async () => {
    using folder = builtSite();
    const args = unit.replaceAll("\\\n", "").match(/^ExecStart=\S+ (.*)/m)![1]
      .replace("/opt/waka", `${ROOT},${folder.path}`).replaceAll("/var/lib/waka", `${folder.path}/data`)
      .replaceAll("8001", `${freePort()}`).replace("src/", `${ROOT}src/`).split(/ +/);
    const env = { DENO_DIR: `${folder.path}/cache` };
    await using server = new Child(Deno.execPath(), args, { cwd: folder.path, env });
    const ann = new ApiPlayer(await server.address(), "ANN");
    const { error } = await ann.send("POST", "mazes", { token: ann.token, initials: "ANN", replay: "{}" });
    assertEquals({ error, run: (await ann.ticket("daily")).status }, { error: "altered", run: 201 });
    assert(!server.output.includes("--allow"), server.output);
  });
});

// The shipped config stands before a real server.
itWithNginx("keeps /metrics from the public, however the path is spelt", async () => {
  using folder = builtSite();
  using prefix = tempFolder();
  await using server = serveIn(folder.path, "--port", "0");
  const upstream = await server.address();
  const address = `http://127.0.0.1:${freePort()}/`;
  await using _nginx = startNginx(prefix.path, address, [upstream, upstream]);
  const statusOf = (url: string) =>
    fetch(url).then((response) => response.text().then(() => response.status), () => 0);
  await eventually(() => statusOf(address));
  assertEquals({
    direct: await statusOf(`${upstream}metrics`),
    proxied: await statusOf(`${address}metrics`),
    encoded: await statusOf(`${address}%6detrics`),
    board: await statusOf(`${address}board`),
  }, { direct: 200, proxied: 404, encoded: 404, board: 200 });
});
