import { clamp, clockOf, TICKS_PER_SECOND } from "../../core/shared/mod.ts";
import { type Game, isOver, Playback, type Replay } from "../../core/waka/mod.ts";
import type { SoundLoop } from "../../engine/audio/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import { COLOUR, paintBadge, type Painter, SCREEN } from "../../engine/draw/mod.ts";
import {
  BACK,
  type Button,
  CONFIRM,
  type Dataset,
  type PointerInput,
  type Scene,
  type SceneStack,
  type StickInput,
} from "../../engine/scenes/mod.ts";
import { paintHud, paintResult } from "./draw/hud.ts";
import { debugButton, MazeView } from "./draw/maze_view.ts";
import { datasetOf, progressOf, speechOf } from "./game_status.ts";
import { openCoach, REVIEW } from "./review/open.ts";
import { soundEvents, soundLoopOf } from "./sounds.ts";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const SEEK_TICKS = 5 * TICKS_PER_SECOND;
const BAR = { x: 170, y: SCREEN.height - 12, width: SCREEN.width - 182 };

/** A replay on the cabinet's screen, with pause, seeking, speeds and single steps. */
export class ReplayViewer implements Scene {
  readonly stickLabel = "Seek, speed";
  readonly unattended = "show";
  readonly #playback: Playback;
  readonly #view: MazeView;
  #game: Game;
  /** In ticks, with the fraction that a slow speed leaves. */
  #position = 0;
  /** How much of the way to `position` has been worked out. Below 1, an older state still shows. */
  #progress = 1;
  #speed = 1;
  #playing = true;

  constructor(
    private readonly host: CabinetHost,
    private readonly stack: SceneStack,
    private readonly replay: Replay,
    private readonly done: () => void,
  ) {
    this.#playback = new Playback(replay);
    this.#view = new MazeView(this.#playback.level);
    this.#game = this.#playback.seek(0);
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
      const passed = this.#playback.seek(tick);
      this.#view.notice(passed);
      if (this.#speed <= 2) soundEvents(this.host, passed);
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
    return [
      { ...CONFIRM, label: this.#playing ? "Pause replay" : "Play replay", press: () => this.#toggle() },
      { keys: [","], pad: "LB", label: "Tick back", press: stepBy(-1) },
      { keys: ["."], pad: "RB", label: "Tick on", press: stepBy(1) },
      debugButton(this.#view),
      { ...REVIEW, pad: "Y", press: () => this.#open("ReviewScene") },
      { keys: ["t"], pad: "RT", label: "Take over", press: () => this.#open("PracticeScene") },
      { ...BACK, label: "Close replay", press: this.done },
    ];
  }

  speech(): string {
    if (this.#progress < 1) return `Seeking: ${progressOf(this.#progress)}`;
    return `Replay${this.#playing ? "" : `, paused at ${clockOf(this.#game.tick)}`}. ${speechOf(this.#game)}`;
  }

  dataset(): Dataset {
    const dataset = { ...datasetOf(this.#game), replay: this.#speed };
    if (this.#progress < 1) return { ...dataset, held: "seeking" };
    return this.#playing ? dataset : { ...dataset, held: "paused", tick: this.#game.tick };
  }

  soundLoop(): SoundLoop | null {
    return this.#playing && this.#progress === 1 ? soundLoopOf(this.#playback.level, this.#game) : null;
  }

  paint(painter: Painter): void {
    const game = this.#game;
    if (isOver(game)) paintResult(painter, game);
    else {
      this.#view.hurried = this.#speed > 1;
      this.#view.paint(painter, game);
      paintHud(painter, game, "");
    }
    paintBadge(painter, this.#badge(), COLOUR.cyan);
    const played = (BAR.width * this.#position * this.#progress) / Math.max(1, this.#playback.ticks);
    painter.rect(BAR.x, BAR.y - 2, BAR.width, 4, COLOUR.dim);
    painter.rect(BAR.x, BAR.y - 2, played, 4, COLOUR.cyan);
    painter.sprite("disc", BAR.x + played, BAR.y, 10, COLOUR.white);
    const clock = `${clockOf(game.tick)} / ${clockOf(this.#playback.ticks)}`;
    painter.text(clock, BAR.x + BAR.width, BAR.y - 14, { size: 10, align: "right", colour: COLOUR.grey });
  }

  #badge(): string {
    const { tick } = this.#game;
    if (this.#progress < 1) return `SEEKING ${Math.floor(100 * this.#progress)}%`;
    if (tick === this.#playback.ticks) return "REPLAY ENDED";
    return this.#playing ? `REPLAY x${this.#speed}` : `TICK ${tick}`;
  }

  /** Covers the viewer with one of the coach's scenes, at the tick on the screen. */
  #open(scene: "ReviewScene" | "PracticeScene"): Promise<void> {
    const { host, stack, replay } = this;
    this.pause();
    return openCoach(
      host,
      stack,
      (coach) => new coach[scene](host, stack, coach.timelineOf(replay, this.#playback), this.#game.tick),
    );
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
