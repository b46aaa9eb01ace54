import { stepAlong, TICKS_PER_SECOND } from "../../../core/shared/mod.ts";
import {
  type CatchReview,
  Coach,
  earlierInPlay,
  type Game,
  LOOK_BACK_TICKS,
  PHASE_TICKS,
} from "../../../core/waka/mod.ts";
import { COLOUR, paintBanner, type Painter } from "../../../engine/draw/mod.ts";
import {
  BACK,
  type Button,
  CONFIRM,
  type Dataset,
  type PointerInput,
  type Scene,
  type StickInput,
} from "../../../engine/scenes/mod.ts";
import type { Board } from "../draw/board.ts";
import type { Presenter } from "../presenter.ts";
import { type Caption, paintCaptions } from "./captions.ts";
import type { ReplayContext } from "./context.ts";
import { PracticeScene } from "./practice_scene.ts";
import { paintCross, paintEscape, paintRing, paintTrail } from "./route.ts";
import { catchInWords, routeInWords, verdictInWords } from "./words.ts";

const LEAD_IN_TICKS = 1.5 * TICKS_PER_SECOND;
const HOLD_TICKS = 1.5 * TICKS_PER_SECOND;
/** Where there was no escape, practice starts this long before the catch. */
const EARLY_TRY_TICKS = LOOK_BACK_TICKS + 3 * TICKS_PER_SECOND;

/** One tick of what the review shows: the catch, the still picture of the last moment, or the escape. */
interface Frame {
  readonly part: "happened" | "moment" | "escape";
  readonly game: Game;
}

/** The states up to a catch, from a little before its last escape. */
function leadUp({ states, escape }: CatchReview): readonly Game[] {
  return states.slice(-1 - LEAD_IN_TICKS - (escape?.ticksBefore ?? LOOK_BACK_TICKS));
}

function momentFrame({ states, escape }: CatchReview): Frame {
  return { part: "moment", game: (escape?.states ?? states)[0] };
}

function happenedFrames(review: CatchReview): Frame[] {
  const caught = review.states.at(-1)!;
  const dying = Array.from({ length: PHASE_TICKS.caught - 1 }, (_, age) => (
    { ...caught, phaseAge: age + 1, events: [] }
  ));
  return [...leadUp(review), ...dying].map((game) => ({ part: "happened", game }));
}

function escapeFrames({ escape }: CatchReview): Frame[] {
  if (!escape) return [];
  const safe = Array<Game>(HOLD_TICKS / 2).fill({ ...escape.states.at(-1)!, events: [] });
  return [...escape.states, ...safe].map((game) => ({ part: "escape", game }));
}

/** Goes through a replay's catches: what happened, the last escape, and a way to practise it. */
export class ReviewScene implements Scene {
  readonly unattended = "show";
  readonly #coach: Coach;
  /** How much of the replay has been looked through for catches. */
  #scanned = 0;
  #index = 0;
  /** The catch on the screen. It stays while the next is worked out. */
  #shown:
    | { readonly index: number; readonly review: CatchReview; readonly presenter: Presenter<Game> }
    | null = null;
  /** What is still to be played. After it the last moment shows. */
  #frames: Frame[] = [];

  /** It opens at the first catch from `fromTick` on, or else at the last. */
  constructor(
    private readonly context: ReplayContext,
    private readonly fromTick = 0,
  ) {
    this.#coach = new Coach(context.playback);
  }

  get busy(): boolean {
    return this.#scanned < 1 || (this.#count > 0 && this.#shown?.index !== this.#index);
  }

