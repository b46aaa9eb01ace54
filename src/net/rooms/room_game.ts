// What a room asks of the game that it runs, and what it offers that game.
import type * as v from "valibot";
import type { ServerMessage, ServerMessageOf } from "../protocol/messages.ts";
import type { RefusalReason, SetupRefusalReason } from "../protocol/refusals.ts";
import type { RoomMember } from "./room_member.ts";
import type { Seat } from "./seat.ts";

/** Any message, in either direction. */
export interface TypedMessage {
  readonly type: string;
}

/** A room, as its game sees it. */
export interface RoomContext {
  readonly code: string;
  readonly seats: readonly Seat[];
  /** Players and watchers. One who has just gone stays until the next tick. */
  readonly members: ReadonlySet<RoomMember>;
  /** True for a few seconds after a restore, until the players who were there are back. Hold the game. */
  readonly awaitsPlayers: boolean;
  seatOf(member: RoomMember): Seat | undefined;
  /** Sends everyone a message. A game with messages of its own names their type. */
  broadcast<Message extends TypedMessage = ServerMessage>(
    message: NoInfer<Message>,
    except?: RoomMember,
  ): void;
  /** Says that `status` has changed: everyone gets a `room` message, and the room is saved early. */
  markChanged(): void;
  /** Keeps a result for a seat, whose owner gets it with each `welcome`. A ranked one may go on a board. */
  keepResult(seat: Seat, result: TypedMessage, ranked: boolean): void;
}

/** The game in one room, for one setup. The room sees to seats, presence, pauses and pings. */
export interface RoomGame<Request extends TypedMessage = TypedMessage> {
  /** The game's fields of the `room` message. A null `schedule` means the lobby. */
  readonly status: Pick<ServerMessageOf<"room">, "schedule" | "betweenGames">;
  /** Whether `playBots` has work. All rooms' bots share one budget of time. */
  readonly needsBot: boolean;
  /** Why a newcomer may not come in, if there is a reason. */
  refusal?(member: RoomMember): RefusalReason | null;
  /** Why the owner of a seat may not change the setup now, if the game has a reason of its own. */
  setupRefusal?(seat: Seat): SetupRefusalReason | null;
  /** Brings a member up to date, after `welcome` or `mend`. */
  sendSnapshot(member: RoomMember): void;
  /** Takes one of the game's own requests, from a player or a watcher. */
  handle(member: RoomMember, request: Request, nowMs: number): void;
  /** Runs once a tick. Returns what to send after this tick's `room` message, if the order matters. */
  advance(nowMs: number): (() => void) | void;
  playBots(): void;
  /** All that `restore` needs, as JSON data. It holds no time on the server's clock, which starts anew. */
  save(): unknown;
}

/** A kind of room that a server offers. */
export interface RoomType<Setup = unknown, Request extends TypedMessage = TypedMessage> {
  /** The `game` of a `hello`. */
  readonly id: string;
  readonly seats: number;
  /** The codes that are this type's alone. Without them, it shares the codes that no type claims. */
  readonly codes?: RegExp;
  /** The most watchers, in place of the server's limit. */
  readonly watchers?: number;
  /** How long a seat waits for a lost connection, in place of `KEEP_MS`. */
  readonly keepSeatMs?: number;
  /** The share of the server's connections past which it admits nobody. */
  readonly connectionShare?: number;
  /** False for a game that says who is there by itself. Its members get no `room` message. */
  readonly sendsSeats?: boolean;
  readonly schemas: {
    readonly setup: v.GenericSchema<unknown, Setup>;
    /** The game's own requests. Their types must differ from the room's. */
    readonly request: v.GenericSchema<unknown, Request>;
    /** What the game gives to `keepResult`. */
    readonly result: v.GenericSchema<unknown, TypedMessage>;
  };
  /** Does the costly work on a setup, once. */
  prepare(setup: Setup): PreparedGame<Request>;
}

/** A setup that is ready to be played. */
export interface PreparedGame<Request extends TypedMessage = TypedMessage> {
  /** How many ordinary rooms it costs a server. */
  readonly weight: number;
  start(room: RoomContext, seed: number): RoomGame<Request>;
  /** Carries on from what `save` gave. It must check that, and throw if it is damaged. */
  restore(room: RoomContext, saved: unknown): RoomGame<Request>;
}
