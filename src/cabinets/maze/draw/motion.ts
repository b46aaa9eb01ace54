// Where the actors are between two ticks, for displays that show more than 60 frames a second, or not a multiple of it.
import { type Direction, stepX, stepY } from "../../../core/shared/mod.ts";
import {
  CELL_PX,
  type Game,
  gatheredParts,
  ghostSpeed,
  isCentred,
  type Level,
  PARTS_PER_PX,
  type Playback,
  type Position,
} from "../../../core/waka/mod.ts";

/** An actor that goes further than this has been through a tunnel, and must not be drawn crossing the maze. */
const LONGEST_MOVE_PX = 2 * CELL_PX;

interface Actor extends Position {
  readonly dir: Direction | null;
}

/** The states hold whole pixels, so a speed of 1.5 moves by 1 and 2 in turn. This is the part left out. */
function gatheredPx(speed: number, { timers }: Game): number {
  return timers ? gatheredParts(speed, timers.clock) / PARTS_PER_PX : 0;
}

/**
 * A state for drawing only, `share` of the way from `game` to `next`. Its tick and its actors' places have fractions.
 * Drawing towards the state to come, and not from the one before, adds no lag.
 */
export function between<State extends Game>(level: Level, game: State, next: Game, share: number): State {
  if (game.phase !== "playing") return game;
  const { rules } = level;
  const move = <T extends Actor>(from: T, to: Actor, speed: number): T => {
    const dx = to.x - from.x;
    const dy = to.y - from.y;
    const distance = Math.abs(dx) + Math.abs(dy);
    if (distance > LONGEST_MOVE_PX || to.dir === null || (distance === 0 && isCentred(from))) return from;
    const extra = (1 - share) * gatheredPx(speed, game) + share * gatheredPx(speed, next);
    return {
      ...from,
      x: from.x + share * dx + extra * stepX(to.dir),
      y: from.y + share * dy + extra * stepY(to.dir),
    };
  };
  return {
    ...game,
    tick: game.tick + share * (next.tick - game.tick),
    players: game.players.map((player, at) => move(player, next.players[at], rules?.speeds.player ?? 0)),
    ghosts: game.ghosts.map((ghost, at) =>
      move(
        ghost,
        next.ghosts[at],
        !rules ? 0 : ghost.present ? ghostSpeed(rules, game, at) : rules.speeds.eyes,
      )
    ),
  };
}

/** A recorded game as it is drawn at a tick that may have a fraction. */
export function recordedAt(playback: Playback, tick: number): Game {
  const game = playback.seek(tick);
  if (game.phase !== "playing") return game;
  return between(playback.levelOf(game), game, playback.seek(tick + 1), tick % 1);
}
