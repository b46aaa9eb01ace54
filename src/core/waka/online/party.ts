import * as v from "valibot";
import {
  CountSchema as Count,
  DIRECTIONS,
  type GameConfig,
  type GameTypes,
  type OnlineRules,
  opposite,
} from "../../shared/mod.ts";
import { sharedMaze } from "../files/link.ts";
import { PHASE_TICKS } from "../game.ts";
import { indexAt } from "../level.ts";
import { PartyBot } from "../party/bot.ts";
import { type PartyInput, PartyMatch } from "../party/match.ts";
import { type PartySetup, PartySetupSchema } from "../party/setup.ts";
import {
  ghostOfSeat,
  isPartyOpening,
  MIN_PARTY_PLAYERS,
  PARTY_SEATS,
  type PartyGame,
  winnerOf,
} from "../party/state.ts";
import { ghostSpeed, pixelsAt } from "../rules.ts";
import { gameEntries, HeadingSchema } from "./schemas.ts";
import { type MazeFrame, MazeSmoother } from "./smoothing.ts";
import { sideTurns } from "./turns.ts";

/** The types of the ghost party online. */
export interface OnlineParty extends GameTypes {
  readonly setup: PartySetup;
  readonly state: PartyGame;
  readonly input: PartyInput;
  readonly outcome: { winner: number; seed: number };
  readonly frame: MazeFrame<PartyGame>;
}

const SEATS = PARTY_SEATS.length;
const GHOSTS = SEATS - 1;

function listOf<T>(item: v.GenericSchema<T>, length: number): v.GenericSchema<T[]> {
  return v.pipe(v.array(item), v.length(length));
}

const Seat = v.pipe(Count, v.ltValue(SEATS));

const PartyGameSchema: v.GenericSchema<PartyGame> = v.pipe(
  v.object({
    ...gameEntries(1),
    timers: v.object({
      clock: Count,
      freezeTicks: Count,
      ghosts: listOf(v.object({ waitsUntil: v.nullable(Count), returned: v.boolean() }), GHOSTS),
    }),
    steering: listOf(v.nullable(v.object({ wanted: HeadingSchema })), GHOSTS),
    party: v.object({
      seats: listOf(
        v.object({ standing: v.picklist(["out", "in", "leaving"]), score: Count, catches: Count }),
        SEATS,
      ),
      waka: Seat,
      queue: listOf(Seat, SEATS),
      target: Count,
      handOvers: Count,
      handOver: v.nullable(v.object({ from: Seat, by: Seat, to: Seat, points: Count })),
      fruitAtTurn: Count,
      refills: Count,
      frights: Count,
    }),
  }),
  v.check(({ ghosts, phase, party }) =>
    ghosts.length === GHOSTS && (phase !== "caught" || party.handOver !== null)
  ),
);

function partyRules(setup: PartySetup): OnlineRules<OnlineParty> {
  const match = new PartyMatch(setup);
  const { level } = match;
  return {
    // Up to five connections, where a co-op room has two.
    weight: 2,
    start: (seed) => match.start(seed),
    step: (game, inputs) => match.step(game, inputs),
    stage(game) {
      if (game.phase === "playing") return "playing";
      return game.phase === "won" ? "over" : isPartyOpening(game) ? "opening" : "waiting";
    },
    accepts({ phase, party, players, ghosts, steering }, seat, key) {
      if ((phase !== "ready" && phase !== "playing") || key === "join" || key === "leave") return false;
      if (seat === party.waka) return players[0].wanted !== key;
      const index = ghostOfSeat(party, seat);
      return index !== null && steering[index]?.wanted !== key && ghosts[index].dir !== opposite(key);
    },
    choices(game, seat) {
      const rules = level.rules!;
      const { clock } = game.timers;
      if (seat === game.party.waka) {
        return sideTurns(level, game.players[0], pixelsAt(rules.speeds.player, clock));
      }
      const index = ghostOfSeat(game.party, seat);
      if (index === null) return [];
      return sideTurns(level, game.ghosts[index], pixelsAt(ghostSpeed(rules, game, index), clock));
    },
    outcome: (first, last) => ({ winner: winnerOf(last), seed: first.random }),
    // Only a refill brings a fruit back, only a new fright lets a ghost be eaten again, and only a catch repeats a phase.
    eventId({ party, players, phase, events }, event) {
      if (event.type === "refilled") return `refill ${party.refills}`;
      if ("ghost" in event) return `${event.type} ${event.ghost} ${party.frights}`;
      if (event.type !== "ate") return `${event.type} ${phase} ${party.handOvers}`;
      const refills = party.refills - Number(events.some(({ type }) => type === "refilled"));
      return `cell ${indexAt(level, players[0])} ${refills}`;
    },
    bot: (seat, seed) => new PartyBot(level, { seat, seed }),
    smoother: (first) => new MazeSmoother(level, first),
  };
}

/** The ghost party: one of two to five is Waka, the others hunt him, and the catcher takes his place. */
export const PARTY: GameConfig<OnlineParty> = {
  id: "ghost",
  seats: SEATS,
  minPlayers: MIN_PARTY_PLAYERS,
  roster: { join: "join", leave: "leave", standing: ({ party }, seat) => party.seats[seat].standing },
  resultTicks: PHASE_TICKS.won,
  schemas: {
    setup: PartySetupSchema,
    state: PartyGameSchema,
    input: v.picklist([...DIRECTIONS, "join", "leave"]),
    outcome: { winner: Seat, seed: Count },
  },
  trim: (setup) => ({ ...sharedMaze(setup), target: setup.target }),
  rules: partyRules,
};
