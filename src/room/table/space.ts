// The table's own axes are the picture's, in game pixels: x to the right, z down it towards the player, y up from the deck.
import { Matrix4, Plane, type Ray, Vector3 } from "three";
import { SCREEN } from "../../engine/draw/mod.ts";
import { AXIS } from "../geometry/vector.ts";
import { PROPS, TABLE_DECK } from "../layout.ts";

/** The size of a game pixel on the table. */
export const METRES_PER_PX = 0.002;

const { x, z, yaw, width, height, depth } = PROPS.mazeTable;

/** The glass case: half its width and depth, and its height. */
export const CASE = {
  halfWidth: (width / 2 - 0.015) / METRES_PER_PX,
  halfDepth: (depth / 2 - 0.015) / METRES_PER_PX,
  height: (height - TABLE_DECK) / METRES_PER_PX,
} as const;

/** Anything larger than this many times its natural size would reach through the glass. */
export const LARGEST_SCALE = 1.6;

/** From the table's axes to the room's. */
export const TO_ROOM: Matrix4 = new Matrix4().makeRotationY(yaw).setPosition(x, TABLE_DECK + 0.001, z)
  .scale(new Vector3().setScalar(METRES_PER_PX))
  .multiply(new Matrix4().makeTranslation(-SCREEN.width / 2, 0, -SCREEN.height / 2));

/** From the room's axes to the table's. */
export const TO_TABLE: Matrix4 = TO_ROOM.clone().invert();

/** The game pixel that a ray in the room meets from above, on a picture that lies `heightPx` over the deck. */
export function pixelAlong(ray: Ray, heightPx: number): { x: number; y: number; metres: number } | null {
  const local = ray.clone().applyMatrix4(TO_TABLE);
  const point = local.direction.y < 0 && local.intersectPlane(new Plane(AXIS.y, -heightPx), new Vector3());
  if (!point || point.x < 0 || point.z < 0 || point.x >= SCREEN.width || point.z >= SCREEN.height) {
    return null;
  }
  return { x: point.x, y: point.z, metres: point.distanceTo(local.origin) * METRES_PER_PX };
}
