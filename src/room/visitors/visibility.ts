import { Line3, Vector3 } from "three";
import { clamp, lengthOf } from "../../core/shared/mod.ts";
import type { Placement } from "../../core/world/mod.ts";
import type { Pose } from "../camera/pose.ts";
import { onScreen } from "../geometry/cabinet_shape.ts";
import { AXIS, worldPoint } from "../geometry/vector.ts";
import type { Figure } from "./figure.ts";
import { FIGURE_RADIUS } from "./figure_models.ts";

/** How the player sees the room in a frame. */
export interface CrowdView {
  /** In a headset it is the head, and its field of view means nothing. */
  readonly eye: Pose;
  /** The window's width ÷ height. */
  readonly aspect: number;
  /** The pixels that a metre takes, one metre away. */
  readonly pixelsPerMetre: number;
  /** What the player does in a headset, if they wear one. */
  readonly headset: "walking" | "playing" | null;
  /** The cabinet whose screen no figure may hide, unless they are playing what it shows. */
  readonly facing: string | null;
  /** Whether that screen shows a game of the player's own. */
  readonly ownScreen: boolean;
  readonly reducedMotion: boolean;
}

/** The opacity of a figure that stands in front of the player's screen. */
export const FADED = 0.22;

/** A figure begins to fade at the second distance from the eye, and is gone at the first. */
const FADE_METRES = [0.5, 0.85];
/** A tracked hand counts as this much further off, so that two wearers can touch hands. */
const HAND_METRES = 0.4;
/** A hat stands about two radii above the middle of a head, and the hem or a hand no further from it. */
const REACH_METRES = 2.6 * FIGURE_RADIUS;
/** The same for a headset's wearer, whose body is long and whose hands are at arm's length. */
const TRACKED_REACH_METRES = 1.4;

const sightLine = new Line3();
const point = new Vector3();
const nearest = new Vector3();

/** The most solid that a figure may be so near to the eye, from 0 to 1. */
export function nearOpacity(figure: Figure, { eye }: CrowdView): number {
  const [gone, solid] = FADE_METRES;
  let metres = figure.metresTo(eye);
  for (const hand of figure.visitor.pose.tracking?.hands ?? []) {
    if (hand) metres = Math.min(metres, point.copy(hand).distanceTo(eye) + HAND_METRES);
  }
  return clamp((metres - gone) / (solid - gone), 0, 1);
}

/** How solid a figure should be, from 0 to 1. `faced` is the place of the cabinet that the player faces. */
export function opacityOf(figure: Figure, view: CrowdView, faced?: Placement): number {
  const { eye, facing, ownScreen, headset } = view;
  const { position, playing, visitor: { cabinet, pose: { tracking } } } = figure;
  const opacity = nearOpacity(figure, view);
  // A screen shows over a small figure at its controls.
  const belongs = playing && cabinet === facing && !ownScreen && !tracking && headset !== "playing";
  if (!faced || belongs) return opacity;
  sightLine.start.copy(eye);
  sightLine.end.copy(worldPoint(faced, onScreen(0, -0.25)));
  // A long body, or anything at all before someone who plays, is in the way at any height.
  const atAnyHeight = tracking || headset === "playing";
  if (atAnyHeight) sightLine.start.y = sightLine.end.y = position.y;
  const isWithin = (metres: number, at: Vector3): boolean =>
    sightLine.closestPointToPoint(at, true, nearest).distanceTo(at) < metres;
  const hides = isWithin(REACH_METRES, position) ||
    tracking?.hands.some((hand) => hand && isWithin(FIGURE_RADIUS, point.set(hand.x, position.y, hand.z)));
  return hides ? Math.min(opacity, headset === "playing" ? 0 : FADED) : opacity;
}

/** Whether any of a figure may be seen. A headset's two views are not known here, nor is one that eases to a cabinet. */
export function inView({ position, visitor }: Figure, { eye, aspect, headset }: CrowdView): boolean {
  if (headset || eye.seated > 0) return true;
  const { x, y, z } = point.copy(position).sub(eye).applyAxisAngle(AXIS.y, -eye.yaw)
    .applyAxisAngle(AXIS.x, -eye.pitch);
  const reach = visitor.pose.tracking ? TRACKED_REACH_METRES : REACH_METRES;
  const isInside = (offset: number, spread: number): boolean =>
    Math.abs(offset) + z * spread < reach * lengthOf(1, spread);
  return isInside(x, eye.spread * aspect) && isInside(y, eye.spread);
}
