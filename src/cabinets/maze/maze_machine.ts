import type { Brand } from "../../screens/cards.ts";
import { Shelf } from "../../storage/shelf.ts";
import { hashText } from "../../random/random.ts";
import type { NamedMaze } from "../../waka/files/link.ts";
import { isOver } from "../../waka/game.ts";
import { BUILT_IN_MAZES } from "../../waka/mazes/built_in.ts";
import { TICKS_PER_SECOND } from "../../waka/settings.ts";
import { Attract } from "../attract.ts";
import {
  type Arrival,
  BACK,
  type Button,
  CHOOSE,
  type Drone,
  type Facts,
  type Machine,
  type Page,
  type Push,
} from "../machine.ts";
import type { Venue } from "../venue.ts";
import type { Lineup, Setup } from "./lineup.ts";
import { type Choice, Lobby } from "./lobby.ts";
import { Match, type SavedMatch } from "./match.ts";
import { Picker } from "./picker.ts";
import { Play } from "./play.ts";
import { scoreToBeat } from "./ranks.ts";
import { factsOf } from "./reports.ts";
import { MATCH_FORMAT } from "./saved_match.ts";
import { mazeShow } from "./show.ts";
import { Theatre } from "./theatre.ts";

const SAVE_EVERY_TICKS = 5 * TICKS_PER_SECOND;

/** What sets one maze cabinet apart. */
export interface MazeGame {
  /** The name that its game in progress is stored under. */
  readonly id: string;
  readonly brand: Brand;
  /** Who plays, until that is changed. */
  readonly lineup: Lineup;
  /** The settings that it offers besides the maze. */
  choices?(setup: Setup, change: (lineup: Lineup) => void): Choice[];
  /** More buttons for the lobby. */
  buttons?(setup: Setup): Button[];
  /** The lineup made to suit a maze, or the reason why that maze cannot be played. */
  fit?(setup: Setup): Lineup | string;
}

/** A cabinet that plays maze games on one computer. */
export class MazeMachine implements Machine {
  readonly #venue: Venue;
  readonly #game: MazeGame;
  readonly #shelf: Shelf<SavedMatch>;
  readonly #attract: Attract;
  #setup: Setup;
  #lobby: Lobby;
  #play: Play | null = null;
  /** A page shown over everything else, under which a game stays paused. */
  #cover: Picker | Theatre | Lobby | null = null;
  #attended = false;
  /** The tick that the store has, or null while this tab has no game there. */
  #savedTick: number | null = null;

  constructor(venue: Venue, game: MazeGame) {
    this.#venue = venue;
    this.#game = game;
    this.#shelf = new Shelf(venue.store, MATCH_FORMAT);
    const saved = this.#shelf.get(game.id);
    const match = saved && new Match(saved);
    this.#setup = { maze: match?.maze ?? BUILT_IN_MAZES[0], lineup: match?.lineup ?? game.lineup };
    this.#lobby = this.#setUp({});
    this.#attract = new Attract(
      mazeShow(venue, game.brand, () => this.#setup),
      venue.seed() + hashText(game.id),
    );
    if (!match) return;
    this.#savedTick = match.game.tick;
    this.#begin(match).leave();
  }

  get page(): Page {
    return this.#cover ?? this.#play ?? (this.#attended ? this.#lobby : this.#attract);
  }

  /** Whether a game is in progress, paused or not. */
  get holdsGame(): boolean {
    return this.#play !== null;
  }

