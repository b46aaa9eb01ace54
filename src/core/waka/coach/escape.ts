import { type Direction, DIRECTIONS, stepX, stepY, TICKS_PER_SECOND } from "../../shared/mod.ts";
import { Lookahead, movesOf, type Search, type SearchPath } from "../bot/lookahead.ts";
import { isSafe, longestEscape } from "../bot/search.ts";
import type { Game, Input, WakaPlayer } from "../game.ts";
import { CELL_PX } from "../grid.ts";
import type { Level } from "../level.ts";
import { stepRound } from "../step.ts";

/** How far before a catch an escape may begin. */
export const LOOK_BACK_TICKS = 5 * TICKS_PER_SECOND;
/** How long after the catch an escape must still be alive, unless it has cleared the maze. */
export const SURVIVAL_TICKS = 3 * TICKS_PER_SECOND;

/** The most moves tried from one moment. A trapped player runs out of moves long before. */
const TRIES = 600;
/** The memory for the states that the exhaustive search has seen: about 30,000 with four ghosts. */
const MOST_CHARACTERS = 16_000_000;
/** A way is chosen this near to a cell's centre, so that a player who moves three pixels a tick cannot skip it. */
const CHOICE_PX = 2;
/** Ends the move of a player who stands at a wall. */
const LONGEST_MOVE_TICKS = 2 * CELL_PX;

/** A catch, with the play that led up to it. */
export interface Catch {
  readonly level: Level;
  /** Who was caught. */
  readonly seat: number;
  /** The states of play from up to `LOOK_BACK_TICKS` before, and last the catch itself. */
  readonly states: readonly Game[];
  /** Every seat's keys in the tick that follows each state but the last. */
  readonly inputs: readonly (readonly Input[])[];
}

/** A way to avoid a catch. */
export interface Escape {
  /** How many ticks before the catch it parts from what happened. */
  readonly ticksBefore: number;
  /** Every seat's keys in each tick from then on. */
  readonly inputs: readonly (readonly Input[])[];
  /** The state in which it begins, and the one after each of `inputs`. */
  readonly states: readonly Game[];
}

/** What the coach makes of a catch. */
export interface Verdict {
  /** The last escape, or null if there is none. */
  readonly escape: Escape | null;
  /** False if there were too many possibilities to try, so that an escape, or a later one, may have been missed. */
  readonly proven: boolean;
}

/** The keys of the tick after `game`, had the caught seat pressed `key`. The others press what they did, and then nothing. */
export function inputsInstead({ seat, states, inputs }: Catch, game: Game, key: Input): Input[] {
  const recorded = inputs.at(game.tick - states[0].tick);
  return inputs[0].map((_, other) => other === seat ? key : recorded?.[other] ?? null);
}

/** Whether a player is on a cell's centre, or about to be. */
function mustChoose({ x, y, dir }: WakaPlayer): boolean {
  return ((stepX(dir) * (CELL_PX / 2 - x) + stepY(dir) * (CELL_PX / 2 - y)) & (CELL_PX - 1)) <= CHOICE_PX;
}

/** The bot's moves, played tick by tick among the other seats' recorded keys. A path's depth is in ticks. */
class RecordedLookahead extends Lookahead {
  /** The tick that an escape must reach. */
  readonly lastTick: number;

  constructor(private readonly caught: Catch) {
    super(caught.level, caught.seat);
    this.lastTick = caught.states.at(-1)!.tick + SURVIVAL_TICKS;
  }

  /** The state one tick later. */
  next(game: Game, key: Input): Game {
    return stepRound(this.level, game, inputsInstead(this.caught, game, key));
  }

  /** A path with one more tick, for each way that the player can face and not be caught. Straight on is last. */
  ticksFrom(path: SearchPath): SearchPath[] {
    const { dir } = this.self(path.game);
    return [...DIRECTIONS.filter((key) => key !== dir), dir]
      .map((key) => ({ game: this.next(path.game, key), key, before: path, depth: path.depth + 1 }))
      .filter(({ game, key }) => game.phase !== "caught" && this.self(game).dir === key);
  }

