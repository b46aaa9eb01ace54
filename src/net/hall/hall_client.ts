import { type CabinetId, metresBetween, type VisitorPose } from "../../core/world/mod.ts";
import { Allowance } from "../protocol/allowance.ts";
import { type ClientHost, ReconnectingConnection, type Refusal } from "../protocol/connection.ts";
import { PROTOCOL_REVISION, PROTOCOL_VERSION } from "../protocol/messages.ts";
import { Crowd } from "./crowd.ts";
import { EMOTES } from "./emotes.ts";
import { HALL_LIMITS } from "./limits.ts";
import type { HallChanges, HallMessage, HallRequest, Look, Person } from "./messages.ts";
import { HALL_GAME, hallMessageSchema, MAX_ANNOUNCED_SCORE } from "./messages.ts";
import { packPose, unpackPose } from "./pose_codec.ts";
import type { ScreenWriter } from "./screen_log.ts";
import { isWithinJitter, mapTracking } from "./tracking.ts";

/** A move this long is sent early. With the longest frame after it, it is still one stride. */
const EARLY_MOVE_METRES = 0.24;
/** With the moves and pings, this is within the limit on messages. */
const SCREEN_PIECES_PER_FRAME = 5;
/** Figures outlast a redial or two, so that a hiccup does not empty the room. */
const FAILURES_UNTIL_EMPTY = 3;

/** The player, as the hall should see them now. */
export interface OwnState {
  readonly look: Look;
  /** It is not sent while they are at a cabinet, unless they wear a headset. */
  readonly pose: VisitorPose;
  readonly cabinet: CabinetId | null;
  /** Whether they play that cabinet's game at the maze table. */
  readonly atTable: boolean;
  /** The code of their room at that cabinet, if it is open to the hall. */
  readonly room: string | null;
  readonly away: boolean;
}

/** What a client tells its page of. */
export interface HallListener {
  onEmote(person: Person, emote: typeof EMOTES[number]): void;
  onRecord(person: Person, cabinet: CabinetId, score: number): void;
  /** The server has kept the player where they were. */
  onMoveRefused(pose: VisitorPose): void;
  onInitialsRefused(initials: string): void;
}

/** A visitor's secrets. */
export interface HallTokens {
  /** It holds their place, so that a reload leaves no second figure. */
  readonly tab: string;
  /** It marks the hall's maker, and those who were hidden or removed. Tabs may share it. */
  readonly browser: string;
}

/** What one connection has been told. A new one starts from nothing. */
interface Sent {
  look?: string;
  stand?: string;
  away?: boolean;
  pose?: VisitorPose;
  /** Whether the last pose had tracking. */
  tracked?: boolean;
  moveAtMs?: number;
  /** The `order` under which the screen is being sent. */
  screenOrder?: number;
  screenAtMs?: number;
}

/** One visitor's side of a hall. It sends what has changed, and everything again on a new connection. */
export class HallClient {
  /** Everyone in the hall. It is empty while the client is not. */
  crowd = new Crowd();
  /** The player's id, while the client is in the hall. */
  you: number | null = null;
  /** Whether the player may remove others. */
  isMaker = false;
  readonly #connection: ReconnectingConnection<HallMessage, HallRequest>;
  readonly #emotes = new Allowance(HALL_LIMITS.emotes);
  #sent: Sent = {};

