import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { Vector3 } from "three";
import { bakeLight, buildRoom } from "../../../src/room/build_room.ts";
import { worldPoint } from "../../../src/room/geometry/vector.ts";
import { obstaclesOf, ROOM } from "../../../src/room/layout.ts";
import { packPatches } from "../../../src/room/lighting/lightmap.ts";
import { Shadows } from "../../../src/room/lighting/shadows.ts";
import { CABINETS, DECOR } from "../../../src/web/floor_plan.ts";

describe("shadows", () => {
  // It reads the real lightmap, at the foot of each thing's front and 0.4 m further out.
  it("darken the floor where every cabinet, prop and stool meets it", () => {
    const { width, pixels } = bakeLight(CABINETS, DECOR);
    const { corners } = packPatches(buildRoom(CABINETS, DECOR).builder.surfaces);
    const [floor, [left, top]] = [...corners].find(([{ surface }]) => surface.style.kind === "carpet")!;
    const lightAt = ({ x, z }: Vector3): number => {
      const column = left + Math.round((0.5 + x / ROOM.width) * (floor.width - 1));
      const row = top + Math.round((0.5 - z / ROOM.depth) * (floor.height - 1));
      const at = 4 * (row * width + column);
      return pixels[at] + pixels[at + 1] + pixels[at + 2];
    };
    const floating = obstaclesOf(CABINETS).filter((thing) => {
      const around = [1, -1].map((side) => worldPoint(thing, [0, 0, side * (thing.depth / 2 + 0.4)]));
      const open = Math.max(
        ...around.filter(({ x, z }) => Math.abs(x) < 5 && Math.abs(z) < 3.5).map(lightAt),
      );
      return lightAt(worldPoint(thing, [0, 0, thing.depth / 2])) > 0.6 * open;
    });
    assertEquals(floating, []);
  });

  // The lamp is 2 m north of the point, and the box halfway.
  it("fall behind tall things, with a soft edge", () => {
    const point = new Vector3();
    const seen = (x: number) =>
      new Shadows([{ x, z: -1, yaw: 0, width: 0.6, height: 1.8, depth: 0.6 }], point, 0).visibility(
        point,
        0,
        1,
        -2,
      );
    const [behind, edge, clear] = [0, 0.3, 1].map(seen);
    assert(behind < 0.2 && edge > 0.3 && edge < 0.9 && clear === 1, `${[behind, edge, clear]}`);
  });
});
