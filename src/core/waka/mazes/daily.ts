import { hashText } from "../../shared/mod.ts";
import type { LevelSource } from "../level.ts";
import { generateMaze } from "./generate.ts";

/** The maze that everyone gets on a date, written as `2031-04-09`. Any other form throws a RangeError. */
export function mazeOfTheDay(isoDate: string): LevelSource {
  // A time of day left on the date would quietly give each player a different maze.
  if (!/^\d{4}-(0[1-9]|1[0-2])-(0[1-9]|[12]\d|3[01])$/.test(isoDate)) {
    throw new RangeError(`The date must be written as YYYY-MM-DD, not ${JSON.stringify(isoDate)}.`);
  }
  return generateMaze(hashText(isoDate));
}
