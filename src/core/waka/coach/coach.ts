import type { Search } from "../bot/lookahead.ts";
import type { Game, Input } from "../game.ts";
import type { Level } from "../level.ts";
import { Playback } from "../replay/playback.ts";
import { inputLogOf, type Replay } from "../replay/replay.ts";
import { type Catch, judgeCatch, LOOK_BACK_TICKS, type Verdict } from "./escape.ts";

// A pause of the search follows some steps, and a step costs about as much as its ghosts and a few more.
const STEP_COST = 4;
const SLICE_COST = 2400;
const SCANNED_TICKS_PER_PAUSE = 8;

/** What was played, by the replay's tick. */
export interface Timeline {
  /** The last tick. */
  readonly ticks: number;
  /** The maze and the state at a tick. */
  at(tick: number): { readonly level: Level; readonly game: Game };
  /** Every seat's keys in the tick that made a state. */
  inputsAt(tick: number): readonly Input[];
}

/** A replay's timeline. Given a `playback` that has been used, it need not play the same ticks again. */
export function timelineOf(replay: Replay, playback = new Playback(replay)): Timeline {
  const log = inputLogOf(replay);
  return {
    ticks: replay.ticks,
    at: (tick) => ({ level: playback.level, game: playback.seek(tick) }),
    inputsAt: (tick) => log.inputsAt(tick),
  };
}

/** The tick some `ticks` before one that follows play, but not before that spell of play began. */
export function earlierInPlay(timeline: Timeline, tick: number, ticks: number): number {
  let earlier = tick;
  while (earlier > Math.max(0, tick - ticks) && timeline.at(earlier - 1).game.phase === "playing") earlier--;
  return earlier;
}

/** A catch, with what the coach makes of it. */
export interface CatchReview extends Catch, Verdict {
  /** The replay's tick at the catch. */
  readonly tick: number;
}

/** Finds a replay's catches and judges each, a few milliseconds at a time. */
export class Coach {
  /** The ticks of the catches found so far. */
  readonly catchTicks: number[] = [];
  #scannedTicks = 0;
  /** The review last asked for, or the search for it. The others are not kept, as each holds hundreds of states. */
  #current: { index: number; search: Search<CatchReview>; review?: CatchReview } | null = null;

  constructor(private readonly timeline: Timeline) {}

  /** Looks through another slice of the replay, and gives the fraction done. At 1, `catchTicks` is whole. */
  scan(): number {
    const { timeline } = this;
    const slice = SCANNED_TICKS_PER_PAUSE * this.#pausesPerSlice(this.#scannedTicks);
    const end = Math.min(this.#scannedTicks + slice, timeline.ticks);
    while (this.#scannedTicks < end) {
      const { phase } = timeline.at(this.#scannedTicks).game;
      const { game } = timeline.at(++this.#scannedTicks);
      if (phase === "playing" && game.phase === "caught") this.catchTicks.push(this.#scannedTicks);
    }
    return end === timeline.ticks ? 1 : end / timeline.ticks;
  }

  /** Does another slice of the search on one of `catchTicks`. Gives its review once there is one, and null until then. */
  review(index: number): CatchReview | null {
    const tick = this.catchTicks[index];
    if (this.#current?.index !== index) this.#current = { index, search: this.#search(tick) };
    const current = this.#current;
    for (let pauses = this.#pausesPerSlice(tick); pauses > 0 && !current.review; pauses--) {
      const { done, value } = current.search.next();
      if (done) current.review = value;
    }
    return current.review ?? null;
  }

  #pausesPerSlice(tick: number): number {
    return Math.ceil(SLICE_COST / (this.timeline.at(tick).level.ghosts.length + STEP_COST));
  }

  *#search(tick: number): Search<CatchReview> {
    const { timeline } = this;
    const { level, game } = timeline.at(tick);
    const seat = game.events.find((event) => event.type === "caught")!.seat;
    const states = [];
    const inputs = [];
    for (let at = earlierInPlay(timeline, tick, LOOK_BACK_TICKS); at < tick; at++) {
      states.push(timeline.at(at).game);
      inputs.push(timeline.inputsAt(at + 1));
    }
    const caught = { level, seat, states: [...states, game], inputs };
    return { ...caught, ...yield* judgeCatch(caught), tick };
  }
}
