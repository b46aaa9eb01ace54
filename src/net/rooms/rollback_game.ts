import * as v from "valibot";
import { CountSchema as Count, type GameConfig, TICKS_PER_SECOND } from "../../core/shared/mod.ts";
import { keySchema, resultSchema, type ServerMessage, type ServerMessageOf } from "../protocol/messages.ts";
import { Authority, savedAuthoritySchema } from "../rollback/authority.ts";
import { BotSeat } from "../rollback/bot_seat.ts";
import type { RoomContext, RoomGame, RoomType } from "./room_game.ts";
import type { RoomMember } from "./room_member.ts";
import type { Seat } from "./seat.ts";

type KeyRequest = v.InferOutput<ReturnType<typeof keySchema>>;

/** A game is ranked unless the bot played in it for longer than this, which allows for a few reloads. */
const MAX_RANKED_BOT_TICKS = 20 * TICKS_PER_SECOND;

/** How a game has been played so far. */
interface Participation {
  /** False for a game that started itself after a result, until a player presses a key in it. */
  counts: boolean;
  /** The ticks of play in which the bot had a seat. */
  botTicks: number;
}

/** The rooms of a real-time game, which the server runs and its clients predict. */
export function rollbackRooms(config: GameConfig): RoomType<unknown, KeyRequest> {
  const savedSchema = v.object({
    authority: savedAuthoritySchema(config),
    counts: v.boolean(),
    botTicks: Count,
  });
  return {
    id: config.id,
    seats: config.seats,
    schemas: { setup: config.schemas.setup, request: keySchema(config), result: resultSchema(config) },
    prepare(setup) {
      const rules = config.rules(setup);
      return {
        weight: rules.weight,
        start: (room, seed) =>
          new RollbackGame(room, config, new Authority(config, rules, seed), { counts: true, botTicks: 0 }),
        restore(room, saved) {
          const { authority, ...participation } = v.parse(savedSchema, saved);
          return new RollbackGame(room, config, new Authority(config, rules, authority), participation);
        },
      };
    },
  };
}

/** Joins an authority to a room: it runs while the seats allow, and the bot plays for whoever is away. */
class RollbackGame implements RoomGame<KeyRequest> {
  readonly #bots = new Map<Seat, BotSeat>();
  #betweenGames = true;

  constructor(
    private readonly room: RoomContext,
    private readonly config: GameConfig,
    private readonly authority: Authority,
    private readonly participation: Participation,
  ) {
    this.#followGame(0);
  }

  get status(): RoomGame["status"] {
    return { betweenGames: this.#betweenGames, schedule: this.authority.schedule };
  }

  get needsBot(): boolean {
    return typeof this.authority.schedule?.fromMs === "number" &&
      this.room.seats.some((seat) => this.#isBots(seat));
  }

  sendSnapshot(member: RoomMember): void {
    for (const message of this.authority.snapshot()) this.#send(member, message);
  }

  handle(member: RoomMember, { tick, dir }: KeyRequest): void {
    const seat = this.room.seatOf(member);
    const { roster } = this.config;
    if (!seat || (roster && (dir === roster.join || dir === roster.leave))) return;
    const press = this.authority.press(seat.index, tick, dir);
    if (this.authority.isInGame(press) && this.#takesPart(seat)) {
      this.participation.counts = seat.played = true;
    }
    member.send({ type: "key", press, yours: true });
    this.room.broadcast({ type: "key", press }, member);
  }

  advance(nowMs: number): (() => void) | void {
    const { schedule, present } = this.authority;
    const messages = this.authority.advance(nowMs, this.#shouldRun());
    this.#followGame(this.authority.present - present);
    this.#updateRoster();
    if (this.authority.schedule !== schedule) this.room.markChanged();
    if (messages.length === 0) return;
    return () => {
      for (const message of messages) {
        if (message.type === "result") this.#finish(message);
        else this.room.broadcast(message);
      }
    };
  }

  playBots(): void {
    for (const seat of this.room.seats) {
      if (!this.#isBots(seat)) continue;
      const botSeat = this.#bots.get(seat) ?? new BotSeat(this.authority, seat.index);
      this.#bots.set(seat, botSeat);
      for (const press of botSeat.play()) this.room.broadcast({ type: "key", press });
    }
  }

  save(): unknown {
    return { authority: this.authority.save(), ...this.participation };
  }

  #takesPart({ index }: Seat): boolean {
    return this.config.roster?.standing(this.authority.timeline.confirmed, index) !== "out";
  }

  #isBots(seat: Seat): boolean {
    return !seat.controlled && this.#takesPart(seat);
  }

  /** Tells the game who has come and gone. A key can take the place of such a press, so it is repeated until it holds. */
  #updateRoster(): void {
    const { roster } = this.config;
    const { schedule, timeline, present } = this.authority;
    if (!roster || !schedule) return;
    for (const { index, free, ready } of this.room.seats) {
      const standing = roster.standing(timeline.confirmed, index);
      const belongs = !free && (ready || standing !== "out");
      if (belongs === (standing === "in")) continue;
      const input = belongs ? roster.join : roster.leave;
      if (timeline.presses.some((press) => press[1] === index && press[2] === input)) continue;
      this.room.broadcast({ type: "key", press: this.authority.press(index, present + 1, input) });
    }
  }

  #shouldRun(): boolean {
    const { seats, awaitsPlayers } = this.room;
    if (awaitsPlayers) return false;
    if (this.authority.schedule) {
      return seats.some((seat) => seat.controlled && (seat.ready || this.#takesPart(seat))) &&
        !seats.some((seat) => seat.paused);
    }
    const taken = seats.filter((seat) => !seat.free);
    return taken.length >= this.config.minPlayers && taken.every((seat) => seat.ready);
  }

  #followGame(ticksPassed: number): void {
    const { rules, timeline } = this.authority;
    const stage = rules.stage(timeline.confirmed);
    for (const seat of this.room.seats) {
      seat.played ||= seat.controlled && stage === "playing" && this.#takesPart(seat);
      if (seat.controlled) this.#bots.delete(seat);
    }
    if (stage === "playing" && this.needsBot) this.participation.botTicks += ticksPassed;
    const between = !this.participation.counts || stage === "over" || stage === "opening";
    if (between !== this.#betweenGames) this.room.markChanged();
    this.#betweenGames = between;
  }

  #finish(result: ServerMessageOf<"result">): void {
    const { counts, botTicks } = this.participation;
    for (const seat of this.room.seats) {
      if (seat.played && counts) this.room.keepResult(seat, result, botTicks <= MAX_RANKED_BOT_TICKS);
      seat.played = false;
    }
    this.participation.counts = false;
    this.participation.botTicks = 0;
    for (const member of this.room.members) this.#send(member, result);
  }

  /** Sends a message, and marks a result as `yours` for those who played its game. */
  #send(member: RoomMember, message: ServerMessage): void {
    const own = this.room.seatOf(member)?.lastPlayed?.result;
    // After a restore the two are equal, but no longer one object.
    const isOwn = message.type === "result" && JSON.stringify(message) === JSON.stringify(own);
    member.send(isOwn ? { ...message, yours: true } : message);
  }
}
