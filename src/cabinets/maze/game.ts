import { hashText } from "../../core/shared/mod.ts";
import type { NamedMaze, Replay } from "../../core/waka/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import type { Brand } from "../../engine/draw/mod.ts";
import {
  AttractScene,
  BACK,
  type Button,
  CHOOSE,
  type Dataset,
  type Scene,
  SceneStack,
  type StickInput,
} from "../../engine/scenes/mod.ts";
import { mazeAttract } from "./attract.ts";
import { datasetOf } from "./game_status.ts";
import { scoreTableOf, ScoreTableScene } from "./high_scores.ts";
import type { Lineup, MazeSetup } from "./lineup.ts";
import { MazeMatch, type UnfinishedInitials } from "./match.ts";
import { MazePickerScene } from "./picker_scene.ts";
import { MazePlayScene } from "./play_scene.ts";
import { ReplayViewer } from "./replay_viewer.ts";
import { openReview } from "./review/open.ts";
import { LoadingScene, SaveSlot } from "./saved_match.ts";
import { SavedSetup } from "./saved_setup.ts";
import { MazeTitleScene, type TitleSetting } from "./title_scene.ts";

/** The kinds of record that a `MazeGame` stores. */
export const MAZE_RECORD_KINDS: readonly string[] = ["match", "setup", "maze", "replay"];

/** What sets one maze cabinet apart. */
export interface MazeVariant {
  /** The name that its setup and its game in progress are stored under. */
  readonly id: string;
  readonly brand: Brand;
  /** Who plays, until that is changed. */
  readonly lineup: Lineup;
  /** The settings that it offers besides the maze. */
  choices?(setup: MazeSetup, change: (lineup: Lineup) => void): TitleSetting[];
  /** More buttons for the title screen. */
  buttons?(setup: MazeSetup): Button[];
  /** The lineup made to suit a maze, or the reason why that maze cannot be played. */
  fit?(setup: MazeSetup): Lineup | string;
}

/**
 * A cabinet that plays maze games on one computer. The game in progress, or else the title, is at the bottom
 * of its stack. It keeps that game in step with the saved one, which all tabs share.
 */
export class MazeGame extends SceneStack {
  readonly #slot: SaveSlot;
  readonly #savedSetup: SavedSetup;
  #setup: MazeSetup;
  #title: MazeTitleScene;
  #play: MazePlayScene | null = null;
  /** A long saved game that is not yet ready to be played. */
  #loading: LoadingScene | null = null;
  #viewer: ReplayViewer | null = null;
  #scoresRevision = 0;

