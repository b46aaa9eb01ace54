import * as v from "valibot";
import { CountSchema as Count } from "../../core/shared/mod.ts";
import { PauseCauseSchema } from "../protocol/messages.ts";

/** The version of a saved room's format. */
export const SAVED_ROOM_VERSION = 1;

/** The part of a saved room that says how to read the rest. */
export const SavedRoomHeadSchema = v.object({ version: v.literal(SAVED_ROOM_VERSION), game: v.string() });

const PublisherSchema = v.object({ tokenHash: v.string(), initials: v.string() });

/** The schema of a saved room. Its game checks `state`. */
export function savedRoomSchema(seats: number, schemas: { setup: v.GenericSchema; result: v.GenericSchema }) {
  const seat = v.object({
    owner: v.nullable(
      v.object({ tokenHash: v.string(), revision: Count, player: v.nullable(PublisherSchema) }),
    ),
    presence: v.picklist(["empty", "here", "away", "gone"]),
    ready: v.boolean(),
    paused: v.boolean(),
    pauseCause: v.optional(PauseCauseSchema),
    handedToBot: v.boolean(),
    played: v.boolean(),
    lastPlayed: v.optional(v.object({ maze: schemas.setup, result: schemas.result })),
    publication: v.picklist(["unranked", "due", "done"]),
  });
  return v.object({
    ...SavedRoomHeadSchema.entries,
    setup: schemas.setup,
    seed: Count,
    setupChanges: Count,
    everStarted: v.boolean(),
    seats: v.pipe(v.array(seat), v.length(seats)),
    state: v.unknown(),
  });
}

/** A room as it is stored. It holds no secret, only their hashes. */
export type SavedRoom = v.InferOutput<ReturnType<typeof savedRoomSchema>>;

/** One of its seats. */
export type SavedSeat = SavedRoom["seats"][number];
