import { PROTOCOL_REVISION, type RoomRequest, type ServerMessage } from "../protocol/messages.ts";
import type { RefusalReason, SetupRefusalReason } from "../protocol/refusals.ts";
import { KEEP_MS, RETURN_MS } from "../protocol/timing.ts";
import type { PreparedGame, RoomContext, RoomGame, RoomType, TypedMessage } from "./room_game.ts";
import type { Publisher, RoomMember } from "./room_member.ts";
import { SAVED_ROOM_VERSION, type SavedRoom } from "./saved_room.ts";
import { type PlayedGame, Seat } from "./seat.ts";

/** A ranked game, for a board. */
export interface PublishedResult extends PlayedGame {
  /** One entry a seat: null unless its owner played the game, and has agreed to be on the boards. */
  readonly players: readonly (Publisher | null)[];
}

/** What a room begins with: a new one's setup and seed, or all of a saved one. */
export type RoomOrigin = Pick<SavedRoom, "setup" | "seed"> | SavedRoom;

/** Seats, watchers and their game. It shares nothing with any other room. */
export class Room implements RoomContext {
  readonly seats: readonly Seat[];
  readonly members = new Set<RoomMember>();
  #game: RoomGame;
  #weight: number;
  #setup: unknown;
  readonly #seed: number;
  #setupChanges = 0;
  #everStarted = false;
  /** Whether the members have yet to hear of a change. They hear once a tick at most. */
  #changed = false;
  #announcements = 0;
  /** The seats whose owners were at the controls when the room was saved, and are not back yet. */
  #awaited: readonly Seat[] = [];
  readonly #awaitedUntilMs: number;

  /** @throws If a saved game is damaged. */
  constructor(
    readonly code: string,
    readonly type: RoomType,
    origin: RoomOrigin,
    private occupiedAtMs: number,
    private readonly publish: (result: PublishedResult) => void,
  ) {
    const prepared = type.prepare(origin.setup);
    this.seats = Array.from({ length: type.seats }, (_, index) => new Seat(index, type.keepSeatMs));
    this.#setup = origin.setup;
    this.#seed = origin.seed;
    this.#weight = prepared.weight;
    this.#awaitedUntilMs = occupiedAtMs + RETURN_MS;
    if ("seats" in origin) {
      for (const seat of this.seats) seat.restore(origin.seats[seat.index], occupiedAtMs);
      this.#awaited = this.seats.filter(({ index }) => origin.seats[index].presence === "here");
      this.#setupChanges = origin.setupChanges;
      this.#everStarted = origin.everStarted;
    }
    this.#game = "seats" in origin ? prepared.restore(this, origin.state) : prepared.start(this, origin.seed);
  }

  /** How many ordinary rooms this one costs. */
  get weight(): number {
    return this.#weight;
  }

  /** Whether a game has ever begun here. */
  get everStarted(): boolean {
    return this.#everStarted;
  }

  /** Since when nobody has been connected, or null while someone is. */
  get emptySinceMs(): number | null {
    return [...this.members].some(({ connected }) => connected) ? null : this.occupiedAtMs;
  }

  /** Whether the game has work for its bots. */
  get needsBot(): boolean {
    return this.#game.needsBot;
  }

  /** Counts the changes of seats, setup and status, which are worth saving sooner than mere play. */
  get announcements(): number {
    return this.#announcements;
  }

  get awaitsPlayers(): boolean {
    return this.#awaited.length > 0;
  }

  /** Whether nobody is here, and nobody is expected back. */
  isAbandoned(nowMs: number): boolean {
    return this.members.size === 0 &&
      (nowMs - this.occupiedAtMs >= KEEP_MS || this.seats.every((seat) => !seat.owner));
  }

  /** The seat that a token holds, if any. */
  seatHeldBy(tokenHash: string): Seat | undefined {
    return this.seats.find(({ owner }) => owner?.tokenHash === tokenHash);
  }

  seatOf(member: RoomMember): Seat | undefined {
    return this.seats.find(({ owner }) => owner === member);
  }

