import { setTimeout as delay } from "node:timers/promises";
import { Hono } from "hono";
import { etag } from "hono/etag";
import { secureHeaders } from "hono/secure-headers";
import { parseRoomCode, SERVER_META } from "../net/address.ts";
import { Hub, type HubHost } from "../net/hub.ts";
import type { Limits } from "../net/limits.ts";
import { type Endpoint, listen, localAddress, sharedAddresses } from "./listener.ts";
import { ownSocketsOnly } from "./origin.ts";
import { type Files, Site, withHead } from "./site.ts";
import { joinRoom } from "./sockets.ts";
import { Ticker } from "./ticker.ts";

/** How long a stopping server waits for its goodbye to be heard. */
const FAREWELL_MS = 1000;
const SELF = "'self'";
const guardHeaders = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: [SELF],
    imgSrc: [SELF, "data:", "blob:"],
    objectSrc: ["'none'"],
    baseUri: ["'none'"],
    formAction: [SELF],
    frameAncestors: [SELF],
  },
  // HTTPS is the proxy's business, and over plain HTTP browsers log an error for the other two.
  strictTransportSecurity: false,
  crossOriginOpenerPolicy: false,
  originAgentCluster: false,
});

const HUB_HOST: HubHost = {
  now: () => performance.now(),
  seed: () => crypto.getRandomValues(new Uint32Array(1))[0],
  report: (error) => console.error("A room closed after a fault:", error),
};

/** The site, the rooms and `/healthz` on one port. */
export class ArcadeServer {
  /** The address to open on this computer. */
  readonly address: string;
  readonly #shared: readonly string[];
  readonly #http: Deno.HttpServer<Deno.NetAddr>;
  readonly #abort = new AbortController();
  readonly #ticker: Ticker;
  readonly #hub: Hub;
  #site = new Site(new Map());

  /** Starts listening. `routes` go before the server's own. */
  constructor(endpoint: Endpoint, { routes = new Hono(), limits }: { routes?: Hono; limits?: Limits } = {}) {
    this.#hub = new Hub(HUB_HOST, limits);
    const app = routes
      .get("/healthz", (context) => context.json(this.health, 200, { "Cache-Control": "no-store" }))
      .get("/rooms/:code", ownSocketsOnly, (context) => {
        const code = context.req.param("code");
        // One spelling only, because a proxy routes by the text.
        if (code === parseRoomCode(code)) return joinRoom(this.#hub, code, context.req.raw);
        return context.text("A room code is four to eight capital letters or digits.\n", 404);
      })
      .get("*", guardHeaders, etag(), (context) => this.#site.respond(context));
    this.#http = listen(endpoint, this.#abort.signal, (request) => app.fetch(request));
    const bound = { ...endpoint, port: this.#http.addr.port };
    this.address = localAddress(bound);
    this.#shared = sharedAddresses(bound);
    this.#ticker = new Ticker(() => this.#hub.tick());
  }

  /** The answer of `/healthz`. */
  get health(): { ok: true; rooms: number; connections: number; lateTicks: number } {
    return { ok: true, ...this.#hub.load, lateTicks: this.#ticker.lateTicks };
  }

  /** What to tell the person who started the server. */
  get greeting(): string {
    const others = this.#shared.map((address) => `Other computers can open ${address}\n`).join("");
    const advice = "Only this computer can open it. To let others in, add --host 0.0.0.0\n";
    return `Waka Arcade is at ${this.address}\n${others || advice}`;
  }

  /** Serves these files from now on. */
  publish(files: Files): void {
    this.#site = new Site(
      withHead(files, `<meta name="${SERVER_META}" content="${this.#shared.join(" ")}">`),
    );
  }

  /** Tells every visitor, and stops. */
  async stop(): Promise<void> {
    this.#ticker.stop();
    this.#hub.stop();
    const deadline = performance.now() + FAREWELL_MS;
    while (this.#hub.load.connections > 0 && performance.now() < deadline) await delay(10);
    // A graceful shutdown would wait for as long as any visitor cared to keep a download open.
    this.#abort.abort();
    await this.#http.finished;
  }
}
