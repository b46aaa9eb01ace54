import type { Object3D } from "three";
import { type Match, startMatch } from "../../core/pig/mod.ts";
import { TICKS_PER_SECOND } from "../../core/shared/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import { AttractScene, type CabinetGame, type Dataset, type Scene } from "../../engine/scenes/mod.ts";
import { pigAttract, recordWin } from "./attract.ts";
import { DieModel } from "./draw/die_model.ts";
import { PigNameScene } from "./name_scene.ts";
import { PigPlayScene } from "./play_scene.ts";
import { type PigResultActions, PigResultScene } from "./result_scene.ts";
import { SavedGames } from "./saved_games.ts";
import { PigSettings } from "./settings.ts";
import { PigSetupScene } from "./setup_scene.ts";
import { PigTable } from "./table.ts";
import { PigTitleScene } from "./title_scene.ts";

/** How long a result waits for someone who has walked off. */
const RESULT_TICKS = 20 * TICKS_PER_SECOND;

/** The Pig cabinet: which page it shows, and what it stores. */
export class PigCabinetGame implements CabinetGame {
  scene: Scene;
  readonly #host: CabinetHost;
  readonly #die = new DieModel();
  readonly #settings: PigSettings;
  readonly #games: SavedGames;
  readonly #actions: PigResultActions = {
    start: () => this.#start(),
    setUp: () => this.#setUp(),
    back: () => this.#goHome(),
  };
  /** The ticks since the player left, or null while they are here. */
  #aloneTicks: number | null = 0;
  /** How many moves of the game have been stored. A tab that has played nothing new writes nothing. */
  #storedMoves = 0;
  #place: number | null = null;
  /** Whether something stored was changed from outside since the last tick. */
  #updated = false;

  constructor(host: CabinetHost) {
    this.#host = host;
    this.#settings = new PigSettings(host, () => {
      // The seat that was being named may be gone.
      if (this.scene instanceof PigNameScene) this.#setUp();
      this.#updated = true;
    });
    this.#games = new SavedGames(host);
    this.#games.watch(() => this.#catchUp());
    this.scene = this.#home();
  }

  get attachment(): Object3D {
    return this.#die.mesh;
  }

  tick(watched: boolean): boolean {
    const updated = this.#updated;
    this.#updated = false;
    this.#die.tick();
    return this.#tickPage(watched) || updated;
  }

  enter(): void {
    this.#aloneTicks = null;
    this.#catchUp();
    if (this.scene instanceof AttractScene) this.#goHome();
    if (!(this.scene instanceof PigPlayScene)) return;
    this.scene.attended = true;
    this.scene.resume();
  }

  exit(): void {
    this.#aloneTicks = 0;
    this.pause();
    if (this.scene instanceof PigPlayScene) this.scene.attended = false;
    else if (!(this.scene instanceof PigResultScene || this.scene instanceof AttractScene)) this.#goHome();
  }

  pause(): void {
    if (!(this.scene instanceof PigPlayScene)) return;
    this.scene.pause();
    this.#record(this.scene.table.match);
  }

  setHidden(hidden: boolean): void {
    if (hidden) this.pause();
    else this.#catchUp();
  }

  dataset(): Dataset {
    const { scene: page } = this;
    const pigState = page instanceof AttractScene
      ? "attract"
      : page instanceof PigTitleScene
      ? "title"
      : "setup";
    return {
      pigState,
      dieTop: this.#die.top,
      ...(page instanceof PigPlayScene || page instanceof PigResultScene) && page.dataset(),
    };
  }

  #tickPage(watched: boolean): boolean {
    const { scene: page } = this;
    if (page instanceof AttractScene) return watched && page.tick();
    if (page instanceof PigPlayScene) return this.#run(page);
    if (this.#aloneTicks !== null && ++this.#aloneTicks > RESULT_TICKS) this.#goHome();
    return page instanceof PigResultScene && page.tick();
  }

  /** The stored game, paused. With none, it is the title, or the demo if nobody is here. */
  #home(): Scene {
    const attended = this.#aloneTicks === null;
    const saved = this.#games.load();
    if (saved) {
      const play = this.#play(saved);
      play.attended = attended;
      play.pause();
      return play;
    }
    if (!attended) return new AttractScene(pigAttract(this.#host, this.#die), this.#host.seed());
    const last = this.#games.last();
    const review = last && (() => this.scene = new PigResultScene(this.#host, last, this.#actions));
    return new PigTitleScene(this.#host, this.#settings, this.#actions, review);
  }

  #goHome(): void {
    this.scene = this.#home();
  }

  /** Shows what another tab or an import has stored, unless the players are being chosen. */
  #catchUp(): void {
    const { scene: page } = this;
    if (page instanceof PigSetupScene || page instanceof PigNameScene) return;
    if (this.#games.stale || page instanceof PigTitleScene) this.#goHome();
  }

  #setUp(): void {
    const setup: PigSetupScene = this.scene = new PigSetupScene(this.#host, this.#settings, {
      ...this.#actions,
      name: (seat) => this.scene = new PigNameScene(this.#settings, seat, () => this.scene = setup),
    });
  }

  #start(): void {
    const start = (): void => {
      this.#host.sound("select");
      this.scene = this.#play(startMatch(this.#settings.lineUp, this.#host.seed()));
    };
    if (!this.#games.load()) return start();
    this.#goHome();
    this.#askToDiscard("A game of Pig is in progress. Give it up, and start a new one?", "New game", start);
  }

  #play(match: Match): PigPlayScene {
    this.#storedMoves = match.game.moves.length;
    const quit = (): void =>
      this.#askToDiscard("Quit this game of Pig? It will be lost.", "Quit game", () => this.#goHome());
    return new PigPlayScene(this.#host, new PigTable(this.#host, match, this.#die), this.#settings, quit);
  }

  /** Pauses the game on the screen, and deletes it if the player agrees. */
  #askToDiscard(text: string, yes: string, then: () => void): void {
    this.pause();
    const { scene: page } = this;
    const onYes = (): void => {
      // The answer is about the game as it was shown, and another tab may have played on since.
      this.#catchUp();
      if (this.scene !== page) return;
      this.#games.discard();
      then();
    };
    this.#host.confirm({ text, yes, no: "Keep it", onYes });
  }

  #run(play: PigPlayScene): boolean {
    const changed = play.tick();
    const { match, over } = play.table;
    this.#record(match);
    if (over && this.scene === play) {
      this.scene = new PigResultScene(this.#host, match, this.#actions, { place: this.#place });
    }
    return changed;
  }

  /** Stores any new move, unless another tab has moved first. The winning one enters its score. */
  #record(match: Match): void {
    const { moves, winner } = match.game;
    if (moves.length === this.#storedMoves) return;
    if (this.#games.stale) return this.#goHome();
    this.#storedMoves = moves.length;
    this.#games.save(match);
    if (winner) this.#place = recordWin(this.#host, match);
  }
}
