import { encodeReplayFile, type NamedMaze, type Replay } from "../../../src/core/waka/mod.ts";
import type { ApiOptions } from "../../../src/server/api/mod.ts";
import type { Database } from "../../../src/server/database/mod.ts";
import { type Answer, type ApiPlayer, type ApiServer, classicGame, startApi } from "./support.ts";

/** As `startApi`, with the real catalogue of mazes. */
export function startSharing(database?: Database, options: ApiOptions = {}): Promise<ApiServer> {
  return startApi(database, { findMaze: undefined, ...options });
}

/** Posts a body with the player's token in it. */
export function post(player: ApiPlayer, path: string, body: object): Promise<Answer> {
  return player.send("POST", path, { token: player.token, ...body });
}

/** A clear of a corridor. */
export function clearOf(maze: NamedMaze, seed = 0): Replay {
  return classicGame(maze, seed, () => "right");
}

/** Publishes a corridor. */
export function publish(player: ApiPlayer, maze: NamedMaze): Promise<Answer> {
  return post(player, "mazes", { initials: player.initials, replay: encodeReplayFile(clearOf(maze)) });
}

/** Clears a corridor for its board, which takes a minute. */
export async function race(
  server: ApiServer,
  player: ApiPlayer,
  board: string,
  maze: NamedMaze,
): Promise<Answer> {
  const ticket = await player.ticket(board);
  server.clock.now += 60_000;
  return player.submit(ticket, clearOf(maze, ticket.seed));
}
