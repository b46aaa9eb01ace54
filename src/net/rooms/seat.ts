import type { PauseCause, SeatState } from "../protocol/messages.ts";
import { KEEP_MS, PAUSE_MS, SILENCE_MS } from "../protocol/timing.ts";
import type { Publisher, RoomMember } from "./room_member.ts";
import type { SavedSeat } from "./saved_room.ts";

/** A seat's owner: a connection or, in a restored room, what was saved of one. */
export type SeatOwner = Pick<
  RoomMember,
  "tokenHash" | "revision" | "connected" | "away" | "lastMessageMs" | "player" | "refuse"
>;

/** A finished game, and the setup that it was played with. */
export type PlayedGame = NonNullable<SavedSeat["lastPlayed"]>;

/** One of a room's seats: whose it is, and whether they are there to play it. */
export class Seat {
  /** Whether the owner has been at the controls in the current game. */
  played = false;
  #lastPlayed: PlayedGame | undefined;
  #publication: SavedSeat["publication"] = "unranked";
  #owner: SeatOwner | null = null;
  #presence: SeatState["presence"] = "empty";
  #goneAtMs = 0;
  #ready = false;
  #pausedAtMs: number | null = null;
  #pauseCause: PauseCause | undefined;
  /** The owner paused, and the others carried on without them. */
  #handedToBot = false;

  constructor(readonly index: number, private readonly keepMs: number = KEEP_MS) {}

  /** The owner's latest connection, open or not. A seat that has lapsed keeps it until someone else sits. */
  get owner(): SeatOwner | null {
    return this.#owner;
  }

  /** The last game that the owner played to its end, in case they missed its result. */
  get lastPlayed(): PlayedGame | undefined {
    return this.#lastPlayed;
  }

  /** Whether anyone may sit here. */
  get free(): boolean {
    return this.#presence === "empty";
  }

  /** Whether the owner has pressed start. */
  get ready(): boolean {
    return this.#ready;
  }

  /** Whether the owner's pause holds the game. */
  get paused(): boolean {
    return this.#pausedAtMs !== null;
  }

  /** Whether the owner is at the controls. If not, the bot is. */
  get controlled(): boolean {
    return this.#presence === "here" && !this.#handedToBot;
  }

  /** What the room is told. */
  state(started: boolean): SeatState {
    const bot = started && !this.controlled && !this.paused;
    const pauseCause = this.paused ? this.#pauseCause : undefined;
    return { presence: this.#presence, ready: this.#ready, pausedAtMs: this.#pausedAtMs, pauseCause, bot };
  }

  /** Whether the owner was another tab of this member's browser, and is no longer connected. */
  passesTo({ earlierTokenHashes }: RoomMember): boolean {
    return this.#owner?.connected === false && earlierTokenHashes.includes(this.#owner.tokenHash);
  }

  /** Gives the seat to a newcomer, or back to its owner on a new connection. */
  assign(member: RoomMember): void {
    if (this.#owner?.tokenHash === member.tokenHash) this.#owner.refuse("replaced");
    else if (!this.passesTo(member)) {
      this.played = false;
      this.#lastPlayed = undefined;
    }
    this.#owner = member;
    this.#presence = member.away ? "away" : "here";
  }

  /** Frees the seat for good, as its owner asked. */
  release(): void {
    this.#owner = null;
    this.#vacate();
  }

  /** Notices an owner who has left, fallen silent or come back. Says whether anything changed. */
  updatePresence(nowMs: number): boolean {
    const before = this.#presence;
    if (!this.#owner || this.free) return false;
    if (this.#owner.connected) {
      this.#presence = this.#owner.away || nowMs - this.#owner.lastMessageMs > SILENCE_MS ? "away" : "here";
    } else if (before !== "gone") {
      this.#presence = "gone";
      this.#goneAtMs = nowMs;
    } else if (nowMs - this.#goneAtMs >= this.keepMs) {
      this.#vacate();
    }
    return this.#presence !== before;
  }

  /** The owner wants to play, from the lobby or after a pause. */
  start(): void {
    this.#ready = true;
    this.resume();
  }

  /** The owner is not ready after all. */
  unready(): void {
    this.#ready = false;
    this.resume();
  }

  /** Holds the game. Asking again does not renew the time. */
  pause(nowMs: number, cause?: PauseCause): void {
    this.#pauseCause = cause;
    if (!this.#handedToBot) this.#pausedAtMs ??= Math.round(nowMs);
  }

  /** Ends the owner's pause, and takes the seat back from the bot. */
  resume(): void {
    this.#pausedAtMs = null;
    this.#handedToBot = false;
  }

  /** Hands a paused seat to the bot, if the pause has had its time. */
  handToBot(nowMs: number): void {
    if (this.#pausedAtMs === null || nowMs - this.#pausedAtMs < PAUSE_MS) return;
    this.#pausedAtMs = null;
    this.#handedToBot = true;
  }

  /** Keeps a game that the owner has finished. */
  keepResult(game: PlayedGame, ranked: boolean): void {
    this.#lastPlayed = game;
    this.#publication = ranked ? "due" : "unranked";
  }

  /** Gives the last game, once, as soon as it is ranked and the owner has agreed to be on the boards. */
  takeGameToPublish(): PlayedGame | undefined {
    if (this.#publication !== "due" || !this.#owner?.player) return undefined;
    this.#publication = "done";
    return this.#lastPlayed;
  }

  /** Whom a game is published as for this seat: null unless its owner played it, and has agreed. */
  publisherOf({ result }: PlayedGame): Publisher | null {
    const isSameGame = JSON.stringify(result) === JSON.stringify(this.#lastPlayed?.result);
    return isSameGame && this.#publication === "done" ? this.#owner?.player ?? null : null;
  }

  /** What `restore` needs. */
  save(): SavedSeat {
    const owner = this.#owner;
    return {
      owner: owner && { tokenHash: owner.tokenHash, revision: owner.revision, player: owner.player ?? null },
      presence: this.#presence,
      ready: this.#ready,
      paused: this.paused,
      pauseCause: this.#pauseCause,
      handedToBot: this.#handedToBot,
      played: this.played,
      lastPlayed: this.#lastPlayed,
      publication: this.#publication,
    };
  }

  /** Becomes a saved seat, whose owner has just lost the connection. A pause has its full time again. */
  restore(saved: SavedSeat, nowMs: number): void {
    this.#owner = saved.owner &&
      { ...saved.owner, connected: false, away: false, lastMessageMs: nowMs, refuse: () => {} };
    this.#presence = saved.owner && saved.presence !== "empty" ? "gone" : "empty";
    this.#goneAtMs = nowMs;
    this.#ready = saved.ready;
    this.#pausedAtMs = saved.paused ? Math.round(nowMs) : null;
    this.#pauseCause = saved.pauseCause;
    this.#handedToBot = saved.handedToBot;
    this.played = saved.played;
    this.#lastPlayed = saved.lastPlayed;
    this.#publication = saved.publication;
  }

  #vacate(): void {
    this.#presence = "empty";
    this.unready();
  }
}
