import type { Buffer } from "node:buffer";
import { type IncomingMessage, STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import "./ws_settings.ts";
// @ts-types="@types/ws"
import { WebSocket, WebSocketServer } from "ws";
import { LIMITS, type Limits, type RefusalReason, REFUSED_CLOSE, type RoomManager } from "../net/mod.ts";

/** The reasons for the close codes that `ws` chooses by itself. */
const REASONS: Readonly<Record<number, RefusalReason>> = {
  1002: "malformed",
  1007: "malformed",
  1008: "oversized",
  1009: "oversized",
};

/** One open WebSocket, which never closes for a fault without saying why. */
export class ServerSocket extends WebSocket {
  override close(code?: number, reason: string | Buffer = REASONS[code ?? 0]): void {
    super.close(code, reason);
  }
}

/** Takes over a new WebSocket. */
export type SocketHandler = (socket: ServerSocket) => void;

/**
 * Gives the handler for a path, or null if the path has none. A promise holds the request, and
 * if it gives null, the path is another process's.
 */
export type SocketRoutes = (path: string) => SocketHandler | Promise<SocketHandler | null> | null;

/** A message over this is refused by its header, unread. The room manager explains smaller excesses in words. */
const MAX_MESSAGE_BYTES = 2 * LIMITS.helloLength;

/**
 * Whether a request comes from our own page. Programs send no Origin and are let in. A page cannot
 * forge X-Forwarded-Host, as browsers let it set no header on a WebSocket.
 */
function isOwnOrigin({ headers }: IncomingMessage): boolean {
  if (headers.origin === undefined) return true;
  const host = URL.parse(headers.origin)?.host;
  return [headers.host, headers["x-forwarded-host"]].some((own) =>
    host && own?.toString().toLowerCase() === host
  );
}

function reject(stream: Duplex, status: number, text: string): void {
  stream.end(
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n${text}\n`,
    () => stream.destroy(),
  );
}

/** Cuts off a socket that leaves the protocol's own ping unanswered. Browsers answer even for a sleeping tab. */
function dropIfDead(socket: ServerSocket, heartbeatMs: number): void {
  let answered = true;
  const timer = setInterval(() => {
    if (answered) socket.ping();
    else socket.terminate();
    answered = false;
  }, heartbeatMs);
  socket.on("pong", () => answered = true).on("close", () => clearInterval(timer));
}

/** Answers the protocol's own pings, and holds them and pongs to their limit, as the room manager never sees either. */
function meterControlFrames(socket: ServerSocket, { controlFrames, heartbeatMs }: Limits): void {
  let count = 0;
  let sinceMs = performance.now();
  const admit = (): boolean => {
    if (performance.now() - sinceMs > heartbeatMs) {
      count = 0;
      sinceMs = performance.now();
    }
    if (++count <= controlFrames) return true;
    if (socket.readyState === socket.OPEN) socket.close(REFUSED_CLOSE, "flooding" satisfies RefusalReason);
    // It has had its reason and time to stop, and would otherwise be read for as long as the close may take.
    else if (count > 2 * controlFrames) socket.terminate();
    return false;
  };
  socket.on("ping", (data) => admit() && socket.pong(data)).on("pong", admit);
}

/** Joins a WebSocket to the room `code`. */
export function joinRoom(manager: RoomManager, code: string, socket: ServerSocket): void {
  const connection = manager.connect(code, socket);
  socket.on("message", (data, isBinary) => connection.receive(isBinary ? data : data.toString()));
  socket.on("close", connection.closed);
}

/**
 * A server's WebSockets. They run on `ws`, because Deno's own gather a message of any size before
 * anyone can refuse it, which would let one connection use up the memory of every room.
 */
export class WebSocketHost {
  readonly #server = new WebSocketServer({
    noServer: true,
    maxPayload: MAX_MESSAGE_BYTES,
    WebSocket: ServerSocket,
    // Left to itself, `ws` cuts off a burst of pings with no reason given.
    autoPong: false,
  });

  constructor(private readonly routes: SocketRoutes, private readonly limits: Limits) {}

  /** Answers a request for a WebSocket. */
  async upgrade(request: IncomingMessage, stream: Duplex, head: Buffer): Promise<void> {
    stream.on("error", () => stream.destroy());
    if (!isOwnOrigin(request)) return reject(stream, 403, "Only this server's own page may connect.");
    const route = this.routes(request.url?.split("?")[0] ?? "");
    if (!route) {
      return reject(stream, 404, "A room is at rooms/CODE: four to eight capital letters or digits.");
    }
    const accept = await route;
    // nginx then tries the next process, and a page dials again.
    if (!accept) return reject(stream, 503, "This process cannot take that room now.");
    this.#server.handleUpgrade(request, stream, head, (socket) => {
      // After an error, `ws` closes the connection itself with the fitting code.
      socket.on("error", () => {});
      dropIfDead(socket, this.limits.heartbeatMs);
      meterControlFrames(socket, this.limits);
      accept(socket);
    });
  }

  /** Cuts off all that are left. */
  stop(): void {
    for (const socket of this.#server.clients) socket.terminate();
  }
}
