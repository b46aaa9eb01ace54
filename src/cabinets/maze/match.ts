import { type Direction, TICKS_PER_SECOND, type TrophyId } from "../../core/shared/mod.ts";
import {
  type AnyReplay,
  buildLevel,
  type Game,
  type Input,
  isOver,
  type Level,
  mazeTrophies,
  type NamedMaze,
  Recording,
  type Replay,
  stepRound,
  WakaBot,
} from "../../core/waka/mod.ts";
import type { StickInput } from "../../engine/scenes/mod.ts";
import { type Driver, driversOf, gameOptionsOf, type Lineup } from "./lineup.ts";

const REWIND_TICKS = 30 * TICKS_PER_SECOND;
const MOST_WAITING_KEYS = 2;

/** A high score whose initials are not finished. */
export interface UnfinishedInitials {
  readonly scoreId: string;
  /** Its place in its table, from 1. */
  readonly place: number;
  readonly initials: string;
}

/** A recorded game of any kind as plain data, from which it can go on. */
export interface SavedGame {
  readonly replay: AnyReplay;
  readonly rewound: boolean;
  readonly slowed: boolean;
  /** Present if the game is over, and waits only for its initials. */
  readonly entry?: UnfinishedInitials;
}

/** A `MazeMatch` as plain data. */
export interface SavedMatch extends SavedGame {
  readonly replay: Replay;
  readonly lineup: Lineup;
}

/** Keys that wait for their tick, so that two taps within one frame both count. */
export class KeyQueue {
  #keys: Direction[] = [];

  /** Adds a key. Only the latest few are kept, so that none lags. */
  push(dir: Direction): void {
    this.#keys = [...this.#keys, dir].slice(-MOST_WAITING_KEYS);
  }

  /** The key for this tick. */
  press(): Input {
    return this.#keys.shift() ?? null;
  }

  /** The key that the next tick will get. */
  peek(): Input {
    return this.#keys[0] ?? null;
  }
}

/** A bot's keys. It chooses once for each state, so that its key can be seen before the tick that plays it. */
class BotKeys {
  #chosen: { readonly game: Game; readonly key: Input } | null = null;

  constructor(private readonly bot: WakaBot) {}

  press(game: Game): Input {
    return this.peek(game);
  }

  peek(game: Game): Input {
    if (this.#chosen?.game !== game) this.#chosen = { game, key: this.bot.press(game) };
    return this.#chosen.key;
  }
}

/** Whether a push counts in a game. A held stick does in READY, as the game has just forgotten its key. */
export function steersGame({ repeat }: StickInput, game: Game): boolean {
  return !repeat || game.phase === "ready";
}

/** One recorded game of any kind on one computer, which can run backwards. */
export abstract class Match<Saved extends SavedGame, State extends Game = Game> {
  /** The current state. */
  game: State;
  /** Whether it was ever run backwards. */
  rewound: boolean;
  /** Whether any of it was played below full speed. */
  slowed: boolean;
  #furthestTick: number;

  constructor(
    { replay, rewound, slowed }: SavedGame,
    private readonly states: Pick<Recording, "ticks" | "inputsAt" | "prepare" | "seek" | "truncate">,
  ) {
    this.game = this.stateAt(replay.ticks);
    this.rewound = rewound;
    this.slowed = slowed;
    this.#furthestTick = replay.ticks;
  }

  /** Whether it has its result. */
  get over(): boolean {
    return isOver(this.game);
  }

  /** Whether it can run backwards: it has not outlasted its recording. */
  get rewindable(): boolean {
    return this.states.ticks === this.game.tick;
  }

  /** The keys that have been played. */
  get keys(): Pick<Recording, "ticks" | "inputsAt"> {
    return this.states;
  }

  /** Gives a key to the seat that this stick drives. */
  abstract steer(push: StickInput): void;

  /** The match so far. */
  abstract save(): Saved;

