// How long the ghost party's matches last, and how many of its turns survive a slow link. All of it is seeded, and none is timed.
import { BUILT_IN_MAZES } from "../../src/core/waka/mod.ts";
import { countPartyTurns } from "../../tests/net/party_turn_accuracy.ts";
import { type Figure, median } from "./figure.ts";
import { playMatch } from "./party_matches.ts";

const MATCHES = 20;

function measureMatches(players: number): Figure[] {
  const matches = Array.from(
    { length: MATCHES },
    (_, seed) => playMatch(BUILT_IN_MAZES[0], players, { seed }),
  );
  const minutes = matches.map(({ minutes }) => minutes);
  const handOvers = matches.map(({ handOvers }) => handOvers);
  const range = `${Math.min(...minutes).toFixed(1)} to ${Math.max(...minutes).toFixed(1)}`;
  return [
    { name: "the median match", value: median(minutes), unit: `min (${range})`, atLeast: 4, atMost: 6 },
    { name: "hand-overs, median", value: median(handOvers), unit: "" },
    { name: "hand-overs, fewest", value: Math.min(...handOvers), unit: `in ${MATCHES} matches`, atLeast: 5 },
    {
      name: "won by the first Waka",
      value: matches.filter(({ firstWakaWon }) => firstWakaWon).length,
      unit: `of ${MATCHES}`,
    },
  ].map((figure) => ({ ...figure, name: `${players} players: ${figure.name}` }));
}

function measureTurns(roundTripMs: number, atLeast?: number): Figure {
  const { seen, kept } = countPartyTurns({ roundTripMs, jitterMs: 60 }, 40);
  return {
    name: `turns as seen, at ${roundTripMs} ms with jitter`,
    value: 100 * kept / seen,
    unit: `% of ${seen}`,
    atLeast,
  };
}

/** Measures matches between bots, and turns over a simulated link. */
export function measure(): Figure[] {
  return [...[2, 3, 4, 5].flatMap(measureMatches), measureTurns(300, 99)];
}
