import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { DIRECTIONS } from "../../../../src/core/shared/directions.ts";
import { type CatchReview, Coach } from "../../../../src/core/waka/coach/coach.ts";
import type { Game } from "../../../../src/core/waka/game.ts";
import { buildLevel } from "../../../../src/core/waka/level.ts";
import { playbackOf } from "../../../../src/core/waka/marathon/replays.ts";
import { TWISTS } from "../../../../src/core/waka/marathon/twists.ts";
import { BUILT_IN_MAZES } from "../../../../src/core/waka/mazes/built_in.ts";
import type { Playback } from "../../../../src/core/waka/replay/playback.ts";
import type { AnyReplay } from "../../../../src/core/waka/replay/replay.ts";
import { step } from "../../../../src/core/waka/step.ts";
import { levelOf } from "../../../support/waka.ts";
import { blocks, field, IDLE, MAIN } from "../bot/mazes.ts";
import { fumbler, replayOf, reviewsOf, runReplayOf, weakPlayer } from "./games.ts";

const THREE_SECONDS = 180;

/** Plays on from a replay's own state with an escape's keys, by the game's real step. Says whether the catch is outlived. */
function survives(playback: Playback, { tick, escape }: CatchReview): boolean {
  const { simulation } = playback;
  let game = playback.seek(tick - escape!.ticksBefore);
  for (const inputs of escape!.inputs) {
    if (game.phase !== "playing") return false;
    game = simulation.step(game, inputs);
  }
  return game.phase === "playing" ? game.tick === tick + THREE_SECONDS : game.fruitLeft === 0;
}

/** Reviews the catches of one seeded replay after another, until there are `count`, and plays every route. */
function playRoutes(count: number, replayFor: (seed: number) => AnyReplay) {
  const reviews: CatchReview[] = [];
  const failures: string[] = [];
  for (let seed = 0; reviews.length < count; seed++) {
    const replay = replayFor(seed);
    const playback = playbackOf(replay);
    for (const review of reviewsOf(replay)) {
      reviews.push(review);
      if (review.escape && !survives(playback, review)) failures.push(`seed ${seed}, tick ${review.tick}`);
    }
  }
  return { offered: reviews.filter(({ escape }) => escape), failures };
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
  it("offers only routes that outlive the catch by three seconds, over 140 Classic catches", () => {
    const { offered, failures } = playRoutes(140, (seed) => {
      const { rows, settings } = BUILT_IN_MAZES[seed % BUILT_IN_MAZES.length].source;
      const level = buildLevel({ rows, settings: { ...settings, speed: seed % 4 < 2 ? 1 : 2 } });
      return replayOf(level, [weakPlayer(level, seed)], { seed });
    });
    assert(offered.length >= 135, `only ${offered.length} routes`);
    assertEquals(failures, []);
  });

  // Here Waka moves more than a pixel a tick, play freezes on an eaten ghost, and a twist may bar turning back.
  it("offers only such routes over 70 Marathon catches, under every twist", () => {
    const { offered, failures } = playRoutes(70, runReplayOf);
    assert(offered.length >= 65, `only ${offered.length} routes`);
    assertEquals(
      new Set(offered.map(({ states }) => states[0].run!.twist)),
      new Set([null, ...Object.keys(TWISTS)]),
    );
    assertEquals(failures, []);
  });

  // The other seat presses what it did, so the route holds in the real game.
  it("offers such routes to Ms. Waka, and against a steered ghost", () => {
    const { offered, failures } = playRoutes(12, (seed) => {
      const options = seed % 2 === 0 ? { seed, players: 2 } as const : { seed, ghost: 1 };
      return replayOf(MAIN, [fumbler(seed), fumbler(seed + 100)], options);
    });
    assertEquals({ seats: new Set(offered.map(({ seat }) => seat)), failures }, {
      seats: new Set([0, 1]),
      failures: [],
    });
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

  // Among slow ghosts the search may run out of tries. It then says so, and its moment may be early.
  it("names that moment in a run too, or says that it is not proven", () => {
    const reviews = reviewsOf(runReplayOf(1));
    assert(reviews.some(({ proven }) => proven));
    for (const review of reviews) {
      const named = review.escape?.ticksBefore ?? Infinity;
      const last = exhaustiveTicksBefore(review) ?? Infinity;
      assert(review.proven ? named === last : named >= last, `${named} against ${last}`);
    }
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
