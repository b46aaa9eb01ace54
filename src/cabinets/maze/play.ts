import { paintBadge, paintBanner, paintHud, paintResult, scoreOf } from "../../screens/hud.ts";
import { MazeView } from "../../screens/maze_view.ts";
import type { Painter } from "../../screens/painter.ts";
import { COLOUR } from "../../screens/palette.ts";
import { isOver, PHASE_TICKS } from "../../waka/game.ts";
import {
  type Button,
  CONFIRM,
  type Drone,
  type Facts,
  type Page,
  type Point,
  type Push,
  type TextField,
} from "../machine.ts";
import type { Venue } from "../venue.ts";
import { debugButton } from "./debug_button.ts";
import { steeringOf, wayOf } from "./lineup.ts";
import { Match, steersGame } from "./match.ts";
import { scoreToBeat } from "./ranks.ts";
import { droneOf, factsOf, soundEvents, speechOf, standingOf } from "./reports.ts";
import { type Ranking, Result } from "./result.ts";

const COUNT_TICKS = 30;
const REWIND_SPEED = 2;
const QUIT = { keys: ["n"], pad: "Y" } as const;

/** What a cabinet tells the page on which its games are played. */
export interface PlayHost {
  /** Why games here enter no high scores, if they do not. */
  readonly unranked?: string;
  /** The player has given the game up. */
  quit(): void;
}

/** A maze game being played on one computer: pausing, rewinding, its result, and the next game. */
export class Play implements Page {
  /** The game now. After a result it is replaced by the next. */
  match: Match;
  /** Whether someone stands at the cabinet. */
  attended = true;
  readonly #venue: Venue;
  readonly #host: PlayHost;
  readonly #view: MazeView;
  #state: "running" | "paused" | "counting" | "rewinding" = "running";
  #countTicks = 0;
  #owedTicks = 0;
  #best: number;
  #result: Result | null = null;

  constructor(venue: Venue, match: Match, host: PlayHost) {
    this.match = match;
    this.#venue = venue;
    this.#host = host;
    this.#view = new MazeView(match.level);
    this.#best = scoreToBeat(this.#venue, this.match);
  }

  get field(): TextField | undefined {
    return this.#result?.field;
  }

  get stick(): string {
    return this.field ? "Pick letters" : steeringOf(this.match.lineup);
  }

  /** Whether the game waits for the player to carry on. */
  get paused(): boolean {
    return this.#state === "paused";
  }

  /** Stops the game. A result's ten seconds run on, and the game after it waits. */
  pause(): void {
    this.#state = "paused";
  }

