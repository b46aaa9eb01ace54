import { BoardFeed, boardsFor, meritOf, type ServerClient } from "../../cabinets/maze/mod.ts";
import { printable } from "../../core/shared/mod.ts";
import { type BoardColumn, SPLIT_BOARD_ROWS } from "./split_board.ts";

const TURN_MS = 8000;
const REFRESH_MS = 30_000;

/** A board's leaders, and below them the player with their neighbours. */
function columnOf(feed: BoardFeed): BoardColumn {
  const page = feed.page!;
  let leaders = SPLIT_BOARD_ROWS;
  while (leaders + feed.neighbours(leaders).length > SPLIT_BOARD_ROWS) leaders--;
  const lines = [...page.entries.slice(0, leaders), ...feed.neighbours(leaders)].map((entry) => (
    { rank: entry.rank, initials: printable(entry.initials), value: meritOf(page, entry), mine: entry.mine }
  ));
  return { title: feed.name.title, detail: feed.name.detail, lines };
}

/** The server's half of the wall's board. The boards that have entries take turns on it. */
export class WallBoards {
  readonly #feeds = new Map<string, BoardFeed>();
  #shown = "null";

  /** `show` gets null while no board has an entry. */
  constructor(
    private readonly client: ServerClient,
    private readonly show: (column: BoardColumn | null) => void,
  ) {}

  /** Fetches what is out of date, and shows the board whose turn it is. Call it while the wall can be seen. */
  update(): void {
    const feeds = boardsFor(this.client, { first: "marathon" }).map((name) => {
      if (!this.#feeds.has(name.board)) this.#feeds.set(name.board, new BoardFeed(this.client, name));
      return this.#feeds.get(name.board)!;
    });
    for (const feed of feeds) feed.refresh(REFRESH_MS);
    const filled = feeds.filter(({ page }) => page?.total);
    const feed = filled[Math.floor(this.client.context.now() / TURN_MS) % filled.length];
    const column = feed ? columnOf(feed) : null;
    if (JSON.stringify(column) !== this.#shown) this.show(column);
    this.#shown = JSON.stringify(column);
  }
}
