import { assert } from "@std/assert";
import { it } from "@std/testing/bdd";
import * as fc from "fast-check";
import { pack } from "../../../src/room/art/atlas.ts";

// Overlapping pictures would paint over each other.
it("packs rectangles inside the atlas, a margin apart", () => {
  const side = fc.integer({ min: 1, max: 90 });
  const packings = fc.property(fc.array(fc.record({ width: side, height: side })), (items) => {
    const { width, height, corners } = pack(items, 2);
    const boxes = items.map((item) => {
      const [left, top] = corners.get(item)!;
      return { left: left - 2, top: top - 2, right: left + item.width + 2, bottom: top + item.height + 2 };
    });
    for (const a of boxes) {
      assert(a.left >= 0 && a.top >= 0 && a.right <= width && a.bottom <= height);
      for (const b of boxes) {
        assert(a === b || a.right <= b.left || b.right <= a.left || a.bottom <= b.top || b.bottom <= a.top);
      }
    }
  });
  fc.assert(packings, { seed: 1 });
});
