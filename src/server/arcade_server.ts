import { createServer } from "node:http";
import { setTimeout as delay } from "node:timers/promises";
import { HALL_CODES, LIMITS, type Limits, parseRoomCode, SERVER_META } from "../net/mod.ts";
import { Api, type ApiOptions } from "./api/mod.ts";
import { withBoardFiles } from "./board_page/board_route.ts";
import { type Database, openDatabase } from "./database/mod.ts";
import { type Endpoint, listen, localAddress, sharedAddresses } from "./endpoint.ts";
import { httpRoutes } from "./http_routes.ts";
import { FAULT_LOG, type Health, type Log, Monitor } from "./monitoring/mod.ts";
import { RoomService } from "./rooms/mod.ts";
import { type SiteFiles, StaticSite, withHead } from "./static_site.ts";
import { Ticker } from "./ticker.ts";
import { joinRoom, type ServerSocket, type SocketRoutes, WebSocketHost } from "./websockets.ts";

/** A server's options. */
export interface ServerOptions {
  readonly limits?: Limits;
  /** WebSockets other than the rooms'. */
  readonly routes?: SocketRoutes;
  /** Whoever opened it closes it. Without one, the server keeps its data in memory. */
  readonly database?: Database;
  readonly api?: ApiOptions;
  readonly log?: Log;
}

/** How long a stopping server waits for its clients to disconnect. */
const SHUTDOWN_MS = 1000;

/** The site, the rooms, the API and `/healthz` on one port. */
export class ArcadeServer {
  readonly #rooms: RoomService;
  readonly #sockets: WebSocketHost;
  readonly #site = new StaticSite();
  readonly #http = createServer();
  readonly #log: Log;
  #api: Api | null = null;
  #ownDatabase: Database | null = null;
  #ticker: Ticker | null = null;
  #address = "";
  #sharedAddresses: readonly string[] = [];

  constructor(private readonly options: ServerOptions = {}) {
    const { limits = LIMITS, routes, log = FAULT_LOG } = options;
    this.#log = log;
    this.#rooms = new RoomService(
      limits,
      (message, err) => log[err ? "error" : "warn"]({ err }, message),
    );
    this.#sockets = new WebSocketHost((path) => {
      // One spelling only, because a proxy routes by the text.
      const text = path.slice("/rooms/".length);
      const code = HALL_CODES.test(text) ? text : parseRoomCode(text);
      if (!code || path !== `/rooms/${code}`) return routes?.(path) ?? null;
      const join = (socket: ServerSocket) => {
        log.info({ room: code }, "Connection opened");
        socket.on("close", (status) => log.info({ room: code, status }, "Connection closed"));
        joinRoom(this.#rooms.manager, code, socket);
      };
      return this.#rooms.open(code).then((isOurs) => isOurs ? join : null);
    }, limits);
    this.#http.on("upgrade", (request, stream, head) => this.#sockets.upgrade(request, stream, head));
  }

  /** The address to open on this computer, once it listens. */
  get address(): string {
    return this.#address;
  }

  /** The answer of `/healthz`, but for the database's state. */
  get health(): Omit<Health, "database"> {
    const all = this.#rooms.manager.load;
    const halls = this.#rooms.manager.loadAt(HALL_CODES);
    return {
      ok: true,
      rooms: all.rooms - halls.rooms,
      connections: all.connections - halls.connections,
      halls: halls.rooms,
      visitors: halls.connections,
      lateTicks: this.#ticker?.lateTicks ?? 0,
    };
  }

  /** What to tell the person who started the server. */
  get greeting(): string {
    const others = this.#sharedAddresses.map((address) => `Other computers can open ${address}\n`).join("");
    const advice = "Only this computer can open it. To let others in, add --host 0.0.0.0\n";
    return `Waka Arcade is at ${this.address}\n${others || advice}`;
  }

  /**
   * Starts listening.
   *
   * @throws {InputError} If the port is in use, or the address is not this computer's.
   */
  async start(endpoint: Endpoint): Promise<void> {
    const database = this.options.database ?? (this.#ownDatabase = await openDatabase({ kind: "memory" }));
    this.#rooms.start(database);
    const api = new Api(database, this.options.api, this.#log);
    this.#api = api;
    const health = async () => ({ ...this.health, database: await database.health() });
    const readings = async () => ({ ...await health(), verifying: api.services.verifier.waiting });
    const monitor = new Monitor(this.#log, readings);
    const parts = { site: this.#site, api, monitor, health, sharedAddresses: () => this.#sharedAddresses };
    this.#http.on("request", httpRoutes(parts));
    const bound = { ...endpoint, port: await listen(this.#http, endpoint) };
    // Failing to accept one connection, as when file handles run out, must not end the rooms.
    this.#http.on("error", (err) => this.#log.error({ err }, "A connection could not be accepted"));
    this.#address = localAddress(bound);
    this.#sharedAddresses = sharedAddresses(bound);
    this.#ticker = new Ticker(() => this.#rooms.tick());
  }

  /** Serves these files from now on. Call it after `start`, which finds the addresses that the page is told. */
  publish(files: SiteFiles): void {
    const tag = `<meta name="${SERVER_META}" content="${this.#sharedAddresses.join(" ")}">`;
    this.#site.publish(withBoardFiles(withHead(files, tag)));
  }

  /** Saves the rooms, disconnects every client, and stops. */
  async stop(): Promise<void> {
    this.#http.close();
    this.#ticker?.stop();
    await this.#rooms.stop();
    const deadline = performance.now() + SHUTDOWN_MS;
    while (this.#rooms.manager.load.connections > 0 && performance.now() < deadline) await delay(10);
    this.#sockets.stop();
    this.#http.closeAllConnections();
    await this.#api?.stop();
    await this.#ownDatabase?.close();
  }
}
