import * as v from "valibot";
import { CountSchema as Count, type DrawBelow, SEED_LIMIT, type TurnConfig } from "../../core/shared/mod.ts";
import type { SetupRefusalReason } from "../protocol/refusals.ts";
import type { RoomContext, RoomGame, RoomType } from "../rooms/room_game.ts";
import type { RoomMember } from "../rooms/room_member.ts";
import type { Seat, SeatOwner } from "../rooms/seat.ts";
import { TurnLog } from "./turn_log.ts";
import {
  MAX_MOVES,
  seatInitialsSchema,
  type TableMessage,
  TURN_MS,
  type TurnRecord,
  turnRecordSchema,
  type TurnRequest,
  turnRequestSchema,
  type TurnResult,
  turnResultSchema,
} from "./turn_messages.ts";

/** What games of turns need of a server. */
export interface TurnHost {
  /** Must be a secure generator. It is asked for a throw only as that throw is made. */
  readonly draw: DrawBelow;
  /** Whether initials may be shown to strangers. */
  acceptsInitials(initials: string): boolean;
}

interface SavedTable {
  readonly game: TurnRecord | null;
  readonly initials: readonly string[];
  /** The seats whose people have been silent for too long. */
  readonly silent: readonly number[];
}

/** How long everyone looks at a new game before a bot may move. */
const OPENING_MS = 1500;
/** How often a table looks at its seats and its clock. Nothing in a game of turns needs every tick. */
const CHECK_MS = 100;

/** The rooms of a game of turns, in which only the server makes moves. */
export function turnRooms(config: TurnConfig, host: TurnHost): RoomType<unknown, TurnRequest> {
  const savedSchema = v.object({
    game: v.nullable(turnRecordSchema(config)),
    initials: seatInitialsSchema(config),
    silent: v.array(Count),
  });
  const empty = { game: null, initials: Array.from({ length: config.seats }, () => ""), silent: [] };
  return {
    id: config.id,
    seats: config.seats,
    schemas: {
      setup: config.schemas.setup,
      request: turnRequestSchema(config),
      result: turnResultSchema(config),
    },
    prepare: (setup) => ({
      weight: 1,
      start: (room) => new TurnGame(room, config, host, setup, empty),
      restore: (room, saved) => new TurnGame(room, config, host, setup, v.parse(savedSchema, saved)),
    }),
  };
}

/** A table's games: each begins when its people are ready, and a bot moves for whoever is silent. */
class TurnGame implements RoomGame<TurnRequest> {
  /** The game in play, or else the last one. */
  #log: TurnLog | null;
  readonly #initials: string[];
  /** Watchers' too, since one may take a seat. */
  readonly #givenInitials = new WeakMap<SeatOwner, string>();
  readonly #silent: Set<number>;
  #nowMs = 0;
  #nextCheckMs = 0;
  /** When the table began to wait for what it waits for: a move, or the last people to get ready. */
  #waitingSinceMs: number | null = null;
  #sentTable = "";

  constructor(
    private readonly room: RoomContext,
    private readonly config: TurnConfig,
    private readonly host: TurnHost,
    private readonly setup: unknown,
    saved: SavedTable,
  ) {
    this.#log = saved.game && new TurnLog(config, saved.game);
    this.#initials = [...saved.initials];
    this.#silent = new Set(saved.silent);
  }

