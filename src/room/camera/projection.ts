import { type Camera, Vector3 } from "three";
import { onScreen, PICTURE } from "../geometry/cabinet_shape.ts";
import { along, placed, type Placement } from "../geometry/vector.ts";
import type { Pose } from "./pose.ts";

const NEAR = 0.08;
const FAR = 30;

/** Puts `camera` at `pose`, for a window of the given width ÷ height. */
export function aimCamera(camera: Camera, pose: Pose, aspect: number): void {
  camera.position.set(pose.x, pose.y, pose.z);
  camera.rotation.set(pose.pitch, pose.yaw, 0, "YXZ");
  camera.updateMatrixWorld();
  const up = pose.spread * NEAR;
  const right = up * aspect;
  const x = -pose.shiftX * right;
  const y = -pose.shiftY * up;
  camera.projectionMatrix.makePerspective(x - right, x + right, y + up, y - up, NEAR, FAR);
}

const point = new Vector3();

/** Measures one cabinet's screen as a camera sees it. */
export class ScreenProjection {
  readonly #corners: Vector3[];
  readonly #normal: Vector3;

  /** For the cabinet at `place`. */
  constructor(place: Placement) {
    this.#corners = [[-1, -1], [-1, 1], [1, -1], [1, 1]].map(([right, up]) =>
      new Vector3(...placed(place, onScreen(right * PICTURE.width / 2, up * PICTURE.height / 2)))
    );
    this.#normal = new Vector3(...along(placed(place, onScreen(0, 0, 1)), placed(place, onScreen(0, 0)), -1));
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
