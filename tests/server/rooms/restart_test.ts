// Real server processes, which are stopped and killed in mid-game.
import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { TICKS_PER_SECOND } from "../../../src/core/shared/mod.ts";
import { ENDLESS } from "../../net/world.ts";
import { emptyLocation, flagsOf, onLocation, POSTGRES_URL } from "../database/support.ts";
import { freePort, hasNginx, startNginx } from "../nginx.ts";
import { builtSite, eventually, play, serveIn, tempFolder } from "../support.ts";

type Client = ReturnType<typeof play>;

/** Starts a game, and plays until it is past `tick`. */
async function startPair(clients: DisposableStack, address: string, tick: number): Promise<Client[]> {
  const host = clients.use(play(address, "ROOM", { mode: "create", maze: ENDLESS }));
  await eventually(() => host.view);
  const partner = clients.use(play(address, "ROOM", { mode: "join" }));
  await eventually(() => partner.view);
  for (const client of [host, partner]) client.start();
  await eventually(() => host.view!.confirmed.tick > tick);
  return [host, partner];
}

/** Waits for the pair to be cut off, counted in and playing again in their seats. Gives how many ticks they lost. */
async function ticksLost([host, partner]: Client[]): Promise<number> {
  await eventually(() => host.status.kind !== "playing");
  const before = host.view!.confirmed.tick;
  await eventually(() => host.status.kind === "playing" && host.status.countdown > 0);
  const resumedAt = host.view!.schedule!.tick;
  await eventually(() => [host, partner].every(({ view }) => view!.confirmed.tick > resumedAt));
  assertEquals(
    [host, partner].map(({ view }) => ({ seat: view!.seat, bots: view!.seats.some(({ bot }) => bot) })),
    [
      { seat: 0, bots: false },
      { seat: 1, bots: false },
    ],
  );
  return before - resumedAt;
}

async function roomsOn(address: string): Promise<number> {
  return (await (await fetch(`${address}healthz`)).json()).rooms;
}

describe("a game", () => {
  // SIGTERM saves it as it is, so not one confirmed tick is played again.
  onLocation("sqlite", "goes on after a restart", async (location) => {
    using folder = builtSite();
    const flags = ["--port", `${freePort()}`, ...flagsOf(location)];
    await using first = serveIn(folder.path, ...flags);
    using clients = new DisposableStack();
    const pair = await startPair(clients, await first.address(), 30);
    first.signal("SIGTERM");
    assertEquals(await first.code, 0);
    await using _second = serveIn(folder.path, ...flags);
    assert(await ticksLost(pair) <= 0);
  });

  const name = "passes to the other process behind nginx when its own is killed, and stays there";
  if (!POSTGRES_URL || !hasNginx) {
    it.skip(`${name} (skipped, as it needs nginx and TEST_DATABASE_URL)`, () => {});
    return;
  }
  // The game is older than five seconds, so going back to its start would fail. Then the killed one returns.
  it(name, async () => {
    await using location = await emptyLocation("postgres");
    using folder = builtSite();
    using prefix = tempFolder();
    const serve = (port: string) => serveIn(folder.path, "--port", port, ...flagsOf(location));
    await using first = serve("0");
    await using second = serve("0");
    const upstreams = await Promise.all([first.address(), second.address()]);
    const address = `http://127.0.0.1:${freePort()}/`;
    await using _nginx = startNginx(prefix.path, address, upstreams);
    using clients = new DisposableStack();
    const pair = await startPair(clients, address, 6 * TICKS_PER_SECOND);

    const owner = (await Promise.all(upstreams.map(roomsOn))).indexOf(1);
    [first, second][owner].signal("SIGKILL");
    const lost = await ticksLost(pair);
    assert(lost <= 5 * TICKS_PER_SECOND, `${lost} ticks were lost`);

    await using returned = serve(new URL(upstreams[owner]).port);
    await returned.address();
    const watcher = clients.use(play(address, "ROOM", { mode: "open", maze: ENDLESS }));
    await eventually(() => pair[0].view!.watchers === 1 && watcher.view);
    assertEquals({ returned: await roomsOn(upstreams[owner]), other: await roomsOn(upstreams[1 - owner]) }, {
      returned: 0,
      other: 1,
    });
  });
});
