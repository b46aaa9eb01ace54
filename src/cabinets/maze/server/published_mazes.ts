import { clearTimeOf } from "../../../core/shared/mod.ts";
import { encodeReplayFile, type Replay } from "../../../core/waka/mod.ts";
import type { CabinetHost } from "../../../engine/cabinet/mod.ts";
import type { Button, Scene } from "../../../engine/scenes/mod.ts";
import type { MazeListing, MazePage, MazeSort } from "../../../net/mod.ts";
import { DELETE_MAZE, type ListedMaze, type MazeList } from "../maze_library.ts";
import type { ServerClient } from "./client.ts";
import { ConsentScene } from "./consent_scene.ts";

const NAMES = {
  new: { title: "New", label: "New mazes" },
  played: { title: "Most played", label: "Most played" },
} as const;
const PAGE_SIZE = 10;
/** The next page is fetched this many mazes before the end. */
const LOOK_AHEAD = 3;

function shareListing(host: CabinetHost, id: string, name: string): void {
  const note = "This maze is published. The link opens it on this server, with its board.";
  host.share({ title: `Maze: ${name}`, note, link: `#s=${id}`, files: [] });
}

function blurbOf({ initials, players, clearRate }: MazeListing): string {
  const maker = initials ? `By ${initials}.` : "Featured.";
  if (clearRate === null) return `${maker} Not played yet.`;
  return `${maker} ${Math.round(100 * clearRate)}% of ${players} cleared it.`;
}

/** The server's mazes in one order, fetched a page at a time as a picker moves through them. */
export class PublishedMazes implements MazeList {
  readonly title: string;
  readonly label: string;
  mazes: readonly ListedMaze[] = [];
  total = 0;
  status = "";
  readonly #listings = new Map<ListedMaze, MazeListing>();
  #next: number | null = 0;
  #fetching = false;

  constructor(
    private readonly client: ServerClient,
    private readonly host: CabinetHost,
    private readonly sort: MazeSort,
  ) {
    this.title = NAMES[sort].title;
    this.label = NAMES[sort].label;
  }

  reach(index: number): void {
    if (!this.#fetching && this.#next !== null && index + LOOK_AHEAD >= this.mazes.length) void this.#fetch();
  }

  buttons(maze: ListedMaze): Button[] {
    const { id, mine } = this.#listings.get(maze)!;
    const link: Button = {
      keys: ["l"],
      pad: "RB",
      label: "Link…",
      press: () => shareListing(this.host, id, maze.name),
    };
    const ask = (): void =>
      this.host.confirm({
        text: `Take "${maze.name}" off the server? Its board goes with it.`,
        yes: "Unpublish maze",
        no: "Keep it",
        onYes: () => void this.#unpublish(maze, id),
      });
    return mine ? [link, { ...DELETE_MAZE, label: "Unpublish…", press: ask }] : [link];
  }

  async #fetch(): Promise<void> {
    const { context, player } = this.client;
    this.#fetching = true;
    this.status = "Loading...";
    const query = `sort=${this.sort}&offset=${this.#next}&limit=${PAGE_SIZE}`;
    const answer = await context.api.get<MazePage>(`mazes?${query}`, player.knownToken);
    this.#fetching = false;
    this.status = answer.ok ? "No maze has been published yet. Draw one in the Maze Maker." : answer.message;
    if (answer.ok) {
      for (const listing of answer.value.mazes) this.#add(listing);
      this.#next = answer.value.next;
      this.total = this.#next === null ? this.mazes.length : answer.value.total;
    }
    context.changed();
  }

  #add(listing: MazeListing): void {
    const { id, record } = listing;
    const maze = this.client.mazes.read(id, listing.maze);
    // A maze published meanwhile moves the others on to the next page.
    if (!maze || [...this.#listings.values()].some((other) => other.id === id)) return;
    const note = record ? `Record ${clearTimeOf(record.ticks)} by ${record.initials}.` : "No record yet.";
    const listed = { ...maze, blurb: blurbOf(listing), note, own: false };
    this.#listings.set(listed, listing);
    this.mazes = [...this.mazes, listed];
  }

  async #unpublish(maze: ListedMaze, id: string): Promise<void> {
    const { context, player, mazes } = this.client;
    const answer = await context.api.delete(`mazes/${id}`, player.token);
    if (!answer.ok) return context.notify(`The maze is still published. ${answer.message}`);
    mazes.forget(this.#listings.get(maze)!.board);
    this.mazes = this.mazes.filter((other) => other !== maze);
    this.total--;
    this.#next &&= this.#next - 1;
    context.changed();
  }
}

/** Asks for initials, publishes the maze that `clear` was played in, and offers its link. */
export function publishMazeScene(
  { context, player, mazes }: ServerClient,
  host: CabinetHost,
  clear: Replay,
  done: (note: string) => void,
): Scene {
  let note = "";
  let listing: MazeListing | null = null;
  const publish = async (initials: string): Promise<string | null> => {
    const { token } = player;
    const answer = await context.api.post<MazeListing>("mazes", {
      token,
      initials,
      replay: encodeReplayFile(clear),
    });
    context.changed();
    if (!answer.ok) {
      note = `Not published. ${answer.message}`;
      return answer.retryMs !== null || answer.error.endsWith("Initials") ? answer.message : null;
    }
    listing = answer.value;
    player.notePublished(token);
    if (mazes.read(listing.id, listing.maze)) mazes.remember(clear);
    note = listing.mine
      ? `Published as "${listing.title}".`
      : `It was already published, as "${listing.title}".`;
    return null;
  };
  return new ConsentScene(host, player, {
    heading: "Publish your maze?",
    subject: `"${clear.name}" will be in everyone's maze picker.`,
    initials: "",
    publish,
    done() {
      done(note);
      if (listing) shareListing(host, listing.id, listing.title);
    },
  });
}
