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
  type SceneStack,
  type StickInput,
  type TextField,
} from "../../engine/scenes/mod.ts";
import type { Board } from "./draw/board.ts";
import { debugButton } from "./draw/maze_view.ts";
import { type Match, type SavedGame, steersGame, type UnfinishedInitials } from "./match.ts";
import type { Presenter } from "./presenter.ts";
import type { GameResult, Ranking } from "./result.ts";
import { REVIEW } from "./review/open.ts";
import type { Checkpoint, Saveable } from "./saved_match.ts";
import { type Attempt, type Rival, serverOf } from "./server_link.ts";

const COUNT_TICKS = 30;
const REWIND_SPEED = 2;
const QUIT = { keys: ["n"], pad: "Y" } as const;

/** What a cabinet tells the scene in which its games are played. */
export interface PlayOwner<Saved extends SavedGame> {
  /** Whether the player stands at the cabinet. */
  attended(): boolean;
  /** Why games here enter no high scores, if they do not. */
  readonly unranked?: string;
  /** Whether the maze comes from the editor. */
  readonly drawn?: boolean;
  /** Whether another tab has taken the game over, so that its end here must not count. */
  superseded?(): boolean;
  /** The player has given the game up. */
  quit(): void;
  /** Goes through a finished game's catches. Without it, no review is offered. */
  review?(replay: Saved["replay"]): void;
  /** The scenes that this one is among. Without them, its games go to no server. */
  readonly stack?: SceneStack;
  /** More buttons for a result. */
  readonly buttons?: readonly Button[];
}

/** A finished game, for as long as it is on the screen. */
interface Ending<Saved, State> {
  readonly game: State;
  readonly saved: Saved;
  /** Null if the game counts for nothing. */
  readonly result: GameResult | null;
}