  /** Carries on after a short 3-2-1. */
  resume(): void {
    if (this.#state !== "paused") return;
    this.#state = this.#result ? "running" : "counting";
    this.#countTicks = 3 * COUNT_TICKS;
  }

  /** Runs one tick, and says whether the picture changed. */
  tick(): boolean {
    if (this.#state === "rewinding") this.#rewind();
    else if (isOver(this.match.game)) return this.#showResult();
    else if (this.field) return false;
    else if (this.#state === "counting") this.#count();
    else if (this.#state === "running") this.#run();
    else return this.#dropResult();
    return true;
  }

  steer(push: Push): void {
    if (this.field) return this.#result?.steer(push);
    if (!steersGame(push, this.match.game) || isOver(this.match.game)) return;
    if (!push.repeat) this.resume();
    this.match.steer(push);
  }

  point({ phase }: Point): void {
    if (phase === "down") this.resume();
  }

  buttons(): readonly Button[] {
    const quit = (label: string, press: () => void): Button => ({ ...QUIT, label, press });
    if (this.#result) return [...this.#result.buttons(), ...this.field ? [] : this.#afterResult()];
    const steady = [...this.#rewindButton(), debugButton(this.#view)];
    if (this.#state !== "paused") return [...steady, quit("Quit…", () => this.pause())];
    const resume = { ...CONFIRM, label: "Carry on", press: () => this.resume() };
    return [resume, ...steady, quit("Quit game", () => this.#host.quit())];
  }

  speech(): string {
    const { game } = this.match;
    if (this.#result) return `${speechOf(game)} ${this.#result.speech()}`;
    if (this.#state === "rewinding") return "Rewinding.";
    return this.#state === "running" ? speechOf(game) : `Paused. ${standingOf(game)}`;
  }

  /** The game's `data-` attributes. While it stands still they include its tick. */
  facts(): Facts {
    const { game } = this.match;
    const still = this.#state !== "running" && !isOver(game);
    return still ? { ...factsOf(game), held: this.#state, tick: game.tick } : factsOf(game);
  }

  /** The sound that the game is holding. */
  drone(): Drone | null {
    return this.#state === "running" ? droneOf(this.match.level, this.match.game) : null;
  }

  paint(painter: Painter): void {
    const { game, maze, rewound } = this.match;
    if (isOver(game)) paintResult(painter, game);
    else {
      this.#view.hurried = this.#state === "rewinding";
      this.#view.paint(painter, game);
      paintHud(painter, game, maze.name.toUpperCase(), Math.max(this.#best, rewound ? 0 : scoreOf(game)));
      if (rewound) paintBadge(painter, this.#state === "rewinding" ? "<< REWIND" : "REWOUND", COLOUR.cyan);
    }
    if (this.#result) this.#result.paint(painter);
    else if (this.#state === "counting") paintBanner(painter, `${Math.ceil(this.#countTicks / COUNT_TICKS)}`);
    else if (this.#state === "paused") {
      paintBanner(painter, "PAUSED", this.attended ? [this.#venue.prompt(CONFIRM)] : []);
    }
  }

  /** The player has stepped back. */
  leave(): void {
    this.attended = false;
    this.#result?.close();
    this.pause();
  }

  #afterResult(): Button[] {
    return [...this.#rewindButton(), { ...QUIT, label: "Title screen", press: () => this.#host.quit() }];
  }

  #rewindButton(): Button[] {
    if (!this.match.rewindable) return [];
    const release = (): void => void (this.#state === "rewinding" && (this.#state = "running"));
    return [{
      keys: ["Backspace"],
      pad: "B",
      label: "Rewind",
      press: () => this.#state = "rewinding",
      release,
    }];
  }

  #rewind(): void {
    this.match.rewind(isOver(this.match.game) ? this.match.game.phaseAge + 1 : REWIND_SPEED);
    this.#result = null;
  }

  #count(): void {
    if (this.#countTicks % COUNT_TICKS === 0) this.#venue.sound("blip");
    if (--this.#countTicks === 0) this.#state = "running";
  }

  #run(): void {
    const { match } = this;
    const { gameSpeed } = this.#venue.preferences();
    this.#dropResult();
    this.#owedTicks += gameSpeed;
    if (this.#owedTicks < 1) return;
    this.#owedTicks--;
    match.slowed ||= gameSpeed < 1;
    match.advance();
    this.#view.notice(match.game);
    soundEvents(this.#venue, match.game);
    if (isOver(match.game)) {
      const finish = { maze: match.maze, game: match.game, replay: match.save().replay };
      this.#result = new Result(this.#venue, finish, this.#ranking());
    }
  }

  #showResult(): boolean {
    const { game, maze, lineup } = this.match;
    if (game.phaseAge + 1 < PHASE_TICKS.won) {
      this.match.advance();
      return false;
    }
    // Each game has a recording of its own, so the next is a new match that carries on the luck.
    this.match = Match.start(maze, lineup, game.random);
    this.#best = scoreToBeat(this.#venue, this.match);
    return true;
  }

  #dropResult(): boolean {
    const had = this.#result !== null;
    this.#result = null;
    return had;
  }

  #ranking(): Ranking {
    const unranked = this.#host.unranked ?? (this.match.rewound ? "REWOUND: NO HIGH SCORE" : null);
    return unranked === null ? { way: wayOf(this.match.lineup, this.match.slowed) } : { unranked };
  }
}
