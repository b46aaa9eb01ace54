import { type GenericSchema, is } from "valibot";
import { newToken } from "../protocol/address.ts";
import { type ClientHost, ReconnectingConnection } from "../protocol/connection.ts";
import {
  type BoardPlayer,
  DEFAULT_GAME,
  MAX_EARLIER_TOKENS,
  type PauseCause,
  PROTOCOL_REVISION,
  PROTOCOL_VERSION,
  type RoomMessage,
  type RoomRequest,
  TokenSchema,
} from "../protocol/messages.ts";
import { ServerClock } from "../rollback/server_clock.ts";
import { type ClientStatus, type RoomView, statusInside, statusOutside } from "./client_view.ts";
import type { TypedMessage } from "./room_game.ts";

/** How to enter a room: `create` for an invented code, `open` for a link, `join` for a typed code. */
export type JoinRequest<Setup> = Readonly<{ mode: "join" } | { mode: "create" | "open"; maze: Setup }>;

/** What a client must know of its game to enter a room. */
export interface ClientProtocol<Setup, Message> {
  readonly id: string;
  /** Every message from the server: those of `roomMessageSchema`, and the game's own. */
  readonly schema: GenericSchema<unknown, Message>;
  /** A setup as it is sent. */
  trim(setup: Setup): Setup;
}

type Welcome = Extract<RoomMessage, { type: "welcome" }>;

/**
 * One member's side of a room, which a subclass adds a kind of game to. It opens no socket and reads no
 * clock but through its host.
 */
export abstract class RoomClient<
  Setup = unknown,
  Message extends TypedMessage = TypedMessage,
  Request = never,
