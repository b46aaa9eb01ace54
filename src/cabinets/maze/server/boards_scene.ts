import { clamp, printable } from "../../../core/shared/mod.ts";
import { COLOUR, MIDDLE, type Painter, paintParagraph, SCREEN } from "../../../engine/draw/mod.ts";
import {
  BACK,
  type Button,
  CONFIRM,
  cycle,
  type PointerInput,
  type Scene,
  type StickInput,
} from "../../../engine/scenes/mod.ts";
import type { BoardPage, Entry } from "../../../net/mod.ts";
import type { BoardsRequest, Stage } from "../server_link.ts";
import { BoardFeed, boardsFor, PAGE_ENTRIES } from "./board_feed.ts";
import type { ServerClient } from "./client.ts";
import { submissionButtons } from "./submission_result.ts";
import { meritOf, standingInWords } from "./words.ts";

const REFRESH_MS = 10_000;
const ROWS = { top: 112, height: 26, gap: 14 } as const;
const ARROWS = { y: 40, x: 22, reach: 72 } as const;
const FOOT_Y = 552;

/** What can be done with an entry. */
export interface EntryActions {
  watch(entry: Entry): Promise<void>;
  race(entry: Entry): Promise<void>;
}

/** The cabinet's own high scores and the server's boards, side by side. An entry can be watched, or raced. */
export class BoardsScene implements Scene {
  readonly stickLabel = "Choose";
  readonly #own: Scene | undefined;
  /** Null stands for the cabinet's own table. */
  readonly #feeds: readonly (BoardFeed | null)[];
  #feed: BoardFeed | null;
  #index = 0;
  #opening = false;

  constructor(
    private readonly client: ServerClient,
    private readonly stage: Stage,
    request: BoardsRequest,
    private readonly actions: EntryActions,
  ) {
    const feeds = boardsFor(client, request).map((name) => new BoardFeed(client, name));
    this.#own = request.own;
    this.#feeds = request.own ? [null, ...feeds] : feeds;
    this.#feed = this.#feeds[0];
    this.tick();
  }

  tick(): boolean {
    this.#feed?.refresh(REFRESH_MS);
    return false;
  }

