import { type Direction, opposite } from "../../shared/mod.ts";
import type { Game, Ghost, Input, WakaPlayer } from "../game.ts";
import { ghostWays } from "../ghosts.ts";
import { isCentred, WAYS } from "../grid.ts";
import { indexAt, indexBeside, type Level } from "../level.ts";
import { pickupAt } from "../pickups.ts";
import { DistanceField } from "./distance_field.ts";

const GUESS_CELLS = 8;
const SEARCHED_CELLS = 1000;

/** The cells that Waka will probably pass, from his own on: he follows fruit, or else goes straight. */
function likelyRoute(level: Level, game: Game, waka: WakaPlayer): number[] {
  const route = [indexAt(level, waka)];
  let heading = waka.dir;
  while (route.length <= GUESS_CELLS) {
    const from = route[route.length - 1];
    const onward = WAYS[level.exits[from]].filter((way) => way !== opposite(heading));
    const withPickup = onward.filter((way) => pickupAt(level, game, indexBeside(level, from, way)) !== null);
    const likely = withPickup.length > 0 ? withPickup : onward;
    if (likely.length === 0) break;
    if (!likely.includes(heading)) heading = likely[0];
    route.push(indexBeside(level, from, heading));
  }
  return route;
}

/** A player of Be the Ghost that cuts Waka off, and runs from him while frightened. */
export class GhostBot {
  readonly #level: Level;
  readonly #field: DistanceField;

  /** Makes a ghost player for games of one level. */
  constructor(level: Level) {
    this.#level = level;
    this.#field = new DistanceField(level);
  }

  /** The ghost seat's key in the tick that follows `game`. */
  press(game: Game): Input {
    if (game.phase !== "playing" || !game.haunt) return null;
    const ghost = game.ghosts[game.haunt.ghost];
    const ways = ghostWays(this.#level, ghost);
    if (!isCentred(ghost) || ways.length < 2) return null;
    const route = likelyRoute(this.#level, game, game.players[0]);
    const costs = ways.map((way) => {
      const distances = this.#distancesBy(ghost, way);
      if (game.frightTicks > 0) return -distances[route[0]];
      // The first cell of his route that the ghost can reach before him; failing that, its far end.
      const meeting = route.findIndex((cell, cellsAway) => distances[cell] <= cellsAway);
      return meeting >= 0 ? meeting : route.length + distances[route[route.length - 1]];
    });
    return ways[costs.indexOf(Math.min(...costs))];
  }

  #distancesBy(ghost: Ghost, way: Direction): Uint16Array {
    this.#field.clear();
    this.#field.addGhost(ghost, [way]);
    this.#field.expand(SEARCHED_CELLS);
    return this.#field.distances;
  }
}
