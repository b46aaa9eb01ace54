import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { mazeOf, World } from "../world.ts";

/** Ms. Waka passes a turning. The ghost comes up it, and would meet her if she took it. */
const NEAR_MISS = `
  p#m${"_".repeat(30)}
  #####_${"#".repeat(27)}
  #####_${"#".repeat(27)}
  #####_${"#".repeat(27)}
  #####_${"#".repeat(27)}
  .####c${"#".repeat(27)}`;

/** How far the host's picture gets behind Ms. Waka's, and how far it is at the end. */
function slipOf(picture: string, roundTripMs: number): { most: number; last: number } {
  const world = new World();
  const [host, partner] = world.startPair(mazeOf(picture), [{ roundTripMs }, { roundTripMs }]);
  world.until(() => host.view.game.tick > 100);
  const gap = (): number => partner.view.game.tick - host.view.game.tick;
  const gaps: number[] = [];
  host.watch = () => gaps.push(gap());
  world.until(() => host.view.game.tick > 300);
  return { most: Math.max(...gaps) - gaps[0], last: gaps.at(-1)! - gaps[0] };
}

describe("a client's picture", () => {
  // Had she turned, the host would hear of it only after her death.
  it("falls four ticks behind while a partner may have turned into a ghost, and then catches up", () => {
    assertEquals(slipOf(NEAR_MISS, 300), { most: 4, last: 0 });
  });

  // On a quick link the key would have come in time.
  it("keeps its pace on a quick link, and at a safe turning", () => {
    assertEquals({
      lowPing: slipOf(NEAR_MISS, 40).most,
      noGhost: slipOf(NEAR_MISS.replace("c", "_"), 300).most,
    }, { lowPing: 0, noGhost: 0 });
  });
});
