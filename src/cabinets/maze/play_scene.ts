import { TICKS_PER_SECOND } from "../../core/shared/mod.ts";
import { type Game, hasRoundEnded, isOver, type Replay } from "../../core/waka/mod.ts";
import type { SoundLoop } from "../../engine/audio/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import { COLOUR, MIDDLE, paintBadge, paintBanner, type Painter } from "../../engine/draw/mod.ts";
import {
  BACK,
  type Button,
  CONFIRM,
  type Dataset,
  type PointerInput,
  type Scene,
  type StickInput,
  type TextField,
} from "../../engine/scenes/mod.ts";
import { paintHud, paintResult } from "./draw/hud.ts";
import { debugButton, MazeView } from "./draw/maze_view.ts";
import { datasetOf, scoreOf, speechOf, standingOf } from "./game_status.ts";
import { scoreToBeat } from "./high_scores.ts";
import { scoreCategoryOf, steeringOf } from "./lineup.ts";
import { MazeMatch, type SavedMatch, steersGame, type UnfinishedInitials } from "./match.ts";
import { MazeResult, type Ranking } from "./result.ts";
import { REVIEW } from "./review/open.ts";
import type { Checkpoint, Saveable } from "./saved_match.ts";
import { soundEvents, soundLoopOf } from "./sounds.ts";

const COUNT_TICKS = 30;
const REWIND_SPEED = 2;
/** The least time for which the high scores show after the initials. */
const TABLE_TICKS = 5 * TICKS_PER_SECOND;
const QUIT = { keys: ["n"], pad: "Y" } as const;

/** What a cabinet tells the scene in which its games are played. */
export interface PlayOwner {
  /** Whether the player stands at the cabinet. */
  attended(): boolean;
  /** Why games here enter no high scores, if they do not. */
  readonly unranked?: string;
  /** Whether another tab has taken the game over, so that its end here must not count. */
  superseded?(): boolean;
  /** The player has given the game up. */
  quit(): void;
  /** Goes through a finished game's catches. Without it, no review is offered. */
  review?(replay: Replay): void;
}

/** A finished game, for as long as it is on the screen. */
interface Ending {
  readonly game: Game;
  readonly saved: SavedMatch;
  /** Null if the game counts for nothing. */
  readonly result: MazeResult | null;
}

/** A maze game being played on one computer: pausing, rewinding, its result, and the next game. */
export class MazePlayScene implements Scene, Saveable {
  readonly unattended = "show";
  /** The game now. After a result it is replaced by the next. */
  match: MazeMatch;
  readonly #host: CabinetHost;
  readonly #owner: PlayOwner;
  readonly #view: MazeView;
  #state: "running" | "paused" | "counting" | "rewinding" = "running";
  #countTicks = 0;
  #tickFraction = 0;
  #tableTicks = 0;
  #ending: Ending | null = null;
  /** Whether the game started by itself, and nobody has steered in it. */
  #unplayed = false;
  /** Whether a reload restored unfinished initials, and the player has not yet been there for a tick. */
  #entryUnseen: boolean;

  /** A match that is over comes with the `entry` of its unfinished initials. */
  constructor(host: CabinetHost, match: MazeMatch, owner: PlayOwner, entry?: UnfinishedInitials) {
    this.match = match;
    this.#host = host;
    this.#owner = owner;
    this.#view = new MazeView(match.level);
    this.#entryUnseen = entry !== undefined;
    if (isOver(match.game)) this.#end(entry !== undefined, entry);
  }

  get field(): TextField | undefined {
    return this.#ending?.result?.field;
  }

  get stickLabel(): string {
    return this.field ? "Pick letters" : steeringOf(this.match.lineup);
  }

  /** Whether the game waits for the player to carry on. */
  get paused(): boolean {
    return this.#state === "paused";
  }

