import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import { type Scene, SceneStack } from "../../engine/scenes/mod.ts";
import type { Match, SavedGame } from "./match.ts";
import type { PlayOwner, PlayScene } from "./play_scene.ts";
import { LoadingScene, type SaveSlot } from "./saved_match.ts";
import { type Contest, type Rival, serverOf } from "./server_link.ts";

/** Makes the scene in which a game is played. */
export type PlayMaker<Saved extends SavedGame> = (owner: PlayOwner<Saved>) => PlayScene<Saved, Match<Saved>>;

/** A saved game on its way back. */
export interface Restoration<Saved extends SavedGame> {
  /** Does a slice of the work, and gives the fraction done. At 1, `play` is quick. */
  prepare(): number;
  readonly play: PlayMaker<Saved>;
}

/**
 * A cabinet that plays recorded games on one computer. The game in progress, or else the title, is at the
 * bottom of its stack. It keeps that game in step with the saved one, which all tabs share.
 */
export abstract class MatchGame<Saved extends SavedGame> extends SceneStack {
  protected abstract readonly title: Scene;
  #play: PlayScene<Saved, Match<Saved>> | null = null;
  /** A long saved game that is not yet ready to be played. */
  #loading: LoadingScene | null = null;
  #viewer: Scene | null = null;
  #scoresRevision = 0;
  readonly #slot: SaveSlot<Saved>;

  /** A subclass calls `begin` once it has its title. */
  constructor(protected readonly host: CabinetHost, attract: Scene, slot: SaveSlot<Saved>) {
    super(attract);
    this.#slot = slot;
  }

  /** Whether a game is in progress, paused or not. */
  get holdsGame(): boolean {
    return this.#play !== null || this.#loading !== null;
  }

  get #bottom(): Scene {
    return this.#loading ?? this.#play ?? this.title;
  }

  override tick(watched: boolean): boolean {
    if (this.attended) { for (const contest of this.contests()) serverOf(this.host)?.prepare(contest); }
    const scoresChanged = this.#scoresRevision !== this.host.scores.revision;
    this.#scoresRevision = this.host.scores.revision;
    const changed = this.scene === this.#play ? this.#tickPlay(this.#play) : super.tick(watched);
    return changed || scoresChanged;
  }

  override enter(): void {
    super.enter();
    this.syncWithStore();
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
    if (!hidden) this.syncWithStore();
  }

  closeReplay(): void {
    // A review or a practice game may cover it.
    while (this.#viewer && this.has(this.#viewer)) this.pop();
    this.#viewer = null;
  }

  /** The scene of the game in progress. */
  protected get play(): Scene | null {
    return this.#play;
  }

  /** The scene of the game in progress, unless another covers it. */
  protected get shownPlay(): PlayScene<Saved, Match<Saved>> | null {
    return this.scene === this.#play ? this.#play : null;
  }

  /** Whether the screen shows a saved game being loaded. */
  protected get showsLoading(): boolean {
    return this.scene === this.#loading;
  }

  /** Whether a game, or its unfinished initials, is saved. */
  protected get holdsSave(): boolean {
    return this.#slot.checkpoint !== null;
  }

  /** What the next game may be played for, so that its ticket is fetched ahead. */
  protected abstract contests(): readonly Contest[];

  /** Starts to bring back a saved game. */
  protected abstract restore(saved: Saved): Restoration<Saved>;

  /** Goes through a finished game's catches. */
  protected abstract review(replay: Saved["replay"]): void;

  /** Brings the title up to date, without turning to it: a game has gone, or a `saved` one has come. */
  protected updateTitle?(saved?: Saved): void;

  /** Shows the saved game, or else the title. */
  protected begin(): void {
    this.reset(this.title);
    this.syncWithStore(true);
    this.#slot.watch(() => this.syncWithStore());
  }

  /** Shows the title. A game in progress stays paused behind it. */
  protected showTitle(): void {
    this.reset(...this.holdsGame ? [this.#bottom] : [], this.title);
  }

  /** Shows a replay over the game or the title. `make` is given what closes it. */
  protected showReplay(make: (close: () => void) => Scene, onClose?: () => void): void {
    this.#viewer = make(() => {
      this.closeReplay();
      onClose?.();
    });
    this.reset(this.#bottom, this.#viewer);
  }

  /** Calls `start`, after a question if that would replace a game in progress. */
  protected askToStart(start: (asked: boolean) => void): void {
    this.syncWithStore();
    if (typeof this.#slot.checkpoint !== "number") return start(false);
    const { revision } = this.#slot;
    this.host.confirm({
      text: "Start a new game? Your paused game will be lost.",
      yes: "Start new game",
      no: "Keep my game",
      onYes: () => {
        this.syncWithStore();
        // The answer was not about a game that another tab has saved since.
        if (this.#slot.revision === revision) start(true);
      },
    });
  }

  /** Starts a new game in place of all that shows, and gives its scene. */
  protected startPlay(make: PlayMaker<Saved>, rival?: Rival): Scene {
    const play = this.#setPlay(make);
    play.rival = rival ?? null;
    this.reset(play);
    this.#save();
    return play;
  }

  /** Ends a game and deletes its save, unless another tab's has taken its place. */
  protected quit(play: Scene): void {
    this.syncWithStore();
    if (this.#play !== play) return;
    this.#dropGame();
    this.#save();
  }

  /** Makes a game the one in progress, under whatever covers the last one. */
  #setPlay(make: PlayMaker<Saved>): PlayScene<Saved, Match<Saved>> {
    const play: PlayScene<Saved, Match<Saved>> = make({
      stack: this,
      attended: () => this.attended,
      superseded: () => this.#slot.outdated,
      quit: () => this.quit(play),
      review: (replay) => this.review(replay),
    });
    this.replace(this.#bottom, play);
    this.#loading = null;
    return this.#play = play;
  }

  /** Takes the game in progress off the stack. Its save stays. */
  #dropGame(): void {
    if (this.holdsGame) this.replace(this.#bottom, ...this.has(this.title) ? [] : [this.title]);
    this.#play = this.#loading = null;
    this.updateTitle?.();
  }

  /** If the saved game is not the one that this tab last saw, shows it in place of this tab's copy. */
  protected syncWithStore(onLoad = false): void {
    if (!this.#slot.outdated) return;
    const saved = this.#slot.read(onLoad);
    if (!saved) {
      const inProgress = typeof this.#play?.checkpoint === "number";
      if (inProgress && this.attended) this.host.notify("That game was ended in another tab.");
      return this.#dropGame();
    }
    const { prepare, play } = this.restore(saved);
    const loading = new LoadingScene(prepare, () => this.#setPlay(play).pause());
    this.replace(this.#bottom, loading);
    this.#play = null;
    this.#loading = loading;
    loading.tick();
    this.updateTitle?.(saved);
  }

  #tickPlay(play: PlayScene<Saved, Match<Saved>>): boolean {
    const changed = play.tick();
    if (play.paused || this.#slot.isDue(play.checkpoint)) this.#save();
    // The game that follows a result is not worth keeping for someone who has walked off.
    if (!this.attended && changed && play.match.game.tick === 0 && play === this.#play) this.#dropGame();
    return changed;
  }

  /** Stores the game in progress, or takes a finished one out. A tab that has played nothing new writes nothing. */
  #save(): void {
    if (this.#loading || (this.#play?.checkpoint ?? null) === this.#slot.checkpoint) return;
    if (this.#slot.outdated) this.syncWithStore();
    else this.#slot.write(this.#play);
  }
}
