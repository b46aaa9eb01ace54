import { is } from "valibot";
import type { GameConfig, GameTypes } from "../../core/shared/mod.ts";
import { type ClientHost, ReconnectingConnection } from "../protocol/connection.ts";
import {
  type BoardPlayer,
  type ClientMessage,
  DEFAULT_GAME,
  MAX_EARLIER_TOKENS,
  type PauseCause,
  PROTOCOL_REVISION,
  PROTOCOL_VERSION,
  type ServerMessage,
  type ServerMessageOf,
  TokenSchema,
} from "../protocol/messages.ts";
import { lagTicksAt, presentAt } from "../protocol/timing.ts";
import { Prediction } from "../rollback/prediction.ts";
import { ServerClock } from "../rollback/server_clock.ts";
import type { ClientStatus, ClientView, ConfirmedResult } from "./client_view.ts";
import { confirmedResult, statusInside, statusOutside } from "./client_view.ts";

/** How to enter a room: `create` for an invented code, `open` for a link, `join` for a typed code. */
export type JoinRequest<Setup> = Readonly<{ mode: "join" } | { mode: "create" | "open"; maze: Setup }>;

/** One member's side of a room. It opens no socket and reads no clock but through its host. */
export class RoomClient<T extends GameTypes> {
  /** The secret that holds the seat. Keep it for the tab, and pass it in again after a reload. */
  readonly token: string;
  readonly #connection: ReconnectingConnection;
  readonly #clock = new ServerClock();
  /** The latest welcome. It takes effect with the snapshot that follows it. */
  #welcome: ServerMessageOf<"welcome"> | null = null;
  /** The welcome whose setup is being played. */
  #entered: ServerMessageOf<"welcome"> | null = null;
  /** A setup that was picked while the connection was down. */
  #wantedSetup: T["setup"] | null = null;
  #setupRefusal: string | null = null;
  #room: ServerMessageOf<"room"> | null = null;
  #result: ConfirmedResult | null = null;
  #lastPlayed: ConfirmedResult | null = null;
  #prediction: Prediction | null = null;
  /** What the client waits for before it can trust its game again. */
  #awaited: "snapshot" | "mend" | null = "snapshot";
  #away = false;
  /** A pause or a resume that must outlive a lost connection. */
  #pauseRequest: ClientMessage | null = null;
  #player: BoardPlayer | null = null;

