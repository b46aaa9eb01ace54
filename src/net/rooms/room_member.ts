import { Allowance } from "../protocol/allowance.ts";
import type { Limits } from "../protocol/limits.ts";
import type { ServerMessage } from "../protocol/messages.ts";
import { type RefusalReason, REFUSALS } from "../protocol/refusals.ts";

/** The server's end of one connection. A WebSocket fits. */
export interface Socket {
  /** Bytes that wait to be sent. */
  readonly bufferedAmount: number;
  send(text: string): void;
  close(code: number, reason: string): void;
}

const NORMAL_CLOSE = 1000;

/** The close code that goes with a refusal. */
export const REFUSED_CLOSE = 4000;

/** The close code that asks a client to dial again: WebSocket's "service restart". */
const RESTART_CLOSE = 1012;

/** A player who has agreed to be on the boards. */
export interface Publisher {
  readonly tokenHash: string;
  readonly initials: string;
}

/** One connection to a server, held to the limits on what it may send and leave unread. */
export class RoomMember {
  /** The hash of the secret that proves a seat to be this member's. */
  tokenHash = "";
  /** The hashes of the tokens that other tabs of the same browser have used in this room. */
  earlierTokenHashes: readonly string[] = [];
  /** Whom the member's results are published as, once they have agreed to that. */
  player: Publisher | null = null;
  /** The revision of the protocol that the member understands. */
  revision = 0;
  /** Whether the member's tab is hidden. */
  away = false;
  /** When the last message came, or else when the connection opened. */
  lastMessageMs: number;
  #socket: Socket | null;
  readonly #allowance: Allowance;

  constructor(socket: Socket, private readonly limits: Limits, nowMs: number) {
    this.#socket = socket;
    this.#allowance = new Allowance({ perSecond: limits.messagesPerSecond, burst: limits.messageBurst });
    this.lastMessageMs = nowMs;
  }

  /** False once either end has closed the connection. */
  get connected(): boolean {
    return this.#socket !== null;
  }

  /** Charges for `cost` messages, and refuses a member who cannot pay. Says whether to go on. */
  charge(cost: number, nowMs: number): boolean {
    this.lastMessageMs = nowMs;
    if (!this.#allowance.spend(cost, nowMs)) this.refuse("flooding");
    return this.connected;
  }

  /** Sends a message. */
  send(message: ServerMessage): void {
    this.sendText(JSON.stringify(message));
  }

  /** Sends a message that is already encoded. */
  sendText(text: string): void {
    if (this.#socket && this.#socket.bufferedAmount > this.limits.queueBytes) this.refuse("slow");
    this.#socket?.send(text);
  }

  /** Says why, and closes the connection. `game` is the room's, for a member who came for another. */
  refuse(reason: RefusalReason, game?: string): void {
    this.#socket?.send(
      JSON.stringify({ type: "refused", reason, message: REFUSALS[reason], game } satisfies ServerMessage),
    );
    this.close(REFUSED_CLOSE, reason);
  }

  /** Closes the connection with no refusal, after which a client of any revision dials again. */
  askToRedial(): void {
    this.close(RESTART_CLOSE);
  }

  /** Closes the connection, if it is still open. */
  close(code = NORMAL_CLOSE, reason = ""): void {
    const socket = this.#socket;
    this.#socket = null;
    socket?.close(code, reason);
  }
}
