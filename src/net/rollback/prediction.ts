import { clamp, type Direction } from "../../core/shared/mod.ts";
import { type Game, type GameEvent, type Level, PHASE_TICKS } from "../../core/waka/mod.ts";
import type { SeatIndex, ServerMessageOf } from "../protocol/messages.ts";
import { MAX_ROLLBACK_TICKS } from "../protocol/timing.ts";
import { nextOffsets, noOffsets, type Offsets } from "../../core/waka/online/smoothing.ts";
import { EventFeed } from "./event_feed.ts";
import { checksum, isNews, RollbackTimeline } from "./timeline.ts";

/** How far the picture may be from the present before it waits or hurries. Frames come unevenly. */
const SLACK_TICKS = 1.5;
/** The share of any further lag that one tick makes up. */
const HURRY = 0.25;

/** What one client shows: the confirmed game, played on to the present with the keys known so far. */
export class Prediction {
  readonly #level: Level;
  readonly #feed: EventFeed;
  #timeline: RollbackTimeline;
  #head: number;
  #shown: Game;
  #offsets: Offsets;
  /** How old the current death was when it was first shown. */
  #deathLagTicks = 0;

  constructor(level: Level, snapshot: ServerMessageOf<"snapshot">) {
    this.#level = level;
    this.#feed = new EventFeed(level);
    this.#feed.begin(snapshot.beganAt);
    this.#timeline = new RollbackTimeline(level, snapshot.game, snapshot.presses);
    this.#shown = snapshot.game;
    this.#head = snapshot.game.tick;
    this.#offsets = noOffsets(snapshot.game);
  }

  /** The latest state that the authority has confirmed. */
  get confirmed(): Game {
    return this.#timeline.confirmed;
  }

  /** The state to draw. A death that was shown late plays faster, so that none of it is cut. */
  get shown(): Game {
    const game = this.#shown;
    if (game.phase !== "caught" || this.#deathLagTicks === 0) return game;
    const share = Math.max(0, game.phaseAge - this.#deathLagTicks) /
      (PHASE_TICKS.caught - this.#deathLagTicks);
    return { ...game, phaseAge: Math.floor(share * PHASE_TICKS.caught) };
  }

  /** What to add to the positions in `shown`, so that corrections glide. */
  get offsets(): Offsets {
    return this.#offsets;
  }

  /** Starts again from a snapshot. On the same connection, the keys in flight still count. */
  restore({ game, presses, beganAt }: ServerMessageOf<"snapshot">, sameConnection: boolean): void {
    const earlier = this.#timeline;
    this.#timeline = new RollbackTimeline(this.#level, game, presses);
    if (sameConnection) this.#timeline.inheritGuesses(earlier);
    this.#feed.begin(beganAt);
  }

  /** Takes one of the authority's keys. */
  hear({ press, yours }: ServerMessageOf<"key">): void {
    if (yours) this.#timeline.dropGuess();
    this.#timeline.press(press);
  }

  /** Takes a confirmation, and says whether its checksum agrees. */
  confirm({ tick, sum }: ServerMessageOf<"confirm">): boolean {
    const settled = this.#timeline.confirm(tick);
    const agrees = checksum(this.confirmed) === sum;
    if (agrees) settled.forEach((game) => this.#feed.scan(game));
    return agrees;
  }

  /** Plays the player's own key in the next tick. Returns that tick, or null if the key changes nothing. */
  press(seat: SeatIndex, dir: Direction): number | null {
    const tick = Math.max(this.#head, this.confirmed.tick) + 1;
    const before = this.#timeline.at(tick - 1);
    // A death that is only predicted may not happen, and then the key matters.
    const inDoubt = this.#certainAt(tick - 1) !== before;
    if (!inDoubt && !isNews(before, seat, dir)) return null;
    this.#timeline.guess([tick, seat, dir]);
    return tick;
  }

  /** How far the next tick should go to keep in step with `present`. A key's tick never waits. */
  stride(present: number, pressed: boolean): number {
    const lag = present - (this.#head + 1);
    if (lag < -SLACK_TICKS) return pressed ? 1 : 0;
    return 1 + Math.ceil(Math.max(0, lag - SLACK_TICKS) * HURRY);
  }

  /** How far the next tick should go to come to rest on `tick`. */
  approach(tick: number): number {
    return Math.sign(tick - this.#head);
  }

  /** Moves the picture by `ticks`, and returns the events that the player has not met before. */
  advance(ticks: number): GameEvent[] {
    const { tick: confirmed } = this.confirmed;
    const was = this.#shown;
    const from = Math.max(this.#head, confirmed);
    const corrected = this.#certainAt(from);
    this.#head = clamp(from + ticks, confirmed, confirmed + MAX_ROLLBACK_TICKS);
    this.#shown = this.#certainAt(this.#head);
    this.#offsets = this.#shown.phase === "ready"
      ? noOffsets(was)
      : nextOffsets(this.#level, this.#offsets, was, corrected);
    if (was.phase !== "caught") this.#deathLagTicks = this.#shown.phaseAge;
    for (let tick = confirmed + 1; tick <= this.#shown.tick; tick++) this.#feed.scan(this.#timeline.at(tick));
    return this.#feed.take(this.#head);
  }

  /** The state at `tick` or, if an unconfirmed death or win comes first, the state before that. */
  #certainAt(tick: number): Game {
    let game = this.confirmed;
    while (game.tick < tick) {
      const next = this.#timeline.at(game.tick + 1);
      if (game.phase === "playing" && next.phase !== "playing") break;
      game = next;
    }
    return game;
  }
}
