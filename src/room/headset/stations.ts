// The places where a game is played, as the wearer of a headset meets them.
import { Matrix4, Plane, type Ray, Vector3 } from "three";
import { CABINET, type Placement } from "../../core/world/mod.ts";
import { SCREEN } from "../../engine/draw/mod.ts";
import { TABLE_SEAT } from "../camera/camera_rig.ts";
import type { ScreenPoint } from "../camera/pose.ts";
import { onPanel, onScreen, PANEL_ROWS, PICTURE } from "../geometry/cabinet_shape.ts";
import { worldPoint } from "../geometry/vector.ts";
import { findCabinet, type PlacedCabinet, PROPS } from "../layout.ts";
import { STICK_HEIGHT } from "../geometry/control_panel.ts";

/** A cabinet or the maze table. Lengths are in metres. */
export interface Station {
  readonly place: Placement;
  readonly halfWidth: number;
  /** From its middle to the plane beside it in which hints stand. */
  readonly front: number;
  /** The height of the picture's middle. */
  readonly height: number;
  /** From its middle to its player. */
  readonly standOff: number;
}

/** The station of one of the camera rig's seats. */
export function stationOf(cabinets: readonly PlacedCabinet[], seat: string): Station {
  if (seat === TABLE_SEAT) {
    const place = PROPS.mazeTable;
    return { place, halfWidth: place.width / 2, front: 0, height: 1.1, standOff: place.depth / 2 + 0.29 };
  }
  const { place } = findCabinet(cabinets, seat);
  return { place, halfWidth: CABINET.width / 2, front: 0.2, height: onScreen(0, 0).y, standOff: 0.8 };
}

/** Where a ray meets the plane of the screen of the cabinet at `place`, from the front. It may be outside the picture. */
export function screenPointAlong(place: Placement, ray: Ray): ScreenPoint | null {
  const middle = worldPoint(place, onScreen(0, 0));
  const [right, up, out] = [onScreen(1, 0), onScreen(0, 1), onScreen(0, 0, 1)]
    .map((point) => worldPoint(place, point).sub(middle));
  const local = ray.clone().applyMatrix4(
    new Matrix4().makeBasis(right, up, out).setPosition(middle).invert(),
  );
  const point = local.intersectPlane(new Plane(new Vector3(0, 0, 1)), new Vector3());
  return point === null || local.origin.z < 0 ? null : {
    x: SCREEN.width * (0.5 + point.x / PICTURE.width),
    y: SCREEN.height * (0.5 - point.y / PICTURE.height),
    metres: point.distanceTo(local.origin),
  };
}

/** Where the knobs of a cabinet's sticks are at rest, from left to right. */
export function knobsOf({ place, art }: PlacedCabinet): Vector3[] {
  return art.panel.sticks.map((x) => worldPoint(place, onPanel(x, PANEL_ROWS.stick, STICK_HEIGHT)));
}
