import * as v from "valibot";
import { parseReplay, seatsOf } from "../../core/waka/mod.ts";
import type { RecordFormat } from "../../engine/storage/mod.ts";
import { driversOf, gameOptionsOf, LineupSchema } from "./lineup.ts";
import type { SavedMatch } from "./match.ts";

const Schema = v.object({
  replay: v.unknown(),
  lineup: LineupSchema,
  rewound: v.boolean(),
  slowed: v.boolean(),
  entry: v.optional(v.object({ scoreId: v.string(), place: v.number(), initials: v.string() })),
});

/** A maze game in progress, stored under its cabinet's name. */
export const MATCH_FORMAT: RecordFormat<SavedMatch> = {
  name: "match",
  version: 1,
  parse(data) {
    const saved = v.parse(Schema, data);
    const replay = parseReplay(saved.replay);
    const fits = replay && seatsOf(replay.options) === driversOf(saved.lineup).length &&
      replay.options.ghost === gameOptionsOf(saved.lineup, 0).ghost;
    return fits ? { ...saved, replay } : null;
  },
};
