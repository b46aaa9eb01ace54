import * as v from "valibot";
import { parseJson } from "../../core/shared/mod.ts";
import { LIMITS, type Limits } from "../protocol/limits.ts";
import {
  type Hello,
  HelloHeadSchema,
  helloSchema,
  PROTOCOL_VERSION,
  roomRequestSchema,
} from "../protocol/messages.ts";
import { SETUP_REFUSALS, type SetupRefusalReason } from "../protocol/refusals.ts";
import { TICK_MS } from "../protocol/timing.ts";
import { Backlog } from "./backlog.ts";
import { type PublishedResult, Room, type RoomOrigin } from "./room.ts";
import type { RoomType } from "./room_game.ts";
import { RoomMember, type Socket } from "./room_member.ts";
import { SavedRoomHeadSchema, savedRoomSchema } from "./saved_room.ts";

/** A server's clock, random numbers, hash, error log and boards. */
export interface RoomManagerHost {
  /** The time in milliseconds, from a clock that never goes back. */
  now(): number;
  /** A seed for a new room's game. */
  seed(): number;
  /** Is told of an error that closed a room. */
  report(error: unknown): void;
  /** A one-way hash of a secret. Rooms keep nothing else of one. */
  hash(token: string): string;
  /** Is given each ranked game, once for each of its players who has agreed to be on the boards. */
  publish?(game: string, result: PublishedResult): void;
  /** Whether a code with no room here may have a saved one that cannot be read just now. */
  mayBeSaved?(code: string): boolean;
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

function schemasOf({ seats, schemas }: RoomType) {
  return {
    hello: helloSchema(schemas.setup),
    request: roomRequestSchema(schemas.setup),
    saved: savedRoomSchema(seats, schemas),
  };
}

function read<T>(schema: v.GenericSchema<unknown, T>, data: unknown): T | null {
  const result = v.safeParse(schema, data, { abortEarly: true });
  return result.success ? result.output : null;
}

/** All the rooms of one server. It admits connections, and holds them and the rooms to the limits. */
export class RoomManager {
  readonly #schemas: ReadonlyMap<RoomType, ReturnType<typeof schemasOf>>;
  readonly #rooms = new Map<string, Room>();
  /** Every connection, and the code that it dialled. */
  readonly #members = new Map<RoomMember, string>();
  readonly #awaitingHello = new Set<RoomMember>();
  readonly #backlog: Backlog;
  /** The rooms that wait for their bots' turn, the longest wait first. */
  readonly #botQueue = new Set<string>();
  #botCreditMs = 0;
  #weight = 0;

  /** A `hello` that names no game means the first of `types`. */
  constructor(
    private readonly types: readonly RoomType[],
    private readonly host: RoomManagerHost,
    private readonly limits: Limits = LIMITS,
  ) {
    this.#schemas = new Map(types.map((type) => [type, schemasOf(type)]));
    this.#backlog = new Backlog(limits.helloLengthPerTick);
  }

