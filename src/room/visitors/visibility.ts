import { Line3, Vector3 } from "three";
import { clamp, lengthOf, turnBetween } from "../../core/shared/mod.ts";
import type { Placement } from "../../core/world/mod.ts";
import type { Pose } from "../camera/pose.ts";
import { onScreen } from "../geometry/cabinet_shape.ts";
import { worldPoint } from "../geometry/vector.ts";
import type { Figure } from "./figure.ts";
import { type Detail, FIGURE_RADIUS } from "./figure_models.ts";

/** How the player sees the room in a frame. */
export interface CrowdView {
  readonly eye: Pose;
  /** The window's width ÷ height. */
  readonly aspect: number;
  /** The cabinet whose screen no figure may hide, unless they are playing what it shows. */
  readonly facing: string | null;
  /** Whether that screen shows a game of the player's own. */
  readonly ownScreen: boolean;
  readonly reducedMotion: boolean;
  readonly detail: Detail;
}

/** The opacity of a figure that stands in front of the player's screen. */
export const FADED = 0.22;

/** A figure begins to fade at the second distance from the eye, and is gone at the first. */
const FADE_METRES = [0.5, 0.85];

const sightLine = new Line3();
const nearest = new Vector3();

/** How solid a figure should be, from 0 to 1. `faced` is the place of the cabinet that the player faces. */
export function opacityOf(figure: Figure, { eye, facing, ownScreen }: CrowdView, faced?: Placement): number {
  const [gone, solid] = FADE_METRES;
  const opacity = clamp((figure.metresTo(eye) - gone) / (solid - gone), 0, 1);
  if (!faced || (figure.playing && figure.visitor.cabinet === facing && !ownScreen)) return opacity;
  sightLine.start.copy(eye);
  sightLine.end.copy(worldPoint(faced, onScreen(0, -0.25)));
  const gap = sightLine.closestPointToPoint(figure.position, true, nearest).distanceTo(figure.position);
  // A hat stands about two radii above the middle of a head.
  return gap < 2.6 * FIGURE_RADIUS ? Math.min(opacity, FADED) : opacity;
}

/** Whether any of a figure or its bubble may be in the window. It allows for a steep look up or down. */
export function inView({ x, z }: Vector3, { eye, aspect }: CrowdView): boolean {
  const aside = Math.abs(turnBetween(eye.yaw, Math.atan2(eye.x - x, eye.z - z)));
  const margin = 0.6 / lengthOf(eye.x - x, eye.z - z) + 2 * Math.abs(eye.pitch);
  return aside < Math.atan(eye.spread * aspect) + margin;
}