  /** Dials at once. */
  constructor(
    private readonly host: ClientHost,
    tokens: HallTokens,
    private readonly screen: ScreenWriter,
    private readonly listener: HallListener,
  ) {
    this.#connection = new ReconnectingConnection(hallMessageSchema(), host, () => ({
      type: "hello",
      version: PROTOCOL_VERSION,
      revision: PROTOCOL_REVISION,
      game: HALL_GAME,
      token: tokens.tab,
      earlierTokens: [tokens.browser],
      away: false,
      entry: { mode: "open", maze: null },
    }), (message) => this.#onMessage(message));
  }

  /** Why the client has stopped for good, if it has. */
  get refusal(): Refusal | null {
    return this.#connection.refusal;
  }

  /** Whether what the player does now reaches the hall. */
  get connected(): boolean {
    return this.you !== null && this.#connection.failures === 0;
  }

  /** Call it in every frame, and now and then while there are none. */
  update({ look, pose, cabinet, atTable, room, away }: OwnState): void {
    this.#connection.poll();
    if (this.you !== null && (this.refusal || this.#connection.failures >= FAILURES_UNTIL_EMPTY)) {
      this.you = null;
      this.crowd = new Crowd();
    }
    if (!this.connected) return;
    const sent = this.#sent;
    const live = cabinet !== null && !away && this.screen.started;
    this.#sendIfNew("look", { type: "look", ...look });
    const table = atTable || undefined;
    if (this.#sendIfNew("stand", { type: "stand", cabinet, table, live, room })) sent.pose = undefined;
    if (away !== (sent.away ?? false)) this.#connection.send({ type: away ? "away" : "back" });
    sent.away = away;
    if (cabinet === null || pose.tracking || sent.tracked) this.#sendMove(pose);
    if (live) this.#sendScreen(cabinet);
  }

  /** Says one of `EMOTES`. Gives false if the player must wait a little first. */
  emote(emote: number): boolean {
    const allowed = this.#emotes.spend(1, this.host.now());
    if (allowed) this.#connection.send({ type: "emote", emote });
    return allowed;
  }

  /** Tells of a finished game. The hall announces it if nobody there has done better. */
  reportScore(cabinet: CabinetId, score: number): void {
    if (score <= MAX_ANNOUNCED_SCORE) this.#connection.send({ type: "score", cabinet, score });
  }

  /** Removes a visitor from the player's own hall. */
  remove({ tag }: Person): void {
    this.#connection.send({ type: "remove", tag });
  }

  /** Gives up the place and disconnects. */
  leave(): void {
    this.#connection.send({ type: "leave" });
    this.#connection.end({ reason: "left", message: "You have left the hall." });
  }

  #sendIfNew(kind: "look" | "stand", request: HallRequest): boolean {
    const text = JSON.stringify(request);
    if (text === this.#sent[kind]) return false;
    this.#sent[kind] = text;
    this.#connection.send(request);
    return true;
  }

  #sendMove(pose: VisitorPose): void {
    const { pose: last, moveAtMs = 0 } = this.#sent;
    const nowMs = this.host.now();
    const isDue = !last || nowMs - moveAtMs >= HALL_LIMITS.frameMs ||
      metresBetween(last, pose) >= EARLY_MOVE_METRES;
    if (!isDue || (last && (isWithinJitter(last, pose) || packPose(last) === packPose(pose)))) return;
    // The page's objects are live.
    this.#sent.pose = {
      ...pose,
      tracking: pose.tracking && mapTracking(pose.tracking, (point) => ({ ...point })),
    };
    this.#sent.tracked = pose.tracking !== undefined;
    this.#sent.moveAtMs = nowMs;
    this.#connection.send({ type: "move", pose: packPose(pose) });
  }

  /** Only the game that the cabinet shows is sent. */
  #sendScreen(cabinet: CabinetId): void {
    const first = this.crowd.firstAt(cabinet);
    const nowMs = this.host.now();
    const sent = this.#sent;
    if (
      first?.id !== this.you || !first.live || nowMs - (sent.screenAtMs ?? -Infinity) < HALL_LIMITS.frameMs
    ) return;
    if (sent.screenOrder !== first.order) this.screen.rewind();
    sent.screenOrder = first.order;
    for (let count = 0; count < SCREEN_PIECES_PER_FRAME; count++) {
      const piece = this.screen.takePiece();
      if (!piece) return;
      sent.screenAtMs = nowMs;
      this.#connection.send(piece);
    }
  }

  #onMessage(message: HallMessage): void {
    const { type } = message;
    if (type === "hall") {
      this.crowd = new Crowd();
      this.you = message.you;
      this.isMaker = message.maker;
      this.#sent = {};
    }
    if (type === "hall" || type === "frame") this.#onChanges(message);
    else if (type === "initialsRefused") this.listener.onInitialsRefused(message.initials);
    else if (type === "moveRefused") this.listener.onMoveRefused(unpackPose(message.pose));
  }

  #onChanges(changes: HallChanges): void {
    const { crowd, listener } = this;
    crowd.apply(changes, this.host.now());
    for (const [id, index] of changes.emotes ?? []) {
      const person = crowd.person(id);
      if (person && index < EMOTES.length) listener.onEmote(person, EMOTES[index]);
    }
    for (const [id, cabinet, score] of changes.records ?? []) {
      const person = crowd.person(id);
      if (person) listener.onRecord(person, cabinet, score);
    }
  }
}
