import { get } from "node:http";
import { connect, type Socket } from "node:net";
import { assert, assertEquals, assertMatch, assertStringIncludes, assertThrows } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { InputError, readArguments, UsageError } from "../../src/cli/command.ts";
import { socketAddress } from "../../src/net/protocol/address.ts";
import { LIMITS } from "../../src/net/protocol/limits.ts";
import { PROTOCOL_VERSION } from "../../src/net/protocol/messages.ts";
import { REFUSALS } from "../../src/net/protocol/refusals.ts";
import { endpointOf, localAddress, sharedAddresses } from "../../src/server/endpoint.ts";
import { ArcadeServer } from "../../src/server/arcade_server.ts";
import { readSiteFiles } from "../../src/server/static_site.ts";
import { ENDLESS, mazeOf } from "../net/world.ts";
import { eventually, LOOPBACK, play, SCRIPT, startServer, tempFolder } from "./support.ts";

const HANDSHAKE = {
  "Connection": "Upgrade",
  "Upgrade": "websocket",
  "Sec-WebSocket-Version": "13",
  "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
};

/** The status and headers for a path that is sent exactly as written. */
function ask(address: string, path: string, headers = {}): Promise<Record<string, unknown>> {
  return new Promise((resolve, reject) => {
    const request = get(address, { path, headers, agent: false }).on("error", reject);
    for (const event of ["response", "upgrade"]) {
      request.on(event, (response, socket) => {
        resolve({ status: response.statusCode, ...response.headers });
        (socket ?? response).destroy();
      });
    }
  });
}

const WHOLE_TEXT = 0x81;
const FIRST_PART = 0x01;
const NEXT_PART = 0x00;
const PING = 0x89;
const PONG = 0x8a;

/** A WebSocket frame with a short text. */
function frame(kind: number, text: string): Uint8Array {
  return Uint8Array.of(kind, 0x80 + text.length, 0, 0, 0, 0, ...new TextEncoder().encode(text));
}

/** A connection to a room that reads and answers nothing by itself, as no WebSocket class allows. */
async function rawSocket(address: string): Promise<Socket> {
  const { host, hostname, port } = new URL(address);
  const socket = connect(Number(port), hostname).on("error", () => {});
  const headers = Object.entries({ ...HANDSHAKE, Host: host }).map((pair) => `${pair.join(": ")}\r\n`);
  socket.write(`GET /rooms/ABCD HTTP/1.1\r\n${headers.join("")}\r\n`);
  return await new Promise((resolve) => socket.once("data", () => resolve(socket.pause())));
}

describe("the site", () => {
  // The mark tells the page that there is a server, and that on loopback nobody can be invited.
  it("marks its page, and guards it with a content security policy", async () => {
    await using server = await startServer();
    const response = await fetch(`${server.address}?room=ABCD`);
    assertEquals(
      await response.text(),
      '<html><head><meta name="waka-server" content=""></head>Hello</html>',
    );
    assertMatch(response.headers.get("Content-Security-Policy")!, /^default-src 'self';(?!.*unsafe)/);
    assertEquals(response.headers.get("X-Content-Type-Options"), "nosniff");
  });

  // Assets are named by their content, and all else is revalidated.
  it("is compressed and cached", async () => {
    await using server = await startServer();
    const zipped = await ask(server.address, "/assets/main-1.js", { "Accept-Encoding": "br, gzip" });
    const plain = await ask(server.address, "/assets/main-1.js", { "Accept-Encoding": "gzip;q=0" });
    assertEquals({ zipped: zipped["content-encoding"], plain: plain["content-encoding"] }, {
      zipped: "gzip",
      plain: undefined,
    });
    assertStringIncludes(`${zipped["cache-control"]}`, "immutable");
    assertEquals(await (await fetch(`${server.address}assets/main-1.js`)).text(), SCRIPT);
    const page = await ask(server.address, "/");
    const again = await ask(server.address, "/", { "If-None-Match": page.etag });
    assertEquals({ cacheControl: page["cache-control"], revalidated: again.status }, {
      cacheControl: "no-cache",
      revalidated: 304,
    });
  });

  // The project's own files lie just outside the site.
  it("has nothing but the built files", async () => {
    await using server = await startServer();
    for (
      const path of [
        "/deno.json",
        "/../deno.json",
        "/assets/..%2f..%2fdeno.json",
        "/assets/",
        "/%",
        "/dev/news",
      ]
    ) {
      assertEquals((await ask(server.address, path)).status, 404, path);
    }
  });

  // Nothing can be written, and an address that is none does not bring the server down.
  it("answers GET and HEAD alone", async () => {
    await using server = await startServer();
    const statusOf = async (method: string): Promise<number> => {
      const response = await fetch(server.address, { method });
      assertEquals(await response.text(), "");
      return response.status;
    };
    assertEquals((await ask(server.address, "//")).status, 400);
    assertEquals({ head: await statusOf("HEAD"), put: await statusOf("PUT") }, { head: 200, put: 405 });
  });

  // A link in dist/ could lead anywhere.
  it("is read without links and hidden files", () => {
    using folder = tempFolder();
    Deno.mkdirSync(`${folder.path}/maps`);
    for (const name of ["maps/a.txt", ".env"]) Deno.writeTextFileSync(`${folder.path}/${name}`, "");
    Deno.symlinkSync(`${folder.path}/.env`, `${folder.path}/link`);
    assertEquals([...readSiteFiles(folder.path).keys()], ["maps/a.txt"]);
  });
});

