import { assertEquals, assertStringIncludes, assertThrows } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { Hono } from "hono";
import { readArguments, UsageError } from "../../../src/cli/mod.ts";
import { times } from "../../../src/core/shared/mod.ts";
import { DAY_MS } from "../../../src/net/mod.ts";
import { Limiter } from "../../../src/server/api/limiter.ts";
import { clientAddress, proxiesOf, USAGE_LIMITS, usageLimitsOf } from "../../../src/server/api/mod.ts";
import { MOST_COUNTED_KEYS, WindowCounter } from "../../../src/server/api/window_counter.ts";
import { playerOf, Players } from "../../../src/server/database/mod.ts";
import { FAULT_LOG } from "../../../src/server/monitoring/mod.ts";
import { corridor, storeLink } from "../database/sharing_support.ts";
import { opened } from "../database/support.ts";
import { post, publish, startSharing } from "./sharing_support.ts";

const flags = (name: string, value: string) => readArguments([`--${name}`, value], [name]);
const trusting = (list: string) => proxiesOf(flags("trust-proxy", list));
const limited = (change: string) => ({ limits: usageLimitsOf(flags("limits", change)) });

/** The status of a request that claims to be forwarded. */
async function statusFrom(address: string, path: string, forwardedFor: string): Promise<number> {
  const response = await fetch(address + path, { headers: { "X-Forwarded-For": forwardedFor } });
  await response.body?.cancel();
  return response.status;
}

describe("the limits on requests", () => {
  // Reads and writes count together, and nobody else at the address is held up.
  it("stop one token, name the limit, and end with the minute", async () => {
    await using server = await startSharing(undefined, limited("requestsPerToken=2"));
    const ann = server.player("ANN");
    await ann.send("GET", "info");
    await ann.ticket("marathon");
    server.clock.now += 15_000;
    const response = await fetch(`${server.address}api/v1/runs`, {
      method: "POST",
      body: JSON.stringify({ board: "marathon", token: ann.token }),
    });
    assertEquals({
      status: response.status,
      wait: response.headers.get("Retry-After"),
      ...await response.json(),
    }, {
      status: 429,
      wait: "45",
      error: "tooMany",
      message: "One token may make 2 requests a minute. Try again in 45 s.",
    });
    assertEquals((await server.player("BOB").ticket("marathon")).status, 201);
    server.clock.now += 45_000;
    assertEquals((await ann.ticket("marathon")).status, 201);
  });

  // With no proxy named, a forwarded address is anyone's claim. The site and the health check are never refused.
  it("stop one address, whatever tokens and forwarded addresses it gives", async () => {
    await using server = await startSharing(undefined, limited("requestsPerAddress=2"));
    await server.player("ANN").send("GET", "info");
    assertEquals(await statusFrom(server.address, "board", "192.0.2.1"), 200);
    assertEquals(await statusFrom(server.address, "board", "192.0.2.2"), 429);
    assertStringIncludes(
      (await server.player("BOB").ticket("daily")).message,
      "One address may make 2 requests",
    );
    assertEquals(await statusFrom(server.address, "healthz", ""), 200);
  });

  // What stands before the proxy's own entry was written by the visitor.
  it("tell visitors apart behind a trusted proxy", async () => {
    const options = { ...limited("requestsPerAddress=1"), proxies: trusting("127.0.0.1") };
    await using server = await startSharing(undefined, options);
    const from = (forwardedFor: string) => statusFrom(server.address, "api/v1/info", forwardedFor);
    assertEquals({
      first: await from("192.0.2.1"),
      other: await from("192.0.2.2"),
      disguised: await from("192.0.2.3, 192.0.2.1"),
    }, { first: 200, other: 200, disguised: 429 });
  });
});

describe("the limits on stored bytes", () => {
  // A full token can still play and read, and deleting its data makes room.
  it("stop one token until it has room again", async () => {
    await using server = await startSharing(undefined, limited("bytesPerToken=300"));
    const ann = server.player("ANN");
    assertEquals((await post(ann, "links", { maze: corridor(1) })).status, 201);
    const { status, error, message } = await post(ann, "links", { maze: corridor(2) });
    assertEquals({ status, error }, { status: 413, error: "quota" });
    assertStringIncludes(message, "One token may store 300 bytes");
    assertEquals((await ann.ticket("marathon")).status, 201);
    await ann.send("DELETE", "player");
    assertEquals((await post(ann, "links", { maze: corridor(2) })).status, 201);
  });

  // Each link counts as about 470 bytes. A refused one takes nothing, and new tokens at once gain nothing.
  it("stop one address until the next day", async () => {
    await using server = await startSharing(undefined, limited("bytesPerAddress=1000"));
    const share = (initials: string, maze: unknown = corridor(1)) =>
      post(server.player(initials), "links", { maze });
    assertEquals((await share("BAD", "x".repeat(500))).status, 422);
    const answers = await Promise.all(["A", "B", "C", "D"].map((initials) => share(initials)));
    assertEquals(answers.map(({ status }) => status).sort(), [201, 201, 429, 429]);
    assertEquals((await share("E")).message, "One address may store 1000 bytes a day. Try again in 720 min.");
    server.clock.now += DAY_MS / 2;
    assertEquals((await share("E")).status, 201);
  });
});

