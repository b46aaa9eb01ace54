import type { NamedMaze } from "../waka/files/link.ts";
import { buildLevel, type Level } from "../waka/level.ts";
import { Authority } from "./authority.ts";
import { GHOSTS_PER_ROOM } from "./limits.ts";
import type { Notice, Request, SeatIndex } from "./messages.ts";
import { Seat } from "./seat.ts";
import { StandIn } from "./stand_in.ts";
import { KEEP_MS } from "./timing.ts";
import type { Visitor } from "./visitor.ts";

const SEATS: readonly SeatIndex[] = [0, 1];

/** Two seats, their watchers and their game. It shares nothing with any other room. */
export class Room {
  readonly #maze: NamedMaze;
  readonly #level: Level;
  readonly #authority: Authority;
  readonly #seats = [new Seat(), new Seat()] as const;
  readonly #standIns: (StandIn | null)[] = [null, null];
  readonly #visitors = new Set<Visitor>();
  #occupiedAtMs: number;
  /** Whether the visitors have yet to hear of a change. They hear once a tick at most. */
  #changed = false;

  constructor(maze: NamedMaze, seed: number, nowMs: number) {
    this.#maze = maze;
    this.#level = buildLevel(maze.source);
    this.#authority = new Authority(this.#level, seed);
    this.#occupiedAtMs = nowMs;
  }

  /** How many ordinary rooms this one costs. */
  get weight(): number {
    return Math.max(1, Math.ceil(this.#level.ghosts.length / GHOSTS_PER_ROOM));
  }

  /** Whether the game is running with a seat that the bot must play. */
  get needsBot(): boolean {
    return typeof this.#authority.schedule?.fromMs === "number" &&
      !this.#seats.every((seat) => seat.attended);
  }

  /** Whether nobody is here, and nobody is expected back. */
  isAbandoned(nowMs: number): boolean {
    return this.#visitors.size === 0 &&
      (nowMs - this.#occupiedAtMs >= KEEP_MS || this.#seats.every((seat) => !seat.owner));
  }

  /** The seat that a token holds, if any. */
  seatOf(token: string): SeatIndex | undefined {
    return SEATS.find((index) => this.#seats[index].owner?.token === token);
  }

  /** Lets a visitor into their own seat, a free one, or else a watcher's place. Says whether there was one. */
  admit(visitor: Visitor, made: boolean, maxWatchers: number): boolean {
    if (!this.#sit(visitor) && this.#watchers() >= maxWatchers) return false;
    this.#visitors.add(visitor);
    visitor.tell({ type: "welcome", made, maze: this.#maze });
    this.#mend(visitor);
    this.#changed = true;
    return true;
  }

  /** Does what a visitor asks, if it is theirs to ask. */
  hear(visitor: Visitor, request: Request, nowMs: number): void {
    if (request.type === "ping") {
      return visitor.tell({ type: "pong", sentMs: request.sentMs, serverMs: Math.round(nowMs) });
    }
    if (request.type === "mend") return this.#mend(visitor);
    if (request.type === "start" && this.#indexOf(visitor) === undefined) this.#sit(visitor);
    const index = this.#indexOf(visitor);
    if (request.type === "away" || request.type === "back") visitor.away = request.type === "away";
    if (request.type === "leave") visitor.close();
    if (index === undefined) return;
    if (request.type !== "key") return this.#obey(index, request.type, nowMs);
    const press = this.#authority.press(index, request.tick, request.dir);
    visitor.tell({ type: "key", press, yours: true });
    this.#broadcast({ type: "key", press }, visitor);
  }

  /** Brings the room up to `nowMs`. Call it once a tick. */
  advance(nowMs: number): void {
    for (const visitor of this.#visitors) {
      this.#occupiedAtMs = nowMs;
      if (!visitor.connected) this.#changed = this.#visitors.delete(visitor);
    }
    for (const seat of this.#seats) if (seat.watch(nowMs)) this.#changed = true;
    const { schedule } = this.#authority;
    const running = schedule
      ? this.#seats.some((seat) => seat.attended) && !this.#seats.some((seat) => seat.paused)
      : this.#seats.every((seat) => seat.ready);
    const notices = this.#authority.advance(nowMs, running);
    if (this.#changed || this.#authority.schedule !== schedule) this.#announce();
    for (const notice of notices) this.#broadcast(notice);
  }

  /** Lets the bot play each seat whose owner is away. */
  playBots(): void {
    for (const index of SEATS) {
      if (this.#seats[index].attended) continue;
      const standIn = this.#standIns[index] ??= new StandIn(this.#authority, this.#level, index);
      for (const press of standIn.play()) this.#broadcast({ type: "key", press });
    }
  }

  /** Sends everyone away, after a fault. */
  shut(): void {
    for (const visitor of this.#visitors) visitor.refuse("fault");
  }

  #obey(index: SeatIndex, action: Request["type"], nowMs: number): void {
    const seat = this.#seats[index];
    const started = this.#authority.schedule !== null;
    if (action === "start") seat.start();
    else if (action === "pause" && started) seat.pause(nowMs);
    else if (action === "pause") seat.hesitate();
    else if (action === "resume") seat.resume();
    else if (action === "carryOn") this.#seats[1 - index].overrule(nowMs);
    else if (action === "leave") seat.disown();
    this.#changed = true;
  }

  #sit(visitor: Visitor): boolean {
    const index = this.seatOf(visitor.token) ?? SEATS.find((index) => this.#seats[index].free);
    if (index !== undefined) this.#seats[index].give(visitor);
    return index !== undefined;
  }

  #indexOf(visitor: Visitor): SeatIndex | undefined {
    return SEATS.find((index) => this.#seats[index].owner === visitor);
  }

  #watchers(): number {
    return [...this.#visitors].filter((one) => one.connected && this.#indexOf(one) === undefined).length;
  }

  #mend(visitor: Visitor): void {
    for (const notice of this.#authority.snapshot()) visitor.tell(notice);
  }

  #announce(): void {
    this.#changed = false;
    const { schedule } = this.#authority;
    const [waka, msWaka] = this.#seats.map((seat) => seat.state(schedule !== null));
    const watchers = this.#watchers();
    for (const index of SEATS) if (this.#seats[index].attended) this.#standIns[index] = null;
    for (const visitor of this.#visitors) {
      visitor.tell({
        type: "room",
        seat: this.#indexOf(visitor) ?? null,
        seats: [waka, msWaka],
        watchers,
        schedule,
      });
    }
  }

  #broadcast(notice: Notice, except?: Visitor): void {
    const text = JSON.stringify(notice);
    for (const visitor of this.#visitors) if (visitor !== except) visitor.send(text);
  }
}
