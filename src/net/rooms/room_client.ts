import { is } from "valibot";
import {
  buildLevel,
  type GameEvent,
  type Input,
  isOver,
  type NamedMaze,
  sharedMaze,
} from "../../core/waka/mod.ts";
import { type ClientHost, ReconnectingConnection } from "../protocol/connection.ts";
import {
  type ClientMessage,
  MAX_EARLIER_TOKENS,
  type PauseCause,
  PROTOCOL_REVISION,
  PROTOCOL_VERSION,
  type ServerMessage,
  type ServerMessageOf,
  TokenSchema,
} from "../protocol/messages.ts";
import { CONFIRM_TICKS, GRACE_TICKS, MAX_ROLLBACK_TICKS, presentAt, TICK_MS } from "../protocol/timing.ts";
import { Prediction } from "../rollback/prediction.ts";
import { ServerClock } from "../rollback/server_clock.ts";
import { resultOf, type RoomResult, type RoomState } from "./room_state.ts";
import { type ClientStatus, statusInside, statusOutside } from "./client_view.ts";

/** How to enter a room: `create` for an invented code, `open` for a link, `join` for a typed code. */
export type JoinRequest = { readonly mode: "join" } | {
  readonly mode: "create" | "open";
  readonly maze: NamedMaze;
};

/** One member's side of a room. It opens no socket and reads no clock but through its host. */
export class RoomClient {
  /** The secret that holds the seat. Keep it for the tab, and pass it in again after a reload. */
  readonly token: string;
  readonly #host: ClientHost;
  readonly #line: ReconnectingConnection;
  readonly #clock = new ServerClock();
  /** The latest welcome. Its maze takes effect with the snapshot that follows it. */
  #welcome: ServerMessageOf<"welcome"> | null = null;
  #place: Pick<RoomState, "made" | "maze" | "level"> | null = null;
  #mazeChanges = 0;
  /** A maze that was picked while the connection was down. */
  #wantedMaze: NamedMaze | null = null;
  #mazeRefusal: string | null = null;
  #room: ServerMessageOf<"room"> | null = null;
  #result: RoomResult | null = null;
  #lastPlayed: RoomResult | null = null;
  #prediction: Prediction | null = null;
  /** What the client waits for before it can trust its game again. */
  #awaited: "snapshot" | "mend" | null = "snapshot";
  #away = false;
  /** A pause or a resume that must outlive a lost connection. */
  #wish: ClientMessage | null = null;

