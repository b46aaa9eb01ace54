import { Vector3 } from "three";
import { times, type TrophyId, TURN } from "../../core/shared/mod.ts";
import { INK } from "../../engine/draw/mod.ts";
import type { Pose } from "../camera/pose.ts";
import type { DecorGhost } from "../decor.ts";
import { cylinder } from "../geometry/lathe.ts";
import { addToyGhost } from "../geometry/props.ts";
import type { RoomBuilder } from "../geometry/room_builder.ts";
import { arc, lengthOf, type Pair, type Point, vector, worldDirection } from "../geometry/vector.ts";
import { CLAW_CASE, PROPS } from "../layout.ts";
import { TROPHY_MODELS } from "./trophy_models.ts";
import { latheOf } from "./trophy_parts.ts";

const { deck, roof } = CLAW_CASE;
const CHUTE = [-0.22, deck, 0.22] as const;
const PRIZE = [0.22, deck, 0.22] as const;
/** The claw rests over the chute. */
const HUB = [CHUTE[0], roof - 0.15, CHUTE[2]] as const;
const REACH = PRIZE[0] - CHUTE[0];
const DROP = 0.37;
const FINGERS = times(4, (i) => vector([Math.cos(TURN * (i + 0.5) / 4), 0, Math.sin(TURN * (i + 0.5) / 4)]));
/** A finger's joints, outwards and downwards from the hub. */
const JOINTS: readonly Pair[] = [[0, 0], [0.075, 0.06], [0.08, 0.13], [0.045, 0.19]];
/** The index of each moving part's offset. The cable is a telescope, as a lathe cannot stretch. */
const OFFSET = { carriage: 0, cable: 1, hub: 2, prize: 3, fingers: 4 };

/** How many offsets move the claw and its prize. */
export const CLAW_OFFSETS = OFFSET.fingers + FINGERS.length;

/** How long the claw takes to fetch a trophy. */
export const FETCH_SECONDS = 6;

const WATCHING_METRES = 5;
const WATCHING_RADIANS = 0.45;

/** Whether someone at `pose` is near the claw machine, and looks at it from the front, where no cabinet is in the way. */
export function watchesClaw({ x, z, yaw, pitch }: Pose): boolean {
  const east = PROPS.claw.x - x;
  const south = PROPS.claw.z - z;
  const metres = lengthOf(east, south);
  const ahead = -east * Math.sin(yaw) - south * Math.cos(yaw);
  const inFront = Math.abs(east) < -0.8 * south;
  return inFront && metres < WATCHING_METRES && ahead > metres * Math.cos(WATCHING_RADIANS) &&
    Math.abs(pitch) < 0.7;
}

/** Adds the claw at rest, its rail and its chute, and what it will fetch: a trophy, or else a toy. */
export function addClaw(builder: RoomBuilder, prize: TrophyId | DecorGhost): void {
  const chrome = { tint: "#d4dcf4", glow: 0.7, sides: 8 };
  const addRod = (from: Vector3, to: Vector3, radius: number, offset?: number): void => {
    const profile = cylinder(radius, 0, from.distanceTo(to) + radius);
    builder.lathe({ ...chrome, base: from, axis: to.clone().sub(from).normalize(), profile, offset });
  };
  builder.place = PROPS.claw;
  builder.lamp(INK.white, 1.2, 1.5, [0, roof, 0.7]);
  addRod(vector([-0.37, roof - 0.02, HUB[2]]), vector([0.36, roof - 0.02, HUB[2]]), 0.01);
  builder.lathe({ base: CHUTE, profile: cylinder(0.135, 0, 0.006), tint: INK.black, sides: 20 });
  builder.lathe({
    base: CHUTE,
    profile: arc(0.14, 0.01, 0.012, -0.5, 0.5, 6),
    tint: INK.yellow,
    glow: 1,
    sides: 20,
  });
  const bell: Pair[] = [[0, -0.025], [0.05, -0.01], [0.05, 0.02], [0.012, 0.06], [0.005, 0.07], [
    0.005,
    0.34,
  ]];
  builder.lathe({ ...chrome, base: HUB, profile: bell, tint: INK.cyan, offset: OFFSET.hub, sides: 12 });
  builder.lathe({ ...chrome, base: HUB, profile: cylinder(0.008, 0.1, 0.36), offset: OFFSET.cable });
  builder.lathe({ ...chrome, base: HUB, profile: cylinder(0.04, 0.1, 0.15), offset: OFFSET.carriage });
  FINGERS.forEach((out, i) => {
    const joints = JOINTS.map(([far, down]) => vector(HUB).addScaledVector(out, far).setY(HUB[1] - down));
    times(joints.length - 1, (at) => addRod(joints[at], joints[at + 1], 0.008, OFFSET.fingers + i));
  });
  if (typeof prize !== "string") return addToyGhost(builder, PRIZE, 0.07, prize, OFFSET.prize);
  for (const part of TROPHY_MODELS[prize]) {
    builder.lathe({ ...latheOf(part, PRIZE), offset: OFFSET.prize });
  }
}

/** Sets the offsets for a moment of a fetch. At 0 seconds, all are at rest. */
export function moveClaw(offsets: readonly Vector3[], seconds: number): void {
  const eased = (from: number, to: number): number => {
    const share = Math.min(1, Math.max(0, (seconds - from) / (to - from)));
    return share * share * (3 - 2 * share);
  };
  const place = (index: number, point: Point) => offsets[index].copy(worldDirection(PROPS.claw, point));
  const lifted = eased(2.7, 3.7);
  const returned = eased(4, 5);
  const across = REACH * (eased(0.3, 1.3) - returned);
  const down = DROP * (eased(1.3, 2.3) - lifted);
  const open = 0.04 * (eased(1, 1.5) - eased(2.3, 2.6) + eased(5.1, 5.3) - eased(5.7, FETCH_SECONDS));
  const fallen = Math.min(0.75, 3 * Math.max(0, seconds - 5.25) ** 2);
  place(OFFSET.carriage, [across, 0, 0]);
  place(OFFSET.cable, [across, -down / 2, 0]);
  place(OFFSET.hub, [across, -down, 0]);
  place(OFFSET.prize, [-REACH * returned, DROP * lifted - fallen, 0]);
  FINGERS.forEach((out, i) =>
    place(OFFSET.fingers + i, new Vector3(across, -down, 0).addScaledVector(out, open))
  );
}
