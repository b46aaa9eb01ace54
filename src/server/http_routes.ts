import type { RequestListener } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
import { etag } from "hono/etag";
import { secureHeaders } from "hono/secure-headers";
import { API_PATH } from "../net/mod.ts";
import type { Api } from "./api/mod.ts";
import { boardRoute } from "./board_page/board_route.ts";
import type { Health, Monitor } from "./monitoring/mod.ts";
import type { StaticSite } from "./static_site.ts";

const SELF = "'self'";
const securityHeaders = secureHeaders({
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

/** What answers a server's plain HTTP. */
export interface HttpParts {
  readonly site: StaticSite;
  readonly api: Api;
  readonly monitor: Monitor;
  health(): Promise<Health>;
  /** The addresses that other computers can open. */
  sharedAddresses(): readonly string[];
}

/** All that a server answers over plain HTTP: the site, the API, `/board`, `/healthz` and `/metrics`. */
export function httpRoutes({ site, api, monitor, health, sharedAddresses }: HttpParts): RequestListener {
  const app = new Hono()
    .use(monitor.watch)
    // Two slashes begin a host name, so alone they are no address.
    .get("//", (context) => context.body(null, 400))
    .get("/healthz", async (context) => context.json(await health(), 200, { "Cache-Control": "no-store" }))
    .get("/metrics", (context) => monitor.scrape(context))
    .route(`/${API_PATH}`, api.routes)
    .get("*", securityHeaders)
    .route("/", boardRoute(api, sharedAddresses))
    .get("*", etag(), (context) => site.respond(context))
    .all("*", (context) => context.body(null, 405, { Allow: "GET, HEAD" }));
  // The host name is for requests that give none, as some health checks do.
  return getRequestListener(app.fetch, { hostname: "site", overrideGlobalObjects: false });
}
