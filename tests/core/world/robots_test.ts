import { assert, assertEquals, assertNotEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { lengthOf, times } from "../../../src/core/shared/mod.ts";
import {
  CABINET_PLACES,
  ENTRANCE,
  obstaclesOf,
  PERSONAL_SPACE,
  type Robot,
  type RobotWorld,
  stepRobots,
  stickOf,
  withRobots,
} from "../../../src/core/world/mod.ts";

const CABINETS = Object.entries(CABINET_PLACES).map(([id, place]) => ({ id, place }));
const WORLD: RobotWorld = {
  obstacles: obstaclesOf(CABINETS),
  freeCabinets: CABINETS,
  player: ENTRANCE,
  still: false,
};
const FRAME_SECONDS = 1 / 20;

/** The robots in each frame of so many seconds. */
function run(robots: Robot[], seconds: number, world = WORLD): Robot[][] {
  return times(seconds / FRAME_SECONDS, () => robots = stepRobots(robots, world, FRAME_SECONDS));
}

describe("robots", () => {
  // Nothing but the seed decides what they do.
  it("do the same again from the same seed", () => {
    const after = (seed: number) => run(withRobots([], 3, seed, WORLD), 40).at(-1);
    assertEquals(after(1), after(1));
    assertNotEquals(after(1), after(50));
  });

  // In ten minutes they play every cabinet, never two at one, and seldom give a walk up.
  it("wander from cabinet to cabinet", () => {
    const frames = run(withRobots([], 3, 1, WORLD), 600);
    const played = frames.map((robots) => robots.flatMap(({ arrived, cabinet }) => arrived && cabinet || []));
    assertEquals(new Set(played.flat()).size, CABINETS.length);
    assert(played.every((ids) => new Set(ids).size === ids.length), "two robots shared a cabinet");
    const givenUp = frames.flat().filter(({ arrived, secondsLeft }) => !arrived && secondsLeft <= 0);
    assertEquals(givenUp.length, 0, "walks given up");
    assertEquals(new Set(frames.flat().map(stickOf)).size, 5, "ways to hold the stick");
  });

  // Even with reduced motion, in which they otherwise stay where they are.
  it("leave a cabinet that someone wants, and keep clear of the player", () => {
    for (let seed = 0; seed < 20; seed++) {
      const robots = withRobots([], 3, seed, WORLD);
      const still = { ...WORLD, still: true };
      assertEquals(run(robots, 40, still).at(-1)!.map(({ pose }) => pose), robots.map(({ pose }) => pose));
      const [{ cabinet, pose }] = robots;
      const freeCabinets = CABINETS.filter(({ id }) => id !== cabinet);
      assertNotEquals(run(robots, 0.1, { ...still, freeCabinets }).at(-1)![0].cabinet, cabinet);
      const player = { x: pose.x, z: pose.z + 0.5 };
      for (const robot of run(robots, 15, { ...still, player }).at(-1)!) {
        const metres = lengthOf(robot.pose.x - player.x, robot.pose.z - player.z);
        assert(metres > 0.9 * PERSONAL_SPACE, `seed ${seed}: ${metres} m from the player`);
      }
    }
  });
});
