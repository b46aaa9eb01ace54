// A bot that walks to the nearest fruit, and keeps its distance from the ghosts. Copy it, and make it better.
//
//   deno task waka bot maps/config.json --bot examples/greedy_bot.ts --games 20
//   deno task dev --bot examples/greedy_bot.ts
import { cellOf, distancesFrom, fruitCells, isFrightened, neighbours } from "@waka-arcade/core/waka";
import type { Cell, Level, Presser } from "@waka-arcade/core/waka";

/** Ghosts that are nearer than this many cells are worth avoiding. */
const DANGER_CELLS = 5;

/** Called once for each game, and for each stage of Marathon. */
export default function greedyBot(level: Level): Presser {
  let lastPlace = "";
  return {
    // Called 60 times for each second of play. A key is remembered, so one for each cell is enough.
    press(game) {
      const here = cellOf(game.players[0]);
      const place = `${here} ${game.lives}`;
      if (game.phase !== "playing" || place === lastPlace) return null;
      lastPlace = place;

      const hunters = game.ghosts.filter((ghost, index) => ghost.present && !isFrightened(game, index));
      const toGhost = distancesFrom(level, hunters.map(cellOf));
      const toFruit = distancesFrom(level, fruitCells(level, game));
      const cost = (cell: Cell) => toFruit(cell) + 20 * Math.max(0, DANGER_CELLS - toGhost(cell));
      const [best] = neighbours(level, here).sort((a, b) => cost(a.cell) - cost(b.cell));
      return best?.dir ?? null;
    },
  };
}
