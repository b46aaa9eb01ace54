import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { times } from "../../../src/core/shared/mod.ts";
import { ENTRANCE, metresBetween, type Placement, PROPS } from "../../../src/core/world/mod.ts";
import { type RoomPoint, standingPlace } from "../../../src/core/world/mod.ts";
import { HALL_LIMITS } from "../../../src/net/mod.ts";
import { swingHands } from "./scripted_visitor.ts";
import { HallWorld, seenBy, type SimulatedVisitor } from "./support.ts";

const STILL = (place: Placement) => swingHands(place, 0);
const FRAME_MS = 1000 / 60;

/** Ann wears a headset, and Bob does not. */
function meet(): { world: HallWorld; ann: SimulatedVisitor; bob: SimulatedVisitor } {
  const world = new HallWorld();
  const [ann, bob] = ["ANN", "BOB"].map((initials) => world.visit(initials));
  ann.track = STILL;
  world.run(800);
  return { world, ann, bob };
}

/** The furthest that Ann's head or a hand is from where a viewer sees it. */
function errorOf(ann: SimulatedVisitor, viewer: SimulatedVisitor): number {
  const [real, seen] = [ann.track!(ann.place, 0), seenBy(viewer, "ANN").pose.tracking!]
    .map(({ head, hands }) => [head, ...hands] as RoomPoint[]);
  return Math.max(
    ...real.map(({ x, y, z }, at) => Math.hypot(x - seen[at].x, y - seen[at].y, z - seen[at].z)),
  );
}

describe("a visitor in a headset", () => {
  // A latecomer is told too, and taking the headset off at a cabinet gives back the usual figure.
  it("shows their head and hands, on foot and at a cabinet", () => {
    const { world, ann, bob } = meet();
    const errors = [errorOf(ann, bob)];
    ann.stand("ghost");
    world.run(800);
    errors.push(errorOf(ann, bob), errorOf(ann, world.visit("CAT")));
    assert(errors.every((metres) => metres < 0.03), `metres off: ${errors}`);
    ann.track = null;
    world.run(1200);
    assertEquals({ pose: seenBy(bob, "ANN").pose, told: ann.told }, {
      pose: { ...standingPlace("ghost", 0), pitch: 0 },
      told: [],
    });
  });

  // Everyone has a game of their own, so both are really at the controls.
  it("stands behind whoever came to the cabinet first", () => {
    const { world, ann, bob } = meet();
    for (const visitor of [bob, ann]) {
      visitor.stand("waka");
      world.run(800);
    }
    const { head, hands } = seenBy(bob, "ANN").pose.tracking!;
    assertAlmostEquals(metresBetween(head, standingPlace("waka", 1)), 0, 0.01, "the head's place");
    assertAlmostEquals(hands[0]!.z - head.z, -0.35, 0.02, "the hand's reach");
  });

  // Three teleports a second cross the middle of the room's largest prop.
  it("jumps over furniture, and is never seen on the way", () => {
    const { world, ann, bob } = meet();
    const sides = [-4, -0.5].map((x) => ({ x, z: PROPS.mazeTable.z, yaw: 0 }));
    const seen = new Set(
      times(60, (jump) => {
        ann.place = sides[jump % 2];
        return times(20, () => {
          world.run(FRAME_MS);
          return seenBy(bob, "ANN").pose.tracking!.head.x.toFixed(2);
        });
      }).flat(),
    );
    assertEquals({ seen, told: ann.told }, { seen: new Set(["0.00", "-4.00", "-0.50"]), told: [] });
  });

  // The menu leads to any cabinet, and stepping back leaves a wearer where they are.
  it("steps up from across the room, and teleports away", () => {
    const { world, ann, bob } = meet();
    const steps = [
      () => ann.place = { x: 4, z: 3, yaw: 0 },
      () => ann.stand("marathon"),
      () => ann.stand(null),
      () => ann.place = { x: 3, z: -1.5, yaw: 0 },
    ];
    const errors = steps.map((step) => {
      step();
      world.run(800);
      return errorOf(ann, bob);
    });
    assertEquals({ wrong: errors.filter((metres) => metres > 0.03), told: ann.told }, {
      wrong: [],
      told: [],
    });
  });

  const impossible: Record<string, Placement[]> = {
    "too far": [{ x: 4, z: 3, yaw: 0 }, { x: -4, z: 2.2, yaw: 0 }],
    "into furniture": [PROPS.table],
    "too often": times(60, (jump) => ({ ...ENTRANCE, x: jump % 2 === 0 ? 2 : -2 })),
  };
  for (const [name, places] of Object.entries(impossible)) {
    // The jumps are 50 ms apart.
    it(`cannot jump ${name}`, () => {
      const { world, ann } = meet();
      for (const place of places) {
        ann.place = place;
        world.run(50);
      }
      world.run(400);
      assertEquals(ann.told[0], "put back");
    });
  }

  // The jitter is larger than a real headset's, and lies across the steps in which poses are sent.
  it("sends only heartbeats while still", () => {
    const { world, ann } = meet();
    const shake = (): number => 0.008 * (world.random.fraction() - 0.5);
    ann.act = () => ann.place = { x: 0.005 + shake(), z: 2.305 + shake(), yaw: 0.012 + shake() };
    ann.track = (place) => swingHands({ ...place, x: place.x + 0.01 }, shake());
    world.run(1000);
    ann.takeSaid();
    world.run(10_000);
    assertEquals(new Set(ann.takeSaid()), new Set(["ping"]));
  });

  for (const headsets of [6, 32]) {
    // Everyone moves all the time. Ann's hand rises steadily, so it must never be seen to stop.
    it(`moves smoothly in a full hall with ${headsets} headsets, whose poses take what walkers' do`, () => {
      const { world, ann, bob } = meet();
      const others = [bob, ...times(HALL_LIMITS.visitors - 2, () => world.visit())];
      others.forEach((visitor, at) => {
        visitor.act = (seconds) => visitor.wander(world.random, seconds);
        if (at + 1 < headsets) visitor.track = swingHands;
      });
      const startSeconds = world.nowMs / 1000;
      ann.track = (place, seconds) => ({
        ...STILL(place),
        hands: [{ ...place, y: 0.5 + 0.4 * (seconds - startSeconds) }, null],
      });
      world.run(1500);
      bob.network.heard.length = 0;
      const heights = times(120, () => {
        world.run(FRAME_MS);
        return seenBy(bob, "ANN").pose.tracking!.hands[0]!.y;
      });
      const lengths = bob.network.heard.map((message) => `${Reflect.get(message, "poses") ?? ""}`.length);
      assertEquals(heights.filter((height, at) => height <= heights[at - 1]), [], "the hand stopped");
      assert(Math.max(...lengths) <= HALL_LIMITS.posesLength, `${Math.max(...lengths)} characters`);
    });
  }
});
