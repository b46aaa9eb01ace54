import type { GameConfig, OnlineRules } from "../../core/shared/mod.ts";
import type { ClientMessage, ServerMessage, ServerMessageOf } from "../protocol/messages.ts";
import type { SetupRefusalReason } from "../protocol/refusals.ts";
import { KEEP_MS } from "../protocol/timing.ts";
import { Authority } from "../rollback/authority.ts";
import { BotSeat } from "../rollback/bot_seat.ts";
import type { RoomMember } from "./room_member.ts";
import { Seat } from "./seat.ts";

/** Seats, watchers and their game. It shares nothing with any other room. */
export class Room {
  #authority: Authority;
  #setupChanges = 0;
  #everStarted = false;
  /** False for a game that started itself after a result, until a player presses a key in it. */
  #gameCounts = true;
  #betweenGames = true;
  readonly #seats: readonly Seat[];
  readonly #bots = new Map<Seat, BotSeat>();
  readonly #members = new Set<RoomMember>();
  /** Whether the members have yet to hear of a change. They hear once a tick at most. */
  #changed = false;

  constructor(
    private readonly game: GameConfig,
    private setup: unknown,
    private readonly seed: number,
    private occupiedAtMs: number,
  ) {
    this.#seats = Array.from({ length: game.seats }, (_, index) => new Seat(index));
    this.#authority = new Authority(game, game.rules(setup), seed);
  }

  /** How many ordinary rooms this one costs. */
  get weight(): number {
    return this.#authority.rules.weight;
  }

  /** Whether a game has ever begun here. */
  get everStarted(): boolean {
    return this.#everStarted;
  }

