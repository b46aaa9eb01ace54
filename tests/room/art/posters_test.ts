import { assert, assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import { times } from "../../../src/core/shared/mod.ts";
import { addPosters } from "../../../src/room/art/posters.ts";
import { RoomBuilder } from "../../../src/room/geometry/room_builder.ts";
import { PROPS, ROOM } from "../../../src/room/layout.ts";
import { DECOR } from "../../../src/web/floor_plan.ts";

// A new ghost gets a poster with no edit to the room.
it("hangs up to seven posters side by side, clear of the corner and the soda machine", () => {
  for (const count of [5, 6, 7]) {
    const builder = new RoomBuilder();
    addPosters(builder, { ...DECOR, ghosts: times(count, () => DECOR.ghosts[0]) });
    const posters = builder.surfaces.filter(({ style }) => style.picture);
    assertEquals(posters.length, count);
    // They run northwards, which is towards −z.
    let free = ROOM.depth / 2;
    for (const { origin, right } of posters) {
      assert(origin.z < free - 0.06, `${count} posters overlap`);
      free = origin.z + right.z;
    }
    assert(free > PROPS.soda.z + PROPS.soda.depth / 2);
  }
});