  constructor(private readonly host: CabinetHost, private readonly variant: MazeVariant) {
    const { id, brand, lineup } = variant;
    super(new AttractScene(mazeAttract(host, brand, () => this.#setup), host.seed() + hashText(id)));
    this.#slot = new SaveSlot(host, id);
    this.#savedSetup = new SavedSetup(host, id, lineup);
    this.#setup = this.#savedSetup.get();
    this.#title = this.#titleWith({});
    this.reset(this.#title);
    this.#syncWithStore(true);
    this.#slot.watch(() => this.#syncWithStore());
    this.#savedSetup.watch((setup) => this.#updateTitle(setup));
  }

  /** Whether a game is in progress, paused or not. */
  get holdsGame(): boolean {
    return this.#play !== null || this.#loading !== null;
  }

  get #bottom(): Scene {
    return this.#loading ?? this.#play ?? this.#title;
  }

  override tick(watched: boolean): boolean {
    const scoresChanged = this.#scoresRevision !== this.host.scores.revision;
    this.#scoresRevision = this.host.scores.revision;
    const changed = this.scene === this.#play ? this.#tickPlay(this.#play) : super.tick(watched);
    return changed || scoresChanged;
  }

  override enter(): void {
    super.enter();
    this.#syncWithStore();
    // The store may have put another game on top.
    this.top?.enter?.();
  }

  override pause(): void {
    super.pause();
    this.#save();
  }

  override setHidden(hidden: boolean): void {
    super.setHidden(hidden);
    // A page that the browser has frozen hears of no change to the store.
    if (!hidden) this.#syncWithStore();
  }

  override dataset(): Dataset {
    const held = this.scene === this.#loading ? "loading" : "title";
    return this.scene.dataset?.() ?? { ...datasetOf(this.#title.game), held };
  }

  open(content: OpenedContent): void {
    this.pause();
    if ("replay" in content) {
      this.#viewer = new ReplayViewer(this.host, this, content.replay, () => {
        this.closeReplay();
        content.onClose?.();
      });
      return this.reset(this.#bottom, this.#viewer);
    }
    this.#syncWithStore();
    if (content.revised && this.#play?.match.maze.name === content.maze.name) this.#quit(this.#play);
    this.change({ maze: content.maze });
    if (content.start && this.#slot.checkpoint === null) this.#title.start();
  }

  closeReplay(): void {
    // A review or a practice game may cover it.
    while (this.#viewer && this.has(this.#viewer)) this.pop();
    this.#viewer = null;
  }

  /** Shows the title with another maze or lineup. A game in progress stays paused behind it. */
  change(changes: Partial<MazeSetup>): void {
    this.#title = this.#titleWith(changes);
    this.reset(...this.holdsGame ? [this.#bottom] : [], this.#title);
    if (changes.maze || changes.lineup) this.#savedSetup.put(this.#setup);
  }

  #tickPlay(play: MazePlayScene): boolean {
    const changed = play.tick();
    if (play.paused || this.#slot.isDue(play.checkpoint)) this.#save();
    // The game that follows a result is not worth keeping for someone who has walked off.
    if (!this.attended && changed && play.match.game.tick === 0 && play === this.#play) this.#dropGame();
    return changed;
  }

  /** Changes the setup, and gives the title screen that shows it. */
  #titleWith(changes: Partial<MazeSetup>): MazeTitleScene {
    const { host, variant } = this;
    const wanted = { ...this.#setup, ...changes };
    const fitted = variant.fit?.(wanted) ?? wanted.lineup;
    const setup = this.#setup = typeof fitted === "string" ? wanted : { ...wanted, lineup: fitted };
    const close = (maze?: NamedMaze | null): void => this.change(maze ? { maze } : {});
    const players = setup.lineup.mode === "pair" ? 2 : 1;
    const pickMaze = (): void => this.push(new MazePickerScene(host, setup.maze, close, players));
    const scores = new ScoreTableScene(variant.brand, () => scoreTableOf(host, setup), () => close());
    const back = { ...BACK, label: "Back to your game", press: () => this.pop() };
    return new MazeTitleScene(host, {
      ...setup,
      brand: variant.brand,
      settings: [
        ...variant.choices?.(setup, (lineup) => this.change({ lineup })) ?? [],
        { ...CHOOSE, label: "Maze", value: setup.maze.name, press: pickMaze },
      ],
      buttons: [
        { keys: ["t"], pad: "Y", label: "High scores", press: () => this.push(scores) },
        ...this.holdsGame ? [back] : variant.buttons?.(setup) ?? [],
      ],
      coversGame: this.holdsGame,
      refusal: typeof fitted === "string" ? fitted : null,
      start: (firstPush) => this.#askToStart(setup, firstPush),
    });
  }

  /** Brings the title screen up to date, without turning to it. */
  #updateTitle(changes: Partial<MazeSetup> = {}): void {
    const old = this.#title;
    this.#title = this.#titleWith(changes);
    this.replace(old, this.#title);
  }

  #askToStart(setup: MazeSetup, firstPush?: StickInput): void {
    this.#syncWithStore();
    if (typeof this.#slot.checkpoint !== "number") return this.#start(setup, firstPush);
    const { revision } = this.#slot;
    this.host.confirm({
      text: "Start a new game? Your paused game will be lost.",
      yes: "Start new game",
      no: "Keep my game",
      onYes: () => {
        this.#syncWithStore();
        // The answer was not about a game that another tab has saved since.
        if (this.#slot.revision === revision) this.#start(setup);
      },
    });
  }

  #start({ maze, lineup }: MazeSetup, firstPush?: StickInput): void {
    const play = this.#setMatch(MazeMatch.start(maze, lineup, this.host.seed()));
    this.reset(play);
    this.#save();
    if (firstPush) play.steer(firstPush);
  }

  /** Makes a match the game in progress, under whatever covers the last one. */
  #setMatch(match: MazeMatch, entry?: UnfinishedInitials): MazePlayScene {
    const play: MazePlayScene = new MazePlayScene(this.host, match, {
      attended: () => this.attended,
      superseded: () => this.#slot.outdated,
      quit: () => this.#quit(play),
      review: (replay) => openReview(this.host, this, replay),
    }, entry);
    this.replace(this.#bottom, play);
    this.#loading = null;
    return this.#play = play;
  }

  /** Ends a game and deletes its save, unless another tab's has taken its place. */
  #quit(play: MazePlayScene): void {
    this.#syncWithStore();
    if (this.#play !== play) return;
    this.#dropGame();
    this.#save();
  }

  /** Takes the game in progress off the stack. Its save stays. */
  #dropGame(): void {
    if (this.holdsGame) this.replace(this.#bottom, ...this.has(this.#title) ? [] : [this.#title]);
    this.#play = this.#loading = null;
    this.#updateTitle();
  }

  /** If the saved game is not the one that this tab last saw, shows it in place of this tab's copy. */
  #syncWithStore(onLoad = false): void {
    if (!this.#slot.outdated) return;
    const saved = this.#slot.read(onLoad);
    if (!saved) {
      const inProgress = typeof this.#play?.checkpoint === "number";
      if (inProgress && this.attended) this.host.notify("That game was ended in another tab.");
      return this.#dropGame();
    }
    const loading = new LoadingScene(saved, (match) => this.#setMatch(match, saved.entry).pause());
    this.replace(this.#bottom, loading);
    this.#play = null;
    this.#loading = loading;
    loading.tick();
    this.#updateTitle(this.#savedSetup.get(saved));
  }

  /** Stores the game in progress, or takes a finished one out. A tab that has played nothing new writes nothing. */
  #save(): void {
    if (this.#loading || (this.#play?.checkpoint ?? null) === this.#slot.checkpoint) return;
    if (this.#slot.outdated) this.#syncWithStore();
    else this.#slot.write(this.#play);
  }
}

/**
 * Something from a file or a link: a maze to play at once or to offer, or a replay to watch.
 * A `revised` maze comes from the dev server, and ends a game in its last version.
 */
export type OpenedContent =
  | { readonly maze: NamedMaze; readonly start: boolean; readonly revised?: boolean }
  | { readonly replay: Replay; onClose?(): void };