  /** How many rooms and connections there are. */
  get load(): { rooms: number; connections: number } {
    return { rooms: this.#rooms.size, connections: this.#members.size };
  }

  /** How many of them have certain codes. */
  loadAt(codes: RegExp): { rooms: number; connections: number } {
    const count = (all: Iterable<string>): number => [...all].filter((code) => codes.test(code)).length;
    return { rooms: count(this.#rooms.keys()), connections: count(this.#members.values()) };
  }

  /** Takes a new connection to the room `code`. */
  connect(code: string, socket: Socket): Connection {
    const member = new RoomMember(socket, this.limits, this.host.now());
    if (this.#members.size >= this.limits.connections) member.refuse("busy");
    this.#members.set(member, code);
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

  /** Disconnects everyone. If their rooms are saved they dial again, and otherwise they are told why not. */
  stop(roomsAreSaved = false): void {
    for (const member of this.#members.keys()) {
      roomsAreSaved ? member.askToRedial() : member.refuse("stopping");
    }
  }

  /** The codes that have a room or a connection. */
  codesInUse(): Set<string> {
    return new Set([...this.#rooms.keys(), ...this.#members.values()]);
  }

  /** The room with a code, if there is one. */
  room(code: string): Pick<Room, "announcements"> | undefined {
    return this.#rooms.get(code);
  }

  /** A room as JSON, or null if the code has none. */
  save(code: string): string | null {
    let text: string | undefined;
    this.#guard(code, () => text = JSON.stringify(this.#rooms.get(code)?.save()));
    return text ?? null;
  }

  /**
   * Brings back a room from what `save` gave. Says whether the server had the capacity.
   *
   * @throws If the text is damaged, or of a version or game that this server does not have.
   */
  restore(code: string, text: string): boolean {
    const data = parseJson(text);
    const { game } = v.parse(SavedRoomHeadSchema, data);
    const type = this.types.find(({ id }) => id === game);
    if (!type) throw new Error(`This server has no game called ${JSON.stringify(game)}.`);
    this.evict(code);
    return this.#add(code, type, v.parse(this.#schemas.get(type)!.saved, data)) !== null;
  }

  /** Forgets a room that lives on elsewhere. Whoever has dialled its code dials again. */
  evict(code: string): void {
    for (const [member, dialled] of this.#members) if (dialled === code) member.askToRedial();
    this.#remove(code);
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
    const room = this.#rooms.get(code);
    if (!room) return;
    const data = parseJson(text);
    const request = read(this.#schemas.get(room.type)!.request, data);
    const isLong = text.length > this.limits.messageLength;
    if (isLong && request?.type !== "maze") return member.refuse("oversized");
    const nowMs = this.host.now();
    if (!request) {
      const inGame = read(room.type.schemas.request, data);
      return inGame ? room.handleInGame(member, inGame, nowMs) : member.refuse("malformed");
    }
    const isCostly = request.type === "mend" || request.type === "maze";
    if (isCostly && !member.charge(SNAPSHOT_COST, nowMs)) return;
    if (request.type === "player") {
      const { player } = request;
      member.player = player && { tokenHash: this.host.hash(player.token), initials: player.initials };
    } else if (request.type === "maze") {
      const reason = room.setupRefusal(member) ?? this.#changeSetup(room, request.maze);
      if (reason) member.send({ type: "mazeKept", reason, message: SETUP_REFUSALS[reason] });
    } else room.handle(member, request, nowMs);
  }

  #changeSetup(room: Room, setup: unknown): SetupRefusalReason | null {
    const prepared = room.type.prepare(setup);
    if (!this.#reserve(prepared.weight - room.weight)) return "busy";
    room.changeSetup(setup, prepared);
    return null;
  }

  /** Adds a room, unless the server is full. */
  #add(code: string, type: RoomType, origin: RoomOrigin): Room | null {
    const room = new Room(
      code,
      type,
      origin,
      this.host.now(),
      (result) => this.host.publish?.(type.id, result),
    );
    if (!this.#reserve(room.weight)) return null;
    this.#rooms.set(code, room);
    return room;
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
    const data = parseJson(text);
    const head = read(HelloHeadSchema, data);
    if (!head) return member.refuse("malformed");
    if (head.version !== PROTOCOL_VERSION) return member.refuse("version");
    const type = this.types.find(({ id }) => id === (head.game ?? this.types[0].id));
    if (!type) return member.refuse("noGame");
    if (this.types.find(({ codes }) => codes?.test(code))?.codes !== type.codes) {
      return member.refuse("noRoom");
    }
    if (this.#members.size > this.limits.connections * (type.connectionShare ?? 1)) {
      return member.refuse("busy");
    }
    const hello = read(this.#schemas.get(type)!.hello, data);
    if (hello) this.#admit(code, member, type, hello);
    else member.refuse("malformed");
  }

  #admit(code: string, member: RoomMember, type: RoomType, hello: Hello): void {
    const { token, earlierTokens = [], revision = 0, away, entry } = hello;
    member.tokenHash = this.host.hash(token);
    member.earlierTokenHashes = earlierTokens.map((earlier) => this.host.hash(earlier));
    member.revision = revision;
    member.away = away;
    let room = this.#rooms.get(code) ?? null;
    const made = !room;
    if (!room) {
      // A client takes `noRoom` as final.
      if (entry.mode === "join") {
        return this.host.mayBeSaved?.(code) ? member.askToRedial() : member.refuse("noRoom");
      }
      room = this.#add(code, type, { setup: entry.maze, seed: this.host.seed() });
      if (!room) return member.refuse("busy");
    } else if (entry.mode === "create" && !room.seatHeldBy(member.tokenHash)) {
      return member.refuse("taken");
    }
    if (room.type !== type) return member.refuse("otherGame", room.type.id);
    const refusal = room.admit(member, made, this.limits.watchers);
    if (refusal) member.refuse(refusal);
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
      for (const member of this.#rooms.get(code)?.members ?? []) member.refuse("fault");
      this.#remove(code);
    }
  }

  #remove(code: string): void {
    this.#weight -= this.#rooms.get(code)?.weight ?? 0;
    this.#rooms.delete(code);
  }
}
