import type { Game, Ghost, WakaPlayer } from "../game.ts";

/** What the bot may know of a state: its own luck stands in for the game's, and nobody's keys show. */
export function beliefOf(game: Game, luck: number): Game {
  return {
    ...game,
    players: game.players.map((player) => ({ ...player, wanted: null })),
    haunt: game.haunt && { ...game.haunt, wanted: null },
    random: luck,
  };
}

/** Whether two actors stand on the same pixel and face the same way. */
export function samePose(a: WakaPlayer | Ghost, b: WakaPlayer | Ghost): boolean {
  return a.x === b.x && a.y === b.y && a.dir === b.dir;
}

/** Whether two states agree on the ghosts and their clocks. */
export function sameThreat(a: Game, b: Game): boolean {
  return a.frightTicks === b.frightTicks && a.modeIndex === b.modeIndex && a.modeAge === b.modeAge &&
    a.ghosts.length === b.ghosts.length &&
    a.ghosts.every((ghost, at) => ghost.present === b.ghosts[at].present && samePose(ghost, b.ghosts[at]));
}

/** A state as a bot sees it that has stopped caring about being caught. */
export function withoutGhosts(game: Game): Game {
  return { ...game, ghosts: [], haunt: null };
}
