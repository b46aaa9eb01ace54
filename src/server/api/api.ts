import { type Context, Hono, type MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import type { NamedMaze } from "../../core/waka/mod.ts";
import { API_ERRORS, API_LIMITS, type ApiRefusal, isRetryable, type ServerInfo } from "../../net/mod.ts";
import { type Database, isUnavailable } from "../database/mod.ts";
import { FAULT_LOG, type Log } from "../monitoring/mod.ts";
import { type FindMaze, standardBoards } from "./board_names.ts";
import type { AddressRange } from "./client_address.ts";
import { expireReplays, EXPIRY_INTERVAL_MS } from "./expiry.ts";
import { Limiter } from "./limiter.ts";
import { linkRoutes } from "./link_routes.ts";
import { MazeCatalogue } from "./maze_catalogue.ts";
import { mazeRoutes } from "./maze_routes.ts";
import type { ApiServices } from "./referee.ts";
import { Refusal } from "./refusal.ts";
import { scoreRoutes } from "./score_routes.ts";
import { USAGE_LIMITS, type UsageLimits } from "./usage_limits.ts";
import { Verifier } from "./verifier.ts";

/** What can be changed about the API. */
export interface ApiOptions {
  /** The time in milliseconds since 1970. */
  readonly now?: () => number;
  /** Stands in for the featured and published mazes. */
  readonly findMaze?: FindMaze;
  /** The maze that the host has chosen for everyone. */
  readonly featured?: NamedMaze;
  readonly limits?: UsageLimits;
  /** The proxies whose X-Forwarded-For is believed. */
  readonly proxies?: AddressRange[];
  readonly verifier?: Verifier;
  /** Told of each error that is not the client's doing. */
  readonly report?: (error: Error) => void;
}

const RETRY_SECONDS = 5;

/** What a client is told of any error. */
export function refusalFor(error: Error): Refusal {
  if (error instanceof Refusal) return error;
  if (!isUnavailable(error)) {
    return new Refusal("fault", "The server failed at this request. Try again later.");
  }
  const cause = error.state === "full" ? "The server's disk is full" : "The server cannot reach its database";
  return new Refusal("storageDown", `${cause}. Games go on; try this again later.`);
}

function answer(context: Context, { code, message }: Refusal): Response {
  const status = API_ERRORS[code];
  if (isRetryable(status) && !context.res.headers.has("Retry-After")) {
    context.header("Retry-After", `${RETRY_SECONDS}`);
  }
  return context.json({ error: code, message } satisfies ApiRefusal, status);
}

/** The HTTP API, as docs/api.md describes it. */
export class Api {
  /** The routes, to be mounted at `API_PATH`. */
  readonly routes: Hono;
  /** What the routes share, for other pages that show the same data. */
  readonly services: ApiServices;
  /** Counts a request for such a page against its address. */
  readonly limitByAddress: MiddlewareHandler;
  /** Reports an error that is not the client's doing. */
  readonly report: (error: Error) => void;
  readonly #limits: UsageLimits;
  readonly #expiryTimer: ReturnType<typeof setInterval>;
  #expiring: Promise<void>;

  constructor(database: Database, options: ApiOptions = {}, log: Log = FAULT_LOG) {
    const { now = Date.now, verifier = new Verifier(), limits = USAGE_LIMITS, proxies = [] } = options;
    const catalogue = new MazeCatalogue(database, options.featured);
    const { findMaze = async (id: string) => (await catalogue.find(id))?.maze ?? null } = options;
    const {
      report = (err) => log.error({ err: isUnavailable(err) ? err.message : err }, "A request failed"),
    } = options;
    this.services = { database, now, findMaze, verifier, catalogue };
    this.report = report;
    this.#limits = limits;
    const limiter = new Limiter(database, { limits, proxies, now, log });
    this.limitByAddress = limiter.byAddress;
    const expire = () => expireReplays(database, now(), log);
    // Also at once, as a club's server may never run for a whole interval.
    this.#expiring = expire();
    this.#expiryTimer = setInterval(() => this.#expiring = this.#expiring.then(expire), EXPIRY_INTERVAL_MS);
    this.routes = new Hono()
      .onError((error, context) => {
        if (!(error instanceof Refusal)) report(error);
        return answer(context, refusalFor(error));
      })
      .use((context, next) => {
        context.header("Cache-Control", "no-store");
        context.header("X-Content-Type-Options", "nosniff");
        // `bodyLimit` copies a request of unstated length, which it cannot do to the Node adapter's stand-in.
        const { url, method, headers, body } = context.req.raw;
        if (body) context.req.raw = new Request(url, { method, headers, body });
        return next();
      })
      .use(limiter.byAddress)
      .use(bodyLimit({
        maxSize: API_LIMITS.bodyBytes,
        onError() {
          throw new Refusal(
            "oversized",
            `The request is too large: the limit is ${API_LIMITS.bodyBytes / 1024} KiB.`,
          );
        },
      }))
      .use(limiter.byToken)
      .get("/info", (context) => context.json(this.#info()))
      .route("/", scoreRoutes(this.services))
      .route("/", mazeRoutes(this.services))
      .route("/", linkRoutes(this.services))
      .all("*", () => {
        throw new Refusal("notFound", "The API has no such route, or not for this method.");
      });
  }

  /** Ends the verifier's worker, and the expiry of replays. */
  async stop(): Promise<void> {
    this.services.verifier.stop();
    clearInterval(this.#expiryTimer);
    await this.#expiring;
  }

  #info(): ServerInfo {
    const now = this.services.now();
    const { featured } = this.services.catalogue;
    const first = featured &&
      { board: featured.board, title: `Featured: ${featured.title}`, order: "time" } as const;
    return {
      api: 1,
      storage: this.services.database.kind,
      now,
      boards: [...first ? [first] : [], ...standardBoards(now)],
      limits: { ...API_LIMITS, ...this.#limits },
      featured,
    };
  }
}
