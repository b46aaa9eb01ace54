import { buildLevel, isOver, type Level, type NamedMaze } from "../../core/waka/mod.ts";
import { GHOSTS_PER_ROOM } from "../protocol/limits.ts";
import type { ClientMessage, SeatIndex, ServerMessage, ServerMessageOf } from "../protocol/messages.ts";
import type { SetupRefusalReason } from "../protocol/refusals.ts";
import { KEEP_MS } from "../protocol/timing.ts";
import { Authority } from "../rollback/authority.ts";
import { isOpening } from "../rollback/timeline.ts";
import { BotSeat } from "../rollback/bot_seat.ts";
import type { RoomMember } from "./room_member.ts";
import { Seat } from "./seat.ts";

const SEATS: readonly SeatIndex[] = [0, 1];

/** How many ordinary rooms one with this level costs. */
export function weightOf({ ghosts }: Level): number {
  return Math.max(1, Math.ceil(ghosts.length / GHOSTS_PER_ROOM));
}

/** Two seats, their watchers and their game. It shares nothing with any other room. */
export class Room {
  readonly #seed: number;
  #maze: NamedMaze;
  #level: Level;
  #authority: Authority;
  #mazeChanges = 0;
  #everStarted = false;
  /** False for a game that started itself after a result, until a player presses a key in it. */
  #gameCounts = true;
  #betweenGames = true;
  readonly #seats = [new Seat(), new Seat()] as const;
  readonly #standIns: (BotSeat | null)[] = [null, null];
  readonly #members = new Set<RoomMember>();
  #occupiedAtMs: number;
  /** Whether the members have yet to hear of a change. They hear once a tick at most. */
  #changed = false;

  constructor(maze: NamedMaze, seed: number, nowMs: number) {
    this.#seed = seed;
    this.#maze = maze;
    this.#level = buildLevel(maze.source);
    this.#authority = new Authority(this.#level, seed);
    this.#occupiedAtMs = nowMs;
  }