  /** All of a state that bears on what can follow. The player's remembered key does not, as any tick can replace it. */
  textOf(game: Game): string {
    const players = game.players.map((player) =>
      player === this.self(game) ? { ...player, wanted: null } : player
    );
    return JSON.stringify({ ...game, players, events: [] });
  }

  override extend(path: SearchPath, key: Direction): SearchPath | null {
    const from = path.game;
    const chosenCell = mustChoose(this.self(from)) ? this.cell(from) : null;
    const lastTick = Math.min(from.tick + LONGEST_MOVE_TICKS, this.lastTick);
    let game = this.next(from, key);
    while (game.phase === "playing" && game.tick < lastTick) {
      if (mustChoose(this.self(game)) && this.cell(game) !== chosenCell) break;
      game = this.next(game, null);
    }
    if (game.phase === "caught") return null;
    return { game, key, before: path, depth: path.depth + game.tick - from.tick };
  }
}

/** A path as keys and states, tick by tick. */
function escapeAlong(lookahead: RecordedLookahead, caught: Catch, path: SearchPath): Escape {
  const moves = movesOf(path);
  const keys = new Map(moves.map(({ before, key }) => [before!.game.tick, key]));
  const start = moves[0].before!.game;
  const states = [start];
  const inputs = [];
  for (let game = start; game.tick < path.game.tick; states.push(game)) {
    const key = keys.get(game.tick) ?? null;
    inputs.push(inputsInstead(caught, game, key));
    game = lookahead.next(game, key);
  }
  return { ticksBefore: caught.states.at(-1)!.tick - start.tick, inputs, states };
}

/** The latest escape that the bot's search finds. After its first key it turns only at the centres of cells. */
function* botEscape(lookahead: RecordedLookahead, { states }: Catch): Search<SearchPath | null> {
  for (let at = states.length - 2; at >= 0; at--) {
    const start = lookahead.start(states[at]);
    const goal = { depth: lookahead.lastTick - start.game.tick, tries: TRIES, hints: [] };
    for (const { key } of lookahead.ticksFrom(start)) {
      yield;
      // What happened was tried from the tick after.
      if (key === lookahead.self(states[at + 1]).dir) continue;
      const first = lookahead.extend(start, key);
      const path = first && (yield* longestEscape(lookahead, first, goal));
      if (path && isSafe(path, goal.depth)) return path;
    }
  }
  return null;
}

/** The latest escape from one of `starts`, by trying every key in every tick. It gives up when its memory is full. */
function* exactEscape(
  lookahead: RecordedLookahead,
  starts: readonly Game[],
): Search<SearchPath | null | "gaveUp"> {
  const open = starts.map((game) => lookahead.start(game));
  const seen = new Set<string>();
  let characters = 0;
  for (let path = open.pop(); path; path = open.pop()) {
    yield;
    if (path.game.phase === "won" || path.game.tick === lookahead.lastTick) return path;
    const text = lookahead.textOf(path.game);
    if (seen.has(text)) continue;
    seen.add(text);
    characters += text.length;
    if (characters > MOST_CHARACTERS) return "gaveUp";
    open.push(...lookahead.ticksFrom(path));
  }
  return null;
}

/**
 * Finds the last moment at which a catch could have been avoided. The bot's search gives a route that a
 * person can follow, and an exhaustive search of the moments after it proves it the last, or finds a later.
 */
export function* judgeCatch(caught: Catch): Search<Verdict> {
  const lookahead = new RecordedLookahead(caught);
  const found = yield* botEscape(lookahead, caught);
  const foundTick = found ? found.game.tick - found.depth : -1;
  const later = yield* exactEscape(
    lookahead,
    caught.states.slice(0, -1).filter(({ tick }) => tick > foundTick),
  );
  const path = later === "gaveUp" ? found : later ?? found;
  return { escape: path && escapeAlong(lookahead, caught, path), proven: later !== "gaveUp" };
}
