import { Hono } from "hono";
import { etag } from "hono/etag";
import { secureHeaders } from "hono/secure-headers";
import { SERVER_META } from "../net/address.ts";
import { type Endpoint, listen, localAddress, sharedAddresses } from "./listener.ts";
import { type Files, Site, withHead } from "./site.ts";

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

/** The site, the rooms and `/healthz` on one port. */
export class ArcadeServer {
  /** The address to open on this computer. */
  readonly address: string;
  readonly #shared: readonly string[];
  readonly #http: Deno.HttpServer<Deno.NetAddr>;
  #site = new Site(new Map());

  /** Starts listening. `routes` go before the server's own. */
  constructor(endpoint: Endpoint, routes = new Hono()) {
    const app = routes
      .get("/healthz", (context) => context.json({ ok: true }, 200, { "Cache-Control": "no-store" }))
      .get("*", guardHeaders, etag(), (context) => this.#site.respond(context));
    this.#http = listen(endpoint, (request) => app.fetch(request));
    const bound = { ...endpoint, port: this.#http.addr.port };
    this.address = localAddress(bound);
    this.#shared = sharedAddresses(bound);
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
    await this.#http.shutdown();
  }
}
