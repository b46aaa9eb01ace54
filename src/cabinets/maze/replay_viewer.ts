import { clamp, clockOf, TICKS_PER_SECOND } from "../../core/shared/mod.ts";
import { type Game, isOver, type Playback } from "../../core/waka/mod.ts";
import type { SoundLoop } from "../../engine/audio/mod.ts";
import { COLOUR, paintBadge, type Painter, SCREEN } from "../../engine/draw/mod.ts";
import {
  BACK,
  type Button,
  CONFIRM,
  type Dataset,
  type PointerInput,
  type Scene,
  type StickInput,
} from "../../engine/scenes/mod.ts";
import { debugButton } from "./draw/maze_view.ts";
import { recordedAt } from "./draw/motion.ts";
import { progressOf } from "./game_status.ts";
import type { Presenter } from "./presenter.ts";
import type { ReplayContext } from "./review/context.ts";
import { openCoach, REVIEW } from "./review/open.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const SEEK_TICKS = 5 * TICKS_PER_SECOND;
const BAR = { x: 170, y: SCREEN.height - 12, width: SCREEN.width - 182 };

/** A replay on the cabinet's screen, with pause, seeking, speeds and single steps. */
export class ReplayViewer implements Scene {
  readonly stickLabel = "Seek, speed";
  readonly unattended = "show";
  readonly #playback: Playback;
  readonly #presenter: Presenter<Game>;
  #game: Game;
  /** In ticks, with the fraction that a slow speed leaves. */
  #position = 0;
  /** How much of the way to `position` has been worked out. Below 1, an older state still shows. */
  #progress = 1;
  #speed = 1;
  #playing = true;

  constructor(private readonly context: ReplayContext, private readonly done: () => void) {
    const playback = this.#playback = context.playback;
    this.#game = playback.seek(0);
    this.#presenter = context.present();
  }

  get busy(): boolean {
    return this.#progress < 1;
  }

  pause(): void {
    this.#playing = false;
  }

  tick(): boolean {
    if (this.#progress < 1) {
      this.#seek(this.#position);
      return true;
    }
    if (!this.#playing) return false;
    const from = this.#game.tick;
    this.#seek(this.#position + this.#speed);
    for (let tick = from + 1; tick <= this.#game.tick; tick++) {
      this.#presenter.notice(this.#playback.seek(tick), this.#speed <= 2 ? this.context.host : undefined);
    }
    if (this.#game.tick === this.#playback.ticks) this.pause();
    return true;
  }

  steer({ dir }: StickInput): void {
    if (dir === "left" || dir === "right") {
      this.#seek(this.#position + (dir === "left" ? -SEEK_TICKS : SEEK_TICKS));
    } else this.#speed = SPEEDS[SPEEDS.indexOf(this.#speed) + (dir === "up" ? 1 : -1)] ?? this.#speed;
  }

  point({ phase, x, y }: PointerInput): void {
    const onBar = y > BAR.y - 28 && (phase === "down" || phase === "move");
    if (onBar) this.#seek(((x - BAR.x) / BAR.width) * this.#playback.ticks);
    else if (phase === "down") this.#toggle();
  }

  buttons(): readonly Button[] {
    const stepBy = (ticks: number) => (): void => {
      this.pause();
      this.#seek(Math.floor(this.#position) + ticks);
    };
    const coach = (scene: "ReviewScene" | "PracticeScene") => (): void => {
      this.pause();
      void openCoach(this.context, scene, this.#game.tick);
    };
    return [
      { ...CONFIRM, label: this.#playing ? "Pause replay" : "Play replay", press: () => this.#toggle() },
      { keys: [","], pad: "LB", label: "Tick back", press: stepBy(-1) },
      { keys: ["."], pad: "RB", label: "Tick on", press: stepBy(1) },
      debugButton(this.#presenter),
      { ...REVIEW, pad: "Y", press: coach("ReviewScene") },
      { keys: ["t"], pad: "RT", label: "Take over", press: coach("PracticeScene") },
      { ...BACK, label: "Close replay", press: this.done },
    ];
  }

  speech(): string {
    if (this.#progress < 1) return `Seeking: ${progressOf(this.#progress)}`;
    return `Replay${this.#playing ? "" : `, paused at ${clockOf(this.#game.tick)}`}. ${
      this.#presenter.speech(this.#game)
    }`;
  }

  dataset(): Dataset {
    const dataset = { ...this.#presenter.dataset(this.#game), replay: this.#speed };
    if (this.#progress < 1) return { ...dataset, held: "seeking" };
    return this.#playing ? dataset : { ...dataset, held: "paused", tick: this.#game.tick };
  }

  soundLoop(): SoundLoop | null {
    return this.#playing && this.#progress === 1 ? this.#presenter.soundLoop(this.#game) : null;
  }

  paint(painter: Painter): void {
    const game = this.#game;
    this.#presenter.hurried = this.#speed > 1;
    if (isOver(game)) this.#presenter.paintResult(painter, game);
    else this.#presenter.paint(painter, this.#drawnState(painter));
    paintBadge(painter, this.#badge(), COLOUR.cyan);
    const played = (BAR.width * this.#position * this.#progress) / Math.max(1, this.#playback.ticks);
    painter.rect(BAR.x, BAR.y - 2, BAR.width, 4, COLOUR.dim);
    painter.rect(BAR.x, BAR.y - 2, played, 4, COLOUR.cyan);
    painter.sprite("disc", BAR.x + played, BAR.y, 10, COLOUR.white);
    const clock = `${clockOf(game.tick)} / ${clockOf(this.#playback.ticks)}`;
    painter.text(clock, BAR.x + BAR.width, BAR.y - 14, { size: 10, align: "right", colour: COLOUR.grey });
  }

  /** The state at this frame's moment. A slow replay glides from tick to tick. */
  #drawnState(painter: Painter): Game {
    if (!this.#playing || this.busy || this.#game.phase !== "playing") return this.#game;
    return recordedAt(this.#playback, this.#position + this.#speed * painter.sinceTick());
  }

  #badge(): string {
    const { tick } = this.#game;
    if (this.#progress < 1) return `SEEKING ${Math.floor(100 * this.#progress)}%`;
    if (tick === this.#playback.ticks) return "REPLAY ENDED";
    return this.#playing ? `REPLAY x${this.#speed}` : `TICK ${tick}`;
  }

  #toggle(): void {
    if (this.#game.tick === this.#playback.ticks) this.#seek(0);
    this.#playing = !this.#playing;
  }

  #seek(position: number): void {
    this.#position = clamp(position, 0, this.#playback.ticks);
    this.#progress = this.#playback.prepare(this.#position);
    if (this.#progress === 1) this.#game = this.#playback.seek(this.#position);
  }
}