  get #count(): number {
    return this.#coach.catchTicks.length;
  }

  pause(): void {
    this.#frames = [];
  }

  tick(): boolean {
    if (this.#scanned < 1) this.#scan();
    else if (this.busy) this.#search();
    else if (!this.#frames.shift()) return false;
    else if (this.#frames.length > 0 && this.#frames[0].part !== "moment") {
      this.#shown?.presenter.notice(this.#frames[0].game, this.context.host);
    }
    return true;
  }

  steer({ dir, repeat }: StickInput): void {
    if (!repeat) this.#turn(stepAlong(dir));
  }

  point({ phase }: PointerInput): void {
    if (phase === "down") this.#play(this.#frames.length > 0 ? () => [] : escapeFrames);
  }

  buttons(): readonly Button[] {
    const close = { ...BACK, label: "Close review", press: () => this.context.stack.pop() };
    if (!this.#shown) return [close];
    const { escape } = this.#shown.review;
    const turning: Button[] = [
      { keys: [","], pad: "LB", label: "Previous catch", press: () => this.#turn(-1) },
      { keys: ["."], pad: "RB", label: "Next catch", press: () => this.#turn(1) },
    ];
    const showEscape: Button = {
      keys: [" "],
      pad: "Y",
      label: "The escape",
      press: () => this.#play(escapeFrames),
    };
    return [
      { ...CONFIRM, label: escape ? "Try from here" : "Try from earlier", press: () => this.#practise() },
      { keys: ["h"], pad: "X", label: "What happened", press: () => this.#play(happenedFrames) },
      ...this.#count > 1 ? turning : [],
      close,
      // Last, so that no button moves under a finger when a catch has no escape.
      ...escape ? [showEscape] : [],
    ];
  }

  speech(): string {
    if (!this.#shown) return this.busy ? "Looking for escapes." : "Nothing to review: nobody was caught.";
    const { index, review } = this.#shown;
    const route = review.escape ? [routeInWords(review.escape, review.seat)] : [];
    const sentences = [this.#title(index), catchInWords(review), verdictInWords(review, "seconds"), ...route];
    return `${sentences.join(". ")}.`;
  }

  dataset(): Dataset {
    if (this.busy || !this.#shown) return { review: this.busy ? "searching" : "empty" };
    return { review: this.#frames.at(0)?.part ?? "moment", catch: this.#index + 1 };
  }

  paint(painter: Painter): void {
    if (!this.#shown) {
      if (this.busy) return paintBanner(painter, "REVIEW", [`LOOKING: ${Math.floor(100 * this.#scanned)}%`]);
      return paintBanner(painter, "NO CATCHES", ["NOTHING TO REVIEW"]);
    }
    const { index, review, presenter } = this.#shown;
    const { escape, seat, states } = review;
    const { part, game: now } = this.#frames.at(0) ?? momentFrame(review);
    const next = this.#frames.at(1)?.game;
    const game = next?.tick === now.tick + 1 ? presenter.between(now, next, painter.sinceTick()) : now;
    const paintFloor = (board: Board): void => {
      paintRing(painter, board, game, seat);
      if (part !== "escape") paintTrail(painter, board, leadUp(review), seat);
      if (part !== "escape" && game.phase === "playing") paintCross(painter, board, states.at(-1)!, seat);
      if (part !== "happened" && escape) paintEscape(painter, board, escape.states, seat);
    };
    // Darkness would hide the ghosts that the escape avoids.
    presenter.paintMaze(painter, game, { paintFloor, lit: true });
    paintCaptions(painter, {
      title: this.#title(index),
      detail: catchInWords(review),
      headline: [verdictInWords(review, "s"), escape ? COLOUR.white : COLOUR.orange],
      foot: this.#foot(review, part),
    });
  }

  #title(index: number): string {
    return `Catch ${index + 1} of ${this.#count}`;
  }

  #foot({ escape, seat }: CatchReview, part: Frame["part"]): Caption {
    if (this.busy) return [`Looking at catch ${this.#index + 1}`, COLOUR.grey];
    if (part === "happened") return ["What happened", COLOUR.red];
    return escape ? [routeInWords(escape, seat), COLOUR.green] : ["The trouble began earlier", COLOUR.grey];
  }

  #scan(): void {
    this.#scanned = this.#coach.scan();
    const next = this.#coach.catchTicks.findIndex((tick) => tick >= this.fromTick);
    this.#index = next >= 0 ? next : this.#count - 1;
  }

  #search(): void {
    const review = this.#coach.review(this.#index);
    if (!review) return;
    this.#shown = { index: this.#index, review, presenter: this.context.present() };
    if (this.context.host.preferences().reducedMotion) return;
    const hold = Array<Frame>(HOLD_TICKS).fill(momentFrame(review));
    this.#frames = [...happenedFrames(review), ...hold, ...escapeFrames(review)];
  }

  #turn(by: number): void {
    if (this.#scanned < 1 || this.#count < 2) return;
    this.#index = (this.#index + by + this.#count) % this.#count;
    this.#frames = [];
    this.context.host.sound("blip");
  }

  #play(framesOf: (review: CatchReview) => Frame[]): void {
    if (!this.#shown || this.busy) return;
    this.#shown = { ...this.#shown, presenter: this.context.present() };
    this.#frames = framesOf(this.#shown.review);
  }

  #practise(): void {
    const { context } = this;
    const { review } = this.#shown!;
    const tick = earlierInPlay(context.playback, review.tick, review.escape?.ticksBefore ?? EARLY_TRY_TICKS);
    context.stack.push(new PracticeScene(context, tick, review));
  }
}
