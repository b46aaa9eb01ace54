import type { Brand } from "../../screens/cards.ts";
import { hashText } from "../../random/random.ts";
import type { NamedMaze } from "../../waka/files/link.ts";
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
import { Loading } from "./loading.ts";
import { type Choice, Lobby } from "./lobby.ts";
import { type Entry, Match } from "./match.ts";
import { Picker } from "./picker.ts";
import { Play } from "./play.ts";
import { factsOf } from "./reports.ts";
import { SaveSlot } from "./save_slot.ts";
import { SavedSetup } from "./saved_setup.ts";
import { ScoreTable } from "./score_table.ts";
import { mazeShow } from "./show.ts";
import { Theatre } from "./theatre.ts";

const HIGH_SCORES = { keys: ["t"], pad: "Y", label: "High scores" } as const;

/** What sets one maze cabinet apart. */
export interface MazeGame {
  /** The name that its setup and its game in progress are stored under. */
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
  readonly #slot: SaveSlot;
  readonly #savedSetup: SavedSetup;
  readonly #attract: Attract;
  #setup: Setup;
  #lobby: Lobby;
  #play: Play | null = null;
  /** A long saved game that is not yet ready to be played. */
  #loading: Loading | null = null;
  /** A page shown over everything else, under which a game stays paused. */
  #cover: Picker | ScoreTable | Theatre | Lobby | null = null;
  #attended = false;
  #scoresShown = 0;

  constructor(venue: Venue, game: MazeGame) {
    this.#venue = venue;
    this.#game = game;
    this.#slot = new SaveSlot(venue.store, game.id);
    this.#savedSetup = new SavedSetup(venue.store, game.id, game.lineup);
    this.#setup = this.#savedSetup.get();
    this.#lobby = this.#setUp({});
    this.#attract = new Attract(
      mazeShow(venue, game.brand, () => this.#setup),
      venue.seed() + hashText(game.id),
    );
    this.#followStore(true);
    this.#slot.watch(() => this.#followStore());
    this.#savedSetup.watch((setup) => this.#updateLobby(setup));
  }

  get page(): Page {
    return this.#cover ?? this.#loading ?? this.#play ?? (this.#attended ? this.#lobby : this.#attract);
  }

  /** Whether a game is in progress, paused or not. */
  get holdsGame(): boolean {
    return this.#play !== null || this.#loading !== null;
  }

  tick(noticed: boolean): boolean {
    const { revision } = this.#venue.scores;
    const scoresChanged = revision !== this.#scoresShown;
    this.#scoresShown = revision;
    return this.#tickPage(noticed) || scoresChanged;
  }

  arrive(): void {
    this.#attended = true;
    this.#followStore();
    if (this.#play) this.#play.attended = true;
    if (!this.#cover) this.#play?.resume();
  }

  leave(): void {
    this.#attended = false;
    this.#play?.leave();
    this.interrupt();
    if (!(this.#cover instanceof Theatre)) this.#cover = null;
  }

  interrupt(): void {
    this.#play?.pause();
    if (this.#cover instanceof Theatre) this.#cover.pause();
    this.#save();
  }

  setHidden(hidden: boolean): void {
    // A page that the browser has frozen hears of no change to the store.
    if (hidden) this.interrupt();
    else this.#followStore();
  }

  open(arrival: Arrival): void {
    this.interrupt();
    if ("replay" in arrival) {
      this.#cover = new Theatre(this.#venue, arrival.replay, () => {
        this.closeReplay();
        arrival.onClose?.();
      });
      return;
    }
    this.#followStore();
    if (arrival.revised && this.#play?.match.maze.name === arrival.maze.name) {
      this.#drop();
      this.#save();
    }
    this.change({ maze: arrival.maze });
    if (arrival.start && this.#slot.checkpoint === null) this.#lobby.start();
  }

  closeReplay(): void {
    if (this.#cover instanceof Theatre) this.#cover = null;
  }

  facts(): Facts {
    const { page } = this;
    return page instanceof Play || page instanceof Theatre
      ? page.facts()
      : { ...factsOf(this.#lobby.game), held: page instanceof Loading ? "loading" : "title" };
  }

  drone(): Drone | null {
    const { page } = this;
    return page instanceof Play || page instanceof Theatre ? page.drone() : null;
  }

  /** Shows the lobby with another maze or lineup. A game in progress stays paused behind it. */
  change(changes: Partial<Setup>): void {
    this.#lobby = this.#setUp(changes);
    this.#cover = this.holdsGame ? this.#lobby : null;
    if (changes.maze || changes.lineup) this.#savedSetup.put(this.#setup);
  }

  #tickPage(noticed: boolean): boolean {
    if (this.#cover) return this.#cover instanceof Theatre && this.#cover.tick();
    if (this.#loading) return this.#load(this.#loading);
    const play = this.#play;
    if (!play) return !this.#attended && noticed && this.#attract.tick();
    const changed = play.tick();
    if (play.paused || this.#slot.isDue(play.checkpoint)) this.#save();
    // The game that follows a result is not worth keeping for someone who has walked off.
    if (!this.#attended && changed && play.match.game.tick === 0 && play === this.#play) this.#drop();
    return changed;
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
      others: [
        { ...HIGH_SCORES, press: () => this.#showScores() },
        ...this.holdsGame ? [back] : this.#game.buttons?.(setup) ?? [],
      ],
      refusal: typeof fitted === "string" ? fitted : null,
      start: (firstPush) => this.#askToStart(firstPush),
    });
  }

  /** Brings the lobby up to date, without turning to it. */
  #updateLobby(changes: Partial<Setup> = {}): void {
    if (this.#cover === this.#lobby) this.#cover = this.#lobby = this.#setUp(changes);
    else this.#lobby = this.#setUp(changes);
  }

  #pickMaze(): void {
    const { maze, lineup } = this.#setup;
    const done = (maze: NamedMaze | null): void => this.change(maze ? { maze } : {});
    this.#cover = new Picker(this.#venue, maze, done, lineup.mode === "pair" ? 2 : 1);
  }

  #showScores(): void {
    this.#cover = new ScoreTable(this.#venue, this.#game.brand, this.#setup, () => this.change({}));
  }

  #askToStart(firstPush?: Push): void {
    const setup = this.#setup;
    this.#followStore();
    if (typeof this.#slot.checkpoint !== "number") return this.#start(setup, firstPush);
    const { revision } = this.#slot;
    this.#venue.confirm({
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

  #start({ maze, lineup }: Setup, firstPush?: Push): void {
    const play = this.#begin(Match.start(maze, lineup, this.#venue.seed()));
    this.#cover = null;
    this.#save();
    if (firstPush) play.steer(firstPush);
  }

  #begin(match: Match, entry?: Entry): Play {
    const quit = (): void => {
      this.#followStore();
      if (this.#play !== play) return;
      this.#drop();
      this.#save();
    };
    const play: Play = new Play(this.#venue, match, { quit, superseded: () => this.#slot.outdated }, entry);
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
      if (inProgress && this.#attended) this.#venue.notify("That game was ended in another tab.");
      return this.#drop();
    }
    this.#play = null;
    this.#loading = new Loading(saved);
    this.#load(this.#loading);
    this.#updateLobby(this.#savedSetup.get(saved));
  }

  /** Loads a slice of a saved game, and shows it paused once it is whole. */
  #load(loading: Loading): true {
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