  /** The state that the next tick will make if no other key comes first. It is for drawing, while play goes on. */
  abstract preview(): State;

  /** Plays one tick. */
  advance(): void {
    this.game = this.step();
    // Otherwise the first rewind would have to play the whole game again.
    this.states.prepare(this.game.tick);
    this.#furthestTick = Math.max(this.#furthestTick, this.game.tick);
  }

  /** Goes back some ticks, but never more than 30 seconds behind the furthest that it has been. */
  rewind(ticks: number): void {
    const tick = this.#tickBefore(ticks);
    if (tick === this.game.tick) return;
    this.game = this.stateAt(tick);
    this.states.truncate(tick);
    this.rewound = true;
  }

  /** The state that `rewind` would go back to. */
  earlier(ticks: number): State {
    return this.stateAt(this.#tickBefore(ticks));
  }

  #tickBefore(ticks: number): number {
    return Math.max(0, this.game.tick - ticks, this.#furthestTick - REWIND_TICKS);
  }

  /** An earlier state. The recording makes it with the step that made it the first time. */
  protected stateAt(tick: number): State {
    return this.states.seek(tick) as State;
  }

  /** Records the keys of the next tick, and gives the state that they make. */
  protected abstract step(): State;
}

/** A game in one maze, with its people and its bots. */
export class MazeMatch extends Match<SavedMatch> {
  readonly maze: NamedMaze;
  readonly level: Level;
  readonly lineup: Lineup;
  readonly seed: number;
  readonly #recording: Recording;
  readonly #drivers: readonly Driver[];
  readonly #seats: readonly (KeyQueue | BotKeys)[];

  /** Goes on from saved data. A long game needs its `recording` prepared, or this takes seconds. */
  constructor(saved: SavedMatch, recording = Recording.resume(saved.replay)) {
    super(saved, recording);
    const { replay, lineup } = saved;
    this.maze = { name: replay.name, source: replay.source };
    this.level = buildLevel(replay.source);
    this.lineup = lineup;
    this.seed = replay.options.seed ?? 0;
    this.#recording = recording;
    this.#drivers = driversOf(lineup);
    this.#seats = this.#drivers.map((skill, seat) =>
      typeof skill === "number" || skill === "either"
        ? new KeyQueue()
        : new BotKeys(new WakaBot(this.level, { skill, seat, seed: replay.options.seed }))
    );
  }

  /** A match at its first tick. */
  static start(maze: NamedMaze, lineup: Lineup, seed: number): MazeMatch {
    const replay = new Recording(maze, gameOptionsOf(lineup, seed)).toReplay();
    return new MazeMatch({ replay, lineup, rewound: false, slowed: false });
  }

  /** Only a game that one person plays can run backwards. */
  override get rewindable(): boolean {
    return this.#drivers.includes("either") && super.rewindable;
  }

  steer({ stick, dir }: StickInput): void {
    const seat = this.#seats[this.#drivers.findIndex((driver) => driver === stick || driver === "either")];
    if (seat instanceof KeyQueue) seat.push(dir);
  }

  /** The trophies that the last tick has earned: none, once it has been rewound. */
  trophies(drawn = false): TrophyId[] {
    if (this.rewound || this.game.events.length === 0) return [];
    const seats = this.#drivers.map((driver) =>
      typeof driver === "number" || driver === "either" ? "player" : driver
    );
    return mazeTrophies(this.level, this.game, seats, drawn);
  }

  save(): SavedMatch {
    const { lineup, rewound, slowed } = this;
    return { replay: this.#recording.toReplay(), lineup, rewound, slowed };
  }

  preview(): Game {
    return stepRound(this.level, this.game, this.#seats.map((seat) => seat.peek(this.game)));
  }

  protected step(): Game {
    const inputs = this.#seats.map((seat) => seat.press(this.game));
    this.#recording.record(this.game.tick + 1, inputs);
    return stepRound(this.level, this.game, inputs);
  }
}
