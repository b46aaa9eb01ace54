import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { times } from "../../../src/core/shared/mod.ts";
import { blankPose } from "../../../src/room/camera/pose.ts";
import { canOf, type Gift, Hand, TOKEN, toyOf } from "../../../src/room/props/mod.ts";
import { DECOR } from "../../../src/web/floor_plan.ts";

/** Where a gift is in each tenth of a second that it shows, for a player at the origin. */
function hold(gift: Gift, still: boolean) {
  const hand = new Hand();
  let endings = 0;
  hand.take(TOKEN, () => endings += 100);
  hand.take(gift, () => endings++);
  const places = times(80, () => {
    hand.update(0.1, blankPose(), still);
    return hand.object.visible ? [hand.object.position.clone()] : [];
  }).flat();
  return { places, endings, meshes: hand.object.children.length };
}

describe("the player's hand", () => {
  // Each replaces a token that was just taken.
  it("takes a gift from its machine, uses it once, and puts it away", () => {
    for (const gift of [canOf("#ff0000"), TOKEN, toyOf(DECOR.ghosts[0])]) {
      const { places, endings, meshes } = hold(gift, false);
      assertEquals({ endings, meshes }, { endings: 1, meshes: 1 });
      assert(places[0].distanceTo(gift.from) < 1e-6 && places[15].length() < 0.28 && places.length < 60);
    }
  });

  // The can is still drunk, for its sound.
  it("holds it still with reduced motion", () => {
    const { places, endings } = hold(canOf("#ff0000"), true);
    assertEquals({ places: new Set(places.map((place) => `${place.toArray()}`)).size, endings }, {
      places: 1,
      endings: 1,
    });
  });
});
