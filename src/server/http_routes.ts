import type { IncomingMessage, ServerResponse } from "node:http";
import { Hono } from "hono";
import { etag } from "hono/etag";
import { secureHeaders } from "hono/secure-headers";
import { type SiteFiles, StaticSite } from "./static_site.ts";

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

/** All that a server answers over plain HTTP: the site and `/healthz`. */
export class Pages {
  readonly #app: Hono;
  #site = new StaticSite(new Map());

  constructor(health: () => object) {
    this.#app = new Hono()
      .get("/healthz", (context) => context.json(health(), 200, { "Cache-Control": "no-store" }))
      .get("*", guardHeaders, etag(), (context) => this.#site.respond(context));
  }

  /** Serves these files from now on. */
  publish(files: SiteFiles): void {
    this.#site = new StaticSite(files);
  }

  /** Answers one request. */
  async answer({ method, url, headers }: IncomingMessage, out: ServerResponse): Promise<void> {
    if (method !== "GET" && method !== "HEAD") return void out.writeHead(405, { Allow: "GET, HEAD" }).end();
    try {
      const init = { method, headers: headers as Record<string, string> };
      const response = await this.#app.fetch(new Request(new URL(url ?? "/", "http://site"), init));
      const body = new Uint8Array(await response.arrayBuffer());
      out.statusCode = response.status;
      out.setHeaders(response.headers).end(body);
    } catch {
      // The address or a header is none that a Request can hold.
      out.writeHead(400).end();
    }
  }
}