  steer({ dir }: StickInput): void {
    if (dir === "left" || dir === "right") this.#turn(dir === "left" ? -1 : 1);
    else if (this.#feed) void this.#move(this.#feed, dir === "up" ? -1 : 1);
  }

  point(point: PointerInput): void {
    const { phase, x, y } = point;
    if (phase !== "down") return;
    const onArrows = this.#feed ? y < ROWS.top - ROWS.height : y > FOOT_Y - 24 || y < ARROWS.reach;
    if (onArrows) return this.#turn(x < ARROWS.reach ? -1 : 1);
    if (!this.#feed) return this.#close();
    const row = this.#entries.findIndex((_, at) => Math.abs(y - this.#rowY(at)) <= ROWS.height / 2);
    if (row >= 0 && this.#entries[row] === this.#entry) void this.#open("watch");
    else if (row >= 0) this.#index = row;
  }

  buttons(): readonly Button[] {
    const entry = this.#entry;
    const back = { ...BACK, label: "Back", press: () => this.#close() };
    const waiting = this.client.outbox.unsettled.find((game) => this.client.outbox.needsPlayer(game));
    const publish = submissionButtons(this.client, this.stage, waiting);
    if (!entry) return [{ ...back, keys: [...BACK.keys, ...this.#feed ? [] : CONFIRM.keys] }, ...publish];
    const link = (): void =>
      this.stage.host.share({
        title: `Replay: ${printable(entry.initials)}`,
        note: "The link plays this game, for as long as the server keeps it.",
        link: `#s=${entry.id}`,
        files: [],
      });
    return [
      { ...CONFIRM, label: "Watch", press: () => void this.#open("watch") },
      { keys: ["r"], pad: "X", label: "Race", press: () => void this.#open("race") },
      { keys: ["l"], pad: "RB", label: "Link…", press: link },
      back,
      ...publish,
    ];
  }

  speech(): string {
    const feed = this.#feed;
    if (!feed) return `${this.#own!.speech()} Left and right show the server's boards.`;
    const { name: { title, detail }, page } = feed;
    const entry = this.#entry;
    if (!page || !entry) return `${title}, ${detail}. ${this.#notice(feed)}`;
    const row = `Number ${entry.rank}, ${entry.initials}${entry.mine ? ", you" : ""}, ${
      meritOf(page, entry)
    }.`;
    return `${row} ${title}, ${detail}. ${feed.problem || `${standingInWords(page)}.`}`;
  }

  paint(painter: Painter): void {
    const feed = this.#feed;
    if (feed) this.#paintBoard(painter, feed);
    else this.#own!.paint(painter);
    const y = feed ? ARROWS.y : FOOT_Y;
    painter.sprite("arrow", ARROWS.x, y, 20, COLOUR.waka, 1, Math.PI);
    painter.sprite("arrow", SCREEN.width - ARROWS.x, y, 20, COLOUR.waka);
    if (!feed) painter.text("THE SERVER'S BOARDS", MIDDLE, y, { size: 14, colour: COLOUR.waka });
  }

  /** The page's entries, and below them the player's own neighbours. */
  get #entries(): readonly Entry[] {
    return [...this.#feed?.page?.entries ?? [], ...this.#feed?.neighbours() ?? []];
  }

  get #entry(): Entry | undefined {
    return this.#entries[this.#index] ?? this.#entries.at(-1);
  }

  #rowY(row: number): number {
    const isNeighbour = row >= (this.#feed?.page?.entries.length ?? 0);
    return ROWS.top + row * ROWS.height + (isNeighbour ? ROWS.gap : 0);
  }

  #notice({ page, problem }: BoardFeed): string {
    return problem || (page ? "Nobody is on this board yet." : "Loading...");
  }

  #paintBoard(painter: Painter, feed: BoardFeed): void {
    const { name: { title, detail }, page, problem } = feed;
    const entries = this.#entries;
    painter.text(title.toUpperCase(), MIDDLE, ARROWS.y, { size: 24, colour: COLOUR.cyan });
    painter.text(detail.toUpperCase(), MIDDLE, 74, { size: 14, colour: COLOUR.grey });
    if (!page || entries.length === 0) {
      return paintParagraph(painter, this.#notice(feed), MIDDLE, 260, { size: 14, letters: 28, pitch: 24 });
    }
    const current = this.#entry;
    entries.forEach((entry, row) => paintEntry(painter, page, entry, this.#rowY(row), entry === current));
    const foot = this.#opening ? "Fetching the replay..." : problem || standingInWords(page);
    painter.text(foot.toUpperCase(), MIDDLE, FOOT_Y, {
      size: 14,
      colour: problem ? COLOUR.orange : COLOUR.waka,
    });
  }

  #turn(by: number): void {
    this.#feed = cycle(this.#feeds, this.#feed, by);
    this.#index = 0;
    this.stage.host.sound("blip");
    this.tick();
  }

  /** Past either end of the rows comes the next page, or the last. */
  async #move(feed: BoardFeed, by: number): Promise<void> {
    const wanted = this.#index + by;
    const earlier = feed.offset > 0 ? Math.max(0, feed.offset - PAGE_ENTRIES) : null;
    const offset = wanted < 0 ? earlier : wanted >= this.#entries.length ? feed.page?.next ?? null : null;
    this.stage.host.sound("blip");
    this.#index = clamp(wanted, 0, Math.max(0, this.#entries.length - 1));
    if (offset === null || !await feed.fetch(offset) || feed !== this.#feed) return;
    this.#index = by > 0 ? 0 : PAGE_ENTRIES - 1;
  }

  async #open(action: keyof EntryActions): Promise<void> {
    if (this.#opening || !this.#entry) return;
    this.stage.host.sound("select");
    this.#opening = true;
    await this.actions[action](this.#entry);
    this.#opening = false;
    this.client.context.changed();
  }

  #close(): void {
    this.stage.stack.replace(this);
  }
}

/** The current entry has a frame, and the player's says YOU, so that colour alone marks neither. */
function paintEntry(painter: Painter, page: BoardPage, entry: Entry, y: number, current: boolean): void {
  const colour = entry.mine ? COLOUR.waka : COLOUR.white;
  const estimated = page.you?.exact === false && page.you.entries.includes(entry);
  if (current) painter.frame(8, y - ROWS.height / 2, SCREEN.width - 16, ROWS.height, COLOUR.cyan);
  painter.text(`${estimated ? "~" : ""}${entry.rank}`, 68, y, {
    size: 14,
    align: "right",
    colour,
    maxWidth: 54,
  });
  painter.text(printable(entry.initials), 88, y, { size: 14, align: "left", colour, maxWidth: 98 });
  if (entry.mine) painter.text("YOU", 194, y, { size: 10, align: "left", colour });
  if (entry.stage) {
    painter.text(`ST.${entry.stage}`, 240, y, { size: 10, align: "left", colour: COLOUR.grey });
  }
  painter.text(meritOf(page, entry), 428, y, { size: 14, align: "right", colour, maxWidth: 126 });
}
