import { type Score, tableFor } from "../../storage/scores.ts";
import type { NamedMaze } from "../../waka/files/link.ts";
import type { Venue } from "../venue.ts";
import { type Lineup, type Setup, wayOf } from "./lineup.ts";

/** The way of playing that a game begun now would count under. */
export function wayNow(venue: Venue, lineup: Lineup): string {
  return wayOf(lineup, venue.preferences().gameSpeed < 1);
}

/** What people call the high scores of a maze and a way of playing. */
export function tableTitle({ name }: NamedMaze, way: string): string {
  return `${name} ${way}`.trim();
}

/** The high scores that a game begun now would compete with. */
export function scoresNow(venue: Venue, { maze, lineup }: Setup): Score[] {
  return venue.scores.best(tableFor(maze.source, wayNow(venue, lineup)));
}

/** The score for a game begun now to beat, or 0 if there is none. */
export function scoreToBeat(venue: Venue, setup: Setup): number {
  return scoresNow(venue, setup).at(0)?.score ?? 0;
}
