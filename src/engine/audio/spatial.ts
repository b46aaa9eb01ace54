/** How a sound reaches the listener: its gain from 0 to 1, and its side from −1 (left) to 1 (right). */
export interface SpatialMix {
  readonly gain: number;
  readonly pan: number;
}

type Point = { readonly x: number; readonly z: number };

const FULL_VOLUME_METRES = 0.7;
const WIDEST_PAN = 0.85;

/** How a sound from a point of the floor plan reaches a listener. */
export function spatialMix(
  listener: Point & { readonly yaw: number },
  source: Point,
): SpatialMix {
  const east = source.x - listener.x;
  const south = source.z - listener.z;
  const metres = Math.max(FULL_VOLUME_METRES, Math.hypot(east, south));
  const right = east * Math.cos(listener.yaw) - south * Math.sin(listener.yaw);
  return { gain: FULL_VOLUME_METRES / metres, pan: (WIDEST_PAN * right) / metres };
}