  get checkpoint(): Checkpoint {
    if (this.#ending) return this.field?.text ?? null;
    return this.#unplayed || this.match.game.tick === 0 ? null : this.match.game.tick;
  }

  save(): SavedMatch | null {
    if (!this.#ending) return this.checkpoint === null ? null : this.match.save();
    const { game, saved, result } = this.#ending;
    // A game that outlasted its recording would come back unfinished.
    return result?.entry && saved.replay.ticks === game.tick ? { ...saved, entry: result.entry } : null;
  }

  enter(): void {
    this.#resume();
  }

  exit(): void {
    if (!this.#entryUnseen) this.#ending?.result?.close();
    this.pause();
  }

  /** Stops the game. A result's ten seconds run on, and it then stays while the next game waits. */
  pause(): void {
    this.#state = "paused";
  }

  tick(): boolean {
    if (this.#state === "rewinding") this.#rewind();
    else if (this.#ending) return [this.#ending.result?.tick(), this.#showEnding()].includes(true);
    else if (this.#state === "counting") this.#count();
    else if (this.#state === "running") this.#run();
    else return false;
    return true;
  }

  steer(push: StickInput): void {
    if (this.field) return this.#ending?.result?.steer(push);
    if (!steersGame(push, this.match.game) || isOver(this.match.game)) return;
    if (!push.repeat) this.#carryOn();
    this.match.steer(push);
    this.#unplayed = false;
  }

  point({ phase }: PointerInput): void {
    if (phase === "down" && !this.field) this.#carryOn();
  }

  buttons(): readonly Button[] {
    if (this.#ending) return [...this.#ending.result?.buttons() ?? [], ...this.#afterResult(this.#ending)];
    // Every state has as many buttons, so that none slides under a finger.
    const first: Button = this.#state === "paused" || this.#state === "counting"
      ? { ...CONFIRM, label: "Carry on", press: () => this.#resume() }
      : { keys: [], pad: "LT", label: "Freeze", press: () => this.pause() };
    const quit = { ...QUIT, label: "Quit…", press: () => this.#askToQuit() };
    return [first, ...this.#rewindButton(), debugButton(this.#view), quit];
  }

  speech(): string {
    const { game } = this.match;
    if (this.#ending) {
      return `${speechOf(this.#ending.game)} ${this.#ending.result?.speech() ?? "Not counted."}`;
    }
    if (this.#state === "rewinding") return "Rewinding.";
    return this.#state === "running" ? speechOf(game) : `Paused. ${standingOf(game)}`;
  }

  /** The game's `data-` attributes. While it stands still they include its tick. */
  dataset(): Dataset {
    const { game } = this.match;
    const still = this.#state !== "running" && !isOver(game);
    return still ? { ...datasetOf(game), held: this.#state, tick: game.tick } : datasetOf(game);
  }

  soundLoop(): SoundLoop | null {
    return this.#state === "running" ? soundLoopOf(this.match.level, this.match.game) : null;
  }

  paint(painter: Painter): void {
    if (this.#ending) return paintEnding(painter, this.#ending);
    const { game, maze, rewound } = this.match;
    const countedScore = rewound || this.#unplayed ? 0 : scoreOf(game);
    const best = Math.max(scoreToBeat(this.#host, this.match), countedScore);
    this.#view.hurried = this.#state === "rewinding";
    this.#view.paint(painter, game);
    paintHud(painter, game, maze.name.toUpperCase(), best);
    if (rewound) paintBadge(painter, this.#state === "rewinding" ? "<< REWIND" : "REWOUND", COLOUR.cyan);
    if (this.#state === "counting") paintBanner(painter, `${Math.ceil(this.#countTicks / COUNT_TICKS)}`);
    else if (this.#state === "paused") {
      paintBanner(painter, "PAUSED", this.#owner.attended() ? [this.#host.prompt(CONFIRM)] : []);
    }
  }

  #afterResult({ saved }: Ending): Button[] {
    if (this.field) return [];
    const again = { ...CONFIRM, label: "Play again", press: () => this.#carryOn() };
    const title = { ...QUIT, label: "Title screen", press: () => this.#owner.quit() };
    const review = this.#owner.review ? [{ ...REVIEW, press: () => this.#owner.review?.(saved.replay) }] : [];
    return [...isOver(this.match.game) ? this.#rewindButton() : [again], title, ...review];
  }

  #rewindButton(): Button[] {
    if (!this.match.rewindable) return [];
    const press = (): void => void (this.#state = "rewinding");
    const release = (): void => void (this.#state === "rewinding" && (this.#state = "running"));
    return [{ ...BACK, label: "Rewind", press, release }];
  }

  #askToQuit(): void {
    this.pause();
    this.#host.confirm({
      text: "Quit this game? It cannot be brought back.",
      yes: "Quit game",
      no: "Keep it",
      onYes: () => this.#owner.quit(),
    });
  }

  /** Carries on after a short 3-2-1. */
  #resume(): void {
    if (this.#state !== "paused") return;
    this.#state = this.#ending ? "running" : "counting";
    this.#countTicks = 3 * COUNT_TICKS;
  }

  /** Resumes, and puts away a result that has had its ten seconds. */
  #carryOn(): void {
    this.#resume();
    if (!isOver(this.match.game)) this.#ending = null;
  }

  #rewind(): void {
    this.match.rewind(isOver(this.match.game) ? this.match.game.phaseAge + 1 : REWIND_SPEED);
    this.#ending = null;
  }

  #count(): void {
    if (this.#countTicks % COUNT_TICKS === 0) this.#host.sound("blip");
    if (--this.#countTicks === 0) this.#state = "running";
  }

  #run(): void {
    const { match } = this;
    const { gameSpeed } = this.#host.preferences();
    this.#tickFraction += gameSpeed;
    if (this.#tickFraction < 1) return;
    this.#tickFraction--;
    match.slowed ||= gameSpeed < 1;
    match.advance();
    this.#view.notice(match.game);
    soundEvents(this.#host, match.game);
    if (isOver(match.game)) this.#end(!this.#unplayed && !this.#owner.superseded?.());
  }

  #end(counts: boolean, entry?: UnfinishedInitials): void {
    const { maze, game } = this.match;
    const saved = this.match.save();
    const finish = { maze, game, replay: saved.replay };
    const result = counts ? new MazeResult(this.#host, finish, this.#ranking(), entry) : null;
    this.#ending = { game, saved, result };
    this.#tableTicks = 0;
  }

  #showEnding(): boolean {
    const { maze, lineup } = this.match;
    this.#entryUnseen &&= !this.#owner.attended();
    this.#tableTicks = this.field ? TABLE_TICKS : this.#tableTicks - 1;
    if (isOver(this.match.game)) {
      this.match.advance();
      if (!hasRoundEnded(this.match.game)) return false;
      // Each game has a recording of its own, so the next is a new match, seeded with the generator's state.
      this.match = MazeMatch.start(maze, lineup, this.match.game.random);
      this.#unplayed = true;
    }
    if (this.#tableTicks > 0 || (this.paused && this.#owner.attended())) return false;
    this.#ending = null;
    return true;
  }

  #ranking(): Ranking {
    const unranked = this.#owner.unranked ?? (this.match.rewound ? "REWOUND: NO HIGH SCORE" : null);
    return unranked ? { unranked } : { category: scoreCategoryOf(this.match.lineup, this.match.slowed) };
  }
}

function paintEnding(painter: Painter, { game, result }: Ending): void {
  paintResult(painter, game);
  if (result) result.paint(painter);
  else painter.text("NOBODY STEERED: NOT COUNTED", MIDDLE, 374, { size: 14, colour: COLOUR.waka });
}
