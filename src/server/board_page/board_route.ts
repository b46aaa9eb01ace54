import { type Context, Hono } from "hono";
import { API_ERRORS, isLocalHost } from "../../net/mod.ts";
import { type Api, type ApiServices, type Board, findBoard, Refusal, refusalFor } from "../api/mod.ts";
import { Boards } from "../database/mod.ts";
import type { SiteFiles } from "../static_site.ts";
import script from "./board.js" with { type: "text" };
import styles from "./board.css" with { type: "text" };
import { boardPage, type BoardPanel, refusalPage } from "./board_view.ts";

const ROWS = 10;
const MOST_BOARDS = 4;
/** The longest address that is worth showing as a QR code. */
const ADDRESS_CHARS = 200;

/** A site's files, with the page's script and styles. The styles use the site's own font. */
export function withBoardFiles(files: SiteFiles): SiteFiles {
  const font = [...files.keys()].find((path) => path.endsWith(".woff2")) ?? "";
  const encoder = new TextEncoder();
  return new Map(files)
    .set("board.js", encoder.encode(script))
    .set("board.css", encoder.encode(styles.replace("FONT_PATH", font)));
}

function headingOf(board: Board): Pick<BoardPanel, "title" | "about"> {
  switch (board.kind) {
    case "marathon":
      return { title: "Marathon", about: "All time" };
    case "week":
      return { title: "Marathon", about: `Week of ${dayOf(board.name.slice("week-".length))}` };
    case "daily":
      return { title: "Daily run", about: dayOf(board.date) };
    default:
      return { title: board.kind === "maze" ? "Fastest clear" : "Co-op", about: board.maze.name };
  }
}

function dayOf(date: string): string {
  return new Date(date).toLocaleDateString("en-GB", { day: "numeric", month: "long", timeZone: "UTC" });
}

/** The page's own address, as its script gives it. On this computer, that is of no use to the audience. */
function invitationAddress(given: string | undefined, shared: readonly string[]): string | null {
  const url = URL.parse(given ?? "");
  if (!url || !/^https?:$/.test(url.protocol) || url.href.length > ADDRESS_CHARS) return null;
  return isLocalHost(url.hostname) ? shared[0] ?? url.href : url.href;
}

async function showBoards(
  context: Context,
  services: ApiServices,
  shared: readonly string[],
): Promise<Response> {
  const { database, now, findMaze, catalogue: { featured } } = services;
  const usual = featured ? "featured,daily,marathon" : "maze-arcade,daily,week,marathon";
  const names = (context.req.query("boards") || usual).split(",");
  if (names.length > MOST_BOARDS) {
    throw new Refusal("badRequest", `The page shows at most ${MOST_BOARDS} boards.`);
  }
  const boards = new Boards(database);
  const panels: BoardPanel[] = [];
  for (const name of names) {
    const found = await findBoard(name === "featured" && featured ? featured.board : name, now(), findMaze);
    const entries = await boards.page(found.name, 0, ROWS);
    panels.push({ ...headingOf(found), board: found.name, entries, total: await boards.total(found.name) });
  }
  return context.html(boardPage({
    panels,
    // The picture takes a column, and stands beside its own board.
    featured: panels[0].board === featured?.board && panels.length < MOST_BOARDS ? featured.maze : null,
    address: invitationAddress(context.req.header("Waka-Page"), shared),
  }));
}

/** The route of `/board`. `shared` gives the addresses that other computers can open. */
export function boardRoute(api: Api, shared: () => readonly string[]): Hono {
  return new Hono()
    .onError((error, context) => {
      if (!(error instanceof Refusal)) api.report(error);
      const { code, message } = refusalFor(error);
      return context.html(refusalPage(message), API_ERRORS[code]);
    })
    .get("/board", api.limitByAddress, (context) => {
      context.header("Cache-Control", "no-store");
      return showBoards(context, api.services, shared());
    })
    .get("/board/", (context) => context.redirect(`../board${new URL(context.req.url).search}`));
}
