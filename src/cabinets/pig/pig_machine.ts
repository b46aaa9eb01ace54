import type { Object3D } from "three";
import { type Match, startMatch } from "../../pig/line_up.ts";
import { DieModel } from "../../screens/pig/die_model.ts";
import { TICKS_PER_SECOND } from "../../waka/settings.ts";
import { Attract } from "../attract.ts";
import type { Facts, Machine, Page } from "../machine.ts";
import type { Venue } from "../venue.ts";
import { Naming } from "./naming.ts";
import { Play } from "./play.ts";
import { Result, type ResultExits } from "./result.ts";
import { SavedGames } from "./saved_games.ts";
import { Settings } from "./settings.ts";
import { Setup } from "./setup.ts";
import { enterWin, pigShow } from "./show.ts";
import { Table } from "./table.ts";
import { Title } from "./title.ts";

/** How long a result waits for someone who has walked off. */
const RESULT_TICKS = 20 * TICKS_PER_SECOND;

/** The Pig cabinet: which page it shows, and what it stores. */
export class PigMachine implements Machine {
  page: Page;
  readonly #venue: Venue;
  readonly #die = new DieModel();
  readonly #settings: Settings;
  readonly #games: SavedGames;
  readonly #doors: ResultExits = {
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

  constructor(venue: Venue) {
    this.#venue = venue;
    this.#settings = new Settings(venue.store, () => {
      // The seat that was being named may be gone.
      if (this.page instanceof Naming) this.#setUp();
      this.#updated = true;
    });
    this.#games = new SavedGames(venue.store);
    this.#games.watch(() => this.#catchUp());
    this.page = this.#home();
  }

  get attachment(): Object3D {
    return this.#die.mesh;
  }

  tick(noticed: boolean): boolean {
    const updated = this.#updated;
    this.#updated = false;
    this.#die.tick();
    return this.#tickPage(noticed) || updated;
  }

  arrive(): void {
    this.#aloneTicks = null;
    this.#catchUp();
    if (this.page instanceof Attract) this.#goHome();
    if (!(this.page instanceof Play)) return;
    this.page.attended = true;
    this.page.resume();
  }

  leave(): void {
    this.#aloneTicks = 0;
    this.interrupt();
    if (this.page instanceof Play) this.page.attended = false;
    else if (!(this.page instanceof Result || this.page instanceof Attract)) this.#goHome();
  }

  interrupt(): void {
    if (!(this.page instanceof Play)) return;
    this.page.pause();
    this.#record(this.page.table.match);
  }

  setHidden(hidden: boolean): void {
    if (hidden) this.interrupt();
    else this.#catchUp();
  }

  facts(): Facts {
    const { page } = this;
    const pigState = page instanceof Attract ? "attract" : page instanceof Title ? "title" : "setup";
    return {
      pigState,
      dieTop: this.#die.top,
      ...(page instanceof Play || page instanceof Result) && page.facts(),
    };
  }

  #tickPage(noticed: boolean): boolean {
    const { page } = this;
    if (page instanceof Attract) return noticed && page.tick();
    if (page instanceof Play) return this.#run(page);
    if (this.#aloneTicks !== null && ++this.#aloneTicks > RESULT_TICKS) this.#goHome();
    return page instanceof Result && page.tick();
  }

  /** The stored game, paused. With none, it is the title, or the demo if nobody is here. */
  #home(): Page {
    const attended = this.#aloneTicks === null;
    const saved = this.#games.load();
    if (saved) {
      const play = this.#play(saved);
      play.attended = attended;
      play.pause();
      return play;
    }
    if (!attended) return new Attract(pigShow(this.#venue, this.#die), this.#venue.seed());
    const last = this.#games.last();
    const review = last && (() => this.page = new Result(this.#venue, last, this.#doors));
    return new Title(this.#venue, this.#settings, this.#doors, review);
  }

  #goHome(): void {
    this.page = this.#home();
  }

  /** Shows what another tab or an import has stored, unless the players are being chosen. */
  #catchUp(): void {
    const { page } = this;
    if (page instanceof Setup || page instanceof Naming) return;
    if (this.#games.stale || page instanceof Title) this.#goHome();
  }

  #setUp(): void {
    const setup: Setup = this.page = new Setup(this.#venue, this.#settings, {
      ...this.#doors,
      name: (seat) => this.page = new Naming(this.#settings, seat, () => this.page = setup),
    });
  }

  #start(): void {
    const start = (): void => {
      this.#venue.sound("select");
      this.page = this.#play(startMatch(this.#settings.lineUp, this.#venue.seed()));
    };
    if (!this.#games.load()) return start();
    this.#goHome();
    this.#askToDiscard("A game of Pig is in progress. Give it up, and start a new one?", "New game", start);
  }

  #play(match: Match): Play {
    this.#storedMoves = match.game.moves.length;
    const quit = (): void =>
      this.#askToDiscard("Quit this game of Pig? It will be lost.", "Quit game", () => this.#goHome());
    return new Play(this.#venue, new Table(this.#venue, match, this.#die), this.#settings, quit);
  }

  /** Pauses the game on the screen, and deletes it if the player agrees. */
  #askToDiscard(text: string, yes: string, then: () => void): void {
    this.interrupt();
    const { page } = this;
    const onYes = (): void => {
      // The answer is about the game as it was shown, and another tab may have played on since.
      this.#catchUp();
      if (this.page !== page) return;
      this.#games.discard();
      then();
    };
    this.#venue.confirm({ text, yes, no: "Keep it", onYes });
  }

  #run(play: Play): boolean {
    const changed = play.tick();
    const { match, over } = play.table;
    this.#record(match);
    if (over && this.page === play) {
      this.page = new Result(this.#venue, match, this.#doors, { place: this.#place });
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
    if (winner) this.#place = enterWin(this.#venue, match);
  }
}
