import { clamp, TICKS_PER_SECOND } from "../../core/shared/mod.ts";
import {
  bonusPoints,
  type Choice,
  clearBonus,
  type GameEvent,
  type Level,
  type Marathon,
  type RunGame,
  teamScore,
} from "../../core/waka/mod.ts";
import type { SoundLoop } from "../../engine/audio/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import { COLOUR, type DieModel, type Painter } from "../../engine/draw/mod.ts";
import { between, type MazeMarks, MazeView, type Presenter, soundEvents } from "../maze/mod.ts";
import { bonusItemOf } from "./draw/bonus_items.ts";
import { paintChoice, paintNotice, paintStageCard, TUMBLE_TICKS } from "./draw/cards.ts";
import { type Cue, paintRunHud, paintRunResult } from "./draw/hud.ts";
import { paintMarks } from "./draw/marks.ts";
import { RUN_COLOUR, wallColourOf } from "./draw/theme.ts";
import { musicOf } from "./music.ts";
import { runDatasetOf, runSpeechOf, runStandingOf } from "./run_status.ts";
import { RUN_EVENT_SOUNDS, RUN_SOUNDS } from "./sounds.ts";

// Two flashes a second, under the three at which flashing becomes a hazard.
const HALF_FLASH_TICKS = 15;
const CUE_TICKS = 2.5 * TICKS_PER_SECOND;
/** How long the pot takes to count up after a clear, and to run into the score after a hold. */
const COUNT_TICKS = { cleared: 48, holding: 24 };
/** The stage's card goes before READY ends, so that it hides nothing once play begins. */
const STAGE_CARD_TICKS = 100;

/** The parts of the cabinet that a run is shown with. */
export interface RunCabinet {
  readonly host: CabinetHost;
  readonly die: DieModel;
}

/** Presents a run: its stages, what comes between them, its music and the cabinet's die. */
export class RunPresenter implements Presenter<RunGame> {
  debug = false;
  hurried = false;
  /** The card that the player's stick is on. */
  marked: Choice | null = null;
  readonly score = teamScore;
  readonly dataset = runDatasetOf;
  readonly standing = runStandingOf;
  #view: MazeView | null = null;
  #cue: (Cue & { readonly tick: number }) | null = null;
  /** What the pot held when it was last banked or lost, which the state no longer says. */
  #emptied = { points: 0, tick: -1 };

  constructor(private readonly cabinet: RunCabinet, private readonly marathon: Marathon) {}

