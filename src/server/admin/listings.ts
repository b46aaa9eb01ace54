import { InputError } from "../../cli/mod.ts";
import { printable } from "../../core/shared/mod.ts";
import { dailyBoard, weekBoard } from "../../net/mod.ts";
import { Boards, type Database, Links, Mazes, Players, type ScoreTables } from "../database/mod.ts";

/** One line of a list, by column. */
export type ListRow = Record<string, string | number | null>;

/** Which part of a list to give. `board` is only for scores. */
export interface ListRequest {
  readonly offset: number;
  readonly limit: number;
  readonly board?: string;
}

const timeOf = (ms: number): string => `${new Date(ms).toISOString().slice(0, 19)}Z`;

async function boardRows(database: Database, { offset, limit }: ListRequest): Promise<ListRow[]> {
  const boards = new Boards(database);
  const names = (await boards.names()).slice(offset, offset + limit);
  return Promise.all(names.map(async (board) => ({ board, entries: await boards.total(board) })));
}

async function scoreRows(database: Database, { offset, limit, board }: ListRequest): Promise<ListRow[]> {
  const scores = database.sql<ScoreTables>().selectFrom("scores")
    .select(["id", "scores.board", "initials", "score", "ticks", "at", "scores.player", "scores.partner"])
    .limit(limit).offset(offset);
  const name = board === "daily" ? dailyBoard(Date.now()) : board === "week" ? weekBoard(Date.now()) : board;
  if (name !== undefined && await new Boards(database).total(name) === 0) {
    throw new InputError(
      `No board named ${JSON.stringify(name)} has entries. "list boards" names those that do.`,
    );
  }
  const rows = name === undefined
    ? await scores.orderBy("at", "desc").orderBy("serial", "desc").execute()
    : await scores.innerJoin("entries", "entries.score_id", "scores.id").where("entries.board", "=", name)
      .orderBy("cost").orderBy("entries.serial").execute();
  return rows.map((row) => ({ ...row, at: timeOf(row.at) }));
}

async function mazeRows(database: Database, { offset, limit }: ListRequest): Promise<ListRow[]> {
  const mazes = await new Mazes(database).page("new", offset, limit);
  return mazes.map(({ id, initials, players, at, player, maze }) => (
    { id, initials, players, at: timeOf(at), player, title: maze.name }
  ));
}

async function linkRows(database: Database, { offset, limit }: ListRequest): Promise<ListRow[]> {
  const links = await new Links(database).page(offset, limit);
  return links.map((link) => ({
    ...link,
    at: timeOf(link.at),
    expires: link.expires && timeOf(link.expires),
  }));
}

async function banRows(database: Database, { offset, limit }: ListRequest): Promise<ListRow[]> {
  return (await new Players(database).bans(offset, limit)).map(({ player, at }) => ({
    player,
    at: timeOf(at),
  }));
}

/** What `list` can show. */
export const LISTS: ReadonlyMap<string, (database: Database, request: ListRequest) => Promise<ListRow[]>> =
  new Map(
    Object.entries({ boards: boardRows, scores: scoreRows, mazes: mazeRows, links: linkRows, bans: banRows }),
  );

/** Rows, at least one, in columns under their names. */
export function formatTable(rows: readonly ListRow[]): string {
  const heads = Object.keys(rows[0]).map((name) => name.toUpperCase());
  const lines = [
    heads,
    ...rows.map((row) => Object.values(row).map((value) => printable(`${value ?? "-"}`))),
  ];
  const widths = heads.map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  return lines.map((line) =>
    `${line.map((cell, column) => cell.padEnd(widths[column])).join("  ").trimEnd()}\n`
  )
    .join("");
}
