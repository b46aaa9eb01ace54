import { brief, isDate } from "../../core/shared/mod.ts";
import { BUILT_IN_MAZES, type LevelSource, type NamedMaze } from "../../core/waka/mod.ts";
import { coopBoard, dailyBoard, mazeBoard, orderOf, type ServerInfo, weekBoard } from "../../net/mod.ts";
import { isSameMaze } from "./proof.ts";
import { Refusal } from "./refusal.ts";
import { isId } from "./requests.ts";

/** A board, by its full name. */
export type Board =
  & { readonly name: string }
  & (
    | { readonly kind: "marathon" | "week" }
    | { readonly kind: "daily"; readonly date: string }
    | { readonly kind: "maze" | "coop"; readonly maze: NamedMaze }
  );

/** Finds a maze that is not built in. */
export type FindMaze = (id: string) => Promise<NamedMaze | null>;

const BUILT_IN = new Map(BUILT_IN_MAZES.map((maze) => [maze.name.toLowerCase(), maze]));

/** The id of the built-in maze with these cells and settings, if there is one. */
export function builtInMazeId(source: LevelSource): string | undefined {
  return [...BUILT_IN].find(([, maze]) => isSameMaze(maze.source, source))?.[0];
}

/** The boards that every server has. */
export function standardBoards(now: number): ServerInfo["boards"] {
  return [
    ["marathon", "Marathon"],
    [weekBoard(now), "Marathon this week"],
    [dailyBoard(now), "Daily run"],
    ...[...BUILT_IN].map(([id, { name }]) => [mazeBoard(id), `Fastest clear: ${name}`]),
    ...[...BUILT_IN].map(([id, { name }]) => [coopBoard(id), `Co-op: ${name}`]),
  ].map(([board, title]) => ({ board, title, order: orderOf(board) }));
}

/**
 * The board that a name means at a time.
 *
 * @throws {Refusal} If there is none.
 */
export async function findBoard(given: string, now: number, findMaze: FindMaze): Promise<Board> {
  const short = new Map([["week", weekBoard(now)], ["daily", dailyBoard(now)], [
    "coop",
    coopBoard("arcade"),
  ]]);
  const name = short.get(given) ?? given;
  const [, kind, rest] = name.match(/^(\w+)-(.+)$/) ?? [];
  if (name === "marathon") return { kind: name, name };
  if (kind === "daily" && isDate(rest)) return { kind, name, date: rest };
  if (kind === "week" && isDate(rest) && weekBoard(Date.parse(rest)) === name) return { kind, name };
  if ((kind === "maze" || kind === "coop") && isId(rest)) {
    const maze = BUILT_IN.get(rest) ?? await findMaze(rest);
    if (maze) return { kind, name, maze };
  }
  throw new Refusal("unknownBoard", `There is no board "${brief(given)}" on this server.`);
}