  notice(game: RunGame, host?: Pick<CabinetHost, "sound">): void {
    const view = this.#viewOf(game);
    view.notice(game);
    if (host) soundEvents(host, game);
    for (const event of game.events) {
      const cue = cueOf(event, view.level, game);
      const sound = cue === HURRY_CUE ? RUN_SOUNDS.hurry : RUN_EVENT_SOUNDS[event.type];
      if (cue) this.#cue = { ...cue, tick: game.tick };
      if (sound) host?.sound(sound);
      if (event.type === "rolled") this.cabinet.die.toss(event.die, this.#still ? 0 : TUMBLE_TICKS);
      if (event.type === "held" || event.type === "potLost") {
        this.#emptied = { points: event.points, tick: game.tick };
      }
    }
    if (game.phaseAge % 4 === 3 && this.#uncounted(game) !== 0) host?.sound(RUN_SOUNDS.count);
  }

  between(game: RunGame, next: RunGame, share: number): RunGame {
    return between(this.marathon.levelOf(game), game, next, share);
  }

  paint(painter: Painter, game: RunGame, best?: number, paintFloor?: MazeMarks["paintFloor"]): void {
    const { phase, run } = game;
    this.paintMaze(painter, game, paintFloor && { paintFloor, lit: false });
    const uncounted = this.#uncounted(game);
    const pot = run.pot - uncounted;
    const score = teamScore(game) + Math.min(0, uncounted);
    if (phase === "choosing" || phase === "holding" || phase === "rolling") {
      paintChoice(painter, game, { pot, marked: this.marked, still: this.#still });
    } else if (phase === "cleared") {
      const times = run.multiplier > 1 ? ` x${run.multiplier}` : "";
      paintNotice(painter, game, `CLEAR BONUS${times}`, `+${bonusOf(game) - uncounted}`, RUN_COLOUR.pot);
    } else if (phase === "caught" && this.#emptiedPoints(game) > 0) {
      paintNotice(painter, game, "POT LOST", `-${this.#emptiedPoints(game)}`, COLOUR.red);
    } else if (phase === "ready" && game.tick - run.stageStart < STAGE_CARD_TICKS) {
      paintStageCard(painter, game);
    }
    paintRunHud(painter, game, { options: this.marathon.options, score, pot, best, cue: this.#cueAt(game) });
  }

  paintMaze(painter: Painter, game: RunGame, marks?: MazeMarks): void {
    const view = this.#viewOf(game);
    const flash = this.#still || game.phaseAge % (2 * HALF_FLASH_TICKS) < HALF_FLASH_TICKS;
    view.debug = this.debug;
    view.hurried = this.hurried;
    view.lit = marks?.lit ?? false;
    view.wallColour = game.phase === "cleared" && flash ? COLOUR.white : wallColourOf(game.run.stage);
    view.paint(painter, game, (board) => {
      paintMarks(painter, view, board, game);
      marks?.paintFloor(board);
    });
  }

  paintResult(painter: Painter, game: RunGame): void {
    paintRunResult(painter, game, this.marathon.options);
  }

  speech(game: RunGame): string {
    const cue = game.phase === "playing" && this.#cueAt(game);
    return cue ? `${cue.text.toLowerCase()}.` : runSpeechOf(game);
  }

  soundLoop(game: RunGame): SoundLoop | null {
    if (game.phase !== "playing") return null;
    const hurried = game.fruitLeft <= Math.max(...hurriesAt(this.marathon.levelOf(game)));
    return musicOf({ stage: game.run.stage, frightened: game.frightTicks > 0, hurried });
  }

  /** Whether nothing may flash or tumble. */
  get #still(): boolean {
    return this.hurried || this.cabinet.host.preferences().reducedMotion;
  }

  #viewOf(game: RunGame): MazeView {
    const level = this.marathon.levelOf(game);
    return this.#view?.level === level ? this.#view : this.#view = new MazeView(level);
  }

  #cueAt({ tick }: RunGame): Cue | undefined {
    const cue = this.#cue;
    return cue && tick >= cue.tick && tick < cue.tick + CUE_TICKS ? cue : undefined;
  }

  /** What the pot lost as this phase began. */
  #emptiedPoints({ tick, phaseAge }: RunGame): number {
    return this.#emptied.tick === tick - phaseAge ? this.#emptied.points : 0;
  }

  /** The points that have yet to be counted into the pot, or, below 0, out of it and into the score. */
  #uncounted(game: RunGame): number {
    const { phase, phaseAge } = game;
    if (phase !== "cleared" && phase !== "holding") return 0;
    const points = phase === "cleared" ? bonusOf(game) : -this.#emptiedPoints(game);
    return 10 * Math.round(points * clamp(1 - phaseAge / COUNT_TICKS[phase], 0, 1) / 10);
  }
}

const HURRY_CUE: Cue = { text: "CHASER SPEEDS UP", colour: COLOUR.red };

/** The counts of fruit left at which the Chaser speeds up. */
function hurriesAt({ rules }: Level): number[] {
  return rules?.hurry.map(({ fruitLeft }) => fruitLeft) ?? [];
}

/** What the clear that began this phase paid. */
function bonusOf(game: RunGame): number {
  return clearBonus({ ...game, tick: game.tick - game.phaseAge });
}

function cueOf(event: GameEvent, level: Level, game: RunGame): Cue | null {
  const { stage } = game.run;
  if (event.type === "extraLife") return { text: "EXTRA LIFE", colour: COLOUR.green };
  if (event.type === "bonusShown") {
    return { text: `${bonusItemOf(stage).toUpperCase()} ${bonusPoints(stage)}`, colour: COLOUR.cyan };
  }
  const hurries = event.type === "ate" && event.pickup !== "soda" &&
    hurriesAt(level).includes(game.fruitLeft);
  return hurries ? HURRY_CUE : null;
}
