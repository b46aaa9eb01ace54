import { Box3, type Camera, Matrix4, Ray, Vector3 } from "three";
import { CABINET, onScreen, PICTURE } from "../geometry/cabinet_shape.ts";
import { type Placement, worldDirection, worldPoint } from "../geometry/vector.ts";
import type { PlacedCabinet } from "../layout.ts";
import type { Pose } from "./pose.ts";

const NEAR = 0.08;
const FAR = 30;

/** Puts `camera` at `pose`, for a window of the given width ÷ height. */
export function aimCamera(camera: Camera, pose: Pose, aspect: number): void {
  camera.position.set(pose.x, pose.y, pose.z);
  camera.rotation.set(pose.pitch, pose.yaw, 0, "YXZ");
  camera.updateMatrixWorld();
  const { near = NEAR } = pose;
  const up = pose.spread * near;
  const right = up * aspect;
  const x = -pose.shiftX * right;
  const y = -pose.shiftY * up;
  camera.projectionMatrix.makePerspective(x - right, x + right, y + up, y - up, near, FAR);
}

/** A cabinet as three boxes, since a neighbour's screen shows through the recess between its panel and marquee. */
const BOXES = [
  { bottom: 0, top: 0.92, front: CABINET.depth / 2 },
  { bottom: 0.92, top: 1.55, front: 0.16 },
  { bottom: 1.55, top: CABINET.height, front: 0.25 },
].map(({ bottom, top, front }) => {
  const min = new Vector3(-CABINET.width / 2, bottom, -CABINET.depth / 2);
  return new Box3(min, new Vector3(CABINET.width / 2, top, front));
});

/** The line of sight through a point of the window: −1 to 1, rightwards and upwards. */
export function rayAt(camera: Camera, x: number, y: number): Ray {
  const toRoom = camera.projectionMatrix.clone().invert().premultiply(camera.matrixWorld);
  return new Ray(camera.position.clone()).lookAt(new Vector3(x, y, 0).applyMatrix4(toRoom));
}

/** A level line straight ahead of a pose, at knee height, so that it meets low things too. */
export function rayAhead({ x, z, yaw }: Pose): Ray {
  return new Ray(new Vector3(x, 0.4, z), new Vector3(-Math.sin(yaw), 0, -Math.cos(yaw)));
}

/** The nearest cabinet on a line of sight, and how far away it is. */
export function cabinetAlong(
  cabinets: readonly PlacedCabinet[],
  sight: Ray,
): { readonly id: string; readonly metres: number } | undefined {
  const hits = cabinets.flatMap(({ id, place }) => {
    const toCabinet = new Matrix4().makeRotationY(place.yaw).setPosition(place.x, 0, place.z).invert();
    const ray = sight.clone().applyMatrix4(toCabinet);
    return BOXES.flatMap((box) => {
      const point = ray.intersectBox(box, new Vector3());
      return point ? [{ id, metres: point.distanceTo(ray.origin) }] : [];
    });
  });
  return hits.sort((a, b) => a.metres - b.metres)[0];
}

const point = new Vector3();

/** Measures one cabinet's screen as a camera sees it. */
export class ScreenProjection {
  readonly #corners: Vector3[];
  readonly #normal: Vector3;

  /** For the cabinet at `place`. */
  constructor(place: Placement) {
    this.#corners = [[-1, -1], [-1, 1], [1, -1], [1, 1]].map(([right, up]) =>
      worldPoint(place, onScreen(right * PICTURE.width / 2, up * PICTURE.height / 2))
    );
    this.#normal = worldDirection(place, onScreen(0, 0, 1).sub(onScreen(0, 0)));
  }

  /** The screen's height as a share of the window's, 1 at most; 0 if it is out of view or faces away. */
  share(camera: Camera): number {
    if (point.subVectors(camera.position, this.#corners[0]).dot(this.#normal) <= 0) return 0;
    let left = Infinity;
    let right = -Infinity;
    let bottom = Infinity;
    let top = -Infinity;
    for (let i = 0; i < 4; i++) {
      point.copy(this.#corners[i]).applyMatrix4(camera.matrixWorldInverse);
      // A corner behind the eye would come out mirrored.
      point.setZ(Math.min(point.z, -1e-3)).applyMatrix4(camera.projectionMatrix);
      left = Math.min(left, point.x);
      right = Math.max(right, point.x);
      bottom = Math.min(bottom, point.y);
      top = Math.max(top, point.y);
    }
    const ahead = point.copy(this.#corners[0]).applyMatrix4(camera.matrixWorldInverse).z < PICTURE.height;
    return ahead && left < 1 && right > -1 && bottom < 1 && top > -1 ? Math.min(1, (top - bottom) / 2) : 0;
  }
}
