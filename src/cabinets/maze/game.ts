import { hashText } from "../../core/shared/mod.ts";
import { type NamedMaze, Playback, Recording, type Replay, sharedMaze } from "../../core/waka/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import type { Brand } from "../../engine/draw/mod.ts";
import {
  AttractScene,
  BACK,
  type Button,
  CHOOSE,
  type Dataset,
  type LiveFeeds,
  type StickInput,
} from "../../engine/scenes/mod.ts";
import { mazeAttract } from "./attract.ts";
import { datasetOf } from "./game_status.ts";
import { scoreTableOf, ScoreTableScene } from "./high_scores.ts";
import type { Lineup, MazeSetup } from "./lineup.ts";
import { MazeMatch, type SavedMatch, type UnfinishedInitials } from "./match.ts";
import { MatchGame, type PlayMaker, type Restoration } from "./match_game.ts";
import { MazePlayScene } from "./maze_play_scene.ts";
import { MazePickerScene } from "./picker_scene.ts";
import { MazePresenter } from "./presenter.ts";
import { ReplayViewer } from "./replay_viewer.ts";
import type { ReplayContext } from "./review/context.ts";
import { openCoach } from "./review/open.ts";
import { MATCH_FORMAT, SaveSlot } from "./saved_match.ts";
import { SavedSetup } from "./saved_setup.ts";
import { type Contest, type Race, type Rival, serverOf, showScores } from "./server_link.ts";
import { MazeTitleScene, type TitleSetting } from "./title_scene.ts";

/** The kinds of record that a `MazeGame` stores. */
export const MAZE_RECORD_KINDS: readonly string[] = ["match", "setup", "maze", "replay", "seen"];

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
  /** More buttons for a result. */
  readonly resultButtons?: readonly Button[];
  /** The lineup made to suit a maze, or the reason why that maze cannot be played. */
  fit?(setup: MazeSetup): Lineup | string;
}

/** A cabinet that plays one maze at a time, with a title on which the maze and the lineup are chosen. */
export class MazeGame extends MatchGame<SavedMatch> {
  protected title: MazeTitleScene;
  readonly #savedSetup: SavedSetup;
  #setup: MazeSetup;

  constructor(host: CabinetHost, private readonly variant: MazeVariant) {
    const { id, brand, lineup } = variant;
    const attract = new AttractScene(mazeAttract(host, brand, () => this.#setup), host.seed() + hashText(id));
    super(host, attract, new SaveSlot(host, MATCH_FORMAT, id));
    this.#savedSetup = new SavedSetup(host, id, lineup);
    this.#setup = this.#savedSetup.get();
    this.title = this.#titleWith({});
    this.begin();
    this.#savedSetup.watch((setup) => this.#replaceTitle(setup));
  }

  override dataset(): Dataset {
    const held = this.showsLoading ? "loading" : "title";
    return this.scene.dataset?.() ?? { ...datasetOf(this.title.game), held };
  }

  open(content: OpenedContent | Race<Replay>): void {
    this.pause();
    if ("race" in content) {
      return this.askToStart(() => {
        this.change({ maze: sharedMaze(content.race) });
        this.#start(this.#setup, undefined, content.rival);
      });
    }
    if ("replay" in content) {
      return this.showReplay(
        (close) => new ReplayViewer(this.#contextOf(content.replay), close),
        content.onClose,
      );
    }
    this.syncWithStore();
    const { play } = this;
    if (content.revised && play instanceof MazePlayScene && play.match.maze.name === content.maze.name) {
      this.quit(play);
    }
    this.change({ maze: content.maze });
    if (content.start && !this.holdsSave) this.title.start();
  }

  async feeds(): Promise<LiveFeeds> {
    return (await import("./live/feeds.ts")).mazeFeeds(this.host, () => this.shownPlay);
  }

  /** Shows the title with another maze or lineup. A game in progress stays paused behind it. */
  change(changes: Partial<MazeSetup>): void {
    this.title = this.#titleWith(changes);
    this.showTitle();
    if (changes.maze || changes.lineup) this.#savedSetup.put(this.#setup);
  }

  protected restore(saved: SavedMatch): Restoration<SavedMatch> {
    const recording = Recording.resume(saved.replay);
    return {
      prepare: () => recording.prepare(saved.replay.ticks),
      play: this.#playOf(() => new MazeMatch(saved, recording), saved.entry),
    };
  }

  protected contests(): readonly Contest[] {
    return this.#setup.lineup.mode === "solo" ? [this.#setup.maze] : [];
  }

  protected review(replay: Replay): void {
    void openCoach(this.#contextOf(replay));
  }

  #contextOf(replay: Replay): ReplayContext {
    const playback = new Playback(replay);
    return { host: this.host, stack: this, playback, present: () => new MazePresenter(playback.level) };
  }

  protected override updateTitle(saved?: SavedMatch): void {
    this.#replaceTitle(saved ? this.#savedSetup.get(saved) : {});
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
    const first = players === 2 ? "coop" : "clear";
    const showTable = (): void => showScores({ host, stack: this }, { own: scores, first, maze: setup.maze });
    const back = { ...BACK, label: "Back to your game", press: () => this.pop() };
    return new MazeTitleScene(host, {
      ...setup,
      brand: variant.brand,
      settings: [
        ...variant.choices?.(setup, (lineup) => this.change({ lineup })) ?? [],
        { ...CHOOSE, label: "Maze", value: setup.maze.name, press: pickMaze },
      ],
      buttons: [
        { keys: ["t"], pad: "Y", label: "High scores", press: showTable },
        ...this.holdsGame ? [back] : variant.buttons?.(setup) ?? [],
      ],
      coversGame: this.holdsGame,
      refusal: typeof fitted === "string" ? fitted : null,
      start: (firstPush) => this.askToStart((asked) => this.#start(setup, asked ? undefined : firstPush)),
    });
  }

  #replaceTitle(changes: Partial<MazeSetup>): void {
    const old = this.title;
    this.title = this.#titleWith(changes);
    this.replace(old, this.title);
  }

  #start({ maze, lineup }: MazeSetup, firstPush?: StickInput, rival?: Rival): void {
    const seed = (lineup.mode === "solo" ? serverOf(this.host)?.start(maze) : null) ?? this.host.seed();
    const play = this.startPlay(this.#playOf(() => MazeMatch.start(maze, lineup, seed)), rival);
    if (firstPush) play.steer?.(firstPush);
  }

  #playOf(match: () => MazeMatch, entry?: UnfinishedInitials): PlayMaker<SavedMatch> {
    return (owner) =>
      new MazePlayScene(this.host, match(), { ...owner, buttons: this.variant.resultButtons }, entry);
  }
}

/**
 * Something from a file or a link: a maze to play at once or to offer, or a replay to watch.
 * A `revised` maze comes from the dev server, and ends a game in its last version.
 */
export type OpenedContent<Recorded = Replay> =
  | { readonly maze: NamedMaze; readonly start: boolean; readonly revised?: boolean }
  | { readonly replay: Recorded; onClose?(): void };
