import { type Game, type Level, modeOf, targetOf, teamScore, type WakaPlayer } from "../../core/waka/mod.ts";

function poseOf({ x, y, dir }: WakaPlayer): object {
  return { x, y, dir };
}

/** A state as `waka trace` and `waka replay` print it. Unlike `Game`, its fields are promised to stay. */
export function snapshotOf(level: Level, game: Game): object {
  const [waka, msWaka] = game.players;
  return {
    tick: game.tick,
    phase: game.phase,
    mode: modeOf(game),
    invisible: game.invisibleTicks > 0,
    lives: game.lives,
    score: teamScore(game),
    fruitLeft: game.fruitLeft,
    waka: poseOf(waka),
    msWaka: msWaka && poseOf(msWaka),
    ghostScore: game.haunt?.score,
    ghosts: game.ghosts.map(({ kind, x, y, dir, present }, index) => (
      { kind, x, y, dir, present, target: targetOf(level, game, index) }
    )),
  };
}
