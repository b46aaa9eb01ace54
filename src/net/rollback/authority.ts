import * as v from "valibot";
import type { GameConfig, OnlineRules, Press } from "../../core/shared/mod.ts";
import { clamp, CountSchema as Count, TICKS_PER_SECOND } from "../../core/shared/mod.ts";
import { pressSchema, type ServerMessage } from "../protocol/messages.ts";
import {
  BEAT_MS,
  CONFIRM_TICKS,
  GRACE_TICKS,
  MAX_ROLLBACK_TICKS,
  presentAt,
  type Schedule,
  TICK_MS,
} from "../protocol/timing.ts";
import { GameLog, savedLogSchema } from "./game_log.ts";
import { checksum, RollbackTimeline } from "./timeline.ts";

/** A server that has slept for longer than this stops its games instead of playing the gap unseen. */
const MAX_CATCH_UP_TICKS = TICKS_PER_SECOND;

/** The schema of a saved authority. `present` is null in the lobby. */
export function savedAuthoritySchema(game: GameConfig) {
  return v.pipe(
    v.object({
      confirmed: game.schemas.state,
      presses: v.array(pressSchema(game)),
      present: v.nullable(Count),
      stagger: Count,
      log: savedLogSchema(game),
    }),
    v.check(
      ({ confirmed, present }) => Math.abs((present ?? 0) - confirmed.tick) <= MAX_ROLLBACK_TICKS,
      "The present is far from the confirmed tick.",
    ),
  );
}

type SavedAuthority = v.InferOutput<ReturnType<typeof savedAuthoritySchema>>;

/** A room's authoritative game: its clock, the keys that it accepts, and the ticks that it confirms. */
export class Authority {
  readonly timeline: RollbackTimeline;
  readonly #log: GameLog;
  /** Spreads the confirmations of rooms that began together, which would otherwise all fall in one tick. */
  readonly #stagger: number;
  #schedule: Schedule | null = null;
  #present = 0;
  #stoppedAtMs = 0;

  /** Starts from a seed, or stands still where a saved game was. */
  constructor(private readonly game: GameConfig, readonly rules: OnlineRules, from: number | SavedAuthority) {
    if (typeof from === "number") {
      this.timeline = new RollbackTimeline(rules, game.seats, rules.start(from));
      this.#stagger = from % CONFIRM_TICKS;
      this.#log = new GameLog(rules, this.timeline.confirmed);
      return;
    }
    this.timeline = new RollbackTimeline(rules, game.seats, from.confirmed, from.presses);
    this.#stagger = from.stagger;
    this.#log = new GameLog(rules, from.log.first, from.log.presses, from.log.result);
    this.#present = from.present ?? 0;
    this.#schedule = from.present === null ? null : { tick: from.present, fromMs: null };
  }

  /** When the ticks happen, or null before the start. It is a new object after each change. */
  get schedule(): Schedule | null {
    return this.#schedule;
  }

  /** The tick that the players see now. */
  get present(): number {
    return this.#present;
  }

  /** What brings a newcomer, or a client that disagrees, up to date. */
  snapshot(): ServerMessage[] {
    const { confirmed: game, presses } = this.timeline;
    const { beganAt, result } = this.#log;
    return [{ type: "snapshot", game, presses, beganAt }, ...(result ? [result] : [])];
  }

  /** What the constructor needs to carry on. */
  save(): SavedAuthority {
    const { confirmed, presses } = this.timeline;
    const present = this.#schedule && this.#present;
    return { confirmed, presses, present, stagger: this.#stagger, log: this.#log.save() };
  }

  /** Accepts a key, in the open tick nearest to the one asked for. */
  press(seat: number, tick: number, input: unknown): Press {
    const earliest = this.timeline.confirmed.tick + 1;
    const press: Press = [clamp(tick, earliest, this.#present + MAX_ROLLBACK_TICKS), seat, input];
    this.timeline.press(press);
    return press;
  }

  /** Whether a key falls in a game, and not in the lobby or while a confirmed result is shown. */
  isInGame([tick]: Press): boolean {
    const state = this.timeline.confirmed;
    return this.#schedule !== null &&
      (this.rules.stage(state) !== "over" || state.phaseAge + tick - state.tick > this.game.resultTicks);
  }

  /** Moves the present to `nowMs`, then lets the clock run or stand. Returns what everyone must be told. */
  advance(nowMs: number, running: boolean): ServerMessage[] {
    if (!this.#schedule) {
      if (running) this.#schedule = { tick: 0, fromMs: nowMs };
      return [];
    }
    const due = Math.floor(presentAt(this.#schedule, nowMs));
    const overslept = due - this.#present > MAX_CATCH_UP_TICKS;
    if (!overslept) this.#present = due;
    const wasRunning = this.#schedule.fromMs !== null;
    if (overslept || running !== wasRunning) {
      this.#schedule = { tick: this.#present, fromMs: running ? Math.round(nowMs) + 3 * BEAT_MS : null };
      this.#stoppedAtMs = nowMs;
    }
    // A stopped game goes on closing its last ticks, so that everyone comes to rest on the same state.
    const waited = running ? 0 : Math.floor((nowMs - this.#stoppedAtMs) / TICK_MS);
    const closed = this.#present - Math.max(0, GRACE_TICKS - waited);
    const batchTicks = closed === this.#present ? 1 : CONFIRM_TICKS;
    const batchOf = (tick: number): number => Math.floor((tick + this.#stagger) / batchTicks);
    return batchOf(closed) > batchOf(this.timeline.confirmed.tick) ? this.#confirm(closed) : [];
  }

  #confirm(tick: number): ServerMessage[] {
    const { presses } = this.timeline;
    const earlier = this.#log.result;
    for (const state of this.timeline.confirm(tick)) this.#log.add(state, presses);
    const { result } = this.#log;
    const confirm = { type: "confirm", tick, sum: checksum(this.timeline.confirmed) } as const;
    return result && result !== earlier ? [confirm, result] : [confirm];
  }
}
