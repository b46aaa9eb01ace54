import { TICKS_PER_SECOND } from "../../../core/shared/mod.ts";
import { type CatchReview, earlierInPlay, type Game, isOver, PHASE_TICKS } from "../../../core/waka/mod.ts";
import type { SoundLoop } from "../../../engine/audio/mod.ts";
import { COLOUR, paintBanner, type Painter } from "../../../engine/draw/mod.ts";
import {
  BACK,
  type Button,
  CHOOSE,
  CONFIRM,
  cycle,
  type Dataset,
  type Scene,
  type StickInput,
} from "../../../engine/scenes/mod.ts";
import type { Board } from "../draw/board.ts";
import { datasetOf, isVictory } from "../game_status.ts";
import { steersGame } from "../match.ts";
import type { Presenter } from "../presenter.ts";
import { type Caption, paintCaptions } from "./captions.ts";
import type { ReplayContext } from "./context.ts";
import { playableTick, Practice, type Seating, seatingsOf } from "./practice.ts";
import { paintEscape, paintRing, paintTrail } from "./route.ts";
import { routeInWords, stageInWords } from "./words.ts";

/**
 * Playing on from a tick of a replay, for no score. It stands still until the first push, which counts in that
 * very tick. With a `review` it shows that catch's escape, and starts again after each catch.
 */
export class PracticeScene implements Scene {
  readonly unattended = "show";
  #presenter: Presenter<Game>;
  readonly #seatings: readonly Seating[];
  #practice: Practice;
  #state: "waiting" | "running" | "paused" = "waiting";
  #tickFraction = 0;
  #tries = 1;
  #escaped = false;
  /** What happened between the start of practice and that of the escape. */
  #runUp: readonly Game[] = [];

  constructor(
    private readonly context: ReplayContext,
    tick: number,
    private readonly review?: CatchReview,
  ) {
    const start = playableTick(context.playback, tick);
    this.#presenter = context.present();
    this.#seatings = seatingsOf(context.playback.seek(start), review);
    this.#practice = this.#startAt(start, this.#seatings[0]);
  }

  get stickLabel(): string {
    const { name, seats } = this.#practice.seating;
    return seats[0] === seats[1] ? "Steer" : name;
  }

