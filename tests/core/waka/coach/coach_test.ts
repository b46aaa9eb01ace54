import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { DIRECTIONS } from "../../../../src/core/shared/directions.ts";
import { type CatchReview, Coach } from "../../../../src/core/waka/coach/coach.ts";
import type { Game } from "../../../../src/core/waka/game.ts";
import { buildLevel } from "../../../../src/core/waka/level.ts";
import { playbackOf } from "../../../../src/core/waka/marathon/replays.ts";
import { BUILT_IN_MAZES } from "../../../../src/core/waka/mazes/built_in.ts";
import { inputLogOf, type Replay } from "../../../../src/core/waka/replay/replay.ts";
import { newGame } from "../../../../src/core/waka/start.ts";
import { step } from "../../../../src/core/waka/step.ts";
import { levelOf } from "../../../support/waka.ts";
import { blocks, field, IDLE, MAIN } from "../bot/mazes.ts";
import { fumbler, replayOf, reviewsOf, weakPlayer } from "./games.ts";

const THREE_SECONDS = 180;

/** Plays a replay from its start, with an escape's keys in place of its own. Says whether the catch is outlived. */
function survives(replay: Replay, { tick, escape }: CatchReview): boolean {
  const level = buildLevel(replay.source);
  const log = inputLogOf(replay);
  let game = newGame(level, replay.options);
  while (game.tick < tick - escape!.ticksBefore) game = step(level, game, log.inputsAt(game.tick + 1));
  const { lives } = game;
  for (const inputs of escape!.inputs) game = step(level, game, inputs);
  return game.lives === lives && (game.phase === "won" || game.tick === tick + THREE_SECONDS);
}

/** How long before a catch the last escape was, by a search that shares nothing with the coach's but `step`. */
function exhaustiveTicksBefore({ level, states, tick }: CatchReview): number | undefined {
  const doomed = new Set<string>();
  const canEscape = (game: Game): boolean => {
    if (game.phase === "caught") return false;
    if (game.phase === "won" || game.tick === tick + THREE_SECONDS) return true;
    const text = JSON.stringify(game);
    if (doomed.has(text)) return false;
    doomed.add(text);
    return [null, ...DIRECTIONS].some((key) => canEscape(step(level, game, [key])));
  };
  const last = states.findLast(canEscape);
  return last && tick - last.tick;
}

function onlyReview(picture: string): CatchReview {
  return reviewsOf(replayOf(levelOf(picture, { lives: 1 }), [IDLE]))[0];
}

describe("the coach", () => {
  // Every built-in maze is played, at both speeds. Nearly every catch could have been avoided.
  it("offers only routes that outlive the catch by three seconds, over 200 Classic catches", () => {
    const counts = { catches: 0, routes: 0, survived: 0 };
    for (let seed = 0; counts.catches < 200; seed++) {
      const { rows, settings } = BUILT_IN_MAZES[seed % BUILT_IN_MAZES.length].source;
      const level = buildLevel({ rows, settings: { ...settings, speed: seed % 4 < 2 ? 1 : 2 } });
      const replay = replayOf(level, [weakPlayer(level, seed)], { seed });
      for (const review of reviewsOf(replay)) {
        counts.catches++;
        if (review.escape) counts.routes++;
        if (review.escape && survives(replay, review)) counts.survived++;
      }
    }
    assert(counts.routes >= 190, JSON.stringify(counts));
    assertEquals(counts.survived, counts.routes);
  });

  // The other seat presses what it did, so the route holds in the real game.
  it("offers such routes to Ms. Waka, and against a steered ghost", () => {
    const seats = new Set<number>();
    for (let seed = 0; seed < 8; seed++) {
      const options = seed % 2 === 0 ? { seed, players: 2 } as const : { seed, ghost: 1 };
      const replay = replayOf(MAIN, [fumbler(seed), fumbler(seed + 100)], options);
      for (const review of reviewsOf(replay).filter(({ escape }) => escape)) {
        assert(survives(replay, review), `seed ${seed}, tick ${review.tick}`);
        seats.add(review.seat);
      }
    }
    assertEquals(seats, new Set([0, 1]));
  });

  // The last maze is a corridor with a side pocket, where some catches cannot be avoided.
  it("names the same last moment as an exhaustive search, or agrees that there is none", () => {
    const corridor = levelOf("c__p__a #_##### ###.###", { speed: 2 });
    const reviews = [blocks(), blocks({ speed: 2 }), corridor].flatMap((level) =>
      [0, 1, 2, 3, 4, 5, 6, 7].flatMap((seed) =>
        reviewsOf(replayOf(level, [weakPlayer(level, seed)], { seed }))
      )
    );
    const trapped = reviews.filter(({ escape }) => !escape).length;
    assert(trapped >= 5 && reviews.length - trapped >= 15, `${trapped} of ${reviews.length} had no escape`);
    assertEquals(
      reviews.map(({ escape, proven }) => ({ ticksBefore: escape?.ticksBefore, proven })),
      reviews.map((review) => ({ ticksBefore: exhaustiveTicksBefore(review), proven: true })),
    );
  });

  // Waka could only have put the catch off, and not by three seconds.
  it("finds no escape from a short dead end", () => {
    const { escape, proven } = onlyReview(".#g___p_");
    assertEquals({ escape, proven }, { escape: null, proven: true });
  });

  // The last fruit lies in the dead end behind him.
  it("counts clearing the maze as an escape", () => {
    assertEquals(onlyReview("g____p_.").escape?.states.at(-1)?.phase, "won");
  });

  // Each state holds 200 walled-in ghosts, so the exhaustive search soon fills its memory.
  it("does not claim a proof when there were too many possibilities", () => {
    const { escape, proven } = onlyReview(
      `.#g_______p___g${"#".repeat(10)} ${"#".repeat(25)} ${`${"g".repeat(25)} `.repeat(8)}`,
    );
    assertEquals({ escape, proven }, { escape: null, proven: false });
  });

  // No call does all the work, and more ghosts make for shorter slices.
  it("works in slices", () => {
    const slicesFor = (ghosts: number) => {
      const replay = replayOf(field(20, ghosts), [IDLE]);
      const coach = new Coach(playbackOf(replay));
      const scannedTicks = coach.scan() * replay.ticks;
      while (coach.scan() < 1);
      return { scannedTicks, firstReview: coach.review(0) };
    };
    const crowded = slicesFor(200);
    assert(crowded.scannedTicks < 200 && crowded.scannedTicks < slicesFor(4).scannedTicks);
    assertEquals(crowded.firstReview, null);
  });
});
