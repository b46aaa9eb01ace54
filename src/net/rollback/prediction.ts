import {
  clamp,
  type OnlineRules,
  type OnlineState,
  type Press,
  type Smoother,
} from "../../core/shared/mod.ts";
import type { ServerMessageOf } from "../protocol/messages.ts";
import { CONFIRMED_KEY_TICKS, MAX_ROLLBACK_TICKS } from "../protocol/timing.ts";
import { EventFeed } from "./event_feed.ts";
import { Slip } from "./slip.ts";
import { checksum, RollbackTimeline } from "./timeline.ts";

/** How far the picture may be from the present before it waits or hurries. Frames come unevenly. */
const SLACK_TICKS = 1.5;
/** The share of any further lag that one tick makes up. */
const CATCH_UP_SHARE = 0.25;

/** What one client shows: the confirmed game, played on to the present with the keys known so far. */
export class Prediction {
  /** Makes what is drawn of `shown`. */
  readonly smoother: Smoother;
  /** The keys of the latest confirmed ticks. After a snapshot, which no keys lead to, it is another list. */
  confirmedKeys: Press[] = [];
  readonly #slip: Slip;
  #feed: EventFeed;
  #timeline: RollbackTimeline;
  #head: number;
  #shown: OnlineState;

  constructor(
    readonly rules: OnlineRules,
    private readonly seats: number,
    snapshot: ServerMessageOf<"snapshot">,
  ) {
    this.smoother = rules.smoother(snapshot.game);
    this.#slip = new Slip(rules, seats);
    this.#feed = new EventFeed(rules);
    this.#feed.begin(snapshot.beganAt);
    this.#timeline = new RollbackTimeline(rules, seats, snapshot.game, snapshot.presses);
    this.#shown = snapshot.game;
    this.#head = snapshot.game.tick;
  }

  /** The latest state that the authority has confirmed. */
  get confirmed(): OnlineState {
    return this.#timeline.confirmed;
  }

  /** The state that the player sees. */
  get shown(): OnlineState {
    return this.#shown;
  }

  /** Starts again from a snapshot. On the same connection, the keys in flight still count. */
  restore({ game, presses, beganAt }: ServerMessageOf<"snapshot">, sameConnection: boolean): void {
    const earlier = this.#timeline;
    this.confirmedKeys = [];
    this.#timeline = new RollbackTimeline(this.rules, this.seats, game, presses);
    if (sameConnection) this.#timeline.inheritGuesses(earlier);
    // A room that was restored has gone back, and what happened since will happen again.
    if (game.tick < earlier.confirmed.tick) {
      this.#feed = new EventFeed(this.rules);
      this.#head = game.tick;
    }
    this.#feed.begin(beganAt);
  }

  /** Takes one of the authority's keys. */
  addPress({ press, yours }: ServerMessageOf<"key">): void {
    if (yours) this.#timeline.dropGuess();
    this.#timeline.press(press);
  }

  /** Takes a confirmation, and says whether its checksum agrees. */
  confirm({ tick, sum }: ServerMessageOf<"confirm">): boolean {
    const keys = this.confirmedKeys;
    keys.push(...this.#timeline.presses.filter(([at]) => at <= tick));
    while (keys.length > 0 && keys[0][0] <= tick - CONFIRMED_KEY_TICKS) keys.shift();
    const settled = this.#timeline.confirm(tick);
    const agrees = checksum(this.confirmed) === sum;
    if (agrees) settled.forEach((state) => this.#feed.scan(state));
    return agrees;
  }

  /** Plays the player's own key in the next tick. Returns that tick, or null if the key changes nothing. */
  press(seat: number, input: unknown): number | null {
    const tick = Math.max(this.#head, this.confirmed.tick) + 1;
    const before = this.#timeline.at(tick - 1);
    // An end of play that is only predicted may not happen, and then the key matters.
    const inDoubt = this.#certainAt(tick - 1) !== before;
    if (!inDoubt && !this.rules.accepts(before, seat, input)) return null;
    this.#timeline.guess([tick, seat, input]);
    return tick;
  }

  /** How far the next tick should go to keep in step with `present`. A key's tick never waits. */
  ticksToFollow(present: number, pressed: boolean, seat: number | null, pingMs: number): number {
    const lag = present - this.#slip.ticks - (this.#head + 1);
    if (lag < -SLACK_TICKS) return pressed ? 1 : 0;
    const slipped = pressed ? 0 : this.#slip.update(this.#timeline, this.#head, seat, pingMs);
    return 1 - slipped + Math.ceil(Math.max(0, lag - SLACK_TICKS) * CATCH_UP_SHARE);
  }

  /** How far the next tick should go to come to rest on `tick`. */
  ticksToRestAt(tick: number): number {
    return Math.sign(tick - this.#head);
  }

  /** Moves the picture by `ticks`, and returns the events that the player has not met before. */
  advance(ticks: number): unknown[] {
    const { tick: confirmed } = this.confirmed;
    const from = Math.max(this.#head, confirmed);
    const corrected = this.#certainAt(from);
    this.#head = clamp(from + ticks, confirmed, confirmed + MAX_ROLLBACK_TICKS);
    this.#shown = this.#certainAt(this.#head, this.#head < from ? this.confirmed : corrected);
    this.smoother.update(this.#shown, corrected);
    for (let tick = confirmed + 1; tick <= this.#shown.tick; tick++) this.#feed.scan(this.#timeline.at(tick));
    return this.#feed.take(this.#head);
  }

  /** The state at `tick` or, if an unconfirmed end of play comes first, the one before. It looks on from `state`. */
  #certainAt(tick: number, state = this.confirmed): OnlineState {
    for (let wasPlaying = this.rules.stage(state) === "playing"; state.tick < tick;) {
      const next = this.#timeline.at(state.tick + 1);
      const isPlaying = this.rules.stage(next) === "playing";
      if (wasPlaying && !isPlaying) break;
      wasPlaying = isPlaying;
      state = next;
    }
    return state;
  }
}
