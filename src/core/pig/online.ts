// Pig as the online rooms run it. A move is the face that was thrown, or 0 for a hold.
import * as v from "valibot";
import { SEED_LIMIT, type TurnConfig } from "../shared/mod.ts";
import { type Entrant, type MatchRecord, playerOf, USUAL_THRESHOLD } from "./match.ts";
import { type Choice, FACES, GOAL, type PigView, PLAYER_LIMITS } from "./rules.ts";
import { isWon, type Move, openingView, step } from "./step.ts";

/** The most bots at a table, which leaves a place for one person. */
export const MAX_BOTS = PLAYER_LIMITS.most - 1;

/** A bot, as plain data. */
export type BotEntrant = Exclude<Entrant, { kind: "human" }>;

/** The bot that decides for a person who is silent. */
export const STAND_IN: BotEntrant = { kind: "threshold", threshold: USUAL_THRESHOLD };

/** What a room's maker chooses. */
export interface PigSetup {
  /** They play after the people, as far as there are places left. */
  readonly bots: readonly BotEntrant[];
  /** Whether everyone sees the coach. */
  readonly coach: boolean;
}

/** A position, and who plays it. */
export interface PigState {
  /** In order of play. A person is named by their seat in the room. */
  readonly players: readonly (BotEntrant | { readonly kind: "human"; readonly seat: number })[];
  readonly view: PigView;
}

/** Pig's types, for the netcode. */
export interface OnlinePig {
  readonly setup: PigSetup;
  readonly state: PigState;
  readonly action: Choice;
  readonly move: number;
}

const HOLD = 0;
/** A little longer than the cabinet takes over each kind of move. */
const SHOW_MS = { roll: 1000, bust: 2000, hold: 1500 };

function whole(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

/** A bot in untrusted JSON. */
export const BotSchema = v.variant("kind", [
  v.strictObject({ kind: v.picklist(["dumb", "optimal"]) }),
  v.strictObject({ kind: v.literal("threshold"), threshold: whole(1, GOAL) }),
]);
const SeatSchema = whole(0, PLAYER_LIMITS.most - 1);

const FirstStateSchema = v.pipe(
  v.object({
    players: v.pipe(
      v.array(v.variant("kind", [BotSchema, v.strictObject({ kind: v.literal("human"), seat: SeatSchema })])),
      v.minLength(PLAYER_LIMITS.least),
      v.maxLength(PLAYER_LIMITS.most),
    ),
    view: v.object({ seat: SeatSchema, scores: v.array(v.literal(0)), turnTotal: v.literal(0) }),
  }),
  v.check(({ players, view }) => view.scores.length === players.length && view.seat < players.length),
);

/** The bots that have a place beside so many people. */
export function botsBeside({ bots }: PigSetup, people: number): readonly BotEntrant[] {
  return bots.slice(0, PLAYER_LIMITS.most - people);
}

/** Pig for two to eight people and bots. */
export const ONLINE_PIG: TurnConfig<OnlinePig> = {
  id: "pig",
  seats: PLAYER_LIMITS.most,
  schemas: {
    setup: v.strictObject({ bots: v.pipe(v.array(BotSchema), v.maxLength(MAX_BOTS)), coach: v.boolean() }),
    first: FirstStateSchema,
    action: v.picklist(["roll", "hold"]),
    move: whole(HOLD, FACES),
  },
  minPeople: ({ bots }) => Math.max(1, PLAYER_LIMITS.least - bots.length),
  start(setup, seats, draw) {
    const people = seats.map((seat) => ({ kind: "human", seat } as const));
    const players = [...people, ...botsBeside(setup, people.length)];
    return { players, view: openingView(players.length, draw(players.length)) };
  },
  people: ({ players }) => players.flatMap((player) => player.kind === "human" ? player.seat : []),
  mover({ players, view }) {
    const player = players[view.seat];
    return isWon(view) ? null : player.kind === "human" ? player.seat : "bot";
  },
  allows: ({ view }, choice) => choice === "roll" || view.turnTotal > 0,
  resolve: (_state, choice, draw) => choice === "hold" ? HOLD : 1 + draw(FACES),
  step: ({ players, view }, move) => ({ players, view: moveFrom(view, move).after }),
  bot({ players, view }, draw) {
    if (view.turnTotal === 0) return "roll";
    const player = players[view.seat];
    return playerOf(player.kind === "human" ? STAND_IN : player).decide(view, draw(SEED_LIMIT) / SEED_LIMIT);
  },
  showMs: (move) => SHOW_MS[move === HOLD ? "hold" : move === 1 ? "bust" : "roll"],
};

/** An online move, with the positions before and after it. */
export function moveFrom(view: PigView, move: number): Move {
  return step(view, move === HOLD ? null : move);
}

/** An online game as a match to show. `nameOf` names the person in a seat of the room. */
export function recordOf(
  first: PigState,
  played: readonly number[],
  nameOf: (seat: number) => string,
): MatchRecord {
  const lineUp = first.players.map((player): Entrant =>
    player.kind === "human" ? { kind: "human", name: nameOf(player.seat) } : player
  );
  const players = lineUp.map(playerOf);
  for (const player of players) player.join(players);
  const moves: Move[] = [];
  for (const move of played) moves.push(moveFrom(moves.at(-1)?.after ?? first.view, move));
  return { lineUp, game: { players, moves, view: moves.at(-1)?.after ?? first.view } };
}
