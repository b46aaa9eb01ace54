import { type Match, pigTrophies, startMatch } from "../../core/pig/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import { DieModel } from "../../engine/draw/mod.ts";
import { type Dataset, type Scene, SceneStack } from "../../engine/scenes/mod.ts";
import { pigAttract, recordWin } from "./attract.ts";
import type { PigContext } from "./context.ts";
import { LocalTable } from "./local_table.ts";
import { PigPlayScene } from "./play_scene.ts";
import { PigResultScene } from "./result_scene.ts";
import { PigSetupScene } from "./setup_scene.ts";
import { PigSettings, SavedGames } from "./storage.ts";
import { PigTitleScene } from "./title_scene.ts";

/** Pig on one computer: which scene it shows, and what it stores. */
export class PigCabinetGame extends SceneStack {
  readonly #games: SavedGames;
  readonly #context: PigContext;
  #title: Scene | null = null;
  #setup: Scene | null = null;
  /** Whether something stored was changed from outside since the last tick. */
  #updated = false;

  /** `playOnline` is given if the site has a server. */
  constructor(
    private readonly host: CabinetHost,
    private readonly die = new DieModel(),
    playOnline?: () => void,
  ) {
    super(pigAttract(host, die));
    const settings = new PigSettings(host, () => {
      // The seat that was being named may be gone.
      if (this.scene.field) this.#context.setUp();
      this.#updated = true;
    });
    this.#context = {
      host,
      settings,
      scenes: this,
      start: () => this.#start(),
      setUp: () => this.reset(this.#setup = new PigSetupScene(this.#context)),
      goHome: () => this.#goHome(),
      online: playOnline && { keys: ["j"], pad: "RT", label: "Play online", press: playOnline },
    };
    this.#games = new SavedGames(host, () => this.#catchUp());
    this.#goHome();
  }

  override tick(watched: boolean): boolean {
    const updated = this.#updated;
    this.#updated = false;
    this.die.tick();
    return super.tick(watched) || updated;
  }

  override enter(): void {
    if (!this.top || this.#games.stale) this.#goHome(true);
    super.enter();
  }

  override exit(): void {
    super.exit();
    if (!this.top) this.#goHome();
  }

  override setHidden(hidden: boolean): void {
    super.setHidden(hidden);
    if (!hidden) this.#catchUp();
  }

  override dataset(): Dataset {
    return { pigState: "attract", dieTop: this.die.top, ...super.dataset() };
  }

  /** Shows the stored game, paused. With none, it shows the title, or a fresh demo if nobody is here. */
  #goHome(attended = this.attended): void {
    const saved = this.#games.load();
    this.attract = pigAttract(this.host, this.die);
    if (saved) this.#play(saved).pause();
    else if (attended) this.reset(this.#title = new PigTitleScene(this.#context, this.#games.last()));
    else this.reset();
  }

  /** Shows what another tab or an import has stored, unless the players are being chosen. */
  #catchUp(): void {
    if (this.#setup && this.has(this.#setup)) return;
    if (this.#games.stale || this.top === this.#title) this.#goHome();
  }

  #start(): void {
    const start = (): void => {
      this.host.sound("select");
      this.#play(startMatch(this.#context.settings.lineUp, this.host.seed()));
    };
    if (!this.#games.load()) return start();
    this.#goHome();
    this.#askToDiscard("A game of Pig is in progress. Give it up, and start a new one?", "New game", start);
  }

  #play(match: Match): PigPlayScene {
    const table = new LocalTable(this.host, match, this.die);
    let storedMoves = match.game.moves.length;
    let place: number | null = null;
    const onProgress = (): void => {
      // A tab that has played nothing new writes nothing, and nor does one that another tab has overtaken.
      if (match.game.moves.length > storedMoves) {
        if (this.#games.stale) return this.#goHome();
        storedMoves = match.game.moves.length;
        this.#games.save(match);
        this.host.award(pigTrophies(match));
        if (match.game.winner) place = recordWin(this.host, match);
      }
      if (table.over) this.reset(new PigResultScene(this.#context, match, { place }));
    };
    const quit = (): void =>
      this.#askToDiscard("Quit this game of Pig? It will be lost.", "Quit game", this.#context.goHome);
    const scene = new PigPlayScene(this.#context, table, onProgress, quit);
    this.reset(scene);
    return scene;
  }

  /** Pauses the game on the screen, and deletes it if the player agrees. */
  #askToDiscard(text: string, yes: string, then: () => void): void {
    this.pause();
    const asked = this.scene;
    const onYes = (): void => {
      // The answer is about the game as it was shown, and another tab may have played on since.
      this.#catchUp();
      if (this.scene !== asked) return;
      this.#games.discard();
      then();
    };
    this.host.confirm({ text, yes, no: "Keep it", onYes });
  }
}
