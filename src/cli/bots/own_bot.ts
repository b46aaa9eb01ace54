import {
  type AnyReplay,
  buildLevel,
  HeadlessGame,
  inputLogOf,
  type Level,
  MAX_REPLAY_TICKS,
  type NamedMaze,
  type Outcome,
  type Replay,
  tickLimitOf,
} from "../../core/waka/mod.ts";

/** A game that a user's bot has played. */
export interface BotGame<Recorded extends AnyReplay = Replay> {
  /** The game, up to any fault. */
  readonly replay: Recorded;
  /** What the bot did wrong and at which tick, or null if it played to the end. */
  readonly fault: string | null;
}

/** A user's bot, which runs apart from the command: a module or a program. */
export interface OwnBot {
  /** The path or the command, as the user wrote it. */
  readonly name: string;
  /** Plays a Classic game. */
  playGame(maze: NamedMaze, seed: number): Promise<BotGame>;
  /** Stops it, and any game that it is playing. */
  close(): void;
}

/** When a user's bot is given up on. It is known only by its replay, so that must hold the whole game. */
export function ownTickLimit(level: Level): number {
  return Math.min(tickLimitOf(level), MAX_REPLAY_TICKS);
}

/** A bot's game that ended as its replay does. */
export function botGameOf<Recorded extends AnyReplay>(
  replay: Recorded,
  fault: string | null,
): BotGame<Recorded> {
  return { replay, fault: fault && `Tick ${replay.ticks}: ${fault}` };
}

/** How a game went, found by playing its keys again. */
export function outcomeOf({ replay }: BotGame): Outcome {
  const level = buildLevel(replay.source);
  const keys = inputLogOf(replay);
  const options = { seed: replay.options.seed, tickLimit: ownTickLimit(level) };
  const game = new HeadlessGame(level, { press: ({ tick }) => keys.inputsAt(tick + 1)[0] }, options);
  game.advance(replay.ticks);
  return game.outcome;
}
