import type { GameConfig } from "../../core/shared/mod.ts";
import { LIMITS, type Limits } from "../protocol/limits.ts";
import {
  AnyHelloSchema,
  clientMessageSchema,
  decode,
  type Hello,
  helloSchema,
  PROTOCOL_VERSION,
} from "../protocol/messages.ts";
import { type RefusalReason, SETUP_REFUSALS, type SetupRefusalReason } from "../protocol/refusals.ts";
import { TICK_MS } from "../protocol/timing.ts";
import { Backlog } from "./backlog.ts";
import { Room } from "./room.ts";
import { RoomMember, type Socket } from "./room_member.ts";

/** A server's clock, random numbers and error log. */
export interface RoomManagerHost {
  /** The time in milliseconds, from a clock that never goes back. */
  now(): number;
  /** A seed for a new room's game. */
  seed(): number;
  /** Is told of an error that closed a room. */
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
/** A snapshot, or another setup, costs the server as much as this many messages. */
const SNAPSHOT_COST = 40;

/** All the rooms of one server. It admits connections, and holds them and the rooms to the limits. */
export class RoomManager {
  readonly #schemas;
  readonly #rooms = new Map<string, Room>();
  readonly #members = new Set<RoomMember>();
  readonly #awaitingHello = new Set<RoomMember>();
  readonly #backlog: Backlog;
  /** The rooms that wait for their bots' turn, the longest wait first. */
  readonly #botQueue = new Set<string>();
  #botCreditMs = 0;
  #weight = 0;

  constructor(
    private readonly game: GameConfig,
    private readonly host: RoomManagerHost,
    private readonly limits: Limits = LIMITS,
  ) {
    this.#schemas = { hello: helloSchema(game), request: clientMessageSchema(game) };
    this.#backlog = new Backlog(limits.helloLengthPerTick);
  }

