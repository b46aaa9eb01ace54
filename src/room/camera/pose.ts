import { turnBetween } from "../../core/shared/mod.ts";
import { onScreen, PICTURE, TILT } from "../geometry/cabinet_shape.ts";
import { type Placement, worldPoint } from "../geometry/vector.ts";

/** A camera's position, direction and field of view. */
export interface Pose {
  x: number;
  y: number;
  z: number;
  /** Radians anticlockwise from north, seen from above. */
  yaw: number;
  /** Radians above the horizon. */
  pitch: number;
  /** Half the window's height, one metre away. */
  spread: number;
  /** Where straight ahead lies in the window: −1 to 1, rightwards and upwards. */
  shiftX: number;
  shiftY: number;
  /** 0 on foot, 1 at a cabinet or the table. */
  seated: number;
  /** How near the nearest thing that shows is, in metres, if that is nearer than usual. */
  near?: number;
}

/** Where the wearer of a headset has their head and hands, in the room's axes. */
export interface HeadsetPose {
  readonly head: Readonly<Pick<Pose, "x" | "y" | "z" | "yaw" | "pitch">>;
  /** The left and the right. A hand that is not tracked is null. */
  readonly hands: readonly (Readonly<Pick<Pose, "x" | "y" | "z">> | null)[];
}

/** A rectangle of the drawing buffer, in whole pixels from its top left. */
export interface PixelRect {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** A game pixel that a ray points at, on a cabinet's screen or the table, and how far away it is. */
export interface ScreenPoint {
  readonly x: number;
  readonly y: number;
  readonly metres: number;
}

/** The drawing buffer's size in pixels. */
export type PixelSize = Pick<PixelRect, "width" | "height">;

const SEAT_DISTANCE = 1.3;
/** A little less than an arm's length. */
const SHARP_METRES = 0.5;
const EASED_FIELDS = ["x", "y", "z", "pitch", "spread", "shiftX", "shiftY", "seated"] as const;

/** A pose at the origin, facing north. */
export function blankPose(): Pose {
  return { x: 0, y: 0, z: 0, yaw: 0, pitch: 0, spread: 1, shiftX: 0, shiftY: 0, seated: 0 };
}

/**
 * Where the screen being played lies: exactly 7 : 9, and high, so that the controls show below it. In an upright
 * window it leaves the lowest quarter to the buttons, as far as it can while filling four fifths of the width.
 */
export function screenRect(window: PixelSize): PixelRect {
  const clearHeight = window.height > window.width ? Math.floor(window.height * 3 / 4) : window.height;
  const clearUnit = Math.max(Math.floor(clearHeight / 9), Math.ceil(window.width * 4 / 35));
  const fittingUnit = Math.min(Math.ceil(window.height * 4 / 45), Math.floor(window.width / 7));
  const unit = Math.max(1, Math.min(fittingUnit, clearUnit));
  const width = 7 * unit;
  const height = 9 * unit;
  const top = Math.min((window.height - height) >> 3, Math.max(0, clearHeight - height));
  return { left: (window.width - width) >> 1, top, width, height };
}

/** The texels of the screen being played in a headset: one for each pixel, with the eyes an arm's length away. */
export function headsetRect(focalPx: number): PixelRect {
  const unit = Math.ceil(focalPx * PICTURE.height / SHARP_METRES / 9);
  return { left: 0, top: 0, width: 7 * unit, height: 9 * unit };
}

/** The pose that is square to the screen of the cabinet at `place`, and puts it exactly on `screenRect`. */
export function seatedPose(place: Placement, window: PixelSize): Pose {
  const rect = screenRect(window);
  return {
    ...worldPoint(place, onScreen(0, 0, SEAT_DISTANCE)),
    yaw: place.yaw,
    pitch: -TILT,
    spread: PICTURE.height / 2 / SEAT_DISTANCE * window.height / rect.height,
    shiftX: (2 * rect.left + rect.width) / window.width - 1,
    shiftY: 1 - (2 * rect.top + rect.height) / window.height,
    seated: 1,
  };
}

/** Writes into `out` the pose at `progress` (0 to 1) of an eased move, which turns the short way round. */
export function easePose(out: Pose, from: Pose, to: Pose, progress: number): void {
  const remaining = 1 - progress * progress * (3 - 2 * progress);
  for (const field of EASED_FIELDS) out[field] = to[field] + (from[field] - to[field]) * remaining;
  if (out.near !== to.near) out.near = to.near;
  out.yaw = to.yaw + turnBetween(to.yaw, from.yaw) * remaining;
}
