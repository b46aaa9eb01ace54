import type { Object3D } from "three";
import { type Match, startMatch } from "../../pig/line_up.ts";
import { saveMatch } from "../../pig/save.ts";
import { DieModel } from "../../screens/pig/die_model.ts";
import { Shelf } from "../../storage/shelf.ts";
import { TICKS_PER_SECOND } from "../../waka/settings.ts";
import { Attract } from "../attract.ts";
import type { Facts, Machine, Page } from "../machine.ts";
import type { Venue } from "../venue.ts";
import { Naming } from "./naming.ts";
import { Play } from "./play.ts";
import { Result } from "./result.ts";
import { GAME_FORMAT, RECORD_ID, Settings } from "./settings.ts";
import { Setup } from "./setup.ts";
import { enterWin, pigShow } from "./show.ts";
import { Table } from "./table.ts";
import { type Doors, Title } from "./title.ts";

/** How long a result waits for someone who has walked off. */
const RESULT_TICKS = 20 * TICKS_PER_SECOND;

/** The Pig cabinet: which page it shows, and what it stores. */
export class PigMachine implements Machine {
  page: Page;
  readonly #venue: Venue;
  readonly #die = new DieModel();
  readonly #settings: Settings;
  readonly #shelf: Shelf<Match>;
  readonly #doors: Doors = { start: () => this.#start(), setUp: () => this.#setUp() };
  /** The ticks since the player left, or null while they are here. */
  #aloneTicks: number | null = 0;
  /** How many moves of the game have been stored. A tab that has played nothing new writes nothing. */
  #storedMoves = 0;
  #place: number | null = null;

  constructor(venue: Venue) {
    this.#venue = venue;
    this.#settings = new Settings(venue.store);
    this.#shelf = new Shelf(venue.store, GAME_FORMAT);
    const saved = this.#shelf.get(RECORD_ID);
    this.page = saved && !saved.game.winner ? this.#play(saved) : this.#attract();
    this.leave();
  }

  get attachment(): Object3D {
    return this.#die.mesh;
  }

  tick(noticed: boolean): boolean {
    const { page } = this;
    this.#die.tick();
    if (page instanceof Attract) return noticed && page.tick();
    if (page instanceof Play) return this.#run(page);
    if (this.#aloneTicks !== null && ++this.#aloneTicks > RESULT_TICKS) this.page = this.#attract();
    return page instanceof Result && page.tick();
  }

  arrive(): void {
    this.#aloneTicks = null;
    if (this.page instanceof Attract) this.#showTitle();
    if (!(this.page instanceof Play)) return;
    this.page.attended = true;
    this.page.resume();
  }

  leave(): void {
    this.#aloneTicks = 0;
    this.interrupt();
    if (this.page instanceof Play) this.page.attended = false;
    else if (!(this.page instanceof Result || this.page instanceof Attract)) this.page = this.#attract();
  }

  interrupt(): void {
    if (!(this.page instanceof Play)) return;
    this.page.pause();
    this.#record(this.page.table.match);
  }

  setHidden(hidden: boolean): void {
    if (hidden) this.interrupt();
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

  #attract(): Attract {
    return new Attract(pigShow(this.#venue, this.#die), this.#venue.seed());
  }

  #showTitle(): void {
    this.page = new Title(this.#venue, this.#settings, this.#doors);
  }

  #setUp(): void {
    const setup: Setup = this.page = new Setup(this.#venue, this.#settings, {
      start: this.#doors.start,
      back: () => this.#showTitle(),
      name: (seat) => this.page = new Naming(this.#settings, seat, () => this.page = setup),
    });
  }

  #start(): void {
    this.#venue.sound("select");
    this.page = this.#play(startMatch(this.#settings.lineUp, this.#venue.seed()));
  }

  #play(match: Match): Play {
    this.#storedMoves = match.game.moves.length;
    return new Play(this.#venue, new Table(this.#venue, match, this.#die), this.#settings, () => {
      this.#shelf.remove(RECORD_ID);
      this.#showTitle();
    });
  }

  #run(play: Play): boolean {
    const changed = play.tick();
    const { match, over } = play.table;
    this.#record(match);
    if (over) this.page = new Result(this.#venue, match, this.#place, this.#doors);
    return changed;
  }

  /** Stores any new move. The winning one takes the game out of the store, and enters its score. */
  #record(match: Match): void {
    const { moves, winner } = match.game;
    if (moves.length === this.#storedMoves) return;
    this.#storedMoves = moves.length;
    if (!winner) return void this.#shelf.put(RECORD_ID, saveMatch(match));
    this.#shelf.remove(RECORD_ID);
    this.#place = enterWin(this.#venue, match);
  }
}
