import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { ENDLESS } from "../net/world.ts";
import { itWithNginx, startTwoBehindNginx } from "./nginx.ts";
import { eventually, play } from "./support.ts";

const ROOMS = 24;

// A typed code only joins, so each partner gets in only if nginx sent both to the same process.
itWithNginx("spreads rooms over two servers behind nginx, and brings each pair together", async () => {
  await using site = await startTwoBehindNginx();
  const { address, upstreams, nginx } = site;
  const page = await eventually(() => fetch(address).then((response) => response.text(), () => nginx.output));
  assertStringIncludes(page, "waka-server");
  const metrics = await fetch(`${address}metrics`);
  assertEquals({ status: metrics.status, byNginx: (await metrics.text()).includes("nginx") }, {
    status: 404,
    byNginx: true,
  });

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
