import type { Search } from "../bot/lookahead.ts";
import { KEYFRAME_TICKS, type Playback } from "../replay/playback.ts";
import { type Catch, judgeCatch, LOOK_BACK_TICKS, type Verdict } from "./escape.ts";

// A pause of the search follows some steps, and a step costs about as much as its ghosts and a few more.
const STEP_COST = 4;
const SLICE_COST = 2400;
const SCANNED_TICKS_PER_PAUSE = 8;

/** The tick some `ticks` before one that follows play, but not before that spell of play began. */
export function earlierInPlay(playback: Playback, tick: number, ticks: number): number {
  const { phase, phaseAge } = playback.seek(tick - 1);
  return phase === "playing" ? tick - Math.min(ticks, phaseAge + 1) : tick;
}

/** A catch, with what the coach makes of it. */
export interface CatchReview extends Catch, Verdict {
  /** The tick of the catch. */
  readonly tick: number;
}

/** Finds a replay's catches and judges each, a few milliseconds at a time. */
export class Coach {
  /** The ticks of the catches found so far. */
  readonly catchTicks: number[] = [];
  /** For each catch, the earliest tick at which an escape may begin. */
  readonly #firstTicks: number[] = [];
  #scannedTicks = 0;
  /** The review last asked for, or the search for it. The others are not kept, as each holds hundreds of states. */
  #current: { index: number; search: Search<CatchReview>; review?: CatchReview } | null = null;

  constructor(private readonly playback: Playback) {}

  /** Looks through another slice of the replay, and gives the fraction done. At 1, `catchTicks` is whole. */
  scan(): number {
    const { playback } = this;
    const slice = SCANNED_TICKS_PER_PAUSE * this.#pausesPerSlice;
    const end = Math.min(this.#scannedTicks + slice, playback.ticks);
    while (this.#scannedTicks < end) {
      const before = playback.seek(this.#scannedTicks);
      const game = playback.seek(++this.#scannedTicks);
      if (before.phase !== "playing") continue;
      // Making the next stage's maze was a slice's worth of work.
      if (game.phase === "cleared") break;
      if (game.phase !== "caught") continue;
      this.catchTicks.push(game.tick);
      this.#firstTicks.push(game.tick - Math.min(LOOK_BACK_TICKS, before.phaseAge + 1));
    }
    return this.#scannedTicks === playback.ticks ? 1 : this.#scannedTicks / playback.ticks;
  }

  /** Does another slice of the search on one of `catchTicks`. Gives its review once there is one, and null until then. */
  review(index: number): CatchReview | null {
    if (this.#current?.index !== index) this.#current = { index, search: this.#search(index) };
    const current = this.#current;
    for (let pauses = this.#pausesPerSlice; pauses > 0 && !current.review; pauses--) {
      const { done, value } = current.search.next();
      if (done) current.review = value;
    }
    return current.review ?? null;
  }

  get #pausesPerSlice(): number {
    return Math.ceil(SLICE_COST / (this.playback.level.ghosts.length + STEP_COST));
  }

  *#search(index: number): Search<CatchReview> {
    const { playback } = this;
    const tick = this.catchTicks[index];
    const firstTick = this.#firstTicks[index];
    const states = [];
    const inputs = [];
    // A seek plays from the keyframe before, which with many ghosts is too much for one slice.
    for (let at = firstTick - firstTick % KEYFRAME_TICKS; at <= tick; at++) {
      if (at % SCANNED_TICKS_PER_PAUSE === 0) yield;
      const game = playback.seek(at);
      if (at >= firstTick) states.push(game);
      if (at > firstTick) inputs.push(playback.inputsAt(at));
    }
    const { seat } = states.at(-1)!.events.find((event) => event.type === "caught")!;
    const caught = { level: playback.levelOf(states[0]), seat, states, inputs };
    return { ...caught, ...yield* judgeCatch(caught), tick };
  }
}