describe("the usual limits", () => {
  // For five hours, each of 40 players hands in 24 KB every five minutes, all in the same minute. Once an hour they
  // also read a board every second. Routes that only store stand behind the real limiter, to keep the test quick.
  it("let a class of 40 behind one address play all evening", async () => {
    await using database = await opened({ kind: "memory" });
    let now = Date.UTC(2026, 11, 25, 17);
    const limiter = new Limiter(database, {
      limits: USAGE_LIMITS,
      proxies: [],
      now: () => now,
      log: FAULT_LOG,
    });
    const app = new Hono().use(limiter.byAddress, limiter.byToken).all("*", (context) => context.body(null));
    const replay = "x".repeat(24_000);
    const statuses = new Set<number>();
    const send = async (path: string, init: RequestInit) =>
      statuses.add((await app.request(path, init)).status);
    for (let minute = 0; minute < 300; minute += 5, now += 5 * 60_000) {
      for (const token of times(40, (index) => `token-of-player-${index}`)) {
        await send("/runs", { method: "POST", body: JSON.stringify({ token }) });
        await send("/scores", { method: "POST", body: JSON.stringify({ token, replay }) });
        await storeLink(database, playerOf(token), `${minute}${replay}`);
        for (let second = 0; minute % 60 === 0 && second < 60; second++) {
          await send("/boards/daily", { headers: { Authorization: `Bearer ${token}` } });
        }
      }
    }
    assertEquals([...statuses], [200]);
  });
});

describe("a ban", () => {
  // The host bans from another process, so nothing about it may be cached.
  it("stops a player from publishing at once, but not from reading or deleting", async () => {
    await using database = await opened({ kind: "memory" });
    await using server = await startSharing(database);
    const ann = server.player("ANN");
    assertEquals((await ann.ticket("marathon")).status, 201);
    await new Players(database).ban(playerOf(ann.token), 0);
    assertEquals({
      read: (await ann.send("GET", "boards/marathon")).status,
      deleted: (await ann.send("DELETE", "player")).status,
      run: (await ann.ticket("marathon")).error,
      maze: (await publish(ann, corridor(1))).error,
    }, { read: 200, deleted: 200, run: "banned", maze: "banned" });
  });
});

describe("a client's address", () => {
  // These are only texts: nothing connects to them.
  it("is the last one that a trusted proxy vouches for", () => {
    const proxies = trusting("10.0.0.0/8, ::1");
    assertEquals({
      direct: clientAddress("192.0.2.1", "192.0.2.9", proxies),
      chain: clientAddress("::1", "192.0.2.9, 192.0.2.1, 10.1.1.1", proxies),
      mapped: clientAddress("::ffff:10.0.0.1", "::ffff:192.0.2.1", proxies),
      garbled: clientAddress("10.0.0.1", "unknown", proxies),
      network: clientAddress("2001:db8:1:2:a:b:c:d", "", proxies),
    }, {
      direct: "192.0.2.1",
      chain: "192.0.2.1",
      mapped: "192.0.2.1",
      garbled: "10.0.0.1",
      network: "2001:db8:1:2::/64",
    });
  });

  // A port is not an address, though parsers take a bare number for one.
  it("is not read with mistaken flags", () => {
    for (const list of ["", "8001", "nginx", "10.0.0.0/33"]) assertThrows(() => trusting(list), UsageError);
    for (const change of ["", "toString=1", "bytesPerToken", "bytesPerToken=0"]) {
      assertThrows(() => limited(change), UsageError);
    }
  });

  // Anyone can make up tokens.
  it("is counted in bounded memory", () => {
    const counter = new WindowCounter(1000, () => 0);
    for (let key = 0; key <= MOST_COUNTED_KEYS; key++) counter.add(`${key}`, 1);
    assertEquals({ kept: counter.add("1", 1), forgotten: counter.add("0", 1) }, { kept: 2, forgotten: 1 });
  });
});
