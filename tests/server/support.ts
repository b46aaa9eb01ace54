import { setTimeout as delay } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import config from "../../deno.json" with { type: "json" };
import { COOP, type Coop } from "../../src/core/waka/online/coop.ts";
import { socketAddress } from "../../src/net/protocol/address.ts";
import { LIMITS } from "../../src/net/protocol/limits.ts";
import { TICK_MS } from "../../src/net/protocol/timing.ts";
import { RollbackClient } from "../../src/net/rooms/rollback_client.ts";
import type { JoinRequest } from "../../src/net/rooms/room_client.ts";
import { ArcadeServer } from "../../src/server/arcade_server.ts";

/** The project's folder. */
export const ROOT = fileURLToPath(import.meta.resolve("../../"));

/** Any free port on loopback. */
export const LOOPBACK = { hostname: "127.0.0.1", port: 0 };

/** The script of the site that `startServer` serves. */
export const SCRIPT = "console.log(1);".repeat(200);

/** Waits until `look` gives something, and fails if that takes half a minute. */
export async function eventually<T>(look: () => T | Promise<T>): Promise<NonNullable<T>> {
  for (let tries = 0; tries < 1500; tries++, await delay(20)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`Never happened: ${look}`);
}

/** A real server with a site of two files. */
export async function startServer(limits = LIMITS): Promise<ArcadeServer & AsyncDisposable> {
  const server = new ArcadeServer({ limits });
  await server.start(LOOPBACK);
  const texts = { "index.html": "<html><head></head>Hello</html>", "assets/main-1.js": SCRIPT };
  server.publish(
    new Map(Object.entries(texts).map(([path, text]) => [path, new TextEncoder().encode(text)])),
  );
  return Object.assign(server, { [Symbol.asyncDispose]: () => server.stop() });
}

/** A folder that is removed at the end of the block. */
export function tempFolder(): { path: string } & Disposable {
  const path = Deno.makeTempDirSync({ prefix: "waka-test-" });
  return { path, [Symbol.dispose]: () => Deno.removeSync(path, { recursive: true }) };
}

/** A folder with a tiny built site in its dist/. */
export function builtSite(): { path: string } & Disposable {
  const folder = tempFolder();
  Deno.mkdirSync(`${folder.path}/dist`);
  Deno.writeTextFileSync(`${folder.path}/dist/index.html`, "<head></head>Built");
  return folder;
}

/** Runs the production server in a folder, with the permissions that its task gives it. */
export function serveIn(cwd: string, ...args: string[]): Child {
  const permissions = config.tasks.serve.match(/--allow-\S+/g)!;
  return new Child(Deno.execPath(), ["run", ...permissions, `${ROOT}src/server/main.ts`, ...args], { cwd });
}

/** A ticking client on a real WebSocket, wired as a page wires it. */
export function play(
  pageUrl: string,
  code: string,
  entry: JoinRequest<Coop["setup"]>,
): RollbackClient<Coop> & Disposable {
  const client = new RollbackClient(COOP, {
    dial(events): WebSocket {
      const socket = new WebSocket(
        socketAddress(pageUrl, code),
        { headers: { Origin: new URL(pageUrl).origin } } as never,
      );
      socket.onopen = events.open;
      socket.onmessage = ({ data }) => events.text(data);
      socket.onclose = events.close;
      return socket;
    },
    now: () => performance.now(),
    fraction: Math.random,
  }, entry);
  const timer = setInterval(() => client.tick(null), TICK_MS);
  return Object.assign(client, {
    [Symbol.dispose]: () => {
      clearInterval(timer);
      client.leave();
    },
  });
}

/** A program that runs beside a test, and is stopped at the end of the block. */
export class Child {
  /** Standard output and standard error so far. */
  output = "";
  /** Its exit code. */
  readonly code: Promise<number>;
  readonly #process: Deno.ChildProcess;
  #ended = false;

  constructor(program: string, args: string[], options: Deno.CommandOptions = {}) {
    this.#process = new Deno.Command(program, {
      ...options,
      args,
      stdin: "null",
      stdout: "piped",
      stderr: "piped",
    }).spawn();
    const reading = [this.#process.stdout, this.#process.stderr].map(async (stream) => {
      for await (const text of stream.pipeThrough(new TextDecoderStream())) this.output += text;
    });
    const status = this.#process.status.finally(() => this.#ended = true);
    this.code = Promise.all([status, ...reading]).then(([{ code }]) => code);
  }

  /** The first address that it prints. */
  address(): Promise<string> {
    return eventually(() => this.output.match(/http:\S+/)?.[0]);
  }

  /** Sends it a signal. */
  signal(signal: Deno.Signal): void {
    this.#process.kill(signal);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    if (!this.#ended) this.#process.kill();
    await this.code;
  }
}
