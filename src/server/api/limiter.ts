import { Buffer } from "node:buffer";
import type { HttpBindings } from "@hono/node-server";
import type { Context, MiddlewareHandler } from "hono";
import { parseJson } from "../../core/shared/mod.ts";
import { DAY_MS } from "../../net/mod.ts";
import { type Database, playerOf, Players } from "../database/mod.ts";
import type { Log } from "../monitoring/mod.ts";
import { type AddressRange, clientAddress, isProxy } from "./client_address.ts";
import { Refusal } from "./refusal.ts";
import { bearerOf } from "./requests.ts";
import type { UsageLimits } from "./usage_limits.ts";
import { WindowCounter } from "./window_counter.ts";

/** What a limiter goes by. */
export interface LimiterOptions {
  readonly limits: UsageLimits;
  readonly proxies: AddressRange[];
  readonly now: () => number;
  readonly log: Log;
}

const MINUTE_MS = 60_000;
/** A row takes room beyond what was sent for it. */
const ROW_BYTES = 256;
/** The routes whose bodies are kept. */
const UPLOADS = /\/(scores|mazes|links)$/;

function sizeOf(bytes: number): string {
  return bytes % 2 ** 20 === 0 ? `${bytes / 2 ** 20} MiB` : `${bytes} bytes`;
}

function tokenIn(body: string): string | undefined {
  const { token } = Object(parseJson(body));
  return typeof token === "string" ? token : undefined;
}

/** Holds each token and each address to its limits, and keeps banned players out. Each process counts by itself. */
export class Limiter {
  readonly #requests: Record<"address" | "token", WindowCounter>;
  readonly #dailyBytes: WindowCounter;
  readonly #players: Players;
  #hasWarned = false;

  constructor(database: Database, private readonly options: LimiterOptions) {
    const { now } = options;
    this.#requests = { address: new WindowCounter(MINUTE_MS, now), token: new WindowCounter(MINUTE_MS, now) };
    this.#dailyBytes = new WindowCounter(DAY_MS, now);
    this.#players = new Players(database);
  }

  /** Counts a request against its address. It goes first, as it reads no body. */
  readonly byAddress: MiddlewareHandler = (context, next) => {
    this.#count(context, "address", this.#addressOf(context), this.options.limits.requestsPerAddress);
    return next();
  };

  /** Counts a request against its token, and lets it store only what fits. It goes after the body's limit. */
  readonly byToken: MiddlewareHandler = async (context, next) => {
    const isPost = context.req.method === "POST";
    const body = isPost ? await context.req.text().catch(() => "") : "";
    const token = isPost ? tokenIn(body) : bearerOf(context);
    // A route that needs a token refuses the request itself.
    if (token === undefined) return next();
    const player = playerOf(token);
    this.#count(context, "token", player, this.options.limits.requestsPerToken);
    if (!isPost) return next();

    if (await this.#players.isBanned(player)) {
      throw new Refusal(
        "banned",
        "The host has banned this player from publishing here. Games can still be played.",
      );
    }
    const bytes = Buffer.byteLength(body);
    if (UPLOADS.test(context.req.path)) await this.#checkRoom(player, bytes);
    const address = this.#addressOf(context);
    // Taken before the work and given back after, so that requests at once cannot pass the limit together.
    const total = this.#dailyBytes.add(address, bytes + ROW_BYTES);
    let isStored = false;
    try {
      const { bytesPerAddress } = this.options.limits;
      if (total > bytesPerAddress) {
        this.#refuse(context, this.#dailyBytes, `One address may store ${sizeOf(bytesPerAddress)} a day`);
      }
      await next();
      isStored = context.res.ok;
    } finally {
      if (!isStored) this.#dailyBytes.add(address, -bytes - ROW_BYTES);
    }
  };

  #addressOf(context: Context<{ Bindings: HttpBindings | undefined }>): string {
    const peer = context.env?.incoming.socket.remoteAddress ?? "";
    const forwardedFor = context.req.header("X-Forwarded-For");
    const { proxies, log } = this.options;
    if (forwardedFor && !this.#hasWarned && !isProxy(peer, proxies)) {
      this.#hasWarned = true;
      log.warn({ peer }, "X-Forwarded-For was ignored. If this is your proxy, name it with --trust-proxy");
    }
    return clientAddress(peer, forwardedFor ?? "", proxies);
  }

  #count(context: Context, by: "address" | "token", key: string, limit: number): void {
    const counter = this.#requests[by];
    const count = counter.add(key, 1);
    if (count === limit + 1) {
      this.options.log.warn({ [by === "token" ? "player" : by]: key, limit }, "Too many requests");
    }
    if (count > limit) this.#refuse(context, counter, `One ${by} may make ${limit} requests a minute`);
  }

  async #checkRoom(player: string, bytes: number): Promise<void> {
    const { bytesPerToken } = this.options.limits;
    if (await this.#players.storedBytes(player) + bytes <= bytesPerToken) return;
    throw new Refusal(
      "quota",
      `One token may store ${
        sizeOf(bytesPerToken)
      } here. Wait for old replays to expire, or delete your data.`,
    );
  }

  #refuse(context: Context, { secondsLeft }: WindowCounter, limit: string): never {
    context.header("Retry-After", `${secondsLeft}`);
    const wait = secondsLeft > 60 ? `${Math.ceil(secondsLeft / 60)} min` : `${secondsLeft} s`;
    throw new Refusal("tooMany", `${limit}. Try again in ${wait}.`);
  }
}
