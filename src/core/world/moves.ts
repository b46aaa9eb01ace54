// Which moves a visitor can have made, and where visitors stand to play.
import { TURN } from "../shared/mod.ts";
import { BODY_RADIUS, clearance, type FloorPoint, metresBetween, moveAndSlide } from "./collision.ts";
import { CABINET_PLACES, type CabinetId, type Obstacle, obstaclesOf } from "./layout.ts";
import { placeBefore, type Placement, PROPS } from "./layout.ts";
import { TABLE_METRES } from "./walk.ts";

/** The longest move between two reported positions. Nothing on the floor can be crossed in one. */
export const LONGEST_STRIDE_METRES = 0.82;

/** The longest jump in a headset: a teleport of 5 m, from a head that leans up to a metre from the feet. */
export const LONGEST_JUMP_METRES = 6;

/** How near to the middle of a cabinet or the table stepping up in a headset may end. */
const STEP_UP_METRES = 2;
/** Positions are reported to the centimetre. */
const ROUNDING_METRES = 0.01;
const CONTROLS_METRES = 0.7;
const SPACING_METRES = 0.48;

/** A head is sent as up to 0.93 m from the feet. */
const LEAN_METRES = 0.9;

let floor: readonly Obstacle[] | undefined;

function obstacles(): readonly Obstacle[] {
  return floor ??= obstaclesOf(Object.values(CABINET_PLACES).map((place) => ({ place })));
}

/** Whether one stride can lead to a spot. With no known start, the spot need only be free. */
export function isPossibleMove(from: FloorPoint | null, to: FloorPoint): boolean {
  if (from && metresBetween(from, to) > LONGEST_STRIDE_METRES) return false;
  return clearance(obstacles(), to) >= BODY_RADIUS - ROUNDING_METRES;
}

/** Whether a headset's wearer can jump to a spot, over anything. The menu leads to their game from anywhere. */
export function isPossibleJump(from: FloorPoint | null, to: FloorPoint, cabinet: CabinetId | null): boolean {
  const inRange = !from || metresBetween(from, to) <= LONGEST_JUMP_METRES ||
    (cabinet !== null &&
      [CABINET_PLACES[cabinet], PROPS.mazeTable].some((place) => metresBetween(place, to) <= STEP_UP_METRES));
  return inRange && isPossibleMove(null, to);
}

/** `feet`, unless the head is far from them, as on a stool or past furniture. Then it is a free spot near the head. */
export function footingUnder(head: FloorPoint, feet: FloorPoint): FloorPoint {
  if (metresBetween(head, feet) <= LEAN_METRES) return feet;
  for (let metres = 0; metres <= LEAN_METRES; metres += 0.15) {
    for (let way = 0; way < 8; way++) {
      const spot = placeBefore({ ...head, yaw: TURN * way / 8 }, metres);
      if (clearance(obstacles(), spot) >= BODY_RADIUS) return spot;
    }
  }
  return feet;
}

/** Where those at a cabinet or the maze table stand: rank 0 at the controls, and the rest in ever wider rows behind. */
export function standingPlace(station: CabinetId | "table", rank: number): Placement {
  const place = station === "table" ? PROPS.mazeTable : CABINET_PLACES[station];
  const controlsMetres = station === "table" ? TABLE_METRES : CONTROLS_METRES;
  const row = Math.floor(Math.sqrt(rank));
  const inRow = rank - row * row;
  const right = Math.ceil(inRow / 2) * (inRow % 2 === 1 ? 1 : -1) * SPACING_METRES;
  const wanted = placeBefore(place, controlsMetres + row * SPACING_METRES, right);
  if (rank === 0) return wanted;
  // Walking there keeps the back rows out of the furniture.
  const spot = { ...placeBefore(place, controlsMetres + SPACING_METRES) };
  moveAndSlide(obstacles(), spot, wanted.x - spot.x, wanted.z - spot.z);
  return { ...spot, yaw: Math.atan2(spot.x - place.x, spot.z - place.z) };
}
