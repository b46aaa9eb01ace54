import * as v from "valibot";
import { parseJson, printable } from "../../../core/shared/mod.ts";
import { API_PATH, isRetryable } from "../../../net/mod.ts";

const TIMEOUT_MS = 15_000;
const RefusalSchema = v.object({ error: v.string(), message: v.string() });

/** Why a request came to nothing. */
export interface Failure {
  readonly ok: false;
  /** The server's code, or `unreachable`. */
  readonly error: string;
  readonly message: string;
  /** The least wait before the request may be sent again, or null if that is of no use. */
  readonly retryMs: number | null;
}

/** What a request came to. */
export type Answer<T> = { readonly ok: true; readonly value: T } | Failure;

/** Makes an HTTP request to an address that is relative to the page. */
export type Fetch = (address: string, init: RequestInit) => Promise<Response>;

const UNREACHABLE: Failure = {
  ok: false,
  error: "unreachable",
  message: "The server cannot be reached.",
  retryMs: 0,
};

/** Calls the server's HTTP API. It never throws. */
export class ApiClient {
  constructor(private readonly fetch: Fetch) {}

  /** Reads something. With a `token`, the answer marks what is that player's. */
  get<T>(path: string, token?: string): Promise<Answer<T>> {
    return this.#request(path, { headers: token ? { Authorization: `Bearer ${token}` } : {} });
  }

  /** Sends JSON. */
  post<T>(path: string, body: object): Promise<Answer<T>> {
    const headers = { "Content-Type": "application/json" };
    return this.#request(path, { method: "POST", headers, body: JSON.stringify(body) });
  }

  /** Deletes something of a player's. */
  delete<T>(path: string, token: string): Promise<Answer<T>> {
    return this.#request(path, { method: "DELETE", headers: { Authorization: `Bearer ${token}` } });
  }

  async #request<T>(path: string, init: RequestInit): Promise<Answer<T>> {
    try {
      const signal = AbortSignal.timeout(TIMEOUT_MS);
      const response = await this.fetch(API_PATH + path, { ...init, signal, cache: "no-store" });
      const data = parseJson(await response.text());
      if (response.ok && typeof data === "object" && data !== null) return { ok: true, value: data as T };
      // A proxy's error page, or a Wi-Fi's sign-in page, says nothing about the request.
      if (!v.is(RefusalSchema, data)) return UNREACHABLE;
      const retryMs = isRetryable(response.status)
        ? 1000 * (Number(response.headers.get("Retry-After")) || 0)
        : null;
      return { ok: false, error: data.error, message: printable(data.message), retryMs };
    } catch {
      return UNREACHABLE;
    }
  }
}

const FIRST_WAIT_MS = 2000;
const LONGEST_WAIT_MS = 30_000;

/** Spaces out the tries at a request that keeps failing. */
export class Backoff {
  #failures = 0;
  #untilMs = 0;

  constructor(private readonly now: () => number) {}

  /** Whether it is too soon for another try. */
  get waiting(): boolean {
    return this.now() < this.#untilMs;
  }

  /** Doubles the wait, up to half a minute, or waits as long as the server asks. */
  fail({ retryMs }: Failure): void {
    const waitMs = Math.min(FIRST_WAIT_MS * 2 ** this.#failures++, LONGEST_WAIT_MS);
    this.#untilMs = this.now() + Math.max(waitMs, retryMs ?? LONGEST_WAIT_MS);
  }

  /** Allows a try at once. */
  reset(): void {
    this.#failures = this.#untilMs = 0;
  }
}