describe("rooms on real sockets", () => {
  // The server then stops, and both are told.
  it("play a game to its result", async () => {
    const server = await startServer();
    using host = play(server.address, "ABCD", { mode: "create", maze: mazeOf(".pm.") });
    await eventually(() => host.view);
    using partner = play(server.address, "ABCD", { mode: "join" });
    await eventually(() => partner.view);
    for (const client of [host, partner]) client.start();
    assertEquals((await eventually(() => partner.view?.result)).scores, [10, 10]);
    const { ok, rooms, connections } = await (await fetch(`${server.address}healthz`)).json();
    assertEquals({ ok, rooms, connections }, { ok: true, rooms: 1, connections: 2 });
    await server.stop();
    await eventually(() => host.status.kind === "gone");
    assertEquals(host.status, { kind: "gone", message: REFUSALS.stopping, retrying: false });
  });

  // Another port is another origin, and so is the `null` of a sandboxed frame.
  it("refuse a page from another origin", async () => {
    await using server = await startServer();
    const statusOf = async (headers: object, path = "/rooms/ABCD"): Promise<unknown> =>
      (await ask(server.address, path, { ...HANDSHAKE, ...headers })).status;
    for (const Origin of ["http://other.example", "http://127.0.0.1:1", "null"]) {
      assertEquals(await statusOf({ Origin }), 403);
    }
    assertEquals(await statusOf({ Origin: new URL(server.address).origin }), 101);
    assertEquals(
      await statusOf({ Origin: "https://arcade.example", "X-Forwarded-Host": "arcade.example" }),
      101,
    );
    assertEquals(await statusOf({}, "/rooms/no"), 404);
    assertEquals((await ask(server.address, "/rooms/ABCD")).status, 404);
  });

  // The reason is in the close frame as well as in a message.
  it("close a connection that sends too much, with the reason", async () => {
    await using server = await startServer();
    const socket = new WebSocket(socketAddress(server.address, "ABCD"));
    socket.onopen = () => socket.send("x".repeat(LIMITS.helloLength + 1));
    const { code, reason } = await new Promise<CloseEvent>((resolve) => socket.onclose = resolve);
    assertEquals({ code, reason }, { code: 4000, reason: "oversized" });
  });

  // The message comes in parts and never ends, so it must be refused before it is whole.
  it("never gather a message past the limit", async () => {
    await using server = await startServer();
    const socket = await rawSocket(server.address);
    let answer = "";
    socket.on("data", (bytes) => answer += bytes).resume();
    for (let part = 0; part < 1000; part++) {
      socket.write(frame(part === 0 ? FIRST_PART : NEXT_PART, "x".repeat(100)));
    }
    await eventually(() => answer.includes("oversized"));
    await eventually(() => server.health.connections === 0);
  });

  // These are no messages, so the limit on messages does not count them. One ping is answered, and the room goes on.
  it("close a connection that floods with pings or pongs, with the reason", async () => {
    await using server = await startServer({ ...LIMITS, helloMs: Infinity, heartbeatMs: 600_000 });
    using host = play(server.address, "ABCD", { mode: "create", maze: ENDLESS });
    await eventually(() => host.view);
    for (const kind of [PING, PONG]) {
      const socket = await rawSocket(server.address);
      const flood = () =>
        Array.from({ length: LIMITS.controlFrames + 1 }, () => socket.write(frame(kind, "")));
      let answer = "";
      socket.on("data", (bytes) => answer += bytes).resume();
      socket.write(frame(PING, "echo"));
      await eventually(() => answer.includes("echo"));
      flood();
      await eventually(() => answer.includes("flooding"));
      flood();
      await eventually(() => server.health.connections === 1);
      socket.destroy();
    }
    assertEquals(host.status.kind, "lobby");
  });

  // A computer that loses power closes nothing, and its seat must still lapse.
  it("cut off a connection that answers no ping, and keep one that does", async () => {
    await using server = await startServer({ ...LIMITS, heartbeatMs: 500, helloMs: Infinity });
    using host = play(server.address, "ABCD", { mode: "create", maze: ENDLESS });
    await eventually(() => host.view);
    const socket = await rawSocket(server.address);
    assertEquals(server.health.connections, 2);
    await eventually(() => server.health.connections === 1);
    assertEquals(host.status.kind, "lobby");
    socket.destroy();
  });

  // This partner never reads, and snapshots of a huge maze fill the system's buffers and then the queue.
  it("drop a reader whose queue is full", async () => {
    await using server = await startServer({ ...LIMITS, messageBurst: Infinity });
    const maze = mazeOf(`p${"g".repeat(256)}`.padEnd(1000, ".").match(/.{100}/g)!.join(" "));
    using host = play(server.address, "ABCD", { mode: "create", maze });
    await eventually(() => host.view);
    const reader = await rawSocket(server.address);
    const say = (message: object): boolean => reader.write(frame(WHOLE_TEXT, JSON.stringify(message)));
    say({
      type: "hello",
      version: PROTOCOL_VERSION,
      token: "x".repeat(16),
      away: false,
      entry: { mode: "join" },
    });
    await eventually(() => host.view?.seats[1].presence === "here");
    await eventually(() => {
      for (let i = 0; i < 10; i++) say({ type: "mend" });
      return host.view?.seats[1].presence === "gone";
    });
    assertEquals({ status: host.status.kind, destroyed: reader.destroyed }, {
      status: "lobby",
      destroyed: false,
    });
    reader.destroy();
  });

  // A typed code never makes a room.
  it("say that a code is wrong", async () => {
    await using server = await startServer();
    using host = play(server.address, "ABCD", { mode: "open", maze: ENDLESS });
    using lost = play(server.address, "ABCE", { mode: "join" });
    await eventually(() => host.view && lost.status.kind === "refused");
    assertEquals(lost.status, { kind: "refused", reason: "noRoom", message: REFUSALS.noRoom });
  });
});

