// Where panels stand in the room. Each faces the eye, and is scaled so that its pixels span a fixed angle.
import { Euler, type Ray, Vector3 } from "three";
import { clamp, lengthOf, turnBetween } from "../../../core/shared/mod.ts";
import { placeBefore, type Placement } from "../../../core/world/mod.ts";
import type { HeadsetPose, Station } from "../../../room/mod.ts";
import { PIXELS_PER_DEGREE } from "./layout.ts";

/** The wearer's head, in the room. */
export type Head = HeadsetPose["head"];

/** A panel's size in pixels. */
export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A panel's top left corner in the room, and the steps from there to the next pixel across and down. */
export interface Plane {
  readonly corner: Vector3;
  readonly across: Vector3;
  readonly down: Vector3;
}

/** Where a ray meets a plane: metres along the ray, and the pixel. */
export interface Crossing {
  readonly metres: number;
  readonly x: number;
  readonly y: number;
}

const DEGREE = Math.PI / 180;
const PIXEL_ANGLE = DEGREE / PIXELS_PER_DEGREE;
/** How far from the head a panel stands, unless it is beside a screen. */
const DISTANCE = 1.1;
const BEFORE_SCREEN = 0.55;
const NEAREST = 0.45;
/** A panel beside a station comes this share of the way to it, so that it floats before the neighbours. */
const NEARER = 0.8;
/** The tallest that a dialog is, in pixels. */
export const DIALOG_HEIGHT = 980;
/** From a picture's middle to just above the highest picture's top, in metres. */
const ABOVE_PICTURE = 0.33;
/** How many pixels of a panel beside a picture are lower than the picture's middle. */
const BELOW_SIGHT = 260;

/** A line of sight, and the direction to its right. Both are one metre long. */
interface Sight {
  readonly ahead: Vector3;
  readonly right: Vector3;
}

function sightAt(yaw: number, pitch: number): Sight {
  const turn = new Euler(pitch, yaw, 0, "YXZ");
  return { ahead: new Vector3(0, 0, -1).applyEuler(turn), right: new Vector3(1, 0, 0).applyEuler(turn) };
}

/** The plane that is square to a line of sight, which meets it at the pixel `x`, `y`. */
function facing(eye: Head, { ahead, right }: Sight, metres: number, x: number, y: number): Plane {
  const across = right.clone().multiplyScalar(metres * PIXEL_ANGLE);
  const down = ahead.clone().cross(across);
  const corner = ahead.clone().multiplyScalar(metres).add(eye);
  return { corner: corner.addScaledVector(across, -x).addScaledVector(down, -y), across, down };
}

/** Where a pixel of a plane is in the room. */
export function pointOn({ corner, across, down }: Plane, x: number, y: number): Vector3 {
  return corner.clone().addScaledVector(across, x).addScaledVector(down, y);
}

/** Where a ray meets the front of a plane, if it does. */
export function cross(ray: Ray, { corner, across, down }: Plane): Crossing | null {
  const inwards = across.clone().cross(down);
  const approach = ray.direction.dot(inwards);
  const metres = corner.clone().sub(ray.origin).dot(inwards) / approach;
  if (!(approach > 0 && metres >= 0)) return null;
  const offset = ray.at(metres, new Vector3()).sub(corner);
  return { metres, x: offset.dot(across) / across.lengthSq(), y: offset.dot(down) / down.lengthSq() };
}

/**
 * The plane of a dialog, for a panel whose top is `top` pixels under the dialog's. It is a little below the gaze.
 * At a station it comes nearer, as the eyes cannot fuse what covers a screen yet stands behind it.
 */
export function inDialog(eye: Head, { width }: Size, top = 0, atStation = false): Plane {
  const pitch = clamp(eye.pitch, -25 * DEGREE, 15 * DEGREE) - 7 * DEGREE;
  const metres = atStation ? BEFORE_SCREEN : DISTANCE;
  return facing(eye, sightAt(eye.yaw, pitch), metres, width / 2, DIALOG_HEIGHT / 2 - top);
}

