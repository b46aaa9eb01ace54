// A pose is six digits of base 64: 10 bits each of x and z in centimetres, and 8 each of yaw and pitch.
// A headset adds a digit for each of x, y and z: of the head from the feet, and of each hand from the head.
import { clamp, TURN } from "../../core/shared/mod.ts";
import {
  ROOM,
  type RoomPoint,
  STEEPEST_PITCH,
  type Tracking,
  type VisitorPose,
} from "../../core/world/mod.ts";

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const POSE_LENGTH = 6;
const TRACKED_POSE_LENGTH = 15;
/** It is added to the id of a visitor whose pose has tracking. */
const TRACKED_LABEL = 32;
const STEP_METRES = 0.03;
const LEVEL_DIGIT = 31;
/** The height for which `LEVEL_DIGIT` stands: a head's above the floor, and a hand's above the head. */
const USUAL_RISE = { head: 1.26, hand: -0.27 };
/** No point has the last digit. */
const NO_HAND = "___";

/** The characters that a headset's wearer takes in `PACKED_POSES`. */
export const HEADSET_LENGTH = 1 + TRACKED_POSE_LENGTH;

/** A packed pose. */
export const PACKED_POSE = /^[\w-]{6}([\w-]{9})?$/;

/** Packed poses, each after one digit for its visitor. */
export const PACKED_POSES = /^([A-Za-f][\w-]{6}|[g-z\d_-][\w-]{15})*$/;

function packPoint({ x, y, z }: RoomPoint, origin: RoomPoint): string {
  return [x - origin.x, y - origin.y, z - origin.z]
    .map((metres) => DIGITS[clamp(Math.round(metres / STEP_METRES) + LEVEL_DIGIT, 0, 2 * LEVEL_DIGIT)]).join(
      "",
    );
}

function unpackPoint(text: string, origin: RoomPoint): RoomPoint {
  const [x, y, z] = [...text].map((digit) => (DIGITS.indexOf(digit) - LEVEL_DIGIT) * STEP_METRES);
  return { x: origin.x + x, y: origin.y + y, z: origin.z + z };
}

const headOrigin = ({ x, z }: VisitorPose): RoomPoint => ({ x, y: USUAL_RISE.head, z });
const handOrigin = (head: RoomPoint): RoomPoint => ({ ...head, y: head.y + USUAL_RISE.hand });

/** Each point is measured from one that is already rounded, so that errors do not add up. */
function packTracking({ head, hands: [left, right] }: Tracking, feet: VisitorPose): string {
  const text = packPoint(head, headOrigin(feet));
  const origin = handOrigin(unpackPoint(text, headOrigin(feet)));
  return text + [left, right].map((hand) => hand ? packPoint(hand, origin) : NO_HAND).join("");
}

function unpackTracking(text: string, feet: VisitorPose): Tracking {
  const head = unpackPoint(text.slice(0, 3), headOrigin(feet));
  const hands = [text.slice(3, 6), text.slice(6)];
  return { head, hands: hands.map((hand) => hand === NO_HAND ? null : unpackPoint(hand, handOrigin(head))) };
}

/** A pose as it is sent. */
export function packPose({ x, z, yaw, pitch, tracking }: VisitorPose): string {
  const east = clamp(Math.round(100 * (x + ROOM.width / 2)), 0, 1023);
  const south = clamp(Math.round(100 * (z + ROOM.depth / 2)), 0, 1023);
  const turn = Math.round(256 * yaw / TURN) & 255;
  const tilt = clamp(Math.round(127 * pitch / STEEPEST_PITCH) + 127, 0, 254);
  let value = ((east * 1024 + south) * 256 + turn) * 256 + tilt;
  let text = "";
  for (; text.length < POSE_LENGTH; value = Math.floor(value / 64)) text = DIGITS[value % 64] + text;
  return tracking ? text + packTracking(tracking, unpackPose(text)) : text;
}

/** The pose in a text that fits `PACKED_POSE`. */
export function unpackPose(text: string): VisitorPose {
  let value = 0;
  for (const digit of text.slice(0, POSE_LENGTH)) value = value * 64 + DIGITS.indexOf(digit);
  const pose = {
    x: Math.floor(value / 2 ** 26) / 100 - ROOM.width / 2,
    z: Math.floor(value / 2 ** 16) % 1024 / 100 - ROOM.depth / 2,
    yaw: Math.floor(value / 256) % 256 / 256 * TURN,
    pitch: (Math.min(254, value % 256) - 127) / 127 * STEEPEST_PITCH,
  };
  return text.length > POSE_LENGTH
    ? { ...pose, tracking: unpackTracking(text.slice(POSE_LENGTH), pose) }
    : pose;
}

/** One visitor's part of `PACKED_POSES`. */
export function labelPose(id: number, packed: string): string {
  return DIGITS[packed.length > POSE_LENGTH ? id + TRACKED_LABEL : id] + packed;
}

/** The visitors and poses in a text that fits `PACKED_POSES`. */
export function* unpackPoses(text: string): Generator<[id: number, pose: VisitorPose]> {
  for (let at = 0; at < text.length;) {
    const label = DIGITS.indexOf(text[at++]);
    const end = at + (label < TRACKED_LABEL ? POSE_LENGTH : TRACKED_POSE_LENGTH);
    yield [label % TRACKED_LABEL, unpackPose(text.slice(at, end))];
    at = end;
  }
}
