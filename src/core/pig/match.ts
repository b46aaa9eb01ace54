import { array, literal, number, pipe, regex, safeParse, strictObject, string, variant } from "valibot";
import { parseJson } from "../shared/mod.ts";
import { DumbBot, OptimalBot, ThresholdBot } from "./bots.ts";
import { PigGame } from "./game.ts";
import { HumanPlayer, plainText, type Player } from "./player.ts";
import { PigError } from "./rules.ts";

/** One player as plain data, for set-up screens and saved games. */
export type Entrant =
  | { readonly kind: "human"; readonly name: string }
  | { readonly kind: "dumb" }
  | { readonly kind: "threshold"; readonly threshold: number }
  | { readonly kind: "optimal" };

/** Where a threshold bot holds, unless it is told otherwise. */
export const USUAL_THRESHOLD = 20;

/** The name of the person in a seat, until they give one. */
export function usualName(seat: number): string {
  return `Player ${seat + 1}`;
}

/** A game together with the line-up that it was made from: all that saving it needs. */
export interface Match {
  /** One entrant a seat. */
  readonly lineUp: readonly Entrant[];
  /** The game that they play. */
  readonly game: PigGame;
}

/** What is needed to show a match, which need not be played here. A `Match` is one. */
export interface MatchRecord {
  readonly lineUp: readonly Entrant[];
  readonly game: Pick<PigGame, "moves" | "view"> & { readonly players: readonly Pick<Player, "name">[] };
}

/**
 * The player that an entrant describes.
 *
 * @throws {PigError} If the name or threshold is not allowed.
 */
export function playerOf(entrant: Entrant): Player {
  switch (entrant.kind) {
    case "human":
      return new HumanPlayer(entrant.name);
    case "dumb":
      return new DumbBot();
    case "threshold":
      return new ThresholdBot(entrant.threshold);
    case "optimal":
      return new OptimalBot();
  }
}

/**
 * Begins a game between the entrants.
 *
 * @throws {PigError} If the line-up or the seed is not allowed.
 */
export function startMatch(lineUp: readonly Entrant[], seed: number): Match {
  return { lineUp: [...lineUp], game: new PigGame(lineUp.map(playerOf), seed) };
}

const VERSION = 1;

/** The most characters in a saved game. A move takes one, and a usual game has about a hundred. */
const SAVE_LIMIT = 100_000;

// Only the shape is checked here. The game's own classes refuse values that break its rules.
const SAVE = strictObject({
  version: literal(VERSION),
  lineUp: array(variant("kind", [
    strictObject({ kind: literal("human"), name: string() }),
    strictObject({ kind: literal("dumb") }),
    strictObject({ kind: literal("threshold"), threshold: number() }),
    strictObject({ kind: literal("optimal") }),
  ])),
  seed: number(),
  choices: pipe(string(), regex(/^[rh]*$/)),
});

/** A match at any point, as a line of JSON: the line-up, the seed and a letter for each move. */
export function saveMatch({ lineUp, game }: Match): string {
  const choices = game.moves.map(({ type }) => type === "hold" ? "h" : "r").join("");
  return JSON.stringify({ version: VERSION, lineUp, seed: game.seed, choices });
}

/**
 * The match that `saveMatch` wrote, which carries on exactly as it would have. Nothing is solved for it.
 *
 * @throws {PigError} If the text is anything else, or comes from another version.
 */
export function restoreMatch(text: string): Match {
  if (text.length > SAVE_LIMIT) throw new PigError(`A saved game has at most ${SAVE_LIMIT} characters.`);
  const data = parseJson(text);
  if (data === undefined) throw new PigError("The saved game is not JSON.");
  const result = safeParse(SAVE, data, { abortEarly: true });
  if (!result.success) throw new PigError(faultAt(result.issues[0].path?.map(({ key }) => key).join(".")));
  const { lineUp, seed, choices } = result.output;
  const match = startMatch(lineUp, seed);
  for (const letter of choices) match.game.play(letter === "h" ? "hold" : "roll");
  return match;
}

function faultAt(path: string | undefined): string {
  if (path === undefined) return "The saved game is not a JSON object.";
  if (path === "version") {
    return `The saved game is not of version ${VERSION}, the only one that can be read.`;
  }
  return `The saved game has a missing, unknown or wrong "${plainText(path).slice(0, 40)}".`;
}