  /** Lets a member into their own seat, a free one, or else a watcher's place. Gives the reason if not. */
  admit(member: RoomMember, made: boolean, maxWatchers: number): RefusalReason | null {
    const refusal = this.#game.refusal?.(member);
    if (refusal) return refusal;
    if (!this.#sit(member) && this.#watchers() >= (this.type.watchers ?? maxWatchers)) return "full";
    this.members.add(member);
    this.#welcome(member, made);
    this.#changed = true;
    return null;
  }

  /** Why a member cannot change the setup now, or null if they can. */
  setupRefusal(member: RoomMember): SetupRefusalReason | null {
    const own = this.seatOf(member);
    const refusal = own && this.#game.setupRefusal?.(own);
    if (refusal) return refusal;
    if (!this.#game.status.betweenGames || !own) return "playing";
    const owners = this.seats.flatMap((seat) => seat.free ? [] : seat.owner ?? []);
    // The first clients keep the setup that they were first told of.
    return [...this.members, ...owners].some(({ revision }) => revision === 0) ? "oldPage" : null;
  }

  /** Takes everyone back to the lobby with another setup. The players agree to it by pressing start. */
  changeSetup(setup: unknown, prepared: PreparedGame): void {
    this.#setup = setup;
    this.#weight = prepared.weight;
    for (const seat of this.seats) {
      seat.unready();
      seat.played = false;
    }
    this.#game = prepared.start(this, (this.#seed + ++this.#setupChanges) >>> 0);
    for (const member of this.members) this.#welcome(member, false);
    this.#sendRoomState();
  }

  /** Does what a member asks of the room, if it is theirs to ask. */
  handle(
    member: RoomMember,
    request: Exclude<RoomRequest, { type: "maze" | "player" }>,
    nowMs: number,
  ): void {
    const action = request.type;
    if (action === "ping") {
      return member.send({ type: "pong", sentMs: request.sentMs, serverMs: Math.round(nowMs) });
    }
    if (action === "mend") return this.#game.sendSnapshot(member);
    if (action === "start" && !this.seatOf(member)) this.#sit(member);
    if (action === "away" || action === "back") member.away = action === "away";
    if (action === "leave") member.close();
    const seat = this.seatOf(member);
    if (!seat) return;
    if (action === "start") seat.start();
    else if (action === "pause" && this.#game.status.schedule) seat.pause(nowMs, request.cause);
    else if (action === "pause") seat.unready();
    else if (action === "resume") seat.resume();
    else if (action === "carryOn") this.seats.forEach((other) => other !== seat && other.handToBot(nowMs));
    else if (action === "leave") seat.release();
    this.#changed = true;
  }

  /** Passes on one of the game's own requests. */
  handleInGame(member: RoomMember, request: TypedMessage, nowMs: number): void {
    this.#game.handle(member, request, nowMs);
  }

  /** Brings the room up to `nowMs`. Call it once a tick. */
  advance(nowMs: number): void {
    for (const member of this.members) {
      this.occupiedAtMs = nowMs;
      if (!member.connected) this.#changed = this.members.delete(member);
    }
    for (const seat of this.seats) if (seat.updatePresence(nowMs)) this.#changed = true;
    if (this.awaitsPlayers) {
      this.#awaited = this.#awaited.filter(({ owner }) =>
        nowMs < this.#awaitedUntilMs && owner?.connected === false
      );
    }
    const sendRest = this.#game.advance(nowMs);
    if (this.#changed) this.#sendRoomState();
    sendRest?.();
    for (const played of this.seats.flatMap((seat) => seat.takeGameToPublish() ?? [])) {
      this.publish({ ...played, players: this.seats.map((seat) => seat.publisherOf(played)) });
    }
  }

  /** Lets the game's bots play. */
  playBots(): void {
    this.#game.playBots();
  }

  /** All that another process needs to carry on. */
  save(): SavedRoom {
    return {
      version: SAVED_ROOM_VERSION,
      game: this.type.id,
      setup: this.#setup,
      seed: this.#seed,
      setupChanges: this.#setupChanges,
      everStarted: this.#everStarted,
      seats: this.seats.map((seat) => seat.save()),
      state: this.#game.save(),
    };
  }

  broadcast<Message extends TypedMessage = ServerMessage>(message: Message, except?: RoomMember): void {
    const text = JSON.stringify(message);
    for (const member of this.members) if (member !== except) member.sendText(text);
  }

  markChanged(): void {
    this.#changed = true;
  }

  keepResult(seat: Seat, result: TypedMessage, ranked: boolean): void {
    seat.keepResult({ maze: this.#setup, result }, ranked);
  }

  #availableSeat(member: RoomMember): Seat | undefined {
    return this.seatHeldBy(member.tokenHash) ?? this.seats.find((seat) => seat.passesTo(member)) ??
      this.seats.find((seat) => seat.free);
  }

  #sit(member: RoomMember): boolean {
    const seat = this.#availableSeat(member);
    seat?.assign(member);
    return seat !== undefined;
  }

  #watchers(): number {
    return [...this.members].filter((member) => member.connected && !this.seatOf(member)).length;
  }

  #welcome(member: RoomMember, made: boolean): void {
    member.sendText(JSON.stringify({
      type: "welcome",
      revision: PROTOCOL_REVISION,
      made,
      maze: this.#setup,
      mazeChanges: this.#setupChanges,
      lastPlayed: this.seatOf(member)?.lastPlayed,
    }));
    this.#game.sendSnapshot(member);
  }

  #sendRoomState(): void {
    this.#changed = false;
    this.#announcements++;
    const { status } = this.#game;
    this.#everStarted ||= status.schedule !== null;
    if (this.type.sendsSeats === false) return;
    const seats = this.seats.map((seat) => seat.state(status.schedule !== null));
    const watchers = this.#watchers();
    for (const member of this.members) {
      const seat = this.seatOf(member)?.index ?? null;
      const canSit = seat === null && this.#availableSeat(member) !== undefined;
      member.send({ type: "room", seat, canSit, seats, watchers, ...status });
    }
  }
}
