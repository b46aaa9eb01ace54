import { Euler, Matrix4, Object3D, Vector3 } from "three";
import { turnBetween } from "../../core/shared/mod.ts";
import type { FloorPoint } from "../../core/world/mod.ts";
import type { HeadsetPose } from "../camera/pose.ts";
import { AXIS } from "../geometry/vector.ts";

/** Where the floor round the wearer of a headset lies in the arcade. Moving it is the only way to move them. */
export class PlaySpace {
  /** The headset's own axes. The camera is its child. */
  readonly origin: Object3D = new Object3D();
  readonly #tracked = new Matrix4();

  /** Where the head is in the room. */
  get head(): HeadsetPose["head"] {
    const matrix = this.toRoom(this.#tracked.elements);
    const { x, y, z } = new Vector3().setFromMatrixPosition(matrix);
    const angles = new Euler().setFromRotationMatrix(matrix, "YXZ");
    return { x, y, z, yaw: angles.y, pitch: angles.x };
  }

  /** How high the head is above the real floor, in metres. */
  get trackedHeight(): number {
    return this.#tracked.elements[13];
  }

  /** Takes the head's pose, as a matrix in the headset's own axes. */
  track(head: ArrayLike<number>): void {
    this.#tracked.fromArray(head);
  }

  /** A matrix in the headset's own axes, converted to the room's. */
  toRoom(tracked: ArrayLike<number>): Matrix4 {
    this.origin.updateMatrixWorld();
    return new Matrix4().fromArray(tracked).premultiply(this.origin.matrixWorld);
  }

  /** Puts the head above a spot. */
  moveTo({ x, z }: FloorPoint): void {
    const { head } = this;
    this.origin.position.add({ x: x - head.x, y: 0, z: z - head.z });
  }

  /** Turns about the head, by radians anticlockwise from above. */
  turn(radians: number): void {
    const { head } = this;
    this.origin.rotateOnAxis(AXIS.y, radians);
    this.moveTo(head);
  }

  /** Turns about the head until it has this yaw. */
  face(yaw: number): void {
    this.turn(turnBetween(this.head.yaw, yaw));
  }

  /** Raises the real floor so many metres above the room's. */
  lift(metres: number): void {
    this.origin.position.y = metres;
  }
}
