import * as v from "valibot";
import type { LevelSource } from "../level.ts";
import { toTicks } from "../settings.ts";
import { inspectContents } from "./inspect.ts";
import { MAX_LIVES, MAX_MODES, MAX_SECONDS, MAX_SIDE_CELLS, ROW_PATTERN } from "./limits.ts";

/** A list whose length is checked before its items, so that a huge one is refused at once. */
function listSchema<T>(item: v.GenericSchema<unknown, T>, most: number): v.GenericSchema<unknown, T[]> {
  return v.pipe(
    v.custom<unknown[]>((list) => Array.isArray(list) && list.length > 0 && list.length <= most),
    v.array(item),
  );
}

/** A length in seconds. */
export const SecondsSchema: v.GenericSchema<unknown, number> = v.pipe(
  v.number(),
  v.minValue(0),
  v.maxValue(MAX_SECONDS),
);

/** What each setting may be. The config reader checks its values against these too. */
export const SETTING_SCHEMAS = {
  lives: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_LIVES)),
  speed: v.picklist([1, 2]),
  modeLengths: v.pipe(
    listSchema(SecondsSchema, MAX_MODES),
    v.check((lengths) => lengths.some((seconds) => toTicks(seconds) > 0)),
  ),
  frightenedLength: SecondsSchema,
  sodaLength: SecondsSchema,
  tunnels: v.boolean(),
} as const;

function isPlayable(rows: string[]): boolean {
  const isRectangle = rows.every((row) => row.length === rows[0].length && row.length <= MAX_SIDE_CELLS);
  // The reader turns a second `p` into `m`, so even that warning cannot occur.
  return isRectangle && inspectContents(rows).length === 0;
}

/** Exactly the levels that the file reader can produce. Unknown fields are dropped. */
export const LevelSourceSchema: v.GenericSchema<unknown, LevelSource> = v.object({
  rows: v.pipe(listSchema(v.pipe(v.string(), v.regex(ROW_PATTERN)), MAX_SIDE_CELLS), v.check(isPlayable)),
  settings: v.object(SETTING_SCHEMAS),
});

/** What a schema makes of some data, or null at the first fault. */
export function parseWith<T>(schema: v.GenericSchema<unknown, T>, data: unknown): T | null {
  const result = v.safeParse(schema, data, { abortEarly: true });
  return result.success ? result.output : null;
}