  /** Since when nobody has been connected, or null while someone is. */
  get emptySinceMs(): number | null {
    return [...this.#members].some(({ connected }) => connected) ? null : this.occupiedAtMs;
  }

  /** Whether the game is running with a seat that the bot must play. */
  get needsBot(): boolean {
    return typeof this.#authority.schedule?.fromMs === "number" &&
      !this.#seats.every((seat) => seat.controlled);
  }

  /** Whether nobody is here, and nobody is expected back. */
  isAbandoned(nowMs: number): boolean {
    return this.#members.size === 0 &&
      (nowMs - this.occupiedAtMs >= KEEP_MS || this.#seats.every((seat) => !seat.owner));
  }

  /** The seat that a token holds, if any. */
  seatHeldBy(token: string): Seat | undefined {
    return this.#seats.find(({ owner }) => owner?.token === token);
  }

  /** Lets a member into their own seat, a free one, or else a watcher's place. Says whether there was one. */
  admit(member: RoomMember, made: boolean, maxWatchers: number): boolean {
    if (!this.#sit(member) && this.#watchers() >= maxWatchers) return false;
    this.#members.add(member);
    this.#welcome(member, made);
    this.#changed = true;
    return true;
  }

  /** Why a member cannot change the setup now, or null if they can. */
  setupRefusal(member: RoomMember): SetupRefusalReason | null {
    if (!this.#betweenGames || !this.#seatOf(member)) return "playing";
    const owners = this.#seats.flatMap((seat) => seat.free ? [] : seat.owner ?? []);
    // The first clients keep the setup that they were first told of.
    return [...this.#members, ...owners].some(({ revision }) => revision === 0) ? "oldPage" : null;
  }

  /** Takes everyone back to the lobby with another setup. The players agree to it by pressing start. */
  changeSetup(setup: unknown, rules: OnlineRules): void {
    this.setup = setup;
    this.#authority = new Authority(this.game, rules, (this.seed + ++this.#setupChanges) >>> 0);
    this.#gameCounts = true;
    this.#bots.clear();
    for (const seat of this.#seats) {
      seat.unready();
      seat.played = false;
    }
    for (const member of this.#members) this.#welcome(member, false);
    this.#sendRoomState();
  }

  /** Does what a member asks, if it is theirs to ask. */
  handle(member: RoomMember, request: Exclude<ClientMessage, { type: "maze" }>, nowMs: number): void {
    if (request.type === "ping") {
      return member.send({ type: "pong", sentMs: request.sentMs, serverMs: Math.round(nowMs) });
    }
    if (request.type === "mend") return this.#sendSnapshot(member);
    if (request.type === "start" && !this.#seatOf(member)) this.#sit(member);
    const seat = this.#seatOf(member);
    if (request.type === "away" || request.type === "back") member.away = request.type === "away";
    if (request.type === "leave") member.close();
    if (!seat) return;
    if (request.type !== "key") return this.#updateSeat(seat, request, nowMs);
    const press = this.#authority.press(seat.index, request.tick, request.dir);
    if (this.#authority.isInGame(press)) this.#gameCounts = seat.played = true;
    member.send({ type: "key", press, yours: true });
    this.#broadcast({ type: "key", press }, member);
  }

  /** Brings the room up to `nowMs`. Call it once a tick. */
  advance(nowMs: number): void {
    for (const member of this.#members) {
      this.occupiedAtMs = nowMs;
      if (!member.connected) this.#changed = this.#members.delete(member);
    }
    for (const seat of this.#seats) if (seat.updatePresence(nowMs)) this.#changed = true;
    const { schedule } = this.#authority;
    const messages = this.#authority.advance(nowMs, this.#shouldRun());
    this.#followGame();
    if (this.#changed || this.#authority.schedule !== schedule) this.#sendRoomState();
    for (const message of messages) {
      if (message.type === "result") this.#finish(message);
      else this.#broadcast(message);
    }
  }

  /** Lets the bot play each seat whose owner is away. */
  playBots(): void {
    for (const seat of this.#seats) {
      if (seat.controlled) continue;
      const botSeat = this.#bots.get(seat) ?? new BotSeat(this.#authority, seat.index);
      this.#bots.set(seat, botSeat);
      for (const press of botSeat.play()) this.#broadcast({ type: "key", press });
    }
  }

  /** Disconnects everyone, after a fault. */
  abort(): void {
    for (const member of this.#members) member.refuse("fault");
  }

  #shouldRun(): boolean {
    const seats = this.#seats;
    if (this.#authority.schedule) {
      return seats.some((seat) => seat.controlled) && !seats.some((seat) => seat.paused);
    }
    const taken = seats.filter((seat) => !seat.free);
    return taken.length >= this.game.minPlayers && taken.every((seat) => seat.ready);
  }

  #followGame(): void {
    const { rules, schedule, timeline } = this.#authority;
    const stage = rules.stage(timeline.confirmed);
    this.#everStarted ||= schedule !== null;
    for (const seat of this.#seats) seat.played ||= seat.controlled && stage === "playing";
    const between = !this.#gameCounts || stage === "over" || stage === "opening";
    this.#changed ||= between !== this.#betweenGames;
    this.#betweenGames = between;
  }

  #finish(result: ServerMessageOf<"result">): void {
    for (const seat of this.#seats) {
      if (seat.played && this.#gameCounts) seat.lastPlayed = { maze: this.setup, result };
      seat.played = false;
    }
    this.#gameCounts = false;
    for (const member of this.#members) this.#send(member, result);
  }

  #updateSeat(seat: Seat, request: ClientMessage, nowMs: number): void {
    const action = request.type;
    const started = this.#authority.schedule !== null;
    if (action === "start") seat.start();
    else if (action === "pause" && started) seat.pause(nowMs, request.cause);
    else if (action === "pause") seat.unready();
    else if (action === "resume") seat.resume();
    else if (action === "carryOn") this.#seats.forEach((other) => other !== seat && other.handToBot(nowMs));
    else if (action === "leave") seat.release();
    this.#changed = true;
  }

  #availableSeat(member: RoomMember): Seat | undefined {
    return this.seatHeldBy(member.token) ?? this.#seats.find((seat) => seat.passesTo(member)) ??
      this.#seats.find((seat) => seat.free);
  }

  #sit(member: RoomMember): boolean {
    const seat = this.#availableSeat(member);
    seat?.assign(member);
    return seat !== undefined;
  }

  #seatOf(member: RoomMember): Seat | undefined {
    return this.#seats.find(({ owner }) => owner === member);
  }

  #watchers(): number {
    return [...this.#members].filter((member) => member.connected && !this.#seatOf(member)).length;
  }

  #welcome(member: RoomMember, made: boolean): void {
    const lastPlayed = this.#seatOf(member)?.lastPlayed;
    member.send({ type: "welcome", made, maze: this.setup, mazeChanges: this.#setupChanges, lastPlayed });
    this.#sendSnapshot(member);
  }

  #sendSnapshot(member: RoomMember): void {
    for (const message of this.#authority.snapshot()) this.#send(member, message);
  }

  /** Sends a message, and marks a result as `yours` for those who played its game. */
  #send(member: RoomMember, message: ServerMessage): void {
    const own = this.#seatOf(member)?.lastPlayed?.result;
    member.send(message === own ? { ...own, yours: true } : message);
  }

  #sendRoomState(): void {
    this.#changed = false;
    const { schedule } = this.#authority;
    const seats = this.#seats.map((seat) => seat.state(schedule !== null));
    const watchers = this.#watchers();
    const betweenGames = this.#betweenGames;
    for (const seat of this.#seats) if (seat.controlled) this.#bots.delete(seat);
    for (const member of this.#members) {
      const seat = this.#seatOf(member)?.index ?? null;
      const canSit = seat === null && this.#availableSeat(member) !== undefined;
      member.send({ type: "room", seat, canSit, betweenGames, seats, watchers, schedule });
    }
  }

  #broadcast(message: ServerMessage, except?: RoomMember): void {
    const text = JSON.stringify(message);
    for (const member of this.#members) if (member !== except) member.sendText(text);
  }
}
