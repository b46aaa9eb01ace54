import type { Context, MiddlewareHandler } from "hono";
import { matchedRoutes } from "hono/route";
import { Counter, Gauge, Histogram, Registry } from "prom-client";
import type { DatabaseState } from "../database/mod.ts";
import type { Log } from "./log.ts";

/** The answer of `/healthz`. `ok` says that games can be played, which they can without the database. */
export interface Health {
  readonly ok: true;
  /** The games' rooms and connections. The halls' are counted apart. */
  readonly rooms: number;
  readonly connections: number;
  readonly halls: number;
  readonly visitors: number;
  readonly lateTicks: number;
  readonly database: DatabaseState;
}

/** What is read afresh for each scrape. */
export interface Readings extends Health {
  /** Replays that wait for the verifier. */
  readonly verifying: number;
}

/** The library's own process metrics are left out, as they read /proc, which a host does not permit. */
const GAUGES: Record<string, [help: string, read: (readings: Readings) => number]> = {
  waka_rooms: ["Open rooms.", ({ rooms }) => rooms],
  waka_connections: ["Open WebSockets to rooms.", ({ connections }) => connections],
  waka_halls: ["Open halls.", ({ halls }) => halls],
  waka_visitors: ["Open WebSockets to halls.", ({ visitors }) => visitors],
  waka_verifier_queue: ["Replays that wait to be verified.", ({ verifying }) => verifying],
  waka_database_up: ["1 if the database answers and has room.", ({ database }) => Number(database === "ok")],
  process_resident_memory_bytes: ["Resident memory.", () => Deno.memoryUsage().rss],
  process_start_time_seconds: ["When the process started.", () => Math.round(performance.timeOrigin / 1000)],
};

/** Logs and counts each request, and gives the figures in Prometheus's format. */
export class Monitor {
  readonly #registry = new Registry();
  readonly #requests = new Counter({
    name: "waka_http_requests_total",
    help: "Requests answered. error is the code of a refusal.",
    labelNames: ["method", "route", "status", "error"],
    registers: [this.#registry],
  });
  readonly #durations = new Histogram({
    name: "waka_http_request_duration_seconds",
    help: "Time to answer a request.",
    labelNames: ["route"],
    registers: [this.#registry],
  });
  readonly #lateTicks = new Counter({
    name: "waka_late_ticks_total",
    help: "Ticks that had not begun when the next was due.",
    registers: [this.#registry],
  });
  readonly #gauges = Object.entries(GAUGES).map(([name, [help, read]]) => (
    { gauge: new Gauge({ name, help, registers: [this.#registry] }), read }
  ));

  constructor(private readonly log: Log, private readonly read: () => Promise<Readings>) {}

  /** Watches a request. Labels hold a route's pattern and never its path, so that clients cannot add series. */
  readonly watch: MiddlewareHandler = async (context, next) => {
    const stopTimer = this.#durations.startTimer();
    await next();
    const route = matchedRoutes(context).find(({ path }) => !path.endsWith("*"))?.path ?? "other";
    const { status } = context.res;
    const error = status < 400 ? undefined : await refusalCodeOf(context.res);
    const seconds = stopTimer({ route });
    const { method, path } = context.req;
    const known = /^(GET|HEAD|POST|DELETE)$/.test(method) ? method : "other";
    this.#requests.inc({ method: known, route, status, error: error ?? "" });
    // Pages poll, and a flood must not fill the log as well.
    const isRoutine = method === "GET" || method === "HEAD" || status === 405 || error === "tooMany";
    const fields = { method, path: path.slice(0, 100), status, error, ms: Math.round(1000 * seconds) };
    this.log[isRoutine ? "debug" : "info"](fields, "Request");
  };

  /** Answers `/metrics`, but not through a proxy, however the path was spelt to get past it. */
  async scrape(context: Context): Promise<Response> {
    if (context.req.header("X-Forwarded-For") !== undefined) {
      return context.text("There is no such page.\n", 404);
    }
    const readings = await this.read();
    for (const { gauge, read } of this.#gauges) gauge.set(read(readings));
    this.#lateTicks.reset();
    this.#lateTicks.inc(readings.lateTicks);
    const headers = { "Content-Type": this.#registry.contentType, "Cache-Control": "no-store" };
    return context.body(await this.#registry.metrics(), 200, headers);
  }
}

async function refusalCodeOf(response: Response): Promise<string | undefined> {
  const isJson = response.headers.get("Content-Type")?.startsWith("application/json");
  return isJson ? (await response.clone().json()).error : undefined;
}
