import * as v from "valibot";
import { CountSchema as Count, type TurnConfig, type TurnTypes } from "../../core/shared/mod.ts";
import { roomMessageSchema } from "../protocol/messages.ts";

/** How long a person may take over a move before a bot stands in, and over getting ready once others are. */
export const TURN_MS = 30_000;

/** Past this many moves, bots finish the game. Only people who never end a turn get there. */
export const MAX_MOVES = 5000;

/** Up to three capitals or digits. No other text passes between players. */
export const InitialsSchema = v.pipe(v.string(), v.regex(/^[A-Z0-9]{0,3}$/));

/** The schema of a whole game so far. */
export function turnRecordSchema<T extends TurnTypes>({ schemas }: TurnConfig<T>) {
  return v.object({ id: Count, first: schemas.first, moves: v.array(schemas.move) });
}

/** The schema of everyone's initials, by seat. */
export function seatInitialsSchema({ seats }: Pick<TurnConfig, "seats">) {
  return v.pipe(v.array(InitialsSchema), v.length(seats));
}

/** The schema of a finished game, as a seat keeps it. */
export function turnResultSchema<T extends TurnTypes>(config: TurnConfig<T>) {
  return v.object({
    type: v.literal("result"),
    game: turnRecordSchema(config),
    initials: seatInitialsSchema(config),
  });
}

/** The schema of what a client may ask of a game of turns. */
export function turnRequestSchema<T extends TurnTypes>({ schemas }: TurnConfig<T>) {
  return v.variant("type", [
    v.strictObject({ type: v.literal("act"), game: Count, at: Count, action: schemas.action }),
    v.strictObject({ type: v.literal("takeOver") }),
    v.strictObject({ type: v.literal("initials"), initials: InitialsSchema }),
  ]);
}

/** The schema of every message from a server to the client of a game of turns. */
export function turnMessageSchema<T extends TurnTypes>(config: TurnConfig<T>) {
  return v.variant("type", [
    v.object({ type: v.literal("game"), game: v.nullable(turnRecordSchema(config)) }),
    v.object({ type: v.literal("move"), at: Count, move: config.schemas.move }),
    v.object({
      type: v.literal("table"),
      initials: seatInitialsSchema(config),
      standIns: v.array(Count),
      dueMs: v.nullable(Count),
    }),
    v.object({ type: v.literal("initialsRefused") }),
    ...roomMessageSchema(config.seats, config.schemas.setup, turnResultSchema(config)).options,
  ]);
}

/** A whole game so far. */
export interface TurnRecord<T extends TurnTypes = TurnTypes> {
  /** Tells it from the room's other games. */
  readonly id: number;
  readonly first: T["state"];
  readonly moves: readonly T["move"][];
}

/** A finished game, with the initials that each seat had at its end. */
export interface TurnResult<T extends TurnTypes = TurnTypes> {
  readonly type: "result";
  readonly game: TurnRecord<T>;
  readonly initials: readonly string[];
}

/** What a client may ask of a game of turns. */
export type TurnRequest = v.InferOutput<ReturnType<typeof turnRequestSchema<TurnTypes>>>;

/** A message from a server to the client of a game of turns. */
export type TurnMessage = v.InferOutput<ReturnType<typeof turnMessageSchema<TurnTypes>>>;

/** Who is at a table, and how long it will wait. */
export type TableMessage = Extract<TurnMessage, { type: "table" }>;
