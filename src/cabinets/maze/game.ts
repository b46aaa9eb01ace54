import { hashText } from "../../core/shared/mod.ts";
import type { NamedMaze, Replay } from "../../core/waka/mod.ts";
import type { SoundLoop } from "../../engine/audio/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import type { Brand } from "../../engine/draw/mod.ts";
import {
  AttractScene,
  BACK,
  type Button,
  type CabinetGame,
  CHOOSE,
  type Dataset,
  type Scene,
  type StickInput,
} from "../../engine/scenes/mod.ts";
import { mazeAttract } from "./attract.ts";
import type { Lineup, MazeSetup } from "./lineup.ts";
import { LoadingScene } from "./loading_scene.ts";
import { MazeMatch, type UnfinishedInitials } from "./match.ts";
import { MazePickerScene } from "./picker_scene.ts";
import { MazePlayScene } from "./play_scene.ts";
import { ReplayViewer } from "./replay_viewer.ts";
import { datasetOf } from "./reports.ts";
import { SaveSlot } from "./save_slot.ts";
import { SavedSetup } from "./saved_setup.ts";
import { ScoreTableScene } from "./score_table_scene.ts";
import { MazeTitleScene, type TitleSetting } from "./title_scene.ts";

const HIGH_SCORES = { keys: ["t"], pad: "Y", label: "High scores" } as const;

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
  /** More buttons for the lobby. */
  buttons?(setup: MazeSetup): Button[];
  /** The lineup made to suit a maze, or the reason why that maze cannot be played. */
  fit?(setup: MazeSetup): Lineup | string;
}

/** A cabinet that plays maze games on one computer. */
export class MazeGame implements CabinetGame {
  readonly #host: CabinetHost;
  readonly #game: MazeVariant;
  readonly #slot: SaveSlot;
  readonly #savedSetup: SavedSetup;
  readonly #attract: AttractScene;
  #setup: MazeSetup;
  #lobby: MazeTitleScene;
  #play: MazePlayScene | null = null;
  /** A long saved game that is not yet ready to be played. */
  #loading: LoadingScene | null = null;
  /** A page shown over everything else, under which a game stays paused. */
  #cover: MazePickerScene | ScoreTableScene | ReplayViewer | MazeTitleScene | null = null;
  #attended = false;
  #scoresShown = 0;

  constructor(host: CabinetHost, game: MazeVariant) {
    this.#host = host;
    this.#game = game;
    this.#slot = new SaveSlot(host, game.id);
    this.#savedSetup = new SavedSetup(host, game.id, game.lineup);
    this.#setup = this.#savedSetup.get();
    this.#lobby = this.#setUp({});
    this.#attract = new AttractScene(
      mazeAttract(host, game.brand, () => this.#setup),
      host.seed() + hashText(game.id),
    );
    this.#followStore(true);
    this.#slot.watch(() => this.#followStore());
    this.#savedSetup.watch((setup) => this.#updateLobby(setup));
  }

  get scene(): Scene {
    return this.#cover ?? this.#loading ?? this.#play ?? (this.#attended ? this.#lobby : this.#attract);
  }

  /** Whether a game is in progress, paused or not. */
  get holdsGame(): boolean {
    return this.#play !== null || this.#loading !== null;
  }

  tick(watched: boolean): boolean {
    const { revision } = this.#host.scores;
    const scoresChanged = revision !== this.#scoresShown;
    this.#scoresShown = revision;
    return this.#tickPage(watched) || scoresChanged;
  }

