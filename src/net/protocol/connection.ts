import type { GenericSchema } from "valibot";
import { decode, type Hello, RefusedSchema, type RoomRequest } from "./messages.ts";
import { REFUSALS } from "./refusals.ts";
import { PING_EVERY_MS } from "./timing.ts";

/** What to call as things happen to a client's connection. */
export interface TransportEvents {
  open(): void;
  text(text: string): void;
  close(): void;
}

/** The client's end of one connection. A WebSocket fits. */
export interface Transport {
  send(text: string): void;
  close(): void;
}

/** A client's network, clock and random numbers. */
export interface ClientHost {
  /** Opens a new connection to the room. The events must come later, never during this call. */
  dial(events: TransportEvents): Transport;
  /** The time in milliseconds, from a clock that never goes back. */
  now(): number;
  /** A random number in [0, 1), which keeps clients from all redialling at once. */
  fraction(): number;
}

/** Why a client has stopped for good. */
export interface Refusal {
  /** A key of `REFUSALS`, `left`, or a newer server's own word. */
  readonly reason: string;
  /** A sentence for the player. */
  readonly message: string;
  /** With `otherGame`, the game that the room plays. */
  readonly game?: string;
}

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 8000;
/** Silence is counted in pings, not time, so that a page that was frozen does not blame the network. */
const MAX_SILENT_PINGS = 10;

/** A connection that pings, notices when it has died, and redials with a growing delay. */
export class ReconnectingConnection<Incoming extends { type: string }, Outgoing = never> {
  #transport: Transport | null = null;
  #open = false;
  #refusal: Refusal | null = null;
  #failures = 0;
  #silentPings = 0;
  #awaitsAnswer = false;
  /** Whether a connection was given up with its hello unanswered, which may yet reach the server. */
  #hasLateHello = false;
  /** When to ping or, with no transport, to dial. */
  #dueMs = 0;

  /** Dials at once. `schema` is that of the server's messages, and `hello` gives each connection's first message. */
  constructor(
    private readonly schema: GenericSchema<unknown, Incoming>,
    private readonly host: ClientHost,
    private readonly hello: () => Hello,
    private readonly onMessage: (message: Incoming) => void,
  ) {
    this.#dial();
  }

  /** How many connections in a row have been lost or never made. It is 0 again once one is welcomed. */
  get failures(): number {
    return this.#failures;
  }

  /** Why the connection is down for good, if it is. */
  get refusal(): Refusal | null {
    return this.#refusal;
  }

  /** Sends a message, if there is a connection. */
  send(message: Hello | RoomRequest | Outgoing): void {
    if (this.#open) this.#transport?.send(JSON.stringify(message));
  }

  /** Pings or redials when it is time. */
  poll(): void {
    if (this.#refusal || this.host.now() < this.#dueMs) return;
    if (!this.#transport) this.#dial();
    else if (++this.#silentPings <= MAX_SILENT_PINGS) this.#ping();
    else {
      this.#hasLateHello ||= this.#open && this.#awaitsAnswer;
      this.#drop();
    }
  }

  /** Closes for good. */
  end(refusal: Refusal): void {
    this.#refusal ??= refusal;
    this.#drop();
  }

  #ping(): void {
    const sentMs = this.host.now();
    this.#dueMs = sentMs + PING_EVERY_MS;
    this.send({ type: "ping", sentMs: Math.round(sentMs) });
  }

  #dial(): void {
    this.#silentPings = 0;
    this.#dueMs = this.host.now() + PING_EVERY_MS;
    // A transport that was given up on may still send events.
    const transport: Transport = this.#transport = this.host.dial({
      open: () => this.#transport === transport && this.#onOpen(),
      text: (text) => this.#transport === transport && this.#onText(text),
      close: () => this.#transport === transport && this.#drop(),
    });
  }

  #onOpen(): void {
    this.#open = true;
    this.#awaitsAnswer = true;
    this.send(this.hello());
    this.#ping();
  }

  #onText(text: string): void {
    this.#silentPings = 0;
    this.#awaitsAnswer = false;
    const message = decode(this.schema, text);
    if (message?.type === "welcome") this.#failures = 0;
    if (message && message.type !== "refused") return this.onMessage(message);
    const refusal = decode(RefusedSchema, text) ?? { reason: "version", message: REFUSALS.version };
    // A late hello of this client's own takes the seat just as another tab's does.
    const mayBeOwnHello = refusal.reason === "replaced" && this.#hasLateHello;
    if (mayBeOwnHello) this.#hasLateHello = false;
    if (refusal.reason === "slow" || mayBeOwnHello) this.#drop();
    else this.end(refusal);
  }

  #drop(): void {
    const transport = this.#transport;
    this.#transport = null;
    this.#open = false;
    transport?.close();
    const delayMs = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    this.#dueMs = this.host.now() + delayMs * (1 - this.host.fraction() / 2);
  }
}
