// Which moves a walker can have made, and where visitors stand at a cabinet.
import { lengthOf } from "../shared/mod.ts";
import { BODY_RADIUS, clearance, type FloorPoint, moveAndSlide } from "./collision.ts";
import { CABINET_PLACES, type CabinetId, type Obstacle, obstaclesOf } from "./layout.ts";
import { placeBefore, type Placement } from "./layout.ts";

/** The longest move between two reported positions. Nothing on the floor can be crossed in one. */
export const LONGEST_STRIDE_METRES = 0.82;

/** Positions are reported to the centimetre. */
const ROUNDING_METRES = 0.01;
const CONTROLS_METRES = 0.7;
const SPACING_METRES = 0.48;

let floor: readonly Obstacle[] | undefined;

function obstacles(): readonly Obstacle[] {
  return floor ??= obstaclesOf(Object.values(CABINET_PLACES).map((place) => ({ place })));
}

/** Whether one stride can lead to a spot. With no known start, the spot need only be free. */
export function isPossibleMove(from: FloorPoint | null, to: FloorPoint): boolean {
  if (from && lengthOf(to.x - from.x, to.z - from.z) > LONGEST_STRIDE_METRES) return false;
  return clearance(obstacles(), to) >= BODY_RADIUS - ROUNDING_METRES;
}

/** Where a cabinet's visitors stand: rank 0 at the controls, and the rest in ever wider rows behind. */
export function standingPlace(cabinet: CabinetId, rank: number): Placement {
  const place = CABINET_PLACES[cabinet];
  const row = Math.floor(Math.sqrt(rank));
  const inRow = rank - row * row;
  const right = Math.ceil(inRow / 2) * (inRow % 2 === 1 ? 1 : -1) * SPACING_METRES;
  const wanted = placeBefore(place, CONTROLS_METRES + row * SPACING_METRES, right);
  if (rank === 0) return wanted;
  // Walking there keeps the back rows out of the furniture.
  const spot = { ...placeBefore(place, CONTROLS_METRES + SPACING_METRES) };
  moveAndSlide(obstacles(), spot, wanted.x - spot.x, wanted.z - spot.z);
  return { ...spot, yaw: Math.atan2(spot.x - place.x, spot.z - place.z) };
}