describe("listening", () => {
  const endpoint = (...args: string[]): unknown => endpointOf(readArguments(args, ["host", "port"]));

  // Deno itself would bind every interface.
  it("is on loopback unless told, and refuses flags that make no sense", () => {
    assertEquals(endpoint(), { hostname: "127.0.0.1", port: 8000 });
    assertEquals(endpoint("--host", "[::1]", "--port", "1"), { hostname: "::1", port: 1 });
    assertThrows(() => endpoint("--port", "70000"), UsageError, "--port");
    assertThrows(() => endpoint("--host", '"><b>'), UsageError, "--host");
    assertThrows(() => endpoint("8080"), UsageError, "8080");
  });

  // Loopback and self-assigned addresses reach nobody, and no other is ranked by its name.
  it("shares the addresses that other computers can use", () => {
    const interfaces = () =>
      [["lo", "127.0.0.1"], ["docker0", "172.17.0.1"], ["eth1", "169.254.3.3"], ["wlan0", "192.168.1.5"]]
        .map(([name, address]) => ({ name, address, family: "IPv4" as const }));
    const shared = (hostname: string): string[] => sharedAddresses({ hostname, port: 80 }, interfaces);
    assertEquals(shared("0.0.0.0"), ["http://172.17.0.1:80/", "http://192.168.1.5:80/"]);
    assertEquals({ lan: shared("10.0.0.2"), localhost: shared("localhost"), ipv6Loopback: shared("::1") }, {
      lan: ["http://10.0.0.2:80/"],
      localhost: [],
      ipv6Loopback: [],
    });
    assertEquals(localAddress({ hostname: "0.0.0.0", port: 80 }), "http://127.0.0.1:80/");
  });

  // The message names the port and the way out.
  it("says that a port is in use", async () => {
    await using server = await startServer();
    const port = Number(new URL(server.address).port);
    const error = await new ArcadeServer().start({ ...LOOPBACK, port }).catch((error) => error);
    assert(error instanceof InputError);
    assertMatch(error.message, new RegExp(`^Port ${port} is already in use.*--port`));
  });
});
