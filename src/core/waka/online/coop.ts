import * as v from "valibot";
import {
  CountSchema as Count,
  type Direction,
  type GameConfig,
  type GameTypes,
  type OnlineRules,
  type Press,
} from "../../shared/mod.ts";
import { WakaBot } from "../bot/bot.ts";
import { type NamedMaze, NamedMazeSchema, sharedMaze } from "../files/link.ts";
import { type Game, isOver, PHASE_TICKS } from "../game.ts";
import { buildLevel, indexAt, type Level } from "../level.ts";
import { InputLog, MAX_REPLAY_TICKS, type Replay } from "../replay/replay.ts";
import { newGame } from "../start.ts";
import { step } from "../step.ts";
import { DirectionSchema, gameEntries } from "./schemas.ts";
import { type MazeFrame, MazeSmoother } from "./smoothing.ts";
import { sideTurns } from "./turns.ts";

/** The types of Waka and Ms. Waka online. */
export interface Coop extends GameTypes {
  readonly setup: NamedMaze;
  readonly state: Game;
  readonly input: Direction;
  /** `scores` has one entry a seat. `keys` are the replay's tracks, or null if the game was too long to keep. */
  readonly outcome: { won: boolean; scores: number[]; seed: number; keys: string[] | null };
  readonly frame: MazeFrame;
}

const PLAYERS = 2;
/** A tick's cost grows with the ghosts, so a room counts once more for each further so many. */
const GHOSTS_PER_ROOM = 16;

/** A two-player game, as a snapshot carries it. */
const GameSchema: v.GenericSchema<Game> = v.object(gameEntries(PLAYERS));

/** Whether a game is in its first READY, so that nothing has happened in it yet. */
export function isOpening(level: Level, game: Game): boolean {
  return game.phase === "ready" && game.lives === level.settings.lives;
}

/** Presses, which are in order, as the tracks of a replay. */
function tracksOf(presses: readonly Press<Direction>[], ticks: number): string[] {
  const log = new InputLog(PLAYERS);
  for (const [tick, seat, key] of presses) {
    const inputs = log.ticks === tick ? log.inputsAt(tick) : [];
    inputs[seat] = key;
    log.resize(tick - 1);
    log.append(inputs);
  }
  log.resize(ticks);
  return log.toTracks();
}

function coopRules({ source }: NamedMaze): OnlineRules<Coop> {
  const level = buildLevel(source);
  return {
    weight: Math.max(1, Math.ceil(level.ghosts.length / GHOSTS_PER_ROOM)),
    start: (seed) => newGame(level, { seed, players: PLAYERS }),
    step: (game, inputs) => step(level, game, inputs),
    stage(game) {
      if (game.phase === "playing") return "playing";
      return isOver(game) ? "over" : isOpening(level, game) ? "opening" : "waiting";
    },
    accepts: ({ phase, players }, seat, dir) =>
      (phase === "ready" || phase === "playing") && players[seat].wanted !== dir,
    choices: (game, seat) => sideTurns(level, game.players[seat], level.settings.speed),
    outcome(first, last, presses) {
      const ticks = last.tick - first.tick;
      const keys = presses && ticks <= MAX_REPLAY_TICKS ? tracksOf(presses, ticks) : null;
      return {
        won: last.phase === "won",
        scores: last.players.map(({ score }) => score),
        seed: first.random,
        keys,
      };
    },
    // A fruit is known by its cell, whoever turns out to have eaten it. Only a lost life brings a ghost or a
    // phase back, so the lives left tell one from the next.
    eventId(game, event) {
      if (event.type === "ate") return `cell ${indexAt(level, game.players[event.seat])}`;
      if (event.type === "ateGhost") return `ghost ${event.ghost} ${game.lives}`;
      return `${event.type} ${game.phase} ${game.lives}`;
    },
    bot: (seat, seed) => new WakaBot(level, { skill: "normal", seed, seat }),
    smoother: (first) => new MazeSmoother(level, first),
  };
}

/** Waka, in seat 0, and Ms. Waka clear one maze together. */
export const COOP: GameConfig<Coop> = {
  id: "coop",
  seats: PLAYERS,
  minPlayers: PLAYERS,
  resultTicks: PHASE_TICKS.won,
  schemas: {
    setup: NamedMazeSchema,
    state: GameSchema,
    input: DirectionSchema,
    outcome: {
      won: v.boolean(),
      scores: v.array(Count),
      seed: Count,
      keys: v.nullable(v.array(v.string())),
    },
  },
  trim: sharedMaze,
  rules: coopRules,
};

/** The replay of a finished game, or null if it was too long to keep. */
export function coopReplay(result: Coop["outcome"] & { maze: NamedMaze; ticks: number }): Replay | null {
  const { maze, seed, ticks, keys } = result;
  return keys && { ...maze, options: { seed, players: PLAYERS }, ticks, keys };
}
