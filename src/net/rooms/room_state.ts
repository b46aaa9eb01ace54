import type { Game, Level, NamedMaze, Replay } from "../../core/waka/mod.ts";
import type { ServerMessageOf } from "../protocol/messages.ts";
import type { Offsets } from "../../core/waka/online/smoothing.ts";

/** How a game ended, as the server confirmed it. */
export interface RoomResult {
  /** Tells it from the room's other results. */
  readonly id: string;
  readonly maze: NamedMaze;
  /** The state in which it ended. */
  readonly game: Game;
  /** The room's tick at which it ended. */
  readonly tick: number;
  readonly won: boolean;
  /** Waka's points, then Ms. Waka's. */
  readonly scores: readonly number[];
  /** The whole game, also for someone who came late. Null if it was too long to keep. */
  readonly replay: Replay | null;
}

/** All that a cabinet draws of a room that it has entered. */
export interface RoomState
  extends Pick<ServerMessageOf<"room">, "seat" | "seats" | "watchers" | "canSit" | "betweenGames"> {
  /** Whether this client's arrival made the room. */
  readonly made: boolean;
  /** False in the lobby. */
  readonly started: boolean;
  /** The room's maze. Its name is a stranger's text. */
  readonly maze: NamedMaze;
  /** The same object until the maze is changed. */
  readonly level: Level;
  /** The state to draw. It shows a death or a result only when that is certain. Ignore its `events`. */
  readonly game: Game;
  /** What to add to the positions in `game`. */
  readonly offsets: Offsets;
  /** The latest state that the server has confirmed. */
  readonly confirmed: Game;
  /** The result, while `game` shows it. One game gives one object, even across a reconnection. */
  readonly result: RoomResult | null;
  /** The result of the last game that this player took part in, even if it ended while they were cut off. */
  readonly lastPlayed: RoomResult | null;
  /** The round trip to the server. */
  readonly pingMs: number;
}

/** The result in a message. */
export function resultOf(
  { won, scores, seed, beganAt, ticks, keys, game }: ServerMessageOf<"result">,
  maze: NamedMaze,
): RoomResult {
  return {
    id: `${seed}/${beganAt + ticks}`,
    maze,
    game,
    tick: beganAt + ticks,
    won,
    scores,
    replay: keys && { ...maze, options: { seed, players: 2 }, ticks, keys },
  };
}
