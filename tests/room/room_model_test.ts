import { assert, assertEquals } from "@std/assert";
import { afterAll, beforeAll, describe, it } from "@std/testing/bdd";
import { Raycaster, Texture, Vector3 } from "three";
import { CameraRig } from "../../src/room/camera/camera_rig.ts";
import type { PlacedCabinet } from "../../src/room/mod.ts";
import { RoomModel } from "../../src/room/room_model.ts";
import { CABINETS, DECOR } from "../../src/web/floor_plan.ts";

const SIXTH: PlacedCabinet = {
  ...CABINETS[0],
  id: "sixth",
  title: "SIXTH",
  place: { x: 0, z: 0, yaw: 0 },
};

describe("a room with a sixth cabinet", () => {
  const texts = new Set<string>();

  // A canvas that records text, and ignores all other drawing.
  beforeAll(() => {
    const ignore = () => ({ addColorStop() {} });
    const context = new Proxy({}, { get: (_, name) => name === "fillText" ? texts.add.bind(texts) : ignore });
    const document = { createElement: () => ({ getContext: () => context }) };
    Object.assign(globalThis, { document, Path2D: class {} });
  });
  afterAll(() => ["document", "Path2D"].forEach((name) => Reflect.deleteProperty(globalThis, name)));

  // Its body and art must need no edit to the room.
  it("builds its body and paints its marquee", () => {
    const hasBody = (cabinets: readonly PlacedCabinet[]) => {
      const { scene, atlas } = new RoomModel(cabinets, DECOR, new Texture());
      atlas.update({ copyTextureToTexture() {} }, false);
      scene.updateMatrixWorld();
      const ray = new Raycaster(new Vector3(0, 0.5, 1), new Vector3(0, 0, -1), 0, 1);
      return ray.intersectObject(scene).length > 0;
    };
    assertEquals({ body: hasBody(CABINETS), marquee: texts.has("SIXTH") }, { body: false, marquee: false });
    assertEquals({ body: hasBody([...CABINETS, SIXTH]), marquee: texts.has("SIXTH") }, {
      body: true,
      marquee: true,
    });
  });

  // The board lists tables by their own titles, and knows no cabinet.
  it("shows its scores on the wall", () => {
    new RoomModel([SIXTH], DECOR, new Texture()).board.show([{
      initials: "ABC",
      score: 70,
      maze: "Sixth game",
    }]);
    assert(texts.has("SIXTH GAME"));
  });

  // It stands in the way from the door.
  it("stops the player, who then faces it", () => {
    const rig = new CameraRig([...CABINETS, SIXTH]);
    rig.walk({ forward: 1, strafe: 0, turn: 0 }, 2);
    assert(rig.pose.z > 0.7);
    assertEquals(rig.facing, "sixth");
  });
});
