import { type Matrix4, Ray, Vector3 } from "three";
import type { PlaySpace } from "../../room/mod.ts";

/** 0 is the left hand, and 1 the right. */
export type Side = 0 | 1;

/** Both hands. */
export const SIDES: readonly Side[] = [0, 1];

/** One hand's controller in a frame, in the room's axes. */
export interface Controller {
  readonly side: Side;
  readonly grip: Matrix4;
  readonly pointer: Matrix4;
  /** Where the hand is. */
  readonly position: Vector3;
  readonly ray: Ray;
  /** The thumbstick or touchpad, rightwards and downwards. It is null for a bare hand. */
  readonly stick: readonly [x: number, y: number] | null;
  readonly held: Readonly<Record<"trigger" | "squeeze" | "stick" | "lower" | "upper", boolean>>;
}

/** Reads a session's controllers, and makes them shake. */
export class Controllers {
  /** The sources whose trigger or pinch is down. A bare hand has no buttons to ask. */
  readonly #selecting = new Set<XRInputSource>();
  /** Those whose trigger has gone down since the last frame, so that a short click counts too. */
  readonly #clicked = new Set<XRInputSource>();

  /** `onLost` hears when a controller has gone. */
  constructor(private readonly session: XRSession, onLost: () => void) {
    session.addEventListener("selectstart", ({ inputSource }) => {
      this.#selecting.add(inputSource);
      this.#clicked.add(inputSource);
    });
    session.addEventListener("selectend", ({ inputSource }) => this.#selecting.delete(inputSource));
    session.addEventListener("inputsourceschange", ({ removed }) => {
      for (const source of removed) this.#selecting.delete(source);
      // A pointer that exists only during a pinch is no loss.
      if (removed.some(({ targetRayMode }) => targetRayMode === "tracked-pointer")) onLost();
    });
  }

  /** The left controller and the right. One that is not tracked is null. */
  read(frame: XRFrame, reference: XRReferenceSpace, space: PlaySpace): (Controller | null)[] {
    const controllers: (Controller | null)[] = [null, null];
    for (const source of this.session.inputSources) {
      const pointerPose = frame.getPose(source.targetRaySpace, reference);
      if (!pointerPose) continue;
      const side = source.handedness === "left" ? 0 : 1;
      const gripPose = frame.getPose(source.gripSpace ?? source.targetRaySpace, reference) ?? pointerPose;
      const grip = space.toRoom(gripPose.transform.matrix);
      const pointer = space.toRoom(pointerPose.transform.matrix);
      // The "xr-standard" layout. A controller with no thumbstick has only the touchpad's two axes.
      const { axes = [], buttons = [] } = source.gamepad ?? {};
      const isDown = (index: number): boolean => buttons[index]?.pressed ?? false;
      const [x, y] = axes.slice(axes.length < 4 ? 0 : 2);
      controllers[side] = {
        side,
        grip,
        pointer,
        position: new Vector3().setFromMatrixPosition(grip),
        ray: new Ray().applyMatrix4(pointer),
        stick: y === undefined ? null : [x, y],
        held: {
          trigger: this.#selecting.has(source) || this.#clicked.has(source),
          squeeze: isDown(1),
          stick: isDown(3),
          lower: isDown(4),
          upper: isDown(5),
        },
      };
    }
    this.#clicked.clear();
    return controllers;
  }

  /** Shakes both controllers, or one, with a strength from 0 to 1. A stronger pulse is also longer. */
  pulse(strength: number, side?: Side): void {
    for (const { gamepad, handedness } of this.session.inputSources) {
      if (side !== undefined && (handedness === "left") !== (side === 0)) continue;
      gamepad?.hapticActuators?.[0]?.pulse(strength, 15 + 300 * strength ** 2).catch(() => {});
    }
  }
}