  enter(): void {
    this.#attended = true;
    this.#followStore();
    if (this.#play) this.#play.attended = true;
    if (!this.#cover) this.#play?.resume();
  }

  exit(): void {
    this.#attended = false;
    this.#play?.leave();
    this.pause();
    if (!(this.#cover instanceof ReplayViewer)) this.#cover = null;
  }

  pause(): void {
    this.#play?.pause();
    if (this.#cover instanceof ReplayViewer) this.#cover.pause();
    this.#save();
  }

  setHidden(hidden: boolean): void {
    // A page that the browser has frozen hears of no change to the store.
    if (hidden) this.pause();
    else this.#followStore();
  }

  open(content: OpenedContent): void {
    this.pause();
    if ("replay" in content) {
      this.#cover = new ReplayViewer(this.#host, content.replay, () => {
        this.closeReplay();
        content.onClose?.();
      });
      return;
    }
    this.#followStore();
    if (content.revised && this.#play?.match.maze.name === content.maze.name) {
      this.#drop();
      this.#save();
    }
    this.change({ maze: content.maze });
    if (content.start && this.#slot.checkpoint === null) this.#lobby.start();
  }

  closeReplay(): void {
    if (this.#cover instanceof ReplayViewer) this.#cover = null;
  }

  dataset(): Dataset {
    const { scene: page } = this;
    return page instanceof MazePlayScene || page instanceof ReplayViewer
      ? page.dataset()
      : { ...datasetOf(this.#lobby.game), held: page instanceof LoadingScene ? "loading" : "title" };
  }

  soundLoop(): SoundLoop | null {
    const { scene: page } = this;
    return page instanceof MazePlayScene || page instanceof ReplayViewer ? page.soundLoop() : null;
  }

  /** Shows the lobby with another maze or lineup. A game in progress stays paused behind it. */
  change(changes: Partial<MazeSetup>): void {
    this.#lobby = this.#setUp(changes);
    this.#cover = this.holdsGame ? this.#lobby : null;
    if (changes.maze || changes.lineup) this.#savedSetup.put(this.#setup);
  }

  #tickPage(watched: boolean): boolean {
    if (this.#cover) return this.#cover instanceof ReplayViewer && this.#cover.tick();
    if (this.#loading) return this.#load(this.#loading);
    const play = this.#play;
    if (!play) return !this.#attended && watched && this.#attract.tick();
    const changed = play.tick();
    if (play.paused || this.#slot.isDue(play.checkpoint)) this.#save();
    // The game that follows a result is not worth keeping for someone who has walked off.
    if (!this.#attended && changed && play.match.game.tick === 0 && play === this.#play) this.#drop();
    return changed;
  }

  /** Changes the setup, and gives the lobby that shows it. */
  #setUp(changes: Partial<MazeSetup>): MazeTitleScene {
    const wanted = { ...this.#setup, ...changes };
    const fitted = this.#game.fit?.(wanted) ?? wanted.lineup;
    const setup = this.#setup = typeof fitted === "string" ? wanted : { ...wanted, lineup: fitted };
    const back = { ...BACK, label: "Back to your game", press: () => this.#cover = null };
    return new MazeTitleScene(this.#host, {
      ...setup,
      brand: this.#game.brand,
      choices: [
        ...this.#game.choices?.(setup, (lineup) => this.change({ lineup })) ?? [],
        { ...CHOOSE, label: "Maze", value: setup.maze.name, press: () => this.#pickMaze() },
      ],
      others: [
        { ...HIGH_SCORES, press: () => this.#showScores() },
        ...this.holdsGame ? [back] : this.#game.buttons?.(setup) ?? [],
      ],
      refusal: typeof fitted === "string" ? fitted : null,
      start: (firstPush) => this.#askToStart(firstPush),
    });
  }

  /** Brings the lobby up to date, without turning to it. */
  #updateLobby(changes: Partial<MazeSetup> = {}): void {
    if (this.#cover === this.#lobby) this.#cover = this.#lobby = this.#setUp(changes);
    else this.#lobby = this.#setUp(changes);
  }

  #pickMaze(): void {
    const { maze, lineup } = this.#setup;
    const done = (maze: NamedMaze | null): void => this.change(maze ? { maze } : {});
    this.#cover = new MazePickerScene(this.#host, maze, done, lineup.mode === "pair" ? 2 : 1);
  }

  #showScores(): void {
    this.#cover = new ScoreTableScene(this.#host, this.#game.brand, this.#setup, () => this.change({}));
  }

  #askToStart(firstPush?: StickInput): void {
    const setup = this.#setup;
    this.#followStore();
    if (typeof this.#slot.checkpoint !== "number") return this.#start(setup, firstPush);
    const { revision } = this.#slot;
    this.#host.confirm({
      text: "Start a new game? Your paused game will be lost.",
      yes: "Start new game",
      no: "Keep my game",
      onYes: () => {
        this.#followStore();
        // The answer was not about a game that another tab has saved since.
        if (this.#slot.revision === revision) this.#start(setup);
      },
    });
  }

  #start({ maze, lineup }: MazeSetup, firstPush?: StickInput): void {
    const play = this.#begin(MazeMatch.start(maze, lineup, this.#host.seed()));
    this.#cover = null;
    this.#save();
    if (firstPush) play.steer(firstPush);
  }

  #begin(match: MazeMatch, entry?: UnfinishedInitials): MazePlayScene {
    const quit = (): void => {
      this.#followStore();
      if (this.#play !== play) return;
      this.#drop();
      this.#save();
    };
    const play: MazePlayScene = new MazePlayScene(this.#host, match, {
      quit,
      superseded: () => this.#slot.outdated,
    }, entry);
    this.#loading = null;
    return this.#play = play;
  }

  /** Lets go of the game on the screen. */
  #drop(): void {
    this.#play = this.#loading = null;
    if (this.#cover === this.#lobby) this.#cover = null;
    this.#updateLobby();
  }

  /** If the saved game is not the one that this tab last saw, shows it in place of this tab's copy. */
  #followStore(onLoad = false): void {
    if (!this.#slot.outdated) return;
    const saved = this.#slot.read(onLoad);
    if (!saved) {
      const inProgress = typeof this.#play?.checkpoint === "number";
      if (inProgress && this.#attended) this.#host.notify("That game was ended in another tab.");
      return this.#drop();
    }
    this.#play = null;
    this.#loading = new LoadingScene(saved);
    this.#load(this.#loading);
    this.#updateLobby(this.#savedSetup.get(saved));
  }

  /** Loads a slice of a saved game, and shows it paused once it is whole. */
  #load(loading: LoadingScene): true {
    const match = loading.advance();
    if (!match) return true;
    const play = this.#begin(match, loading.saved.entry);
    play.attended = this.#attended;
    play.pause();
    return true;
  }

  /** Stores the game in progress, or takes a finished one out. A tab that has played nothing new writes nothing. */
  #save(): void {
    if (this.#loading || (this.#play?.checkpoint ?? null) === this.#slot.checkpoint) return;
    if (this.#slot.outdated) this.#followStore();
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
