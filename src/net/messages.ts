import * as v from "valibot";
import { NamedMazeSchema } from "../waka/files/link.ts";
import { parseJson } from "../waka/files/parcel.ts";
import { parseWith } from "../waka/files/schema.ts";
import { Count, DirectionSchema, GameSchema } from "./game_schema.ts";

/** The protocol's version. Both ends must have the same. */
export const PROTOCOL_VERSION = 1;

const Ms = v.pipe(v.number(), v.finite());
const Line = v.pipe(v.string(), v.maxLength(200), v.regex(/^\P{Cc}*$/u));
const SeatSchema = v.picklist([0, 1]);
const PressSchema = v.strictTuple([Count, SeatSchema, DirectionSchema]);

/** A seat's secret. */
export const TokenSchema = v.pipe(v.string(), v.regex(/^[\w-]{16,64}$/));

/** The part of a first message that every version of the protocol shares. */
export const AnyHelloSchema = v.object({ type: v.literal("hello"), version: v.number() });

/** A connection's first message. */
export const HelloSchema = v.strictObject({
  ...AnyHelloSchema.entries,
  token: TokenSchema,
  away: v.boolean(),
  entry: v.variant("mode", [
    v.strictObject({ mode: v.literal("join") }),
    v.strictObject({ mode: v.picklist(["create", "open"]), maze: NamedMazeSchema }),
  ]),
});

/** Every later message from a client. None names a seat, so none can act for the partner. */
export const RequestSchema = v.variant("type", [
  v.strictObject({ type: v.literal("key"), tick: Count, dir: DirectionSchema }),
  v.strictObject({ type: v.literal("ping"), sentMs: Ms }),
  v.strictObject({
    type: v.picklist(["start", "pause", "resume", "carryOn", "away", "back", "leave", "mend"]),
  }),
]);

const SeatStateSchema = v.object({
  presence: v.picklist(["empty", "here", "away", "gone"]),
  ready: v.boolean(),
  pausedAtMs: v.nullable(Ms),
  bot: v.boolean(),
});

/** Every message from a server. */
export const NoticeSchema = v.variant("type", [
  v.object({ type: v.literal("confirm"), tick: Count, sum: Count }),
  v.object({ type: v.literal("key"), press: PressSchema, yours: v.optional(v.literal(true)) }),
  v.object({ type: v.literal("pong"), sentMs: Ms, serverMs: Ms }),
  v.object({ type: v.literal("welcome"), made: v.boolean(), maze: NamedMazeSchema }),
  v.object({ type: v.literal("snapshot"), game: GameSchema, presses: v.array(PressSchema), beganAt: Count }),
  v.object({
    type: v.literal("room"),
    seat: v.nullable(SeatSchema),
    seats: v.strictTuple([SeatStateSchema, SeatStateSchema]),
    watchers: Count,
    schedule: v.nullable(v.object({ tick: Count, fromMs: v.nullable(Ms) })),
  }),
  v.object({
    type: v.literal("result"),
    won: v.boolean(),
    scores: v.array(Count),
    seed: Count,
    beganAt: Count,
    ticks: Count,
    keys: v.nullable(v.array(v.string())),
  }),
  v.object({ type: v.literal("refused"), reason: Line, message: Line }),
]);

/** 0 is Waka and 1 is Ms. Waka. */
export type SeatIndex = v.InferOutput<typeof SeatSchema>;
/** A key, pressed in the tick that makes state `tick`. */
export type Press = [tick: number, seat: SeatIndex, dir: v.InferOutput<typeof DirectionSchema>];
/** What everyone in a room knows of one seat. */
export type SeatState = v.InferOutput<typeof SeatStateSchema>;
/** A connection's first message. */
export type Hello = v.InferOutput<typeof HelloSchema>;
/** A later message from a client. */
export type Request = v.InferOutput<typeof RequestSchema>;
/** A message from a server. */
export type Notice = v.InferOutput<typeof NoticeSchema>;
/** The server's message of one type. */
export type NoticeOf<Type extends Notice["type"]> = Extract<Notice, { type: Type }>;

/** Reads a message, or gives null unless it is JSON that fits the schema. */
export function decode<T>(schema: v.GenericSchema<unknown, T>, text: string): T | null {
  return parseWith(schema, parseJson(text));
}
