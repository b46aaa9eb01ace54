import * as v from "valibot";
import { CountSchema as Count } from "../../core/shared/mod.ts";
import { CABINET_PLACES, type CabinetId } from "../../core/world/mod.ts";
import { EMOTES } from "./emotes.ts";
import { HALL_LIMITS } from "./limits.ts";
import { PACKED_POSE, PACKED_POSES } from "./pose_codec.ts";

/** The `game` of a hall's `hello`. */
export const HALL_GAME = "hall";

/** The highest score that is announced. */
export const MAX_ANNOUNCED_SCORE = 99_999_999;

const matching = (pattern: RegExp) => v.pipe(v.string(), v.regex(pattern));
const below = (limit: number) => v.pipe(Count, v.ltValue(limit));

/** The fields that both directions have. */
function fields() {
  return {
    cabinet: v.picklist(Object.keys(CABINET_PLACES) as CabinetId[]),
    // Whether the cabinet's game is played at the maze table.
    table: v.optional(v.literal(true)),
    initials: matching(/^[A-Z0-9]{0,3}$/),
    hat: matching(/^[a-z-]{0,16}$/),
    room: v.nullable(matching(/^[A-Z0-9]{4,8}$/)),
    pose: matching(PACKED_POSE),
    score: below(MAX_ANNOUNCED_SCORE + 1),
    // Printable ASCII, so that a character is a byte.
    screen: matching(/^[ -~]*$/),
  };
}

/** The schema of a visitor's requests. None has free text. */
export function hallRequestSchema() {
  const { cabinet, table, initials, hat, room, pose, score, screen } = fields();
  return v.variant("type", [
    v.strictObject({ type: v.literal("move"), pose }),
    v.strictObject({ type: v.literal("screen"), text: screen, start: v.optional(v.literal(true)) }),
    v.strictObject({
      type: v.literal("stand"),
      cabinet: v.nullable(cabinet),
      table,
      live: v.boolean(),
      room,
    }),
    v.strictObject({ type: v.literal("look"), initials, colour: v.nullable(below(256)), hat }),
    v.strictObject({ type: v.literal("emote"), emote: below(EMOTES.length) }),
    v.strictObject({ type: v.literal("score"), cabinet, score }),
    v.strictObject({ type: v.literal("remove"), tag: Count }),
  ]);
}

/** The schema of what a hall sends. */
export function hallMessageSchema() {
  const { cabinet, table, initials, hat, room, pose, score, screen } = fields();
  const id = below(HALL_LIMITS.visitors);
  const person = v.object({
    id,
    tag: Count,
    initials,
    colour: Count,
    hat,
    cabinet: v.nullable(cabinet),
    table,
    order: Count,
    live: v.boolean(),
    away: v.boolean(),
    room,
  });
  const changes = {
    gone: v.optional(v.array(id)),
    people: v.optional(v.array(person)),
    poses: v.optional(matching(PACKED_POSES)),
    screens: v.optional(v.array(v.tuple([id, v.picklist([0, 1]), screen]))),
    emotes: v.optional(v.array(v.tuple([id, Count]))),
    records: v.optional(v.array(v.tuple([id, cabinet, score]))),
  };
  return v.variant("type", [
    v.object({ type: v.literal("frame"), ...changes }),
    v.object({ type: v.literal("pong") }),
    v.object({ type: v.literal("welcome") }),
    v.object({ type: v.literal("hall"), you: id, maker: v.boolean(), ...changes }),
    v.object({ type: v.literal("moveRefused"), pose }),
    v.object({ type: v.literal("initialsRefused"), initials }),
  ]);
}

/** One of a hall's own requests. */
export type HallRequest = v.InferOutput<ReturnType<typeof hallRequestSchema>>;
/** The request of one type. */
export type HallRequestOf<Type extends HallRequest["type"]> = Extract<HallRequest, { type: Type }>;
/** A message from a hall. */
export type HallMessage = v.InferOutput<ReturnType<typeof hallMessageSchema>>;
/** What has changed in a hall. */
export type HallChanges = Omit<Extract<HallMessage, { type: "frame" }>, "type">;
/** All that is known of a visitor, but for their pose and their screen. */
export type Person = NonNullable<HallChanges["people"]>[number];
/** How a visitor wants to appear. With no initials or colour, the hall gives some. */
export type Look = Omit<HallRequestOf<"look">, "type">;

/** Sorts a cabinet's visitors: those with a game to show come first, and then whoever has been there longest. */
export function byRank(a: Pick<Person, "live" | "order">, b: Pick<Person, "live" | "order">): number {
  return Number(b.live) - Number(a.live) || a.order - b.order;
}
