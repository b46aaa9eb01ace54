import { BUILT_IN_MAZES, type NamedMaze } from "../../../core/waka/mod.ts";
import { type BoardPage, coopBoard, type Entry, mazeBoard } from "../../../net/mod.ts";
import type { BoardsRequest } from "../server_link.ts";
import type { ServerClient } from "./client.ts";

/** How many entries a page of a board has. */
export const PAGE_ENTRIES = 10;

/** One of the server's boards, and what to call it. */
export interface NamedBoard {
  readonly board: string;
  readonly title: string;
  /** Which maze, or which time. */
  readonly detail: string;
}

const MARATHON_BOARDS: readonly NamedBoard[] = [
  { board: "marathon", title: "Marathon", detail: "All time" },
  { board: "week", title: "Marathon", detail: "This week" },
];

/** A maze's board of online games. Only the built-in mazes have one. */
export function coopBoardOf({ mazes }: ServerClient, maze: NamedMaze): NamedBoard | null {
  const id = mazes.publishedIdOf(maze) ? null : mazes.idOf(maze);
  return id ? { board: coopBoard(id), title: "Co-op online", detail: maze.name } : null;
}

/** Every board worth showing, with the request's own first. A maze that has no board gives way to the main one. */
export function boardsFor(client: ServerClient, { first, maze }: BoardsRequest): NamedBoard[] {
  const { mazes, featured } = client;
  const [main] = BUILT_IN_MAZES;
  const cleared = maze && mazes.idOf(maze) ? maze : main;
  const clearsOf = (of: NamedMaze): NamedBoard[] => {
    const id = mazes.idOf(of);
    return id ? [{ board: mazeBoard(id), title: "Fastest clear", detail: of.name }] : [];
  };
  const groups = {
    clear: [cleared, ...featured && featured.id !== mazes.idOf(cleared) ? [featured] : []].flatMap(clearsOf),
    marathon: MARATHON_BOARDS,
    daily: [{ board: "daily", title: "Daily run", detail: "Today" }],
    coop: [coopBoardOf(client, cleared) ?? coopBoardOf(client, main) ?? []].flat(),
  };
  return [...new Set([...groups[first], ...Object.values(groups).flat()])];
}

/** A page of one board, as it was last fetched. */
export class BoardFeed {
  /** Null until the first answer. */
  page: BoardPage | null = null;
  /** Why the last fetch failed, if it did. */
  problem = "";
  /** The place of the page's first entry, from 0. */
  offset = 0;
  #fetchedMs = -Infinity;
  #fetching = false;

  constructor(private readonly client: ServerClient, readonly name: NamedBoard) {}

  /** The player's entry and its neighbours, as far as they are not among the page's first `shown` entries. */
  neighbours(shown = PAGE_ENTRIES): readonly Entry[] {
    const listed = this.page?.entries.slice(0, shown) ?? [];
    return this.page?.you?.entries.filter(({ id }) => !listed.some((entry) => entry.id === id)) ?? [];
  }

  /** Fetches the page again, if it is older than this. */
  refresh(maxAgeMs: number): void {
    if (this.client.context.now() - this.#fetchedMs >= maxAgeMs) void this.fetch(this.offset);
  }

  /** Fetches the page that begins at `offset`, unless one is on its way. It says whether that page now shows. */
  async fetch(offset: number): Promise<boolean> {
    const { context, player } = this.client;
    if (this.#fetching) return false;
    this.#fetching = true;
    const path = `boards/${this.name.board}?offset=${offset}&limit=${PAGE_ENTRIES}`;
    const answer = await context.api.get<BoardPage>(path, player.knownToken);
    this.#fetching = false;
    this.#fetchedMs = context.now();
    this.problem = answer.ok ? "" : answer.message;
    if (answer.ok) {
      this.page = answer.value;
      this.offset = offset;
    }
    context.changed();
    return answer.ok;
  }
}
