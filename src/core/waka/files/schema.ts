import * as v from "valibot";
import { toTicks } from "../../shared/mod.ts";
import type { LevelSource } from "../level.ts";
import { inspectContents } from "./inspect.ts";
import { MAX_LIVES, MAX_MODES, MAX_SECONDS, MAX_SIDE_CELLS, ROW_PATTERN } from "./limits.ts";

// A check that has a message of its own names a limit or a rule, and `decodeWith` passes that on to the user.

const TOO_LARGE = `The maze is too large: the most is ${MAX_SIDE_CELLS} × ${MAX_SIDE_CELLS} cells.`;

/** A list whose length is checked before its items, so that a huge one is refused at once. */
function listSchema<T>(
  item: v.GenericSchema<unknown, T>,
  most: number,
  tooLong: string,
): v.GenericSchema<unknown, T[]> {
  return v.pipe(
    v.custom<unknown[]>((list) => Array.isArray(list) && list.length > 0),
    v.maxLength(most, tooLong),
    v.array(item),
  );
}

/** A length in seconds. */
export const SecondsSchema: v.GenericSchema<unknown, number> = v.pipe(
  v.number(),
  v.minValue(0),
  v.maxValue(MAX_SECONDS, `A length is at most ${MAX_SECONDS.toExponential()} seconds.`),
);

const LIVES = `A game has 1 to ${MAX_LIVES} lives.`;

/** What each setting may be. The config reader checks its values against these too. */
export const SETTING_SCHEMAS = {
  lives: v.pipe(v.number(), v.integer(), v.minValue(1, LIVES), v.maxValue(MAX_LIVES, LIVES)),
  speed: v.picklist([1, 2], "The speed must be 1 or 2."),
  modeLengths: v.pipe(
    listSchema(SecondsSchema, MAX_MODES, `A game has at most ${MAX_MODES} mode lengths.`),
    v.check(
      (lengths) => lengths.some((seconds) => toTicks(seconds) > 0),
      "One mode must last a tick (1/60 s).",
    ),
  ),
  frightenedLength: SecondsSchema,
  sodaLength: SecondsSchema,
  tunnels: v.boolean(),
} as const;

const RowSchema = v.pipe(v.string(), v.regex(ROW_PATTERN), v.maxLength(MAX_SIDE_CELLS, TOO_LARGE));

/** Exactly the levels that the file reader can produce. Unknown fields are dropped. */
export const LevelSourceSchema: v.GenericSchema<unknown, LevelSource> = v.object({
  rows: v.pipe(
    listSchema(RowSchema, MAX_SIDE_CELLS, TOO_LARGE),
    v.check(
      (rows) => rows.every((row) => row.length === rows[0].length),
      "The maze's rows differ in length.",
    ),
    // The reader turns a second `p` into `m`, so even that warning cannot occur.
    v.check((rows) => inspectContents(rows).length === 0, ({ input }) => inspectContents(input)[0].message),
  ),
  settings: v.object(SETTING_SCHEMAS),
});

/** What a schema makes of some data, or null at the first fault. */
export function parseWith<T>(schema: v.GenericSchema<unknown, T>, data: unknown): T | null {
  const result = v.safeParse(schema, data, { abortEarly: true });
  return result.success ? result.output : null;
}
