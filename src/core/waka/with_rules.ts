import { DistanceField } from "./bot/distance_field.ts";
import type { Cell } from "./grid.ts";
import type { Level } from "./level.ts";
import type { RuleChanges } from "./rules.ts";

function distancesFrom(level: Level, [column, row]: Cell): Uint16Array {
  const field = new DistanceField(level);
  field.add(row * level.width + column, 0);
  field.expand(Infinity);
  return field.distances;
}

/** A level that `newGame` and `step` play with finer speeds, and with eaten ghosts that come back. */
export function withRules(level: Level, changes: RuleChanges): Level {
  const homeDistances = level.ghosts.map(({ cell }) => distancesFrom(level, cell));
  return { ...level, rules: { ...changes, homeDistances } };
}
