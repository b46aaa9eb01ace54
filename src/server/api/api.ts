import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { API_ERRORS, API_LIMITS, type ApiRefusal, isRetryable, type ServerInfo } from "../../net/mod.ts";
import { type Database, isUnavailable } from "../database/mod.ts";
import { type FindMaze, standardBoards } from "./board_names.ts";
import type { ApiServices } from "./referee.ts";
import { Refusal } from "./refusal.ts";
import { scoreRoutes } from "./score_routes.ts";
import { Verifier } from "./verifier.ts";

/** What can be changed about the API. */
export interface ApiOptions {
  /** The time in milliseconds since 1970. */
  readonly now?: () => number;
  readonly findMaze?: FindMaze;
  readonly verifier?: Verifier;
  /** Told of each error that is not the client's doing. */
  readonly report?: (error: Error) => void;
}

const RETRY_SECONDS = 5;

function refusalFor(error: Error): Refusal {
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
  readonly #services: ApiServices;

  constructor(database: Database, options: ApiOptions = {}) {
    const { now = Date.now, findMaze = () => Promise.resolve(null), verifier = new Verifier() } = options;
    const { report = (error) => console.error(isUnavailable(error) ? error.message : error) } = options;
    this.#services = { database, now, findMaze, verifier };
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
      .use(bodyLimit({
        maxSize: API_LIMITS.bodyBytes,
        onError() {
          throw new Refusal(
            "oversized",
            `The request is too large: the limit is ${API_LIMITS.bodyBytes / 1024} KiB.`,
          );
        },
      }))
      .get("/info", (context) => context.json(this.#info()))
      .route("/", scoreRoutes(this.#services))
      .all("*", () => {
        throw new Refusal("notFound", "The API has no such route, or not for this method.");
      });
  }

  /** Ends the verifier's worker. */
  stop(): void {
    this.#services.verifier.stop();
  }

  #info(): ServerInfo {
    const now = this.#services.now();
    return {
      api: 1,
      storage: this.#services.database.kind,
      now,
      boards: standardBoards(now),
      limits: API_LIMITS,
    };
  }
}
