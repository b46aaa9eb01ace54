import { buildLevel, type NamedMaze } from "../../core/waka/mod.ts";
import { LIMITS, type Limits } from "../protocol/limits.ts";
import {
  AnyHelloSchema,
  decode,
  type Hello,
  HelloSchema,
  PROTOCOL_VERSION,
  RequestSchema,
} from "../protocol/messages.ts";
import { MAZE_REFUSALS, type MazeReason, type Reason } from "../protocol/refusals.ts";
import { TICK_MS } from "../protocol/timing.ts";
import { Backlog } from "./backlog.ts";
import { Room, weightOf } from "./room.ts";
import { RoomMember, type Socket } from "./room_member.ts";

/** What a hub needs of the world. */
export interface RoomManagerHost {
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
/** A snapshot, or another maze, costs the server as much as this many messages. */
const SNAPSHOT_COST = 40;

/** All the rooms of one server, and the door to them. */
export class RoomManager {
  readonly #host: RoomManagerHost;
  readonly #limits: Limits;
  readonly #rooms = new Map<string, Room>();
  readonly #visitors = new Set<RoomMember>();
  readonly #strangers = new Set<RoomMember>();
  readonly #backlog: Backlog;
  /** The rooms that wait for their bots' turn, the longest wait first. */
  readonly #botQueue = new Set<string>();
  #botCreditMs = 0;
  #weight = 0;

  constructor(host: RoomManagerHost, limits: Limits = LIMITS) {
    this.#host = host;
    this.#limits = limits;
    this.#backlog = new Backlog(limits.helloLengthPerTick);
  }

  /** How many rooms and connections there are. */
  get load(): { rooms: number; connections: number } {
    return { rooms: this.#rooms.size, connections: this.#visitors.size };
  }

  /** Takes a new connection to the room `code`. */
  connect(code: string, socket: Socket): Connection {
    const visitor = new RoomMember(socket, this.#limits, this.#host.now());
    if (this.#visitors.size >= this.#limits.connections) visitor.refuse("busy");
    this.#visitors.add(visitor);
    this.#strangers.add(visitor);
    return {
      receive: (data) => this.#guard(code, () => this.#receive(code, visitor, data)),
      closed: () => {
        visitor.close();
        this.#visitors.delete(visitor);
        this.#strangers.delete(visitor);
        this.#backlog.remove(visitor);
      },
    };
  }

  /** Brings every room up to the present. Call it once a tick. */
  tick(): void {
    const nowMs = this.#host.now();
    for (const visitor of this.#strangers) {
      if (nowMs - visitor.heardMs > this.#limits.helloMs) visitor.refuse("slow");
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
    for (const visitor of this.#visitors) visitor.refuse("stopping");
  }

  #receive(code: string, visitor: RoomMember, data: unknown): void {
    const nowMs = this.#host.now();
    if (!visitor.charge(1, nowMs)) return;
    if (typeof data !== "string") return visitor.refuse("malformed");
    const isFirst = this.#strangers.delete(visitor);
    const isLong = data.length > this.#limits.messageLength;
    if (data.length > this.#limits.helloLength) return visitor.refuse("oversized");
    // One long message may wait for each connection, which bounds the memory that they take.
    if (isLong && this.#backlog.holds(visitor)) return visitor.refuse("oversized");
    const handle = (): void => isFirst ? this.#greet(code, visitor, data) : this.#hear(code, visitor, data);
    this.#backlog.add(visitor, isLong ? data.length : 0, () => this.#guard(code, handle));
  }

  #hear(code: string, visitor: RoomMember, text: string): void {
    const request = decode(RequestSchema, text);
    if (text.length > this.#limits.messageLength && request?.type !== "maze") {
      return visitor.refuse("oversized");
    }
    if (!request) return visitor.refuse("malformed");
    const nowMs = this.#host.now();
    const isCostly = request.type === "mend" || request.type === "maze";
    const room = this.#rooms.get(code);
    if (!room || (isCostly && !visitor.charge(SNAPSHOT_COST, nowMs))) return;
    if (request.type !== "maze") return room.hear(visitor, request, nowMs);
    const reason = room.mazeObstacle(visitor) ?? this.#changeMaze(room, request.maze);
    if (reason) visitor.tell({ type: "mazeKept", reason, message: MAZE_REFUSALS[reason] });
  }

  #changeMaze(room: Room, maze: NamedMaze): MazeReason | null {
    const level = buildLevel(maze.source);
    if (!this.#reserve(weightOf(level) - room.weight)) return "busy";
    room.changeMaze(maze, level);
    return null;
  }

  /** Takes some of the server's capacity, closing empty rooms if that frees enough. Says whether it could. */
  #reserve(weight: number): boolean {
    let excess = this.#weight + weight - this.#limits.rooms;
    const doomed: string[] = [];
    for (const [code, room] of excess > 0 ? this.#emptyRooms() : []) {
      if (excess <= 0) break;
      doomed.push(code);
      excess -= room.weight;
    }
    if (excess > 0) return false;
    for (const code of doomed) this.#remove(code);
    this.#weight += weight;
    return true;
  }

  /** The rooms with nobody connected: first those that never started, and then the longest empty. */
  #emptyRooms(): [string, Room][] {
    return [...this.#rooms].filter(([, room]) => room.emptySinceMs !== null).sort(([, a], [, b]) =>
      Number(a.everStarted) - Number(b.everStarted) || a.emptySinceMs! - b.emptySinceMs!
    );
  }

  #greet(code: string, visitor: RoomMember, text: string): void {
    const version = decode(AnyHelloSchema, text)?.version ?? PROTOCOL_VERSION;
    if (version !== PROTOCOL_VERSION) return visitor.refuse("version");
    const hello = decode(HelloSchema, text);
    const refusal = hello ? this.#admit(code, visitor, hello) : "malformed";
    if (refusal) visitor.refuse(refusal);
  }

  #admit(code: string, visitor: RoomMember, hello: Hello): Reason | null {
    const { token, earlierTokens = [], revision = 0, away, entry } = hello;
    let room = this.#rooms.get(code);
    const made = !room;
    if (!room) {
      if (entry.mode === "join") return "noRoom";
      room = new Room(entry.maze, this.#host.seed(), this.#host.now());
      if (!this.#reserve(room.weight)) return "busy";
      this.#rooms.set(code, room);
    } else if (entry.mode === "create" && room.seatOf(token) === undefined) {
      return "taken";
    }
    visitor.token = token;
    visitor.earlierTokens = earlierTokens;
    visitor.revision = revision;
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