  pause(): void {
    if (this.#state === "running") this.#state = "paused";
  }

  tick(): boolean {
    const practice = this.#practice;
    if (this.#state !== "running" || isOver(practice.game)) return false;
    this.#tickFraction += this.context.host.preferences().gameSpeed;
    if (this.#tickFraction < 1) return false;
    this.#tickFraction--;
    practice.advance();
    const { game } = practice;
    this.#presenter.notice(game, this.context.host);
    if (practice.escaped && !this.#escaped) this.context.host.sound("bank");
    this.#escaped ||= practice.escaped;
    if (this.review && game.phase === "caught" && game.phaseAge === PHASE_TICKS.caught - 1) this.#restart();
    return true;
  }

  steer(push: StickInput): void {
    if (!steersGame(push, this.#practice.game)) return;
    this.#practice.steer(push);
    if (!push.repeat) this.#state = "running";
  }

  buttons(): readonly Button[] {
    const { startTick, seating } = this.#practice;
    const earlier = (): void =>
      this.#restart(earlierInPlay(this.context.playback, startTick, TICKS_PER_SECOND));
    const swap = (): void => this.#restart(startTick, cycle(this.#seatings, seating));
    return [
      this.#firstButton(),
      { keys: ["r"], pad: "RB", label: "Try again", press: () => this.#restart() },
      { keys: [","], pad: "LB", label: "Start earlier", press: earlier },
      ...this.#seatings.length > 1 ? [{ ...CHOOSE, label: "Change sides", press: swap }] : [],
      {
        ...BACK,
        label: this.review ? "Back to review" : "Back to replay",
        press: () => this.context.stack.pop(),
      },
    ];
  }

  speech(): string {
    const waiting = this.#state === "waiting" ? `Practice, try ${this.#tries}. ${this.#foot()[0]}. ` : "";
    return `${waiting}${this.#headline()[0]}`;
  }

  dataset(): Dataset {
    const { game } = this.#practice;
    const { phase, lives } = datasetOf(game);
    const dataset = { phase, lives, practice: this.#escaped ? "escaped" : this.#state };
    return this.#state === "running" ? dataset : { ...dataset, tick: game.tick };
  }

  soundLoop(): SoundLoop | null {
    return this.#state === "running" ? this.#presenter.soundLoop(this.#practice.game) : null;
  }

  paint(painter: Painter): void {
    const { review } = this;
    const { seats } = this.#practice.seating;
    const game = this.#drawnState(painter);
    const paintFloor = (board: Board): void => {
      if (seats[0] === seats[1]) paintRing(painter, board, game, seats[0]);
      if (!review?.escape || this.#escaped) return;
      paintTrail(painter, board, this.#runUp, review.seat);
      paintEscape(painter, board, review.escape.states, review.seat);
    };
    this.#presenter.paintMaze(painter, game, { paintFloor, lit: false });
    paintCaptions(painter, {
      title: "Practice",
      detail: `No score  ${review ? `Try ${this.#tries}` : `Lives ${game.lives}`}`,
      headline: this.#headline(),
      foot: this.#foot(),
    });
    if (isOver(game)) {
      paintBanner(painter, this.#headline()[0].toUpperCase(), [
        this.context.host.prompt(CONFIRM, "TAP ONCE MORE"),
      ]);
    }
  }

  /** The state as it stands at this frame's moment, which lies between two ticks. */
  #drawnState(painter: Painter): Game {
    const { host, playback } = this.context;
    const { game } = this.#practice;
    if (this.#state !== "running" || game.phase !== "playing") return game;
    const share = this.#tickFraction + painter.sinceTick() * host.preferences().gameSpeed;
    return this.#presenter.between(game, playback.simulation.step(game, []), share);
  }

  #firstButton(): Button {
    if (isOver(this.#practice.game)) return { ...CONFIRM, label: "Once more", press: () => this.#restart() };
    if (this.#state === "running") return { ...CONFIRM, label: "Freeze", press: () => this.pause() };
    return { ...CONFIRM, label: "Go", press: () => this.#state = "running" };
  }

  #headline(): Caption {
    const { game, seating } = this.#practice;
    // Whoever plays Waka in Be the Ghost wins when the ghost loses.
    const won = seating.seats[0] === 0 ? game.phase === "won" : isVictory(game);
    if (isOver(game)) return [won ? "You win" : "Game over", COLOUR.white];
    if (game.phase === "choosing") return ["Left holds, right rolls", COLOUR.waka];
    if (this.#state === "waiting") return ["Steer to start", COLOUR.waka];
    if (this.#state === "paused") return ["Paused: steer to go on", COLOUR.waka];
    if (game.phase === "caught") return ["Caught", COLOUR.red];
    return this.#escaped ? ["Escaped! Play on", COLOUR.green] : ["Go", COLOUR.white];
  }

  #foot(): Caption {
    const { review } = this;
    const { game: { run }, seating } = this.#practice;
    if (!review?.escape || this.#escaped) {
      return [run ? stageInWords(run) : `Playing as ${seating.name}`, COLOUR.grey];
    }
    const route = routeInWords(review.escape, review.seat);
    return [this.#runUp.length > 0 ? `Follow the dots. ${route}` : route, COLOUR.green];
  }

  #restart(tick = this.#practice.startTick, seating = this.#practice.seating): void {
    if (this.#state !== "waiting") this.#tries++;
    this.#state = "waiting";
    this.#escaped = false;
    this.#presenter = this.context.present();
    this.#practice = this.#startAt(tick, seating);
  }

  #startAt(tick: number, seating: Seating): Practice {
    const { context: { playback }, review } = this;
    const practice = new Practice(playback, tick, seating, review);
    const runUpTicks = review?.escape ? review.tick - review.escape.ticksBefore - tick : 0;
    this.#runUp = Array.from({ length: runUpTicks }, (_, at) => playback.seek(tick + at));
    return practice;
  }
}