/** The plane of a panel that is low in the view, or high in it. It grows away from the middle. */
export function onFoot(eye: Head, { width, height }: Size, where: "low" | "high"): Plane {
  return where === "low"
    ? facing(eye, sightAt(eye.yaw, -24 * DEGREE), DISTANCE, width / 2, 0)
    : facing(eye, sightAt(eye.yaw, 10 * DEGREE), DISTANCE, width / 2, height);
}

/** How far the eye is to the right of a place's middle. */
function rightOf(eye: Head, { x, z, yaw }: Placement): number {
  return (eye.x - x) * Math.cos(yaw) - (eye.z - z) * Math.sin(yaw);
}

function yawTo(eye: Head, { x, z }: Placement): number {
  return Math.atan2(eye.x - x, eye.z - z);
}

/** The plane of a panel to the right (1) or left (−1) of a station. Its lower edge stays as it grows. */
export function beside(eye: Head, station: Station, { width, height }: Size, side: 1 | -1): Plane {
  const { place, front, halfWidth } = station;
  // Seen from further out than the station's side, a panel at that side would cover the picture.
  const edge = placeBefore(place, front, side * (Math.max(halfWidth, side * rightOf(eye, place)) + 0.02));
  const toEdge = new Vector3(edge.x, station.height, edge.z).sub(eye);
  const pitch = Math.atan2(station.height - eye.y, lengthOf(place.x - eye.x, place.z - eye.z));
  // It turns about the up of a head that looks at the picture, and so looks level from there.
  const { ahead, right } = sightAt(yawTo(eye, place), pitch);
  const turn = Math.atan2(toEdge.dot(right), toEdge.dot(ahead)) + side * Math.atan(width / 2 * PIXEL_ANGLE);
  const down = ahead.clone().cross(right);
  const sight = { ahead: ahead.applyAxisAngle(down, turn), right: right.applyAxisAngle(down, turn) };
  const metres = clamp(NEARER * toEdge.length(), NEAREST, DISTANCE);
  return facing(eye, sight, metres, width / 2, height - BELOW_SIGHT);
}

/** The plane of a panel over a station's picture. */
export function above(eye: Head, { place, front, halfWidth, height }: Station, size: Size): Plane {
  const away = lengthOf(place.x - eye.x, place.z - eye.z);
  // From one side, either end of the picture's top may look higher than its middle.
  const slant = halfWidth * Math.abs(rightOf(eye, place)) / away || 0;
  const rise = height + ABOVE_PICTURE - eye.y;
  const pitch = Math.atan2(rise, away - Math.sign(rise) * slant);
  const metres = clamp((away - front) / Math.cos(pitch), NEAREST, DISTANCE);
  return facing(eye, sightAt(yawTo(eye, place), pitch), metres, size.width / 2, size.height);
}

/** How far the head may move and turn before a panel comes after it. */
export interface Leeway {
  readonly metres: number;
  readonly degrees: number;
}

/** Further than this is a teleport, after which a panel does not fly across the room. */
const JUMP_METRES = 1;
const EASE_SECONDS = 0.2;

/** A pose that stays put until the head has gone well away from it, and then catches up. */
export class Follower {
  #pose: Head | null = null;
  #moving = false;

  constructor(private readonly leeway: Leeway) {}

  /** Has the next update start from the head. */
  reset(): void {
    this.#pose = null;
  }

  /** The pose after some more time. An infinite time makes it jump in place of easing. */
  update(head: Head, seconds: number): Head {
    const pose = this.#pose ??= { ...head };
    const turn = turnBetween(pose.yaw, head.yaw);
    const metres = Math.hypot(head.x - pose.x, head.y - pose.y, head.z - pose.z);
    const strayed = Math.max(metres / this.leeway.metres, Math.abs(turn) / (this.leeway.degrees * DEGREE));
    this.#moving = strayed > (this.#moving ? 0.1 : 1);
    if (!this.#moving) return pose;
    const share = metres > JUMP_METRES ? 1 : 1 - Math.exp(-seconds / EASE_SECONDS);
    const eased = (name: keyof Head): number => pose[name] + (head[name] - pose[name]) * share;
    return this.#pose = {
      x: eased("x"),
      y: eased("y"),
      z: eased("z"),
      pitch: eased("pitch"),
      yaw: pose.yaw + turn * share,
    };
  }
}