  /**
   * Dials at once. A token that is missing or damaged is replaced by a new one. `earlierTokens` are those of
   * the browser's other tabs: the seat of one that is no longer connected passes to this client.
   */
  constructor(
    private readonly game: GameConfig<T>,
    private readonly host: ClientHost,
    entry: JoinRequest<T["setup"]>,
    token: string | null = null,
    earlierTokens: readonly string[] = [],
  ) {
    const digit = (): string => Math.floor(host.fraction() * 32).toString(32);
    this.token = is(TokenSchema, token) ? token : Array.from({ length: 26 }, digit).join("");
    this.#connection = new ReconnectingConnection(game, host, () => ({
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
    }), (message) => this.#onMessage(message));
  }

  /** Where the client stands. */
  get status(): ClientStatus {
    const { refusal, failures } = this.#connection;
    return this.#room && this.#clock.pingMs !== null && failures === 0
      ? statusInside(this.#room, this.#clock.serverMs(this.host.now()))
      : statusOutside(refusal, failures, this.#room !== null);
  }

  /** The room, from first entering it. It stays as it was while the connection is down. */
  get view(): ClientView<T> | null {
    const { pingMs } = this.#clock;
    if (!this.#entered || !this.#room || !this.#prediction || pingMs === null) return null;
    const { rules, shown, smoother, confirmed } = this.#prediction;
    const endedAt = rules.stage(shown) === "over" ? shown.tick - shown.phaseAge : null;
    // Every part of it was made by the game's rules or checked by its schemas, so it has the game's types.
    return {
      ...this.#room,
      ...smoother.frame,
      made: this.#entered.made,
      maze: this.#entered.maze,
      started: this.#room.schedule !== null,
      confirmed,
      result: this.#result?.game.tick === endedAt ? this.#result : null,
      lastPlayed: this.#lastPlayed,
      pingMs,
    } satisfies ClientView as ClientView<T>;
  }

  /** Call it 60 times a second, whatever the status. Returns the events to sound, each once only. */
  tick(input: T["input"] | null): T["state"]["events"][number][] {
    this.#connection.poll();
    const prediction = this.#prediction;
    const { pingMs } = this.#clock;
    if (!prediction || !this.#room?.schedule || pingMs === null) return [];
    const { schedule, seat } = this.#room;
    const serverMs = this.#clock.serverMs(this.host.now());
    const canPress = input !== null && seat !== null && schedule.fromMs !== null &&
      this.#connection.failures === 0;
    const tick = canPress ? prediction.press(seat, input) : null;
    if (tick !== null) this.#connection.send({ type: "key", tick, dir: input });
    if (serverMs < (schedule.fromMs ?? Infinity)) {
      return prediction.advance(prediction.ticksToRestAt(schedule.tick));
    }
    const target = presentAt(schedule, serverMs) - lagTicksAt(pingMs);
    return prediction.advance(prediction.ticksToFollow(target, tick !== null));
  }

  /** Says that the player is ready, and ends any pause of theirs. A watcher takes a seat, if one is free. */
  start(): void {
    this.#pauseRequest = null;
    this.#connection.send({ type: "start" });
  }

  /** Stops the game for everyone. In the lobby, it takes back `start`. */
  pause(cause?: PauseCause): void {
    this.#connection.send(this.#pauseRequest = { type: "pause", cause });
  }

  /** Ends this player's pause, and takes the seat back if the others carried on. */
  resume(): void {
    this.#connection.send(this.#pauseRequest = { type: "resume" });
  }

  /** Lets the bot play for each other player whose pause has had its time. */
  carryOn(): void {
    this.#connection.send({ type: "carryOn" });
  }

  /** Asks for another setup, which takes the room back to its lobby. */
  changeMaze(setup: T["setup"]): void {
    this.#wantedSetup = this.#connection.failures > 0 ? setup : null;
    if (this.#wantedSetup === null) this.#connection.send({ type: "maze", maze: this.game.trim(setup) });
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
    this.#connection.send({ type: away ? "away" : "back" });
  }

  /**
   * Has the server put this seat's results on its boards, the last one included. Call it only once the player
   * has agreed to that. Null takes it back for later games.
   */
  publishAs(player: BoardPlayer | null): void {
    this.#player = player && { token: player.token, initials: player.initials };
    // An earlier server would end the connection at a message that it does not know.
    if ((this.#welcome?.revision ?? 0) >= 2) this.#connection.send({ type: "player", player: this.#player });
  }

  /** Gives up the seat and disconnects. Not for a reload, after which the seat should still be there. */
  leave(): void {
    this.#connection.send({ type: "leave" });
    this.#connection.end({ reason: "left", message: "You have left the room." });
  }

  #onMessage(message: ServerMessage): void {
    const { type } = message;
    if (type === "welcome") this.#onWelcome(message);
    else if (type === "pong") this.#clock.addSample(message.sentMs, message.serverMs, this.host.now());
    else if (type === "room") this.#room = message;
    else if (type === "snapshot") this.#onSnapshot(message);
    else if (type === "key") this.#prediction?.addPress(message);
    else if (type === "result") this.#onResult(message);
    else if (type === "mazeKept") this.#setupRefusal = message.message;
    else if (type === "confirm" && !this.#awaited && !this.#prediction?.confirm(message)) {
      this.#awaited = "mend";
      this.#connection.send({ type: "mend" });
    }
  }

  #onWelcome(welcome: ServerMessageOf<"welcome">): void {
    this.#welcome = welcome;
    this.#awaited = "snapshot";
    const { lastPlayed } = welcome;
    if (lastPlayed) this.#setLastPlayed(confirmedResult(lastPlayed.result, lastPlayed.maze));
    if (welcome.mazeChanges !== (this.#entered?.mazeChanges ?? 0)) this.#pauseRequest = null;
    this.setAway(this.#away);
    if (this.#pauseRequest && this.#room?.schedule) this.#connection.send(this.#pauseRequest);
    if (this.#player) this.publishAs(this.#player);
    if (this.#wantedSetup !== null) this.changeMaze(this.#wantedSetup);
  }

  #onResult(message: ServerMessageOf<"result">): void {
    if (!this.#entered) return;
    const result = confirmedResult(message, this.#entered.maze);
    if (result.id !== this.#result?.id) this.#result = result;
    if (message.yours) this.#setLastPlayed(result);
  }

  #setLastPlayed(result: ConfirmedResult): void {
    if (result.id !== this.#lastPlayed?.id) this.#lastPlayed = result;
  }

  #onSnapshot(snapshot: ServerMessageOf<"snapshot">): void {
    if (!this.#welcome) return;
    if (this.#prediction && this.#welcome.mazeChanges === this.#entered?.mazeChanges) {
      // A restored room may have gone back to before the result, and may then end otherwise.
      if (snapshot.game.tick < (this.#result?.game.tick ?? 0)) this.#result = null;
      this.#prediction.restore(snapshot, this.#awaited === "mend");
    } else {
      this.#entered = this.#welcome;
      this.#prediction = new Prediction(this.game.rules(this.#entered.maze), this.game.seats, snapshot);
      this.#room &&= { ...this.#room, schedule: null };
      this.#result = null;
    }
    this.#awaited = null;
  }
}
