import { existsSync } from "node:fs";
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { it } from "@std/testing/bdd";
import shipped from "../../docs/nginx.conf" with { type: "text" };
import { ENDLESS } from "../net/world.ts";
import { builtSite, Child, eventually, LOOPBACK, play, serveIn, tempFolder } from "./support.ts";

const ROOMS = 24;
// Debian keeps nginx in a folder that is not on every user's path.
const PATH = `${Deno.env.get("PATH")}:/usr/sbin`;
// A newcomer need not install it to run the tests, but CI may not skip this one.
const canRun = Deno.env.has("CI") || PATH.split(":").some((folder) => existsSync(`${folder}/nginx`));
const itWithNginx = canRun ? it : it.skip;

function freePort(): number {
  using listener = Deno.listen(LOOPBACK);
  return listener.addr.port;
}

/** Runs nginx in a folder of its own with the shipped config, changing only its three addresses. */
function startNginx(folder: string, port: number, upstreams: string[]): Child {
  const site = shipped
    .replace("listen 80;", `listen 127.0.0.1:${port};`)
    .replace(/127\.0\.0\.1:800([12])/g, (_, number) => new URL(upstreams[number - 1]).host);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((name) =>
    `${name}_temp_path ${name};`
  );
  const main = `daemon off; pid nginx.pid; events {} http { access_log off; ${scratch.join(" ")}\n${site}}`;
  Deno.writeTextFileSync(`${folder}/nginx.conf`, main);
  return new Child("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "stderr"], { env: { PATH } });
}

// A typed code only joins, so each partner gets in only if nginx sent both to the same process.
itWithNginx("spreads rooms over two servers behind nginx, and brings each couple together", async () => {
  using folder = builtSite();
  using prefix = tempFolder();
  await using first = serveIn(folder.path, "--port", "0");
  await using second = serveIn(folder.path, "--port", "0");
  const upstreams = await Promise.all([first.address(), second.address()]);
  const port = freePort();
  const address = `http://127.0.0.1:${port}/`;
  await using nginx = startNginx(prefix.path, port, upstreams);
  const page = await eventually(() => fetch(address).then((response) => response.text(), () => nginx.output));
  assertStringIncludes(page, "waka-server");

  using clients = new DisposableStack();
  const codes = Array.from({ length: ROOMS }, (_, index) => `ROOM${index}`);
  const hosts = codes.map((code) => clients.use(play(address, code, { mode: "create", maze: ENDLESS })));
  await eventually(() => hosts.every(({ view }) => view));
  const partners = codes.map((code) => clients.use(play(address, code, { mode: "join" })));
  await eventually(() => partners.every(({ status }) => status.kind !== "connecting"));
  assertEquals(partners.map(({ view }) => view?.seat), Array(ROOMS).fill(1));
  for (const client of [...hosts, ...partners]) client.start();
  await eventually(() => partners.every(({ view }) => view!.confirmed.tick > 0));

  const loads = await Promise.all(
    upstreams.map(async (url) => (await (await fetch(`${url}healthz`)).json()).rooms),
  );
  assert(loads[0] > 0 && loads[1] > 0 && loads[0] + loads[1] === ROOMS, `${loads}`);
});