  /** How many ordinary rooms this one costs. */
  get weight(): number {
    return weightOf(this.#level);
  }

  /** Whether a game has ever begun here. */
  get everStarted(): boolean {
    return this.#everStarted;
  }

  /** Since when nobody has been connected, or null while someone is. */
  get emptySinceMs(): number | null {
    return [...this.#members].some(({ connected }) => connected) ? null : this.#occupiedAtMs;
  }

  /** Whether the game is running with a seat that the bot must play. */
  get needsBot(): boolean {
    return typeof this.#authority.schedule?.fromMs === "number" &&
      !this.#seats.every((seat) => seat.attended);
  }

  /** Whether nobody is here, and nobody is expected back. */
  isAbandoned(nowMs: number): boolean {
    return this.#members.size === 0 &&
      (nowMs - this.#occupiedAtMs >= KEEP_MS || this.#seats.every((seat) => !seat.owner));
  }

  /** The seat that a token holds, if any. */
  seatOf(token: string): SeatIndex | undefined {
    return SEATS.find((index) => this.#seats[index].owner?.token === token);
  }

  /** Lets a member into their own seat, a free one, or else a watcher's place. Says whether there was one. */
  admit(member: RoomMember, made: boolean, maxWatchers: number): boolean {
    if (!this.#sit(member) && this.#watchers() >= maxWatchers) return false;
    this.#members.add(member);
    this.#welcome(member, made);
    this.#changed = true;
    return true;
  }

  /** Why a member cannot change the maze now, or null if they can. */
  mazeObstacle(member: RoomMember): SetupRefusalReason | null {
    if (!this.#betweenGames || this.#indexOf(member) === undefined) return "playing";
    const owners = this.#seats.flatMap((seat) => seat.free ? [] : seat.owner ?? []);
    // The first clients keep the maze that they were first told of.
    return [...this.#members, ...owners].some(({ revision }) => revision === 0) ? "oldPage" : null;
  }

  /** Takes everyone back to the lobby with another maze. Both players agree to it by pressing start. */
  changeMaze(maze: NamedMaze, level: Level): void {
    this.#maze = maze;
    this.#level = level;
    this.#authority = new Authority(level, (this.#seed + ++this.#mazeChanges) >>> 0);
    this.#gameCounts = true;
    this.#standIns.fill(null);
    for (const seat of this.#seats) {
      seat.hesitate();
      seat.played = false;
    }
    for (const member of this.#members) this.#welcome(member, false);
    this.#announce();
  }

  /** Does what a member asks, if it is theirs to ask. */
  hear(member: RoomMember, request: Exclude<ClientMessage, { type: "maze" }>, nowMs: number): void {
    if (request.type === "ping") {
      return member.tell({ type: "pong", sentMs: request.sentMs, serverMs: Math.round(nowMs) });
    }
    if (request.type === "mend") return this.#mend(member);
    if (request.type === "start" && this.#indexOf(member) === undefined) this.#sit(member);
    const index = this.#indexOf(member);
    if (request.type === "away" || request.type === "back") member.away = request.type === "away";
    if (request.type === "leave") member.close();
    if (index === undefined) return;
    if (request.type !== "key") return this.#obey(index, request, nowMs);
    const press = this.#authority.press(index, request.tick, request.dir);
    if (this.#authority.isInGame(press)) this.#gameCounts = this.#seats[index].played = true;
    member.tell({ type: "key", press, yours: true });
    this.#broadcast({ type: "key", press }, member);
  }

  /** Brings the room up to `nowMs`. Call it once a tick. */
  advance(nowMs: number): void {
    for (const member of this.#members) {
      this.#occupiedAtMs = nowMs;
      if (!member.connected) this.#changed = this.#members.delete(member);
    }
    for (const seat of this.#seats) if (seat.watch(nowMs)) this.#changed = true;
    const { schedule } = this.#authority;
    const running = schedule
      ? this.#seats.some((seat) => seat.attended) && !this.#seats.some((seat) => seat.paused)
      : this.#seats.every((seat) => seat.ready);
    const messages = this.#authority.advance(nowMs, running);
    this.#followGame();
    if (this.#changed || this.#authority.schedule !== schedule) this.#announce();
    for (const message of messages) {
      if (message.type === "result") this.#finish(message);
      else this.#broadcast(message);
    }
  }

  /** Lets the bot play each seat whose owner is away. */
  playBots(): void {
    for (const index of SEATS) {
      if (this.#seats[index].attended) continue;
      const botSeat = this.#standIns[index] ??= new BotSeat(this.#authority, this.#level, index);
      for (const press of botSeat.play()) this.#broadcast({ type: "key", press });
    }
  }

  /** Sends everyone away, after a fault. */
  shut(): void {
    for (const member of this.#members) member.refuse("fault");
  }

  #followGame(): void {
    const { confirmed: game, schedule } = this.#authority;
    this.#everStarted ||= schedule !== null;
    for (const seat of this.#seats) seat.played ||= seat.attended && game.phase === "playing";
    const between = !this.#gameCounts || isOver(game) || isOpening(this.#level, game);
    this.#changed ||= between !== this.#betweenGames;
    this.#betweenGames = between;
  }

  #finish(result: ServerMessageOf<"result">): void {
    for (const seat of this.#seats) {
      if (seat.played && this.#gameCounts) seat.lastPlayed = { maze: this.#maze, result };
      seat.played = false;
    }
    this.#gameCounts = false;
    for (const member of this.#members) this.#tell(member, result);
  }

  #obey(index: SeatIndex, request: ClientMessage, nowMs: number): void {
    const action = request.type;
    const seat = this.#seats[index];
    const started = this.#authority.schedule !== null;
    if (action === "start") seat.start();
    else if (action === "pause" && started) seat.pause(nowMs, request.cause);
    else if (action === "pause") seat.hesitate();
    else if (action === "resume") seat.resume();
    else if (action === "carryOn") this.#seats[1 - index].overrule(nowMs);
    else if (action === "leave") seat.disown();
    this.#changed = true;
  }

  #seatFor(member: RoomMember): SeatIndex | undefined {
    return this.seatOf(member.token) ?? SEATS.find((index) => this.#seats[index].awaits(member)) ??
      SEATS.find((index) => this.#seats[index].free);
  }

  #sit(member: RoomMember): boolean {
    const index = this.#seatFor(member);
    if (index !== undefined) this.#seats[index].give(member);
    return index !== undefined;
  }

  #indexOf(member: RoomMember): SeatIndex | undefined {
    return SEATS.find((index) => this.#seats[index].owner === member);
  }

  #watchers(): number {
    return [...this.#members].filter((one) => one.connected && this.#indexOf(one) === undefined).length;
  }

  #lastPlayedBy(member: RoomMember): Seat["lastPlayed"] {
    return this.#seats.find(({ owner }) => owner === member)?.lastPlayed;
  }

  #welcome(member: RoomMember, made: boolean): void {
    const lastPlayed = this.#lastPlayedBy(member);
    member.tell({ type: "welcome", made, maze: this.#maze, mazeChanges: this.#mazeChanges, lastPlayed });
    this.#mend(member);
  }

  #mend(member: RoomMember): void {
    for (const message of this.#authority.snapshot()) this.#tell(member, message);
  }

  /** Sends a message, and marks a result as `yours` for those who played its game. */
  #tell(member: RoomMember, message: ServerMessage): void {
    const own = this.#lastPlayedBy(member)?.result;
    member.tell(message === own ? { ...own, yours: true } : message);
  }

  #announce(): void {
    this.#changed = false;
    const { schedule } = this.#authority;
    const [waka, msWaka] = this.#seats.map((seat) => seat.state(schedule !== null));
    const watchers = this.#watchers();
    for (const index of SEATS) if (this.#seats[index].attended) this.#standIns[index] = null;
    for (const member of this.#members) {
      const seat = this.#indexOf(member) ?? null;
      member.tell({
        type: "room",
        seat,
        canSit: seat === null && this.#seatFor(member) !== undefined,
        betweenGames: this.#betweenGames,
        seats: [waka, msWaka],
        watchers,
        schedule,
      });
    }
  }

  #broadcast(message: ServerMessage, except?: RoomMember): void {
    const text = JSON.stringify(message);
    for (const member of this.#members) if (member !== except) member.send(text);
  }
}
