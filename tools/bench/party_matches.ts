// Plays ghost parties between bots, with no network.
import { TICKS_PER_SECOND } from "../../src/core/shared/mod.ts";
import {
  PARTY_SEATS,
  PartyBot,
  type PartyBotOptions,
  PartyMatch,
  type PartySetup,
  rankingOf,
} from "../../src/core/waka/mod.ts";

const MOST_TICKS = 30 * 60 * TICKS_PER_SECOND;

/** How one match went. */
export interface MatchSummary {
  readonly minutes: number;
  readonly handOvers: number;
  /** The hand-overs that a seat's own ghost earned. */
  readonly catches: number;
  readonly firstWakaWon: boolean;
}

/** Plays one seeded match to its end. */
export function playMatch(
  setup: PartySetup,
  players: number,
  options: Omit<PartyBotOptions, "seat">,
): MatchSummary {
  const match = new PartyMatch(setup);
  const seats = PARTY_SEATS.map((at) => (at + options.seed) % PARTY_SEATS.length).slice(0, players);
  const bots = PARTY_SEATS.map((seat) =>
    seats.includes(seat) ? new PartyBot(match.level, { ...options, seat }) : null
  );
  let game = match.start(options.seed, seats);
  const firstWaka = game.party.waka;
  while (game.phase !== "won") {
    if (game.tick > MOST_TICKS) throw new Error(`The match of seed ${options.seed} never ended.`);
    game = match.step(game, bots.map((bot) => bot?.press(game) ?? null));
  }
  return {
    minutes: game.tick / TICKS_PER_SECOND / 60,
    handOvers: game.party.handOvers,
    catches: game.party.seats.reduce((sum, { catches }) => sum + catches, 0),
    firstWakaWon: rankingOf(game.party)[0] === firstWaka,
  };
}
