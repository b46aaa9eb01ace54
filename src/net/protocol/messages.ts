import * as v from "valibot";
import { CountSchema as Count, type GameConfig, parseJson } from "../../core/shared/mod.ts";

/** The protocol's version. Both ends must have the same. */
export const PROTOCOL_VERSION = 1;

/** Counts the additions to this version. A client that names none gets only messages that the first could read. */
export const PROTOCOL_REVISION = 2;

/** The game that a `hello` means when it names none. */
export const DEFAULT_GAME = "coop";

/** The most tokens of a browser's other tabs in one hello. */
export const MAX_EARLIER_TOKENS = 8;

const Ms = v.pipe(v.number(), v.finite());
const Yours = v.optional(v.literal(true));
const Line = v.pipe(v.string(), v.maxLength(200), v.regex(/^\P{Cc}*$/u));

/** What a pause may be for. */
export const PauseCauseSchema = v.picklist(["initials", "result", "maze", "dialog"]);

/** A seat's secret. */
export const TokenSchema = v.pipe(v.string(), v.regex(/^[\w-]{16,64}$/));

const GameId = v.pipe(v.string(), v.regex(/^[a-z-]{1,32}$/));

/** The part of a first message that says how to read the rest. Every version keeps `type` and `version`. */
export const HelloHeadSchema = v.object({
  type: v.literal("hello"),
  version: v.number(),
  game: v.optional(v.unknown()),
});

const PlayerSchema = v.strictObject({ token: TokenSchema, initials: v.pipe(Line, v.maxLength(16)) });

const SeatStateSchema = v.object({
  presence: v.picklist(["empty", "here", "away", "gone"]),
  ready: v.boolean(),
  pausedAtMs: v.nullable(Ms),
  pauseCause: v.optional(PauseCauseSchema),
  bot: v.boolean(),
});

/** The schema of a connection's first message. */
export function helloSchema(setup: v.GenericSchema) {
  return v.strictObject({
    ...HelloHeadSchema.entries,
    revision: v.optional(Count),
    game: v.optional(GameId),
    token: TokenSchema,
    earlierTokens: v.optional(v.pipe(v.array(TokenSchema), v.maxLength(MAX_EARLIER_TOKENS))),
    away: v.boolean(),
    entry: v.variant("mode", [
      v.strictObject({ mode: v.literal("join") }),
      v.strictObject({ mode: v.picklist(["create", "open"]), maze: setup }),
    ]),
  });
}

/** The schema of what a client may ask of any room. None names a seat, so none can act for another player. */
export function roomRequestSchema(setup: v.GenericSchema) {
  return v.variant("type", [
    v.strictObject({ type: v.literal("ping"), sentMs: Ms }),
    v.strictObject({ type: v.literal("pause"), cause: v.optional(PauseCauseSchema) }),
    v.strictObject({ type: v.literal("maze"), maze: setup }),
    v.strictObject({ type: v.literal("player"), player: v.nullable(PlayerSchema) }),
    v.strictObject({ type: v.picklist(["start", "resume", "carryOn", "away", "back", "leave", "mend"]) }),
  ]);
}

/** The schema of a real-time game's one request. */
export function keySchema({ schemas }: GameConfig) {
  return v.strictObject({ type: v.literal("key"), tick: Count, dir: schemas.input });
}

/** The schema of a key that the server has accepted. */
export function pressSchema({ seats, schemas }: GameConfig) {
  return v.strictTuple([Count, v.pipe(Count, v.ltValue(seats)), schemas.input]);
}

/** The schema of a real-time game's result. */
export function resultSchema({ schemas }: GameConfig) {
  return v.object({
    type: v.literal("result"),
    ...schemas.outcome,
    beganAt: Count,
    ticks: Count,
    game: schemas.state,
    yours: Yours,
  });
}

/** The schema of the message that ends a connection. */
export const RefusedSchema = v.object({
  type: v.literal("refused"),
  reason: Line,
  message: Line,
  game: v.optional(GameId),
});

/** The schema of what a room of any game sends. */
export function roomMessageSchema<Result>(
  seats: number,
  setup: v.GenericSchema,
  result: v.GenericSchema<unknown, Result>,
) {
  return v.variant("type", [
    v.object({ type: v.literal("pong"), sentMs: Ms, serverMs: Ms }),
    v.object({
      type: v.literal("welcome"),
      revision: v.optional(Count),
      made: v.boolean(),
      maze: setup,
      mazeChanges: Count,
      lastPlayed: v.optional(v.object({ maze: setup, result })),
    }),
    v.object({
      type: v.literal("room"),
      seat: v.nullable(v.pipe(Count, v.ltValue(seats))),
      seats: v.pipe(v.array(SeatStateSchema), v.length(seats)),
      watchers: Count,
      canSit: v.boolean(),
      betweenGames: v.boolean(),
      schedule: v.nullable(v.object({ tick: Count, fromMs: v.nullable(Ms) })),
    }),
    v.object({ type: v.literal("mazeKept"), reason: Line, message: Line }),
    RefusedSchema,
  ]);
}

/** The schema of every message from a server to a real-time game's client. */
export function serverMessageSchema(game: GameConfig) {
  const { seats, schemas } = game;
  const press = pressSchema(game);
  const result = resultSchema(game);
  return v.variant("type", [
    v.object({ type: v.literal("confirm"), tick: Count, sum: Count }),
    v.object({ type: v.literal("key"), press, yours: Yours }),
    v.object({ type: v.literal("snapshot"), game: schemas.state, presses: v.array(press), beganAt: Count }),
    result,
    ...roomMessageSchema(seats, schemas.setup, result).options,
  ]);
}

/** What a player holds the game for, other than a break. */
export type PauseCause = v.InferOutput<typeof PauseCauseSchema>;
/** What everyone in a room knows of one seat. */
export type SeatState = v.InferOutput<typeof SeatStateSchema>;
/** A connection's first message. */
export type Hello = v.InferOutput<ReturnType<typeof helloSchema>>;
/** What a client may ask of any room. */
export type RoomRequest = v.InferOutput<ReturnType<typeof roomRequestSchema>>;
/** A later message from a real-time game's client. */
export type ClientMessage = RoomRequest | v.InferOutput<ReturnType<typeof keySchema>>;
/** Whom a seat's results are published as. The token is the player's secret for the boards, not the seat's. */
export type BoardPlayer = v.InferOutput<typeof PlayerSchema>;
/** A message from a room of any game, whose results are of this type. */
export type RoomMessage<Result = unknown> = v.InferOutput<ReturnType<typeof roomMessageSchema<Result>>>;
/** A message from a server to a real-time game's client. */
export type ServerMessage = v.InferOutput<ReturnType<typeof serverMessageSchema>>;
/** The server's message of one type. */
export type ServerMessageOf<Type extends ServerMessage["type"]> = Extract<ServerMessage, { type: Type }>;

/** Reads a message, or gives null unless it is JSON that fits the schema. */
export function decode<T>(schema: v.GenericSchema<unknown, T>, text: string): T | null {
  const result = v.safeParse(schema, parseJson(text), { abortEarly: true });
  return result.success ? result.output : null;
}
