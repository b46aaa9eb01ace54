import { assert, assertAlmostEquals, assertEquals, assertNotEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import type { Direction } from "../../../src/core/shared/directions.ts";
import type { Game } from "../../../src/core/waka/game.ts";
import type { Level } from "../../../src/core/waka/level.ts";
import { pickupAt } from "../../../src/core/waka/pickups.ts";
import { newGame } from "../../../src/core/waka/start.ts";
import {
  centre,
  levelOf,
  run,
  spot,
  started,
  statesAfter,
  stretches,
  withGhost,
  withPlayer,
} from "../../support/waka.ts";

/** The way that a Chaser in the middle of an open room takes towards Waka, who is put in `prey`. */
function wayTowards(prey: [number, number], heading: Direction | null): Direction | null {
  const level = levelOf("p_____. _______ _______ ___c___ _______ _______ _______", { modeLengths: [0, 9] });
  const game = withGhost(withPlayer(started(level), centre(...prey)), { dir: heading });
  return run(level, game, 1).ghosts[0].dir;
}

/** The headings that the first ghost takes, in order. */
function headings(level: Level, game: Game, ticks: number): (Direction | null)[] {
  return stretches(statesAfter(level, game, ticks).map(({ ghosts }) => ghosts[0].dir)).map(([dir]) => dir);
}

describe("a ghost's choice", () => {
  // With no heading nothing is behind it.
  it("may be any way at first", () => {
    const preys: [number, number][] = [[3, 0], [0, 3], [3, 6], [6, 3]];
    assertEquals(preys.map((prey) => wayTowards(prey, null)), ["up", "left", "down", "right"]);
  });

  // Counting steps would tie up with right here; a straight line does not.
  it("is the neighbour nearest its target in a straight line", () => {
    assertEquals(wayTowards([6, 2], null), "right");
  });

  // Each pair of ways, equally near: four diagonals, then a target straight behind on each axis.
  it("breaks ties up, left, down, right", () => {
    const diagonals: [number, number][] = [[1, 1], [5, 1], [1, 5], [5, 5]];
    assertEquals(diagonals.map((prey) => wayTowards(prey, null)), ["up", "up", "left", "down"]);
    assertEquals({ headingRight: wayTowards([0, 3], "right"), headingDown: wayTowards([3, 0], "down") }, {
      headingRight: "up",
      headingDown: "left",
    });
  });

  // The dead end to the left is nearer its corner than the way down, and it does not look further.
  it("is among open cells only, and turns back in a dead end", () => {
    const level = levelOf("####p _c### #_##.");
    assertEquals(headings(level, started(level), 80), ["left", "right", "down", "up", "left"]);
  });

  // It starts one pixel past a junction from which its corner is straight up.
  it("is made only at a centre", () => {
    const level = levelOf("_##p c_## ###.");
    assertEquals(run(level, withGhost(started(level), { x: 9, dir: "right" }), 15).ghosts[0].x, 24);
  });

  // The mode changes every tick, and a fright comes and goes, along one corridor.
  it("never turns back because the mode changed", () => {
    const level = levelOf("c______ ####### 8p#.###", {
      modeLengths: [1 / 60, 1 / 60],
      frightenedLength: 0.5,
    });
    assertEquals(headings(level, started(level), 96), ["right"]);
  });

  // It never gains a heading either.
  it("is to stand still when walled in", () => {
    const level = levelOf("c#p#.");
    assertEquals(run(level, started(level), 40).ghosts, [{
      kind: "chaser",
      ...centre(0, 0),
      dir: null,
      present: true,
    }]);
  });

  // Through the tunnel the Ambusher arrives in its corner; measured from column −1 it would go right.
  it("is measured from the cell beyond a tunnel", () => {
    const level = levelOf("a____ ##### p#.##", { tunnels: true });
    assertEquals(spot(run(level, started(level), 16).ghosts[0]), centre(4, 0));
  });

  // Round the edge, the top left corner would be nearer by going right.
  it("never measures distance through a tunnel", () => {
    const level = levelOf("_____c_ ####### p#.####", { tunnels: true });
    assertEquals(run(level, started(level), 1).ghosts[0].dir, "left");
  });

  // Waka's pixel takes him from column 4 to 3 in this tick, which turns "down" into a tie won by "left".
  it("sees where Waka is after his move", () => {
    const level = levelOf("____c. ______ ______ ____p_", { modeLengths: [0, 9] });
    const game = withGhost(started(level), { ...centre(4, 2) });
    assertEquals(run(level, withPlayer(game, { x: 65 }), 1).ghosts[0].dir, "down");
    assertEquals(run(level, withPlayer(game, { x: 64 }), 1).ghosts[0].dir, "left");
  });

  // From the Chaser's old cell the target is (4, 3), so down. From its new one it would be (3, 3), so left.
  it("sees the Chaser where it was before any ghost moved", () => {
    const level = levelOf("c_____. _______ ____w__ _______ ______p", { modeLengths: [0, 9] });
    const waka = withPlayer(started(level), { ...centre(4, 3), dir: "left" });
    assertEquals(run(level, withGhost(waka, { x: 15, y: 56, dir: "right" }), 1).ghosts[1].dir, "down");
  });
});

describe("ghosts on the move", () => {
  for (const speed of [1, 2] as const) {
    // Two ghosts swap ends of a corridor of pick-ups, at Waka's speed.
    it(`pass through each other and eat nothing at speed ${speed}`, () => {
      const level = levelOf("c.89a#p", { speed });
      const game = run(level, started(level), 64 / speed);
      assertEquals(game.ghosts.map(spot), [centre(4, 0), centre(0, 0)]);
      assertEquals([1, 2, 3].map((cell) => pickupAt(level, game, cell)), ["fruit", "superFruit", "soda"]);
    });
  }
});

describe("a frightened ghost", () => {
  const level = levelOf("_#_#p ##_## _____ ##c#.");
  const frightened = (seed: number): Game => ({
    ...withGhost(started(level, { seed }), { ...centre(2, 2), dir: "up" }),
    frightTicks: 9999,
  });

  // It came from below, so three ways remain, each a third of the time.
  it("picks evenly among the open ways, less the one behind", () => {
    const base = frightened(0);
    const picks = Array.from(
      { length: 1500 },
      (_, seed) => run(level, { ...base, random: newGame(level, { seed }).random }, 1),
    );
    const groups = Map.groupBy(picks, ({ ghosts }) => ghosts[0].dir);
    assertEquals([...groups.keys()].sort(), ["left", "right", "up"]);
    for (const { length } of groups.values()) assertAlmostEquals(length, 500, 70);
  });

  // The generator is the game's own, and moves on: one long fright tries every way.
  it("wanders the same way from the same seed only", () => {
    const path = (seed: number): unknown[] => headings(level, frightened(seed), 1500);
    assertEquals(path(1), path(1));
    assertNotEquals(path(1), path(2));
    const ends = statesAfter(level, frightened(1), 3000).map(({ ghosts }) => `${ghosts[0].x},${ghosts[0].y}`);
    for (const end of ["8,40", "72,40", "40,8", "40,56"]) assert(ends.includes(end), end);
  });

  // Two ghosts on one spot would otherwise run as one for the whole fright.
  it("draws its random turns apart from the others", () => {
    const room = levelOf("gg_#p ___## ___#.");
    const together = { ...withGhost(started(room), centre(0, 0), 1), frightTicks: 999 };
    assert(statesAfter(room, together, 200).some(({ ghosts: [a, b] }) => a.x !== b.x || a.y !== b.y));
  });
});
