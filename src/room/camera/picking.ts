import { Box3, type Camera, Matrix4, Ray, Vector3 } from "three";
import { CABINET } from "../geometry/cabinet_shape.ts";
import type { PlacedCabinet } from "../layout.ts";

/** A cabinet as three boxes, since a neighbour's screen shows through the recess between its panel and marquee. */
const BOXES = [
  { bottom: 0, top: 0.92, front: CABINET.depth / 2 },
  { bottom: 0.92, top: 1.55, front: 0.16 },
  { bottom: 1.55, top: CABINET.height, front: 0.25 },
].map(({ bottom, top, front }) =>
  new Box3(
    new Vector3(-CABINET.width / 2, bottom, -CABINET.depth / 2),
    new Vector3(CABINET.width / 2, top, front),
  )
);

/** The nearest cabinet that `camera` sees at a point of the window: −1 to 1, rightwards and upwards. */
export function cabinetAt(
  cabinets: readonly PlacedCabinet[],
  camera: Camera,
  x: number,
  y: number,
): string | null {
  const toRoom = camera.projectionMatrix.clone().invert().premultiply(camera.matrixWorld);
  const direction = new Vector3(x, y, 0).applyMatrix4(toRoom).sub(camera.position).normalize();
  const hits = cabinets.flatMap(({ id, place }) => {
    const toCabinet = new Matrix4().makeRotationY(place.yaw).setPosition(place.x, 0, place.z).invert();
    const ray = new Ray(camera.position.clone(), direction.clone()).applyMatrix4(toCabinet);
    return BOXES.flatMap((box) => {
      const point = ray.intersectBox(box, new Vector3());
      return point ? [{ id, metres: point.distanceTo(ray.origin) }] : [];
    });
  });
  return hits.sort((a, b) => a.metres - b.metres)[0]?.id ?? null;
}
