import { modeFrom } from "./clocks.ts";
import type { Draft, Game, Ghost, Timers, WakaPlayer } from "./game.ts";
import { toCentre } from "./grid.ts";
import type { Level } from "./level.ts";
import { nothingEaten } from "./pickups.ts";
import type { LevelRules } from "./rules.ts";

/** Who plays, and the seed. */
export interface GameOptions {
  /** Seeds the frightened ghosts: a whole number below 2³². The default is 0. */
  readonly seed?: number;
  /** 2 adds Ms. Waka. The default is 1. */
  readonly players?: 1 | 2;
  /** For Be the Ghost: the index of the ghost that the seat after the players' steers. */
  readonly ghost?: number;
}

function playerAtStart(level: Level, seat: number, score: number): WakaPlayer {
  const [column, row] = level.starts[seat];
  return { x: toCentre(column), y: toCentre(row), dir: seat === 0 ? "left" : "right", wanted: null, score };
}

function ghostsAtStart(level: Level): Ghost[] {
  return level.ghosts.map(({ kind, cell }) => (
    { kind, x: toCentre(cell[0]), y: toCentre(cell[1]), dir: null, present: true }
  ));
}

function timersAtStart(level: Level, { releaseTicks }: LevelRules): Timers {
  const ghosts = level.ghosts.map((_, index) => ({ waitsUntil: releaseTicks[index] ?? 0, returned: false }));
  return { clock: 0, freezeTicks: 0, ghosts };
}

/**
 * State 0 of a game.
 *
 * @throws {RangeError} If `options.ghost` names a ghost that the maze does not have.
 */
export function newGame(level: Level, options: GameOptions = {}): Game {
  const { seed = 0, players = 1, ghost } = options;
  if (ghost !== undefined && level.ghosts[ghost] === undefined) {
    throw new RangeError(`Be the Ghost needs ghost ${ghost}, but the maze has ${level.ghosts.length}.`);
  }
  return {
    tick: 0,
    phase: "ready",
    phaseAge: 0,
    lives: level.settings.lives,
    fruitLeft: level.fruitTotal,
    eaten: nothingEaten(level),
    players: Array.from({ length: players }, (_, seat) => playerAtStart(level, seat, 0)),
    ghosts: ghostsAtStart(level),
    haunt: ghost === undefined ? null : { chosen: ghost, ghost, wanted: null, score: 0 },
    modeIndex: modeFrom(level, 0),
    modeAge: 0,
    frightTicks: 0,
    invisibleTicks: 0,
    ghostRun: 0,
    random: seed >>> 0,
    events: [],
    ...level.rules && { timers: timersAtStart(level, level.rules) },
  };
}

/** The options that make a new game with the same seats, seeded with this game's generator state. */
export function optionsOf(game: Game): GameOptions {
  const options = { seed: game.random, players: game.players.length === 2 ? 2 : 1 } as const;
  return game.haunt ? { ...options, ghost: game.haunt.chosen } : options;
}

/** Sends everyone back to their starts after a catch. Fruit and scores stay as they are. */
export function resetActors(level: Level, draft: Draft): void {
  draft.players = draft.players.map((player, seat) => playerAtStart(level, seat, player.score));
  draft.ghosts = ghostsAtStart(level);
  if (draft.haunt) draft.haunt = { ...draft.haunt, ghost: draft.haunt.chosen, wanted: null };
  draft.modeIndex = modeFrom(level, 0);
  draft.modeAge = 0;
  draft.frightTicks = 0;
  draft.invisibleTicks = 0;
  draft.ghostRun = 0;
  if (level.rules) draft.timers = timersAtStart(level, level.rules);
}
