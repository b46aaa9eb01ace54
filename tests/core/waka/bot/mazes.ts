import type { Controller } from "../../../../src/core/waka/bot/headless_game.ts";
import { type Game, isOver } from "../../../../src/core/waka/game.ts";
import { buildLevel, type Level } from "../../../../src/core/waka/level.ts";
import { BUILT_IN_MAZES } from "../../../../src/core/waka/mazes/built_in.ts";
import type { Settings } from "../../../../src/core/waka/settings.ts";
import { step } from "../../../../src/core/waka/step.ts";
import { levelOf } from "../../../support/waka.ts";

/** The main maze. */
export const MAIN = buildLevel(BUILT_IN_MAZES[0].source);

/** A player who presses nothing. */
export const IDLE: Controller = { press: () => null };

/** A small maze with many ways round, two ghosts and both kinds of prize. */
export function blocks(settings: Partial<Settings> = {}): Level {
  return levelOf(
    `#############
     #p..8.......#
     #.###.#.###.#
     #...........#
     #.###.#.###.#
     #m....9.....#
     #.###.#.###.#
     #.....c...8a#
     #############`,
    settings,
  );
}

/** A square field of fruit with no walls: Waka in one corner, and ghosts of every kind in the opposite one. */
export function field(side: number, ghosts: number): Level {
  const cells = `p${".".repeat(side * side - ghosts - 1)}${"caiwg".repeat(ghosts).slice(0, ghosts)}`;
  return levelOf(cells.replace(new RegExp(`.{${side}}`, "g"), "$& "));
}

/** Plays on from any state, until a result shows or `ticks` have passed. */
export function playOn(level: Level, game: Game, seats: readonly Controller[], ticks = 20_000): Game {
  for (let played = 0; played < ticks && !isOver(game); played++) {
    game = step(level, game, seats.map((seat) => seat.press(game)));
  }
  return game;
}