  /** How many rooms and connections there are. */
  get load(): { rooms: number; connections: number } {
    return { rooms: this.#rooms.size, connections: this.#members.size };
  }

  /** Takes a new connection to the room `code`. */
  connect(code: string, socket: Socket): Connection {
    const member = new RoomMember(socket, this.limits, this.host.now());
    if (this.#members.size >= this.limits.connections) member.refuse("busy");
    this.#members.add(member);
    this.#awaitingHello.add(member);
    return {
      receive: (data) => this.#guard(code, () => this.#receive(code, member, data)),
      closed: () => {
        member.close();
        this.#members.delete(member);
        this.#awaitingHello.delete(member);
        this.#backlog.remove(member);
      },
    };
  }

  /** Brings every room up to the present. Call it once a tick. */
  tick(): void {
    const nowMs = this.host.now();
    for (const member of this.#awaitingHello) {
      if (nowMs - member.lastMessageMs > this.limits.helloMs) member.refuse("slow");
    }
    this.#backlog.tick();
    for (const [code, room] of this.#rooms) {
      this.#guard(code, () => room.advance(nowMs));
      if (room.isAbandoned(nowMs)) this.#remove(code);
      else if (room.needsBot) this.#botQueue.add(code);
    }
    this.#playBots();
  }

  /** Tells everyone that the server is stopping. */
  stop(): void {
    for (const member of this.#members) member.refuse("stopping");
  }

  #receive(code: string, member: RoomMember, data: unknown): void {
    const nowMs = this.host.now();
    if (!member.charge(1, nowMs)) return;
    if (typeof data !== "string") return member.refuse("malformed");
    const isFirst = this.#awaitingHello.delete(member);
    const isLong = data.length > this.limits.messageLength;
    if (data.length > this.limits.helloLength) return member.refuse("oversized");
    // One long message may wait for each connection, which bounds the memory that they take.
    if (isLong && this.#backlog.holds(member)) return member.refuse("oversized");
    const handle = () => isFirst ? this.#onHello(code, member, data) : this.#onRequest(code, member, data);
    this.#backlog.add(member, isLong ? data.length : 0, () => this.#guard(code, handle));
  }

  #onRequest(code: string, member: RoomMember, text: string): void {
    const request = decode(this.#schemas.request, text);
    const isLong = text.length > this.limits.messageLength;
    if (isLong && request?.type !== "maze") return member.refuse("oversized");
    if (!request) return member.refuse("malformed");
    const nowMs = this.host.now();
    const isCostly = request.type === "mend" || request.type === "maze";
    const room = this.#rooms.get(code);
    if (!room || (isCostly && !member.charge(SNAPSHOT_COST, nowMs))) return;
    if (request.type !== "maze") return room.handle(member, request, nowMs);
    const reason = room.setupRefusal(member) ?? this.#changeSetup(room, request.maze);
    if (reason) member.send({ type: "mazeKept", reason, message: SETUP_REFUSALS[reason] });
  }

  #changeSetup(room: Room, setup: unknown): SetupRefusalReason | null {
    const rules = this.game.rules(setup);
    if (!this.#reserve(rules.weight - room.weight)) return "busy";
    room.changeSetup(setup, rules);
    return null;
  }

  /** Takes some of the server's capacity, closing empty rooms if that frees enough. Says whether it could. */
  #reserve(weight: number): boolean {
    let excess = this.#weight + weight - this.limits.rooms;
    const toClose: string[] = [];
    for (const [code, room] of excess > 0 ? this.#emptyRooms() : []) {
      if (excess <= 0) break;
      toClose.push(code);
      excess -= room.weight;
    }
    if (excess > 0) return false;
    for (const code of toClose) this.#remove(code);
    this.#weight += weight;
    return true;
  }

  /** The rooms with nobody connected: first those that never started, and then the longest empty. */
  #emptyRooms(): [string, Room][] {
    return [...this.#rooms].filter(([, room]) => room.emptySinceMs !== null).sort(([, a], [, b]) =>
      Number(a.everStarted) - Number(b.everStarted) || a.emptySinceMs! - b.emptySinceMs!
    );
  }

  #onHello(code: string, member: RoomMember, text: string): void {
    const version = decode(AnyHelloSchema, text)?.version ?? PROTOCOL_VERSION;
    if (version !== PROTOCOL_VERSION) return member.refuse("version");
    const hello = decode(this.#schemas.hello, text);
    const refusal = hello ? this.#admit(code, member, hello) : "malformed";
    if (refusal) member.refuse(refusal);
  }

  #admit(code: string, member: RoomMember, hello: Hello): RefusalReason | null {
    const { token, earlierTokens = [], revision = 0, away, entry } = hello;
    let room = this.#rooms.get(code);
    const made = !room;
    if (!room) {
      if (entry.mode === "join") return "noRoom";
      room = new Room(this.game, entry.maze, this.host.seed(), this.host.now());
      if (!this.#reserve(room.weight)) return "busy";
      this.#rooms.set(code, room);
    } else if (entry.mode === "create" && !room.seatHeldBy(token)) {
      return "taken";
    }
    member.token = token;
    member.earlierTokens = earlierTokens;
    member.revision = revision;
    member.away = away;
    return room.admit(member, made, this.limits.watchers) ? null : "full";
  }

  #playBots(): void {
    // Time overspent is owed, so one costly setup cannot take more than the share either.
    this.#botCreditMs = Math.min(this.#botCreditMs, 0) + BOT_MS_PER_TICK;
    for (const code of this.#botQueue) {
      if (this.#botCreditMs <= 0) return;
      this.#botQueue.delete(code);
      const room = this.#rooms.get(code);
      const startMs = this.host.now();
      if (room?.needsBot) this.#guard(code, () => room.playBots());
      this.#botCreditMs -= this.host.now() - startMs;
    }
  }

  /** Confines an error to the room in which it arose. */
  #guard(code: string, act: () => void): void {
    try {
      act();
    } catch (error) {
      this.host.report(error);
      this.#rooms.get(code)?.abort();
      this.#remove(code);
    }
  }

  #remove(code: string): void {
    this.#weight -= this.#rooms.get(code)?.weight ?? 0;
    this.#rooms.delete(code);
  }
}
