import { createHash } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import { clockOf, type Direction } from "../../core/shared/mod.ts";
import {
  type AnyReplay,
  decodeAnyReplayFile,
  encodeReplayFile,
  type Game,
  type Input,
  inputLogOf,
  isOver,
  isRunReplay,
  type LevelSource,
  MAX_REPLAY_TICKS,
  type NamedMaze,
  playbackOf,
  type RunOptions,
  seatsOf,
  sharedMaze,
  teamScore,
} from "../../core/waka/mod.ts";
import type { ApiRefusal } from "../../net/mod.ts";
import { Refusal } from "./refusal.ts";

/** The game that a replay must be of. A Classic game must be one player's clear. */
export type ExpectedGame =
  | { readonly game: "marathon"; readonly run: RunOptions }
  | { readonly game: "classic"; readonly maze?: NamedMaze; readonly seed?: number };

/** A replay to check. */
export interface Claim {
  /** The text of a replay file. */
  readonly replay: string;
  readonly expected: ExpectedGame;
  /** The real time that the player has had, in ticks. */
  readonly elapsedTicks?: number;
}

/** What playing a replay showed. */
export interface Proof {
  readonly score: number;
  readonly ticks: number;
  readonly stage: number | null;
  /** The maze of a Classic game. */
  readonly maze: NamedMaze | null;
  /** The file to keep: it ends at the result, and holds no field or name that was not checked. */
  readonly replay: string;
  /** A hash that a copy shares. It is null if none can exist, or if two people might well play so short a game alike. */
  readonly play: string | null;
}

/** A step costs about as much as its ghosts and this many more. */
const STEP_COST = 4;
/** The cap on work for one replay: three hours with six ghosts. */
const MAX_COST = MAX_REPLAY_TICKS * (6 + STEP_COST);
/** About a millisecond of work, after which the thread gets a turn. */
const SLICE_COST = 8000;
const DISTINCT_MOVES = 30;

/** Whether two mazes have the same cells and settings. */
export function isSameMaze(one: LevelSource, other: LevelSource): boolean {
  const textOf = (source: LevelSource) => JSON.stringify(sharedMaze({ name: "", source }));
  return textOf(one) === textOf(other);
}

function seedOf(replay: AnyReplay): number | undefined {
  return isRunReplay(replay) ? replay.run.seed : replay.options.seed;
}

function checkGame(replay: AnyReplay, expected: ExpectedGame): void {
  const wrong = (what: string) => new Refusal("wrongGame", `This replay is not of ${what}.`);
  if (expected.game === "marathon") {
    const { date } = expected.run;
    if (!isRunReplay(replay) || replay.run.date !== date) {
      throw wrong(date ? `the daily run of ${date}` : "an endless Marathon run");
    }
  } else {
    if (isRunReplay(replay) || seatsOf(replay.options) > 1) throw wrong("a Classic game for one player");
    if (expected.maze && !isSameMaze(replay.source, expected.maze.source)) {
      throw wrong(`the maze ${expected.maze.name}, with its own settings`);
    }
  }
  const seed = expected.game === "marathon" ? expected.run.seed : expected.seed;
  if (seed !== undefined && seedOf(replay) !== seed) {
    throw new Refusal("wrongSeed", "This replay was not played with the seed that its run was given.");
  }
}

/** One of the moves by which a copy is known. `at` is a tick or a place. */
interface Move {
  readonly dir: Direction;
  readonly at: readonly number[];
}

function moveOf(replay: AnyReplay, before: Game, key: Input, after: Game): Move | null {
  // People who have learnt one route through a maze make the same turns, so a copy must have the same timing.
  if (!isRunReplay(replay)) return key && { dir: key, at: [after.tick] };
  // An endless run has a seed of its own, and so cannot be copied.
  if (replay.run.date === undefined || after.phase !== "playing") return null;
  // A daily run is known by where it turns, which neither idle keys nor a longer wait at a choice can hide.
  const { x, y, dir } = after.players[0];
  return dir === before.players[0].dir ? null : { dir, at: [x, y] };
}

/** Plays to the first result or the last tick. Gives that state, and the moves by which a copy is known. */
async function playOut(replay: AnyReplay, elapsedTicks: number): Promise<{ end: Game; moves: Move[] }> {
  const playback = playbackOf(replay);
  const moves: Move[] = [];
  let game = playback.simulation.start;
  for (let cost = 0, sliceEnd = SLICE_COST; game.tick < replay.ticks && !isOver(game);) {
    if (game.tick + 1 > elapsedTicks) {
      const elapsed = clockOf(Math.max(0, elapsedTicks));
      throw new Refusal(
        "hurried",
        `This game lasts longer than the ${elapsed} since its run was handed out.`,
      );
    }
    cost += game.ghosts.length + STEP_COST;
    if (cost > MAX_COST) {
      throw new Refusal(
        "tooLong",
        `With this many ghosts, the server checks at most ${clockOf(game.tick)} of play.`,
      );
    }
    const inputs = playback.inputsAt(game.tick + 1);
    const next = playback.simulation.step(game, inputs);
    const move = moveOf(replay, game, inputs[0], next);
    // A key that is held or pressed again is one move.
    if (move && move.dir !== moves.at(-1)?.dir) moves.push(move);
    game = next;
    if (cost >= sliceEnd) {
      sliceEnd += SLICE_COST;
      await nextTurn();
    }
  }
  return { end: game, moves };
}

async function proofOf({ replay: text, expected, elapsedTicks = Infinity }: Claim): Promise<Proof> {
  const decoded = decodeAnyReplayFile(text);
  if (!decoded.ok) throw new Refusal("altered", decoded.error);
  const replay = decoded.value;
  checkGame(replay, expected);
  const { end, moves } = await playOut(replay, elapsedTicks);
  if (expected.game === "classic" && end.phase !== "won") {
    throw new Refusal("notCleared", "The keys in this replay do not clear the maze.");
  }
  const log = inputLogOf(replay);
  log.resize(end.tick);
  const name = expected.game === "classic" && expected.maze ? expected.maze.name : replay.name;
  return {
    score: teamScore(end),
    ticks: end.tick,
    stage: end.run?.stage ?? null,
    maze: isRunReplay(replay) ? null : { name, source: replay.source },
    replay: encodeReplayFile({ ...replay, name, ticks: end.tick, keys: log.toTracks() }),
    play: moves.length < DISTINCT_MOVES
      ? null
      : createHash("sha256").update(JSON.stringify(moves)).digest("base64url"),
  };
}

/** Plays a replay's keys through the core. A refusal comes back as data, so that it can cross threads. */
export async function prove(claim: Claim): Promise<Proof | ApiRefusal> {
  try {
    return await proofOf(claim);
  } catch (error) {
    if (error instanceof Refusal) return { error: error.code, message: error.message };
    throw error;
  }
}