  /**
   * Dials at once. A token that is missing or damaged is replaced by a new one. `earlierTokens` are those of
   * the browser's other tabs: the seat of one that is no longer connected passes to this client.
   */
  constructor(
    host: ClientHost,
    entry: JoinRequest,
    token: string | null = null,
    earlierTokens: readonly string[] = [],
  ) {
    const digit = (): string => Math.floor(host.fraction() * 32).toString(32);
    this.token = is(TokenSchema, token) ? token : Array.from({ length: 26 }, digit).join("");
    this.#host = host;
    this.#line = new ReconnectingConnection(host, () => ({
      type: "hello",
      version: PROTOCOL_VERSION,
      revision: PROTOCOL_REVISION,
      token: this.token,
      earlierTokens: earlierTokens.filter((one) => is(TokenSchema, one)).slice(0, MAX_EARLIER_TOKENS),
      away: this.#away,
      // A room that has gone meanwhile must not be made afresh as if nothing had happened.
      entry: this.#place || entry.mode === "join"
        ? { mode: "join" }
        : { ...entry, maze: sharedMaze(entry.maze) },
    }), (message) => this.#hear(message));
  }

  /** Where the client stands. */
  get status(): ClientStatus {
    const { refusal, failures } = this.#line;
    return this.#room && this.#clock.pingMs !== null && failures === 0
      ? statusInside(this.#room, this.#clock.serverMs(this.#host.now()))
      : statusOutside(refusal, failures, this.#room !== null);
  }

  /** The room, from first entering it. It keeps its last look while the connection is down. */
  get view(): RoomState | null {
    const { pingMs } = this.#clock;
    if (!this.#place || !this.#room || !this.#prediction || pingMs === null) return null;
    const { seat, seats, watchers, canSit, betweenGames, schedule } = this.#room;
    const { shown: game, offsets, confirmed } = this.#prediction;
    const result = isOver(game) && this.#result?.tick === game.tick - game.phaseAge ? this.#result : null;
    return {
      ...this.#place,
      seat,
      seats,
      watchers,
      canSit,
      betweenGames,
      started: schedule !== null,
      game,
      offsets,
      confirmed,
      result,
      lastPlayed: this.#lastPlayed,
      pingMs,
    };
  }

  /** Call it 60 times a second, whatever the status. Returns the events to sound, each once only. */
  tick(input: Input): GameEvent[] {
    this.#line.poll();
    const prediction = this.#prediction;
    const { pingMs } = this.#clock;
    if (!prediction || !this.#room?.schedule || pingMs === null) return [];
    const { schedule, seat } = this.#room;
    const serverMs = this.#clock.serverMs(this.#host.now());
    const canPress = input && seat !== null && schedule.fromMs !== null && this.#line.failures === 0;
    const tick = canPress ? prediction.press(seat, input) : null;
    if (input && tick !== null) this.#line.send({ type: "key", tick, dir: input });
    if (serverMs < (schedule.fromMs ?? Infinity)) {
      return prediction.advance(prediction.approach(schedule.tick));
    }
    // On a link too slow to predict the present, a steady picture of the recent past beats a stuttering one.
    const overreach = Math.max(
      0,
      GRACE_TICKS + CONFIRM_TICKS + pingMs / 2 / TICK_MS + 2 - MAX_ROLLBACK_TICKS,
    );
    return prediction.advance(prediction.stride(presentAt(schedule, serverMs) - overreach, tick !== null));
  }

  /** Says that the player is ready, and ends any pause of theirs. A watcher takes a seat, if one is free. */
  start(): void {
    this.#wish = null;
    this.#line.send({ type: "start" });
  }

  /** Stops the game for both. In the lobby, it takes back `start`. */
  pause(cause?: PauseCause): void {
    this.#line.send(this.#wish = { type: "pause", cause });
  }

  /** Ends this player's pause, and takes the seat back if the partner carried on. */
  resume(): void {
    this.#line.send(this.#wish = { type: "resume" });
  }

  /** Lets the bot play for a partner whose pause has had its time. */
  carryOn(): void {
    this.#line.send({ type: "carryOn" });
  }

  /** Asks for another maze, which takes the room back to its lobby. */
  changeMaze(maze: NamedMaze): void {
    this.#wantedMaze = this.#line.failures > 0 ? maze : null;
    if (!this.#wantedMaze) this.#line.send({ type: "maze", maze: sharedMaze(maze) });
  }

  /** Gives, once, the server's reason for not changing the maze. */
  takeMazeRefusal(): string | null {
    const message = this.#mazeRefusal;
    this.#mazeRefusal = null;
    return message;
  }

  /** Says whether the tab is hidden. While it is, the bot plays the seat. */
  setAway(away: boolean): void {
    this.#away = away;
    this.#line.send({ type: away ? "away" : "back" });
  }

  /** Gives up the seat and hangs up. Not for a reload, after which the seat should still be there. */
  leave(): void {
    this.#line.send({ type: "leave" });
    this.#line.end({ reason: "left", message: "You have left the room." });
  }

  #hear(message: ServerMessage): void {
    if (message.type === "welcome") this.#enter(message);
    else if (message.type === "pong") this.#clock.note(message.sentMs, message.serverMs, this.#host.now());
    else if (message.type === "room") this.#room = message;
    else if (message.type === "snapshot") this.#restore(message);
    else if (message.type === "key") this.#prediction?.hear(message);
    else if (message.type === "result") this.#finish(message);
    else if (message.type === "mazeKept") this.#mazeRefusal = message.message;
    else if (message.type === "confirm" && !this.#awaited && !this.#prediction?.confirm(message)) {
      this.#awaited = "mend";
      this.#line.send({ type: "mend" });
    }
  }

  #enter(welcome: ServerMessageOf<"welcome">): void {
    this.#welcome = welcome;
    this.#awaited = "snapshot";
    if (welcome.lastPlayed) this.#notePlayed(resultOf(welcome.lastPlayed.result, welcome.lastPlayed.maze));
    if (welcome.mazeChanges !== this.#mazeChanges) this.#wish = null;
    this.setAway(this.#away);
    if (this.#wish && this.#room?.schedule) this.#line.send(this.#wish);
    if (this.#wantedMaze) this.changeMaze(this.#wantedMaze);
  }

  #finish(message: ServerMessageOf<"result">): void {
    if (!this.#place) return;
    const result = resultOf(message, this.#place.maze);
    if (result.id !== this.#result?.id) this.#result = result;
    if (message.yours) this.#notePlayed(result);
  }

  #notePlayed(result: RoomResult): void {
    if (result.id !== this.#lastPlayed?.id) this.#lastPlayed = result;
  }

  #restore(snapshot: ServerMessageOf<"snapshot">): void {
    if (!this.#welcome) return;
    const { made, maze, mazeChanges } = this.#welcome;
    if (this.#prediction && mazeChanges === this.#mazeChanges) {
      this.#prediction.restore(snapshot, this.#awaited === "mend");
    } else {
      this.#mazeChanges = mazeChanges;
      this.#place = { made, maze, level: buildLevel(maze.source) };
      this.#prediction = new Prediction(this.#place.level, snapshot);
      this.#room &&= { ...this.#room, schedule: null };
      this.#result = null;
    }
    this.#awaited = null;
  }
}
