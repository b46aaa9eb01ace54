// All that the maze games know of the server. The code behind it is in server/, which the page loads on demand.
import type { AnyReplay, Game, NamedMaze, Replay } from "../../core/waka/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import type { Painter } from "../../engine/draw/mod.ts";
import type { Button, Scene, SceneStack } from "../../engine/scenes/mod.ts";
import type { BoardPlayer } from "../../net/mod.ts";
import type { Board } from "./draw/board.ts";
import type { MazeList } from "./maze_library.ts";

/** The button that publishes a game or a maze, without its action. */
export const PUBLISH = { keys: ["u"], pad: "LT", label: "Publish…" } as const;

/** What a game is played for: the fastest Classic clear of a maze, or a score in Marathon or the daily run. */
export type Contest = NamedMaze | "marathon" | "daily";

/** One game of a contest. Its seed finds its ticket again, also after a reload. */
export interface Attempt {
  readonly contest: Contest;
  readonly seed: number;
  readonly rewound: boolean;
  readonly slowed: boolean;
  /** Whether it was given a rival's seed, so as to have the same mazes. */
  readonly rivalsSeed?: boolean;
}

/** An attempt that has ended. */
export interface FinishedAttempt extends Attempt {
  readonly replay: AnyReplay;
  /** Its last state. */
  readonly game: Game;
  /** Whether it ended before, and a reload has brought its result back. */
  readonly restored: boolean;
}

/** What becomes of a finished game on the server. */
export interface ServerResult {
  /** How it stands, in one line: its rank, or why it has none. */
  line(): string;
  /** The player has finished with their initials, which may be none. */
  sign(initials: string): void;
  /** What the player can do about it. */
  buttons(): Button[];
}

/** Someone's recorded game, to race against. */
export interface Rival {
  /** Whom the player races, in a few letters. */
  readonly label: string;
  /** Paints the rival as they stood at this point of their own game. */
  paint(painter: Painter, board: Board, game: Game): void;
}

/** A recorded game, and the rival who plays it again. */
export interface Race<Recorded = AnyReplay> {
  readonly race: Recorded;
  readonly rival: Rival;
}

/** A cabinet's own high scores, and the server's boards that go beside them. */
export interface BoardsRequest {
  /** The cabinet's own table, if it has one. */
  readonly own?: Scene;
  /** The board to come first. `coop` is that of two players in `maze`. */
  readonly first: "clear" | "coop" | "marathon" | "daily";
  readonly maze?: NamedMaze;
}

/** The cabinet that a scene of the server's is shown on. */
export interface Stage {
  readonly host: CabinetHost;
  readonly stack: SceneStack;
}

/** The server's boards and shared mazes. No call waits for the network. */
export interface MazeServer {
  /** The token and initials that online games are recorded under, if the player has agreed to that. */
  readonly identity: BoardPlayer | null;
  /** The maze that the host has chosen for everyone. */
  readonly featured: NamedMaze | null;
  /** Fetches tickets for a contest that may soon be played. It is cheap to call often. */
  prepare(contest: Contest): void;
  /** Takes a ticket for a game that starts now, and gives its seed. With none in hand, it gives null. */
  start(contest: Contest): number | null;
  /** Why a game will not be ranked, in a few words. It is null if it will be, or if its maze has no board. */
  whyUnranked(attempt: Attempt): string | null;
  /** Keeps a finished game until it has been sent. It gives null for a game that no board is for, such as a lost one in a maze. */
  finish(stage: Stage, attempt: FinishedAttempt): ServerResult | null;
  /** Follows an online game, which the server records itself. It gives null if that will not be. */
  finishOnline(stage: Stage, maze: NamedMaze): ServerResult | null;
  /** Shows the boards. */
  showBoards(stage: Stage, request: BoardsRequest): void;
  /** The published mazes for a picker: the new, and the most played. */
  mazeLists(host: CabinetHost): MazeList[];
  /** Publishes the maze that `clear` was played in, once the player has confirmed. `done` gets a line on how it went. */
  publishScene(host: CabinetHost, clear: Replay, done: (note: string) => void): Scene;
}

/** The server, unless the site has none or the page has not found it yet. */
export function serverOf({ server }: Pick<CabinetHost, "server">): MazeServer | undefined {
  return server as MazeServer | undefined;
}

/** Shows a cabinet's own high scores, and any server's boards beside them. */
export function showScores(stage: Stage, request: BoardsRequest & { readonly own: Scene }): void {
  const server = serverOf(stage.host);
  if (server) server.showBoards(stage, request);
  else stage.stack.push(request.own);
}
