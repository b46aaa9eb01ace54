import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { Random, times } from "../../../src/core/shared/mod.ts";
import { BODY_RADIUS, CABINET_PLACES, ENTRANCE, isPossibleMove } from "../../../src/core/world/mod.ts";
import { LONGEST_STRIDE_METRES, standingPlace, stepBackPlace, walk } from "../../../src/core/world/mod.ts";
import { footingUnder, metresBetween, PROPS, STOOLS } from "../../../src/core/world/mod.ts";
import { CABINETS } from "../../../src/web/floor_plan.ts";
import { CABINET_IDS, FLOOR } from "../../net/hall/scripted_visitor.ts";

describe("the floor that a server knows", () => {
  // Otherwise nobody would be seen at the missing cabinet.
  it("has the page's cabinets", () => {
    assertEquals(Object.fromEntries(CABINETS.map(({ id, place }) => [id, place])), CABINET_PLACES);
  });

  // So checking where a stride ends is enough.
  it("has nothing that one stride could cross", () => {
    const thinnest = Math.min(...FLOOR.flatMap(({ width, depth }) => [width, depth]));
    assert(thinnest + 2 * BODY_RADIUS - 0.02 > LONGEST_STRIDE_METRES, `${thinnest} m is too thin`);
  });

  // The frames are the longest that a page walks in, and `walk` must leave its argument alone.
  it("allows every step of a walk", () => {
    const random = new Random(1);
    let from = ENTRANCE;
    for (let step = 0; step < 3000; step++) {
      const input = { forward: 1, strafe: random.below(3) - 1, turn: 2 * random.fraction() - 1 };
      const to = walk(FLOOR, Object.freeze({ ...from }), input, 0.25);
      assert(isPossibleMove(from, to), JSON.stringify({ from, to }));
      from = to;
    }
  });

  // Every page opens at one cabinet, so a whole hall may stand there.
  it("has free places for a crowd at each cabinet, and for stepping back", () => {
    const places = CABINET_IDS.flatMap((id) => [
      stepBackPlace(CABINET_PLACES[id]),
      ...times(31, (rank) => standingPlace(id, rank + 1)),
    ]);
    places.push(...times(32, (rank) => standingPlace("table", rank)));
    assertEquals(places.filter((place) => !isPossibleMove(null, place)), []);
  });

  // Sitting down in a headset leaves the feet where they were, and real walking goes through furniture.
  it("has a free spot near a head that is over a stool or a table", () => {
    const stranded = [...STOOLS, PROPS.mazeTable, PROPS.table].filter((head) => {
      const spot = footingUnder(head, ENTRANCE);
      return !isPossibleMove(null, spot) || metresBetween(spot, head) > 0.93;
    });
    assertEquals(stranded, []);
    assertEquals(footingUnder({ ...ENTRANCE, x: 0.5 }, ENTRANCE), ENTRANCE);
  });
});