> {
  /** The secret that holds the seat. Keep it for the tab, and pass it in again after a reload. */
  readonly token: string;
  protected readonly connection: Pick<
    ReconnectingConnection<Message, Request>,
    "send" | "poll" | "end" | "failures" | "refusal"
  >;
  readonly #clock = new ServerClock();
  /** The latest welcome. It takes effect with the snapshot that follows it. */
  #welcome: Welcome | null = null;
  /** The welcome whose setup is being played. */
  #entered: Welcome | null = null;
  /** A setup that was picked while the connection was down. */
  #wantedSetup: Setup | null = null;
  #setupRefusal: string | null = null;
  #room: Extract<RoomMessage, { type: "room" }> | null = null;
  #away = false;
  /** A pause or a resume that must outlive a lost connection. */
  #pauseRequest: RoomRequest | null = null;
  #player: BoardPlayer | null = null;

  /**
   * Dials at once. A token that is missing or damaged is replaced by a new one. `earlierTokens` are those of
   * the browser's other tabs: the seat of one that is no longer connected passes to this client.
   */
  constructor(
    private readonly game: ClientProtocol<Setup, Message>,
    private readonly host: ClientHost,
    entry: JoinRequest<Setup>,
    token: string | null = null,
    earlierTokens: readonly string[] = [],
  ) {
    this.token = is(TokenSchema, token) ? token : newToken(() => host.fraction());
    this.connection = new ReconnectingConnection<Message, Request>(game.schema, host, () => ({
      type: "hello",
      version: PROTOCOL_VERSION,
      revision: PROTOCOL_REVISION,
      game: game.id === DEFAULT_GAME ? undefined : game.id,
      token: this.token,
      earlierTokens: earlierTokens.filter((one) => is(TokenSchema, one)).slice(0, MAX_EARLIER_TOKENS),
      away: this.#away,
      // A room that has gone meanwhile must not be made afresh as if nothing had happened.
      entry: this.#entered || entry.mode === "join"
        ? { mode: "join" }
        : { ...entry, maze: game.trim(entry.maze) },
    }), (message) => {
      // The game's schema holds the room's, and no message of the game has the type of one of those.
      this.#onRoomMessage(message as TypedMessage as RoomMessage);
      this.onMessage(message);
    });
  }

  /** Where the client stands. */
  get status(): ClientStatus {
    const { refusal, failures } = this.connection;
    return this.#room && this.#clock.pingMs !== null && failures === 0
      ? statusInside(this.#room, this.serverMs)
      : statusOutside(refusal, failures, this.#room !== null);
  }

  /** The room, from first entering it. It stays as it was while the connection is down. */
  get view(): RoomView<Setup> | null {
    const { pingMs } = this.#clock;
    if (!this.#entered || !this.#room || pingMs === null) return null;
    const { made, maze } = this.#entered;
    // The setup was checked by the game's schema.
    return { ...this.#room, made, maze: maze as Setup, started: this.#room.schedule !== null, pingMs };
  }

  /** The time on the server's clock. */
  protected get serverMs(): number {
    return this.#clock.serverMs(this.host.now());
  }

  /** The setup that is being played, once a snapshot has come. */
  protected get setup(): Setup | undefined {
    return this.#entered?.maze as Setup | undefined;
  }

  /** Says that the player is ready, and ends any pause of theirs. A watcher takes a seat, if one is free. */
  start(): void {
    this.#pauseRequest = null;
    this.connection.send({ type: "start" });
  }

  /** Stops the game for everyone. In the lobby, it takes back `start`. */
  pause(cause?: PauseCause): void {
    this.connection.send(this.#pauseRequest = { type: "pause", cause });
  }

  /** Ends this player's pause, and takes the seat back if the others carried on. */
  resume(): void {
    this.connection.send(this.#pauseRequest = { type: "resume" });
  }

  /** Lets the bot play for each other player whose pause has had its time. */
  carryOn(): void {
    this.connection.send({ type: "carryOn" });
  }

  /** Asks for another setup, which takes the room back to its lobby. */
  changeMaze(setup: Setup): void {
    this.#wantedSetup = this.connection.failures > 0 ? setup : null;
    if (this.#wantedSetup === null) this.connection.send({ type: "maze", maze: this.game.trim(setup) });
  }

  /** Gives, once, the server's reason for not changing the setup. */
  takeMazeRefusal(): string | null {
    const message = this.#setupRefusal;
    this.#setupRefusal = null;
    return message;
  }

  /** Says whether the tab is hidden. While it is, the bot plays the seat. */
  setAway(away: boolean): void {
    this.#away = away;
    this.connection.send({ type: away ? "away" : "back" });
  }

  /**
   * Has the server put this seat's results on its boards, the last one included. Call it only once the player
   * has agreed to that. Null takes it back for later games.
   */
  publishAs(player: BoardPlayer | null): void {
    this.#player = player && { token: player.token, initials: player.initials };
    // An earlier server would end the connection at a message that it does not know.
    if ((this.#welcome?.revision ?? 0) >= 2) this.connection.send({ type: "player", player: this.#player });
  }

  /** Gives up the seat and disconnects. Not for a reload, after which the seat should still be there. */
  leave(): void {
    this.connection.send({ type: "leave" });
    this.connection.end({ reason: "left", message: "You have left the room." });
  }

  /** Takes every message from the server, after the room's part in it is done. */
  protected abstract onMessage(message: Message): void;

  /** Call it on each snapshot. Says whether the snapshot is of a new game: the first, or one of another setup. */
  protected followWelcome(): boolean {
    if (!this.#welcome || this.#welcome.mazeChanges === this.#entered?.mazeChanges) return false;
    this.#entered = this.#welcome;
    this.#room &&= { ...this.#room, schedule: null };
    return true;
  }

  #onRoomMessage(message: RoomMessage): void {
    const { type } = message;
    if (type === "welcome") this.#onWelcome(message);
    else if (type === "pong") this.#clock.addSample(message.sentMs, message.serverMs, this.host.now());
    else if (type === "room") this.#room = message;
    else if (type === "mazeKept") this.#setupRefusal = message.message;
  }

  #onWelcome(welcome: Welcome): void {
    this.#welcome = welcome;
    if (welcome.mazeChanges !== (this.#entered?.mazeChanges ?? 0)) this.#pauseRequest = null;
    this.setAway(this.#away);
    if (this.#pauseRequest && this.#room?.schedule) this.connection.send(this.#pauseRequest);
    if (this.#player) this.publishAs(this.#player);
    if (this.#wantedSetup !== null) this.changeMaze(this.#wantedSetup);
  }
}