/** A recorded game being played on one computer: pausing, rewinding and its result. */
export abstract class PlayScene<Saved extends SavedGame, Played extends Match<Saved>>
  implements Scene, Saveable<Saved> {
  readonly unattended = "show";
  /** Whom the player races, if anyone. */
  rival: Rival | null = null;
  protected ending: Ending<Saved, Played["game"]> | null = null;
  /** Whether the game started by itself, and nobody has steered in it. */
  protected unplayed = false;
  #state: "running" | "paused" | "counting" | "rewinding" = "running";
  #countTicks = 0;
  #tickFraction = 0;
  /** Whether a reload restored unfinished initials, and the player has not yet been there for a tick. */
  #entryUnseen = false;

  constructor(
    protected readonly host: CabinetHost,
    public match: Played,
    protected readonly owner: PlayOwner<Saved>,
    protected readonly presenter: Presenter<Played["game"]>,
  ) {}

  get field(): TextField | undefined {
    return this.ending?.result?.field;
  }

  get stickLabel(): string | undefined {
    return this.field ? "Pick letters" : this.steering();
  }

  /** Whether the game waits for the player to carry on. */
  get paused(): boolean {
    return this.#state === "paused";
  }

  get checkpoint(): Checkpoint {
    if (this.ending) return this.field?.text ?? null;
    return this.unplayed || this.match.game.tick === 0 ? null : this.match.game.tick;
  }

  save(): Saved | null {
    if (!this.ending) return this.checkpoint === null ? null : this.match.save();
    const { game, saved, result } = this.ending;
    // A game that outlasted its recording would come back unfinished.
    return result?.entry && saved.replay.ticks === game.tick ? { ...saved, entry: result.entry } : null;
  }

  enter(): void {
    this.#resume();
  }

  exit(): void {
    if (!this.#entryUnseen) this.ending?.result?.close();
    this.pause();
  }

  /** Stops the game. A result runs on. */
  pause(): void {
    this.#state = "paused";
  }

  tick(): boolean {
    if (this.#state === "rewinding") this.#rewind();
    else if (this.ending) {
      this.#entryUnseen &&= !this.owner.attended();
      return [this.ending.result?.tick(), this.tickEnding()].includes(true);
    } else if (this.#state === "counting") this.#count();
    else if (this.#state === "running") this.#run();
    else return false;
    return true;
  }

  steer(push: StickInput): void {
    if (this.field) return this.ending?.result?.steer(push);
    if (!steersGame(push, this.match.game) || this.match.over) return;
    if (!push.repeat) this.carryOn();
    this.match.steer(push);
    this.unplayed = false;
  }

  point({ phase }: PointerInput): void {
    if (phase === "down" && !this.field) this.carryOn();
  }

  buttons(): readonly Button[] {
    if (this.ending) return [...this.ending.result?.buttons() ?? [], ...this.#afterResult(this.ending.saved)];
    // Every state has as many buttons, so that none slides under a finger.
    const first: Button = this.#state === "paused" || this.#state === "counting"
      ? { ...CONFIRM, label: "Carry on", press: () => this.#resume() }
      : { keys: [], pad: "LT", label: "Freeze", press: () => this.pause() };
    const quit = { ...QUIT, label: "Quit…", press: () => this.#askToQuit() };
    return [first, ...this.#rewindButton(), debugButton(this.presenter), quit];
  }

  speech(): string {
    const { presenter, ending, match: { game } } = this;
    if (ending) return `${presenter.speech(ending.game)} ${ending.result?.speech() ?? "Not counted."}`;
    if (this.#state === "rewinding") return "Rewinding.";
    const speech = this.#state === "running" ? presenter.speech(game) : `Paused. ${presenter.standing(game)}`;
    return this.#isUnranked ? `${speech} Unranked.` : speech;
  }

  /** The game's `data-` attributes. While it stands still they include its tick. */
  dataset(): Dataset {
    const { game, over } = this.match;
    const dataset = this.presenter.dataset(game);
    return this.running || over ? dataset : { ...dataset, held: this.#state, tick: game.tick };
  }

  soundLoop(): SoundLoop | null {
    return this.running ? this.presenter.soundLoop(this.match.game) : null;
  }

  paint(painter: Painter): void {
    const { presenter, ending, match: { game, rewound } } = this;
    if (ending) {
      presenter.paintResult(painter, ending.game);
      if (ending.result) return ending.result.paint(painter);
      return painter.text("NOBODY STEERED: NOT COUNTED", MIDDLE, 374, { size: 14, colour: COLOUR.waka });
    }
    const countedScore = rewound || this.unplayed ? 0 : presenter.score(game);
    presenter.hurried = this.#state === "rewinding";
    const best = Math.max(this.scoreToBeat(), countedScore);
    const drawn = this.#drawnState(painter);
    presenter.paint(painter, drawn, best, (board) => this.paintFloor(painter, board, drawn));
    const badge = rewound ? this.#state === "rewinding" ? "<< REWIND" : "REWOUND" : this.rival?.label;
    const badges = [badge, this.#isUnranked && "UNRANKED"].filter(Boolean).join(" ");
    if (badges) paintBadge(painter, badges, badge ? COLOUR.cyan : COLOUR.grey);
    if (this.#state === "counting") paintBanner(painter, `${Math.ceil(this.#countTicks / COUNT_TICKS)}`);
    else if (this.#state === "paused") {
      paintBanner(painter, "PAUSED", this.owner.attended() ? [this.host.prompt(CONFIRM)] : []);
    }
  }

  /** Paints what lies under the actors. */
  protected paintFloor(painter: Painter, board: Board, game: Played["game"]): void {
    this.rival?.paint(painter, board, game);
  }

  /** Whether time runs forwards. */
  protected get running(): boolean {
    return this.#state === "running";
  }

  /** Whether a server has a board for this game, but will not put it there. */
  get #isUnranked(): boolean {
    const attempt = this.attempt();
    return attempt !== null && Boolean(serverOf(this.host)?.whyUnranked(attempt));
  }

  /** The game as a server's boards see it, or null if they are not for such games. */
  protected abstract attempt(): Attempt | null;

  /** What the sticks do in play, for the hints. */
  protected abstract steering(): string | undefined;

  /** The best score in the table that this game would enter. */
  protected abstract scoreToBeat(): number;

  /** The score category that this game is in. */
  protected abstract category(): string;

  /** Follows each tick of play. */
  protected abstract played(): void;

  /** Counts the finished game. With an `entry`, it was counted before. */
  protected abstract resultOf(saved: Saved, ranking: Ranking, entry?: UnfinishedInitials): GameResult;

  /** Runs a tick of the result, and says whether the picture changed. */
  protected abstract tickEnding(): boolean;

  /** The buttons that go on from a result to another game. */
  protected abstract againButtons(): Button[];

  /** Shows the result of a match that came back over, with the `entry` of its unfinished initials. */
  protected restoreEnding(entry?: UnfinishedInitials): void {
    this.#entryUnseen = entry !== undefined;
    if (this.match.over) this.#end(entry !== undefined, entry);
  }

  /** Resumes, and puts away a result whose match has given way to the next. */
  protected carryOn(): void {
    this.#resume();
    if (!this.match.over) this.ending = null;
  }

  /** The state as it stands at this frame's moment, which lies between two ticks. */
  #drawnState(painter: Painter): Played["game"] {
    const { presenter, match, match: { game } } = this;
    if (game.phase !== "playing") return game;
    if (this.#state === "rewinding") {
      const earlier = match.earlier(REWIND_SPEED);
      return earlier.phase === "playing" ? presenter.between(game, earlier, painter.sinceTick()) : game;
    }
    if (!this.running) return game;
    const share = this.#tickFraction + painter.sinceTick() * this.host.preferences().gameSpeed;
    return presenter.between(game, match.preview(), share);
  }

  #afterResult({ replay }: Saved): Button[] {
    if (this.field) return [];
    const { owner } = this;
    return [
      ...this.againButtons(),
      ...this.match.over ? this.#rewindButton() : [],
      { ...QUIT, label: "Title screen", press: () => owner.quit() },
      ...owner.review ? [{ ...REVIEW, press: () => owner.review?.(replay) }] : [],
      ...owner.buttons ?? [],
    ];
  }

  #rewindButton(): Button[] {
    if (!this.match.rewindable) return [];
    const press = (): void => void (this.#state = "rewinding");
    const release = (): void => void (this.#state === "rewinding" && (this.#state = "running"));
    return [{ ...BACK, label: "Rewind", press, release }];
  }

  #askToQuit(): void {
    this.pause();
    this.host.confirm({
      text: "Quit this game? It cannot be brought back.",
      yes: "Quit game",
      no: "Keep it",
      onYes: () => this.owner.quit(),
    });
  }

  /** Carries on after a short 3-2-1. */
  #resume(): void {
    if (this.#state !== "paused") return;
    this.#state = this.ending ? "running" : "counting";
    this.#countTicks = 3 * COUNT_TICKS;
  }

  #rewind(): void {
    const { match } = this;
    match.rewind(match.over ? match.game.phaseAge + 1 : REWIND_SPEED);
    this.ending = null;
  }

  #count(): void {
    if (this.#countTicks % COUNT_TICKS === 0) this.host.sound("blip");
    if (--this.#countTicks === 0) this.#state = "running";
  }

  #run(): void {
    const { match } = this;
    const { gameSpeed } = this.host.preferences();
    this.#tickFraction += gameSpeed;
    if (this.#tickFraction < 1) return;
    this.#tickFraction--;
    match.slowed ||= gameSpeed < 1;
    match.advance();
    this.played();
    if (match.over) this.#end(!this.unplayed && !this.owner.superseded?.());
  }

  #end(counts: boolean, entry?: UnfinishedInitials): void {
    const { game, rewound } = this.match;
    const saved = this.match.save();
    const unranked = this.owner.unranked ?? (rewound ? "REWOUND: NO HIGH SCORE" : null);
    const ranking = unranked ? { unranked } : { category: this.category() };
    this.ending = { game, saved, result: counts ? this.resultOf(saved, ranking, entry) : null };
    const { host, owner: { stack } } = this;
    const attempt = this.attempt();
    if (!attempt || !stack) return;
    const finished = { ...attempt, game, replay: saved.replay, restored: entry !== undefined };
    this.ending.result?.follow(() => serverOf(host)?.finish({ host, stack }, finished));
  }
}
