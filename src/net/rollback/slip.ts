import { inputsAt, type OnlineRules, type OnlineState } from "../../core/shared/mod.ts";
import { GRACE_TICKS, TICK_MS } from "../protocol/timing.ts";
import type { RollbackTimeline } from "./timeline.ts";

/** The most ticks that the picture falls behind. */
const MAX_SLIP_TICKS = 4;
/** The picture loses or makes up one tick in so many. */
const SLIP_EVERY_TICKS = 3;
/** Allows for jitter in the time that another player's key takes. */
const LATE_TICKS = 2;

/**
 * Slows a client's picture a little while another player may have ended play with a key that is still on its
 * way, as by turning into a ghost. All that the picture shows past such an end is taken back, so it pays to
 * hear of it sooner. The player's own keys go into earlier ticks meanwhile, which the spare grace allows.
 */
export class Slip {
  /** How far the picture is behind. */
  #ticks = 0;
  #changedAt = -Infinity;
  /** For a state, the ticks until another player's choice in it could end play. Rollback makes new states. */
  readonly #ticksToEnd = new WeakMap<OnlineState, number>();

  constructor(private readonly rules: OnlineRules, private readonly seats: number) {}

  /** How far the picture is behind the present on purpose. */
  get ticks(): number {
    return this.#ticks;
  }

  /** Falls behind by a tick, makes one up, or neither. Returns the change. */
  update(timeline: RollbackTimeline, head: number, ownSeat: number | null, pingMs: number): number {
    if (Math.abs(head - this.#changedAt) < SLIP_EVERY_TICKS - 1) return 0;
    // The other players' pings are not known, and are taken to be like this one.
    const unheardTicks = Math.round(pingMs / TICK_MS) + LATE_TICKS;
    const most = Math.min(MAX_SLIP_TICKS, Math.round(GRACE_TICKS - pingMs / 2 / TICK_MS));
    let wanted = 0;
    const first = Math.max(timeline.confirmed.tick, head + this.#ticks - unheardTicks);
    for (let tick = first; most > 0 && tick < head; tick++) {
      wanted = Math.max(wanted, unheardTicks - this.#soonestEnd(timeline.at(tick), ownSeat, unheardTicks));
    }
    const change = Math.sign(Math.min(wanted, Math.max(0, most)) - this.#ticks);
    this.#ticks += change;
    if (change !== 0) this.#changedAt = head;
    return change;
  }

  #soonestEnd(state: OnlineState, ownSeat: number | null, limit: number): number {
    let soonest = this.#ticksToEnd.get(state);
    if (soonest !== undefined) return soonest;
    soonest = Infinity;
    for (let seat = 0; seat < this.seats && this.rules.stage(state) === "playing"; seat++) {
      if (seat === ownSeat) continue;
      for (const input of this.rules.choices?.(state, seat) ?? []) {
        soonest = Math.min(
          soonest,
          this.#endAfter(state, inputsAt(this.seats, 0, [[0, seat, input]]), limit),
        );
      }
    }
    this.#ticksToEnd.set(state, soonest);
    return soonest;
  }

  /** The ticks until play ends after these inputs, or Infinity if that takes more than `limit`. */
  #endAfter(state: OnlineState, inputs: readonly unknown[], limit: number): number {
    const none = inputsAt(this.seats, 0);
    for (let ticks = 1; ticks <= limit; ticks++) {
      state = this.rules.step(state, ticks === 1 ? inputs : none);
      if (this.rules.stage(state) !== "playing") return ticks;
    }
    return Infinity;
  }
}
