import type { RequestListener } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { Hono } from "hono";
import { etag } from "hono/etag";
import { secureHeaders } from "hono/secure-headers";
import { API_PATH } from "../net/mod.ts";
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

/** All that a server answers over plain HTTP: the site, the API and `/healthz`. */
export function httpRoutes(site: StaticSite, api: Hono, health: () => Promise<object>): RequestListener {
  const app = new Hono()
    // Two slashes begin a host name, so alone they are no address.
    .get("//", (context) => context.body(null, 400))
    .get("/healthz", async (context) => context.json(await health(), 200, { "Cache-Control": "no-store" }))
    .route(`/${API_PATH}`, api)
    .get("*", securityHeaders, etag(), (context) => site.respond(context))
    .all("*", (context) => context.body(null, 405, { Allow: "GET, HEAD" }));
  // The host name is for requests that give none, as some health checks do.
  return getRequestListener(app.fetch, { hostname: "site", overrideGlobalObjects: false });
}
