// Each rule reads one state and its events. Nothing is counted on the side, so a restored game has all its progress.
import { DIRECTIONS, type TrophyId } from "../shared/mod.ts";
import type { Skill } from "./bot/skills.ts";
import { type Game, teamScore } from "./game.ts";
import { exitBit } from "./grid.ts";
import { indexAt, indexBeside, type Level } from "./level.ts";
import { BUILT_IN_MAZES } from "./mazes/built_in.ts";

const FAIR = { leastFruit: 100, leastGhosts: 2, mostLives: 5, longestFrightSeconds: 10 };

/** Who plays a seat: a bot of some skill, the player whose trophies these are, or someone elsewhere. */
export type SeatHolder = Skill | "player" | "other";

/** Whether a maze is enough of a challenge to earn trophies in. Ghosts that are walled off do not count. */
export function isFairMaze(level: Level): boolean {
  const { width, settings, starts: [start] } = level;
  const reached = new Set([start[1] * width + start[0]]);
  for (const index of reached) {
    for (const dir of DIRECTIONS) {
      if (level.exits[index] & exitBit(dir)) reached.add(indexBeside(level, index, dir));
    }
  }
  const hunters = level.ghosts.filter(({ cell }) => reached.has(cell[1] * width + cell[0]));
  return level.fruitTotal >= FAIR.leastFruit && hunters.length >= FAIR.leastGhosts &&
    settings.lives <= FAIR.mostLives &&
    Math.max(settings.frightenedLength, settings.sodaLength) <= FAIR.longestFrightSeconds;
}

function builtInOf(level: Level) {
  return BUILT_IN_MAZES.find(({ source }) => source.rows.join() === level.rows.join());
}

/** The trophies for the ghosts that the player ate in this tick. */
export function ghostEatingTrophies(game: Game, seats: readonly SeatHolder[]): TrophyId[] {
  if (!game.events.some((event) => event.type === "ateGhost" && seats[event.seat] === "player")) return [];
  // The run counts a partner's ghosts too.
  const unaided = game.players.every((_, seat) => seats[seat] === "player");
  return unaided && game.ghostRun >= 4 && game.invisibleTicks > 0
    ? ["eat-ghost", "four-on-a-can"]
    : ["eat-ghost"];
}

function catchTrophies(level: Level, game: Game, [waka]: readonly SeatHolder[]): TrophyId[] {
  const { haunt, ghosts, players, lives } = game;
  if (!haunt || indexAt(level, ghosts[haunt.ghost]) !== indexAt(level, players[0])) return [];
  return waka === "hard" && lives === 0 ? ["ghost-catch", "ghost-hard-win"] : ["ghost-catch"];
}

/** The trophies for a cleared maze. With a bot or a remote partner, the player must have scored a third of the points. */
export function clearTrophies(level: Level, game: Game, seats: readonly SeatHolder[]): TrophyId[] {
  const own = game.players.filter((_, seat) => seats[seat] === "player");
  const ownScore = own.reduce((sum, { score }) => sum + score, 0);
  if (game.phase !== "won" || game.haunt || 3 * ownScore < teamScore(game) || !isFairMaze(level)) return [];
  const earned: TrophyId[] = ["clear-maze"];
  if (game.players.length > 1) earned.push("clear-together");
  if (own.length < game.players.length) return earned;
  if (game.lives === level.settings.lives) earned.push("no-life-lost");
  if (builtInOf(level)?.name === "Furnace" && level.settings.speed === 2) earned.push("clear-furnace");
  return earned;
}

/** The trophies that the tick which made this state has earned. `drawn` says that the maze comes from the editor. */
export function mazeTrophies(
  level: Level,
  game: Game,
  seats: readonly SeatHolder[],
  drawn = false,
): TrophyId[] {
  const earned = ghostEatingTrophies(game, seats);
  for (const event of game.events) {
    if (event.type === "caught") earned.push(...catchTrophies(level, game, seats));
    else if (event.type === "phase") earned.push(...clearTrophies(level, game, seats));
  }
  if (drawn && earned.includes("clear-maze") && !builtInOf(level)) earned.push("clear-own-maze");
  return earned.length > 0 && isFairMaze(level) ? earned : [];
}