  get status(): RoomGame["status"] {
    return { betweenGames: !this.#playing, schedule: this.#playing && { tick: 0, fromMs: 0 } };
  }

  get needsBot(): boolean {
    return this.#botMoves && this.#nowMs >= (this.#waitingSinceMs ?? Infinity);
  }

  setupRefusal(seat: Seat): SetupRefusalReason | null {
    if (this.#playing) return "tableInPlay";
    return seat === this.room.seats.find(({ free }) => !free) ? null : "notMaker";
  }

  sendSnapshot(member: RoomMember): void {
    member.sendText(JSON.stringify({ type: "game", game: this.#log?.record() ?? null }));
    member.sendText(JSON.stringify(this.#table()));
  }

  handle(member: RoomMember, request: TurnRequest, nowMs: number): void {
    this.#nowMs = nowMs;
    if (request.type === "initials") return this.#takeInitials(member, request.initials);
    const seat = this.room.seatOf(member)?.index;
    const log = this.#playing;
    if (seat === undefined || !log) return;
    if (this.#silent.delete(seat) && log.mover === seat) this.#waitingSinceMs = nowMs;
    if (request.type === "takeOver" || log.mover !== seat || this.#botMoves) return;
    // A choice that crossed a bot's move on its way was made about another position.
    const isCurrent = request.game === log.id && request.at === log.moves.length;
    if (isCurrent && this.config.allows(log.state, request.action)) this.#play(log, request.action);
  }

  advance(nowMs: number): void {
    this.#nowMs = nowMs;
    if (nowMs < this.#nextCheckMs) return;
    this.#nextCheckMs = nowMs + CHECK_MS;
    for (const { index, owner } of this.room.seats) {
      this.#initials[index] = (owner && this.#givenInitials.get(owner)) ?? this.#initials[index];
    }
    if (this.room.awaitsPlayers) this.#waitingSinceMs = null;
    else if (this.#playing) this.#awaitMove(this.#playing);
    else this.#awaitReady();
    const table = this.#table();
    const text = JSON.stringify(table);
    if (text !== this.#sentTable) this.room.broadcast<TableMessage>(table);
    this.#sentTable = text;
  }

  playBots(): void {
    const log = this.#playing;
    const action = log ? this.config.bot(log.state, this.host.draw) : undefined;
    if (log && action !== undefined) this.#play(log, action);
  }

  save(): SavedTable {
    return { game: this.#log?.record() ?? null, initials: this.#initials, silent: [...this.#silent] };
  }

  get #playing(): TurnLog | null {
    return this.#log?.mover === null ? null : this.#log;
  }

  get #botMoves(): boolean {
    const mover = this.#log?.mover ?? null;
    return mover === "bot" || (mover !== null && this.#hasStandIn(mover));
  }

  get #isOverdue(): boolean {
    return this.#nowMs >= (this.#waitingSinceMs ?? Infinity) + TURN_MS;
  }

  #hasStandIn(seat: number): boolean {
    return this.#silent.has(seat) || this.room.seats[seat].free || this.#log!.moves.length >= MAX_MOVES;
  }

  #table(): TableMessage {
    const since = this.#botMoves ? null : this.#waitingSinceMs;
    return {
      type: "table",
      initials: this.#initials,
      standIns: this.#playing?.people.filter((seat) => this.#hasStandIn(seat)) ?? [],
      dueMs: since === null ? null : Math.round(since + TURN_MS),
    };
  }

  #takeInitials(member: RoomMember, initials: string): void {
    const accepted = initials === "" || this.host.acceptsInitials(initials);
    this.#givenInitials.set(member, accepted ? initials : "");
    if (!accepted) member.sendText(JSON.stringify({ type: "initialsRefused" }));
  }

  #awaitMove({ mover }: TurnLog): void {
    this.#waitingSinceMs ??= this.#nowMs;
    if (typeof mover === "number" && this.#isOverdue) this.#silent.add(mover);
  }

  /** Begins a game when all who are seated are ready, or without the rest once they have had their time. */
  #awaitReady(): void {
    const seated = this.room.seats.filter(({ free }) => !free);
    const ready = seated.filter((seat) => seat.ready).map(({ index }) => index);
    const enough = ready.length >= this.config.minPeople(this.setup);
    this.#waitingSinceMs = enough ? this.#waitingSinceMs ?? this.#nowMs : null;
    if (!enough || (ready.length < seated.length && !this.#isOverdue)) return;
    const { draw } = this.host;
    const game = { id: draw(SEED_LIMIT), first: this.config.start(this.setup, ready, draw), moves: [] };
    this.#log = new TurnLog(this.config, game);
    this.#silent.clear();
    this.#waitingSinceMs = this.#nowMs + OPENING_MS;
    for (const seat of this.room.seats) seat.played = ready.includes(seat.index);
    this.room.broadcast<{ type: "game"; game: TurnRecord }>({ type: "game", game });
    this.room.markChanged();
  }

  #play(log: TurnLog, action: unknown): void {
    const move = this.config.resolve(log.state, action, this.host.draw);
    const message = { type: "move", at: log.moves.length, move };
    const { mover } = log;
    // Whoever has taken over a seat that was given up has played from their first move on.
    if (typeof mover === "number" && !this.#botMoves) this.room.seats[mover].played = true;
    log.add(move);
    this.#nextCheckMs = 0;
    this.#waitingSinceMs = this.#nowMs + this.config.showMs(move);
    this.room.broadcast<typeof message>(message);
    // The room is then saved early, so that a crash takes back as few throws as can be.
    this.room.markChanged();
    if (log.mover === null) this.#finish(log);
  }

  #finish(log: TurnLog): void {
    const result: TurnResult = { type: "result", game: log.record(), initials: [...this.#initials] };
    this.#waitingSinceMs = null;
    for (const seat of log.people.map((index) => this.room.seats[index])) {
      if (seat.played) this.room.keepResult(seat, result, false);
      seat.unready();
    }
  }
}
