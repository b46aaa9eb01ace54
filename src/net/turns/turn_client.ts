import { clamp, type TurnConfig, type TurnTypes } from "../../core/shared/mod.ts";
import type { ClientHost } from "../protocol/connection.ts";
import type { RoomView } from "../rooms/client_view.ts";
import { type JoinRequest, RoomClient } from "../rooms/room_client.ts";
import { TurnLog } from "./turn_log.ts";
import {
  type TableMessage,
  TURN_MS,
  type TurnMessage,
  turnMessageSchema,
  type TurnRecord,
  type TurnRequest,
  type TurnResult,
} from "./turn_messages.ts";

/** All that a client shows of a room with a game of turns. */
export interface TurnView<T extends TurnTypes = TurnTypes> extends RoomView<T["setup"]> {
  /** The game in play, or else the last one. It stays one object for as long as its moves only grow. */
  readonly game: TurnLog<T> | null;
  /** By seat, and empty where none were given. */
  readonly initials: readonly string[];
  /** The seats of the people for whom a bot decides. */
  readonly standIns: readonly number[];
  /** The seconds until a bot stands in for the mover or, between games, until the next begins with those who are ready. */
  readonly secondsLeft: number | null;
  /** A game that this seat played to its end, as the server told it on the latest connection. */
  readonly lastPlayed: TurnResult<T> | null;
}

/** The client of a game of turns. It predicts nothing: every move comes from the server. */
export class TurnClient<T extends TurnTypes> extends RoomClient<T["setup"], TurnMessage, TurnRequest> {
  #log: TurnLog<T> | null = null;
  #table: TableMessage | null = null;
  #lastPlayed: TurnResult<T> | null = null;
  /** Whether an answer is on its way: to an action, or a snapshot. */
  #waiting = true;
  #initials = "";
  #initialsRefused = false;

  constructor(
    private readonly config: TurnConfig<T>,
    host: ClientHost,
    entry: JoinRequest<T["setup"]>,
    token: string | null = null,
    earlierTokens: readonly string[] = [],
  ) {
    const protocol = { id: config.id, schema: turnMessageSchema(config), trim: (setup: T["setup"]) => setup };
    super(protocol, host, entry, token, earlierTokens);
  }

  override get view(): TurnView<T> | null {
    const room = super.view;
    if (!room || !this.#table) return null;
    const { initials, standIns, dueMs } = this.#table;
    const secondsLeft = dueMs === null ? null : Math.ceil(clamp(dueMs - this.serverMs, 0, TURN_MS) / 1000);
    return { ...room, game: this.#log, initials, standIns, secondsLeft, lastPlayed: this.#lastPlayed };
  }

  /** Whether the game waits for this player's choice. */
  get mayAct(): boolean {
    const { view } = this;
    if (!view || view.seat === null || this.#waiting || this.connection.failures > 0) return false;
    return view.game?.mover === view.seat && !view.standIns.includes(view.seat);
  }

  /** Keeps the connection up. Call it at least once a second. */
  poll(): void {
    this.connection.poll();
  }

  /** Asks for a move, if it is this player's to make and the rules allow it. Says whether it asked. */
  act(action: T["action"]): boolean {
    const log = this.#log;
    if (!log || !this.mayAct || !this.config.allows(log.state, action)) return false;
    this.connection.send({ type: "act", game: log.id, at: log.moves.length, action });
    return this.#waiting = true;
  }

  /** Takes the seat back from the bot that stands in, and makes no move. */
  takeOver(): void {
    this.connection.send({ type: "takeOver" });
  }

  /** Gives the initials that the others see: up to three capitals or digits. */
  setInitials(initials: string): void {
    if (initials !== this.#initials) this.connection.send({ type: "initials", initials });
    this.#initials = initials;
  }

  /** Says, once, that the server will not show the initials. */
  takeInitialsRefusal(): boolean {
    const refused = this.#initialsRefused;
    this.#initialsRefused = false;
    return refused;
  }

  protected onMessage(message: TurnMessage): void {
    const { type } = message;
    if (type === "welcome") {
      this.#lastPlayed = message.lastPlayed?.result ?? null;
      this.connection.send({ type: "initials", initials: this.#initials });
    } else if (type === "game") this.#onGame(message.game);
    else if (type === "move") this.#onMove(message.at, message.move);
    else if (type === "table") this.#table = message;
    else if (type === "initialsRefused") this.#initialsRefused = true;
  }

  #onGame(game: TurnRecord<T> | null): void {
    this.followWelcome();
    // A restored room may have gone back a few moves, and then plays them otherwise.
    if (!game || !this.#log?.catchUp(game)) this.#log = game && new TurnLog(this.config, game);
    this.#waiting = false;
  }

  #onMove(at: number, move: T["move"]): void {
    this.#waiting = at !== this.#log?.moves.length;
    if (this.#waiting) this.connection.send({ type: "mend" });
    else this.#log?.add(move);
  }
}
