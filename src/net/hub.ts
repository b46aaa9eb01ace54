import { LIMITS, type Limits } from "./limits.ts";
import {
  AnyHelloSchema,
  decode,
  type Hello,
  HelloSchema,
  PROTOCOL_VERSION,
  RequestSchema,
} from "./messages.ts";
import type { Reason } from "./refusals.ts";
import { Room } from "./room.ts";
import { TICK_MS } from "./timing.ts";
import { type Socket, Visitor } from "./visitor.ts";

/** What a hub needs of the world. */
export interface HubHost {
  /** The time in milliseconds, from a clock that never goes back. */
  now(): number;
  /** A seed for a new room's ghosts. */
  seed(): number;
  /** Hears of an error that closed a room. */
  report(error: unknown): void;
}

/** What to call as things happen to one connection. */
export interface Connection {
  /** A message came. Anything but a string is refused. */
  receive(data: unknown): void;
  /** The connection has ended. */
  closed(): void;
}

/** All bots together get a fifth of the server's time. Past that they react later, and nobody else suffers. */
const BOT_MS_PER_TICK = TICK_MS / 5;
/** A snapshot costs the server as much as this many messages. */
const MEND_COST = 40;

/** All the rooms of one server, and the door to them. */
export class Hub {
  readonly #host: HubHost;
  readonly #limits: Limits;
  readonly #rooms = new Map<string, Room>();
  readonly #visitors = new Set<Visitor>();
  readonly #strangers = new Set<Visitor>();
  /** The rooms that wait for their bots' turn, the longest wait first. */
  readonly #botQueue = new Set<string>();
  #botCreditMs = 0;
  #weight = 0;

  constructor(host: HubHost, limits: Limits = LIMITS) {
    this.#host = host;
    this.#limits = limits;
  }

  /** How many rooms and connections there are. */
  get load(): { rooms: number; connections: number } {
    return { rooms: this.#rooms.size, connections: this.#visitors.size };
  }

  /** Takes a new connection to the room `code`. */
  connect(code: string, socket: Socket): Connection {
    const visitor = new Visitor(socket, this.#limits, this.#host.now());
    if (this.#visitors.size >= this.#limits.connections) visitor.refuse("busy");
    this.#visitors.add(visitor);
    this.#strangers.add(visitor);
    return {
      receive: (data) => this.#guard(code, () => this.#receive(code, visitor, data)),
      closed: () => {
        visitor.close();
        this.#visitors.delete(visitor);
        this.#strangers.delete(visitor);
      },
    };
  }

  /** Brings every room up to the present. Call it once a tick. */
  tick(): void {
    const nowMs = this.#host.now();
    for (const visitor of this.#strangers) {
      if (nowMs - visitor.heardMs > this.#limits.helloMs) visitor.refuse("slow");
    }
    for (const [code, room] of this.#rooms) {
      this.#guard(code, () => room.advance(nowMs));
      if (room.isAbandoned(nowMs)) this.#remove(code);
      else if (room.needsBot) this.#botQueue.add(code);
    }
    this.#playBots();
  }

  /** Tells everyone that the server is stopping. */
  stop(): void {
    for (const visitor of this.#visitors) visitor.refuse("stopping");
  }

  #receive(code: string, visitor: Visitor, data: unknown): void {
    const nowMs = this.#host.now();
    if (!visitor.charge(1, nowMs)) return;
    if (typeof data !== "string") return visitor.refuse("malformed");
    const isFirst = this.#strangers.delete(visitor);
    const maxLength = isFirst ? this.#limits.helloLength : this.#limits.messageLength;
    if (data.length > maxLength) return visitor.refuse("oversized");
    if (isFirst) return this.#greet(code, visitor, data);
    const request = decode(RequestSchema, data);
    if (!request) return visitor.refuse("malformed");
    if (request.type === "mend" && !visitor.charge(MEND_COST, nowMs)) return;
    this.#rooms.get(code)?.hear(visitor, request, nowMs);
  }

  #greet(code: string, visitor: Visitor, text: string): void {
    const version = decode(AnyHelloSchema, text)?.version ?? PROTOCOL_VERSION;
    if (version !== PROTOCOL_VERSION) return visitor.refuse("version");
    const hello = decode(HelloSchema, text);
    const refusal = hello ? this.#admit(code, visitor, hello) : "malformed";
    if (refusal) visitor.refuse(refusal);
  }

  #admit(code: string, visitor: Visitor, { token, away, entry }: Hello): Reason | null {
    let room = this.#rooms.get(code);
    const made = !room;
    if (!room) {
      if (entry.mode === "join") return "noRoom";
      room = new Room(
        entry.maze,
        this.#host.seed(),
        this.#host.now(),
      );
      if (this.#weight + room.weight > this.#limits.rooms) return "busy";
      this.#rooms.set(code, room);
      this.#weight += room.weight;
    } else if (entry.mode === "create" && room.seatOf(token) === undefined) {
      return "taken";
    }
    visitor.token = token;
    visitor.away = away;
    return room.admit(visitor, made, this.#limits.watchers) ? null : "full";
  }

  #playBots(): void {
    // Time overspent is owed, so one costly maze cannot take more than the share either.
    this.#botCreditMs = Math.min(this.#botCreditMs, 0) + BOT_MS_PER_TICK;
    for (const code of this.#botQueue) {
      if (this.#botCreditMs <= 0) return;
      this.#botQueue.delete(code);
      const room = this.#rooms.get(code);
      const startMs = this.#host.now();
      if (room?.needsBot) this.#guard(code, () => room.playBots());
      this.#botCreditMs -= this.#host.now() - startMs;
    }
  }

  /** Confines an error to the room in which it arose. */
  #guard(code: string, act: () => void): void {
    try {
      act();
    } catch (error) {
      this.#host.report(error);
      this.#rooms.get(code)?.shut();
      this.#remove(code);
    }
  }

  #remove(code: string): void {
    this.#weight -= this.#rooms.get(code)?.weight ?? 0;
    this.#rooms.delete(code);
  }
}
