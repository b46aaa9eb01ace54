import * as v from "valibot";
import { parseJson } from "../../core/shared/mod.ts";
import { NamedMazeSchema, parseWith } from "../../core/waka/mod.ts";
import { Count, DirectionSchema, GameSchema } from "../../core/waka/online/schemas.ts";

/** The protocol's version. Both ends must have the same. */
export const PROTOCOL_VERSION = 1;

/** Counts the additions to this version. A client that names none gets only messages that the first could read. */
export const PROTOCOL_REVISION = 1;

/** The most tokens of a browser's other tabs in one hello. */
export const MAX_EARLIER_TOKENS = 8;

const Ms = v.pipe(v.number(), v.finite());
const Line = v.pipe(v.string(), v.maxLength(200), v.regex(/^\P{Cc}*$/u));
const SeatSchema = v.picklist([0, 1]);
const PauseCauseSchema = v.picklist(["initials", "result", "maze", "dialog"]);
const PressSchema = v.strictTuple([Count, SeatSchema, DirectionSchema]);

/** A seat's secret. */
export const TokenSchema = v.pipe(v.string(), v.regex(/^[\w-]{16,64}$/));

/** The part of a first message that every version of the protocol shares. */
export const AnyHelloSchema = v.object({ type: v.literal("hello"), version: v.number() });

/** A connection's first message. */
export const HelloSchema = v.strictObject({
  ...AnyHelloSchema.entries,
  revision: v.optional(Count),
  token: TokenSchema,
  earlierTokens: v.optional(v.pipe(v.array(TokenSchema), v.maxLength(MAX_EARLIER_TOKENS))),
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
  v.strictObject({ type: v.literal("pause"), cause: v.optional(PauseCauseSchema) }),
  v.strictObject({ type: v.literal("maze"), maze: NamedMazeSchema }),
  v.strictObject({ type: v.picklist(["start", "resume", "carryOn", "away", "back", "leave", "mend"]) }),
]);

const SeatStateSchema = v.object({
  presence: v.picklist(["empty", "here", "away", "gone"]),
  ready: v.boolean(),
  pausedAtMs: v.nullable(Ms),
  pauseCause: v.optional(PauseCauseSchema),
  bot: v.boolean(),
});

const ResultSchema = v.object({
  type: v.literal("result"),
  won: v.boolean(),
  scores: v.array(Count),
  seed: Count,
  beganAt: Count,
  ticks: Count,
  keys: v.nullable(v.array(v.string())),
  game: GameSchema,
  yours: v.optional(v.literal(true)),
});

/** Every message from a server. */
export const NoticeSchema = v.variant("type", [
  v.object({ type: v.literal("confirm"), tick: Count, sum: Count }),
  v.object({ type: v.literal("key"), press: PressSchema, yours: v.optional(v.literal(true)) }),
  v.object({ type: v.literal("pong"), sentMs: Ms, serverMs: Ms }),
  v.object({
    type: v.literal("welcome"),
    made: v.boolean(),
    maze: NamedMazeSchema,
    mazeChanges: Count,
    lastPlayed: v.optional(v.object({ maze: NamedMazeSchema, result: ResultSchema })),
  }),
  v.object({ type: v.literal("snapshot"), game: GameSchema, presses: v.array(PressSchema), beganAt: Count }),
  v.object({
    type: v.literal("room"),
    seat: v.nullable(SeatSchema),
    seats: v.strictTuple([SeatStateSchema, SeatStateSchema]),
    watchers: Count,
    canSit: v.boolean(),
    betweenGames: v.boolean(),
    schedule: v.nullable(v.object({ tick: Count, fromMs: v.nullable(Ms) })),
  }),
  ResultSchema,
  v.object({ type: v.literal("mazeKept"), reason: Line, message: Line }),
  v.object({ type: v.literal("refused"), reason: Line, message: Line }),
]);

/** 0 is Waka and 1 is Ms. Waka. */
export type SeatIndex = v.InferOutput<typeof SeatSchema>;
/** A key, pressed in the tick that makes state `tick`. */
export type Press = [tick: number, seat: SeatIndex, dir: v.InferOutput<typeof DirectionSchema>];
/** What a player holds the game for, other than a break. */
export type PauseCause = v.InferOutput<typeof PauseCauseSchema>;
/** What everyone in a room knows of one seat. */
export type SeatState = v.InferOutput<typeof SeatStateSchema>;
/** A connection's first message. */
export type Hello = v.InferOutput<typeof HelloSchema>;
/** A later message from a client. */
export type ClientMessage = v.InferOutput<typeof RequestSchema>;
/** A message from a server. */
export type ServerMessage = v.InferOutput<typeof NoticeSchema>;
/** The server's message of one type. */
export type ServerMessageOf<Type extends ServerMessage["type"]> = Extract<ServerMessage, { type: Type }>;

/** Reads a message, or gives null unless it is JSON that fits the schema. */
export function decode<T>(schema: v.GenericSchema<unknown, T>, text: string): T | null {
  return parseWith(schema, parseJson(text));
}