  tick(noticed: boolean): boolean {
    if (this.#cover) return this.#cover instanceof Theatre && this.#cover.tick();
    const play = this.#play;
    if (!play) return !this.#attended && noticed && this.#attract.tick();
    const changed = play.tick();
    const { game } = play.match;
    const unsavedTicks = Math.abs(game.tick - (this.#savedTick ?? 0));
    if (play.paused || isOver(game) || unsavedTicks >= SAVE_EVERY_TICKS) this.#save();
    // The game that follows a result is not worth keeping for someone who has walked off.
    if (!this.#attended && game.tick === 0 && changed && this.#savedTick === null) this.#play = null;
    return changed;
  }

  arrive(): void {
    this.#attended = true;
    if (!this.#play) this.#lobby = this.#setUp({});
    else this.#play.attended = true;
    if (!this.#cover) this.#play?.resume();
  }

  leave(): void {
    this.#attended = false;
    this.interrupt();
    this.#play?.leave();
    if (!(this.#cover instanceof Theatre)) this.#cover = null;
  }

  interrupt(): void {
    this.#play?.pause();
    if (this.#cover instanceof Theatre) this.#cover.pause();
    this.#save();
  }

  setHidden(hidden: boolean): void {
    if (hidden) this.interrupt();
  }

  open(arrival: Arrival): void {
    this.interrupt();
    if ("replay" in arrival) {
      this.#cover = new Theatre(this.#venue, arrival.replay, () => {
        this.#cover = null;
        arrival.onClose?.();
      });
      return;
    }
    this.change({ maze: arrival.maze });
    if (arrival.start) this.#lobby.start();
  }

  facts(): Facts {
    const { page } = this;
    return page instanceof Play || page instanceof Theatre
      ? page.facts()
      : { ...factsOf(this.#lobby.game), held: "title" };
  }

  drone(): Drone | null {
    const { page } = this;
    return page instanceof Play || page instanceof Theatre ? page.drone() : null;
  }

  /** Shows the lobby with another maze or lineup. A game in progress stays paused behind it. */
  change(changes: Partial<Setup>): void {
    this.#lobby = this.#setUp(changes);
    this.#cover = this.#play && this.#lobby;
  }

  /** Changes the setup, and gives the lobby that shows it. */
  #setUp(changes: Partial<Setup>): Lobby {
    const wanted = { ...this.#setup, ...changes };
    const fitted = this.#game.fit?.(wanted) ?? wanted.lineup;
    const setup = this.#setup = typeof fitted === "string" ? wanted : { ...wanted, lineup: fitted };
    const back = { ...BACK, label: "Back to your game", press: () => this.#cover = null };
    return new Lobby(this.#venue, {
      ...setup,
      brand: this.#game.brand,
      choices: [
        ...this.#game.choices?.(setup, (lineup) => this.change({ lineup })) ?? [],
        { ...CHOOSE, label: "Maze", value: setup.maze.name, press: () => this.#pickMaze() },
      ],
      others: this.#play ? [back] : this.#game.buttons?.(setup) ?? [],
      best: scoreToBeat(this.#venue, setup),
      refusal: typeof fitted === "string" ? fitted : null,
      start: (firstPush) => this.#start(firstPush),
    });
  }

  #pickMaze(): void {
    this.#cover = new Picker(
      this.#venue,
      this.#setup.maze,
      (maze: NamedMaze | null) => this.change(maze ? { maze } : {}),
    );
  }

  #start(firstPush?: Push): void {
    const play = this.#begin(Match.start(this.#setup.maze, this.#setup.lineup, this.#venue.seed()));
    if (firstPush) play.steer(firstPush);
  }

  #begin(match: Match): Play {
    const quit = (): void => {
      this.#play = null;
      this.#save();
      this.change({});
    };
    this.#cover = null;
    return this.#play = new Play(this.#venue, match, { quit });
  }

  /** Stores the game in progress, or takes a finished one out. A tab that has played nothing new writes nothing. */
  #save(): void {
    const match = this.#play?.match;
    const tick = match && !isOver(match.game) && match.game.tick > 0 ? match.game.tick : null;
    if (tick === this.#savedTick) return;
    this.#savedTick = tick;
    if (match && tick !== null) this.#shelf.put(this.#game.id, match.save());
    else this.#shelf.remove(this.#game.id);
  }
}
