import * as v from "valibot";
import { CountSchema as Count, type GameConfig, parseJson } from "../../core/shared/mod.ts";

/** The protocol's version. Both ends must have the same. */
export const PROTOCOL_VERSION = 1;

/** Counts the additions to this version. A client that names none gets only messages that the first could read. */
export const PROTOCOL_REVISION = 1;

/** The most tokens of a browser's other tabs in one hello. */
export const MAX_EARLIER_TOKENS = 8;

const Ms = v.pipe(v.number(), v.finite());
const Line = v.pipe(v.string(), v.maxLength(200), v.regex(/^\P{Cc}*$/u));
const PauseCauseSchema = v.picklist(["initials", "result", "maze", "dialog"]);

/** A seat's secret. */
export const TokenSchema = v.pipe(v.string(), v.regex(/^[\w-]{16,64}$/));

/** The part of a first message that every version of the protocol shares. */
export const AnyHelloSchema = v.object({ type: v.literal("hello"), version: v.number() });

const SeatStateSchema = v.object({
  presence: v.picklist(["empty", "here", "away", "gone"]),
  ready: v.boolean(),
  pausedAtMs: v.nullable(Ms),
  pauseCause: v.optional(PauseCauseSchema),
  bot: v.boolean(),
});

/** The schema of a connection's first message. */
export function helloSchema({ schemas }: GameConfig) {
  return v.strictObject({
    ...AnyHelloSchema.entries,
    revision: v.optional(Count),
    token: TokenSchema,
    earlierTokens: v.optional(v.pipe(v.array(TokenSchema), v.maxLength(MAX_EARLIER_TOKENS))),
    away: v.boolean(),
    entry: v.variant("mode", [
      v.strictObject({ mode: v.literal("join") }),
      v.strictObject({ mode: v.picklist(["create", "open"]), maze: schemas.setup }),
    ]),
  });
}

/** The schema of every later message from a client. None names a seat, so none can act for another player. */
export function clientMessageSchema({ schemas }: GameConfig) {
  return v.variant("type", [
    v.strictObject({ type: v.literal("key"), tick: Count, dir: schemas.input }),
    v.strictObject({ type: v.literal("ping"), sentMs: Ms }),
    v.strictObject({ type: v.literal("pause"), cause: v.optional(PauseCauseSchema) }),
    v.strictObject({ type: v.literal("maze"), maze: schemas.setup }),
    v.strictObject({ type: v.picklist(["start", "resume", "carryOn", "away", "back", "leave", "mend"]) }),
  ]);
}

/** The schema of every message from a server. */
export function serverMessageSchema({ seats, schemas }: GameConfig) {
  const seat = v.pipe(Count, v.ltValue(seats));
  const press = v.strictTuple([Count, seat, schemas.input]);
  const yours = v.optional(v.literal(true));
  const result = v.object({
    type: v.literal("result"),
    ...schemas.outcome,
    beganAt: Count,
    ticks: Count,
    game: schemas.state,
    yours,
  });
  return v.variant("type", [
    v.object({ type: v.literal("confirm"), tick: Count, sum: Count }),
    v.object({ type: v.literal("key"), press, yours }),
    v.object({ type: v.literal("pong"), sentMs: Ms, serverMs: Ms }),
    v.object({
      type: v.literal("welcome"),
      made: v.boolean(),
      maze: schemas.setup,
      mazeChanges: Count,
      lastPlayed: v.optional(v.object({ maze: schemas.setup, result })),
    }),
    v.object({ type: v.literal("snapshot"), game: schemas.state, presses: v.array(press), beganAt: Count }),
    v.object({
      type: v.literal("room"),
      seat: v.nullable(seat),
      seats: v.pipe(v.array(SeatStateSchema), v.length(seats)),
      watchers: Count,
      canSit: v.boolean(),
      betweenGames: v.boolean(),
      schedule: v.nullable(v.object({ tick: Count, fromMs: v.nullable(Ms) })),
    }),
    result,
    v.object({ type: v.literal("mazeKept"), reason: Line, message: Line }),
    v.object({ type: v.literal("refused"), reason: Line, message: Line }),
  ]);
}

/** What a player holds the game for, other than a break. */
export type PauseCause = v.InferOutput<typeof PauseCauseSchema>;
/** What everyone in a room knows of one seat. */
export type SeatState = v.InferOutput<typeof SeatStateSchema>;
/** A connection's first message. */
export type Hello = v.InferOutput<ReturnType<typeof helloSchema>>;
/** A later message from a client. */
export type ClientMessage = v.InferOutput<ReturnType<typeof clientMessageSchema>>;
/** A message from a server. */
export type ServerMessage = v.InferOutput<ReturnType<typeof serverMessageSchema>>;
/** The server's message of one type. */
export type ServerMessageOf<Type extends ServerMessage["type"]> = Extract<ServerMessage, { type: Type }>;

/** Reads a message, or gives null unless it is JSON that fits the schema. */
export function decode<T>(schema: v.GenericSchema<unknown, T>, text: string): T | null {
  const result = v.safeParse(schema, parseJson(text), { abortEarly: true });
  return result.success ? result.output : null;
}
