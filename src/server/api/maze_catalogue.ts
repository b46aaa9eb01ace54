import { type NamedMaze, sharedMaze } from "../../core/waka/mod.ts";
import { type FeaturedMaze, mazeBoard, type MazeListing } from "../../net/mod.ts";
import { Boards, type Database, Mazes, sourceDigest, type StoredMaze } from "../database/mod.ts";
import { isId } from "./requests.ts";

/** The mazes that a server has besides the built-in ones: the featured one, and those that players publish. */
export class MazeCatalogue {
  /** Its id follows from its cells and settings, so its board outlives a restart, and a changed maze gets a new one. */
  readonly featured: (FeaturedMaze & { readonly maze: NamedMaze }) | null = null;
  readonly #mazes: Mazes;
  readonly #boards: Boards;

  constructor(database: Database, featured?: NamedMaze) {
    this.#mazes = new Mazes(database);
    this.#boards = new Boards(database);
    if (!featured) return;
    const id = `featured-${sourceDigest(featured.source).slice(0, 12)}`;
    const maze = sharedMaze(featured);
    this.featured = { id, board: mazeBoard(id), title: maze.name, maze };
  }

  /** The maze with an id. */
  async find(id: string): Promise<StoredMaze | undefined> {
    if (id !== this.featured?.id) return isId(id) ? await this.#mazes.find(id) : undefined;
    const players = await this.#mazes.countPlayers(id);
    return { id, player: "", initials: "", at: 0, players, maze: this.featured.maze };
  }

  /** Counts a player among those of a board's maze, if the catalogue has it. */
  async notePlayer(board: string, player: string): Promise<void> {
    const id = board.slice(mazeBoard("").length);
    if (board === mazeBoard(id) && await this.find(id)) await this.#mazes.addPlayer(id, player);
  }

  /** A maze with its figures, as `asker` sees it. */
  async listing(
    { id, player, initials, at, players, maze }: StoredMaze,
    asker?: string,
  ): Promise<MazeListing> {
    const board = mazeBoard(id);
    const cleared = await this.#boards.total(board);
    const [best] = await this.#boards.page(board, 0, 1);
    return {
      id,
      title: maze.name,
      initials,
      at,
      board,
      maze,
      players,
      cleared,
      // A score is stored a moment before its player is counted.
      clearRate: players > 0 ? Math.min(1, cleared / players) : null,
      record: best ? { id: best.id, initials: best.initials, ticks: best.ticks } : null,
      mine: player === asker,
    };
  }
}
