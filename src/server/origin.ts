import type { MiddlewareHandler } from "hono";

/**
 * Lets a request through only if it asks for a WebSocket and comes from our own page. Programs send no
 * Origin and are let in. A page cannot forge X-Forwarded-Host, as browsers let it set no header here.
 */
export const ownSocketsOnly: MiddlewareHandler = async (context, next) => {
  const header = (name: string): string | undefined => context.req.header(name)?.toLowerCase();
  const origin = header("Origin");
  const hosts = [header("Host"), header("X-Forwarded-Host")];
  if (origin !== undefined && !hosts.includes(URL.parse(origin)?.host ?? "no host")) {
    return context.text("Only this server's own page may connect.\n", 403);
  }
  const isHandshake = header("Upgrade") === "websocket" && header("Sec-WebSocket-Key") !== undefined &&
    /(^|,)\s*upgrade\s*(,|$)/.test(header("Connection") ?? "");
  if (!isHandshake) return context.text("This address takes a WebSocket.\n", 426);
  await next();
};
