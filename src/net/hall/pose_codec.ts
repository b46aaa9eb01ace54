// A pose is six digits of base 64: 10 bits each of x and z in centimetres, and 8 each of yaw and pitch.
import { clamp, TURN } from "../../core/shared/mod.ts";
import { ROOM, STEEPEST_PITCH, type VisitorPose } from "../../core/world/mod.ts";

const DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const POSE_LENGTH = 6;

/** A packed pose. */
export const PACKED_POSE = /^[\w-]{6}$/;

/** Packed poses, each after one digit for its visitor. */
export const PACKED_POSES = /^([\w-]{7})*$/;

/** A pose as it is sent. */
export function packPose({ x, z, yaw, pitch }: VisitorPose): string {
  const east = clamp(Math.round(100 * (x + ROOM.width / 2)), 0, 1023);
  const south = clamp(Math.round(100 * (z + ROOM.depth / 2)), 0, 1023);
  const turn = Math.round(256 * yaw / TURN) & 255;
  const tilt = clamp(Math.round(127 * pitch / STEEPEST_PITCH) + 127, 0, 254);
  let value = ((east * 1024 + south) * 256 + turn) * 256 + tilt;
  let text = "";
  for (; text.length < POSE_LENGTH; value = Math.floor(value / 64)) text = DIGITS[value % 64] + text;
  return text;
}

/** The pose in a text that fits `PACKED_POSE`. */
export function unpackPose(text: string): VisitorPose {
  let value = 0;
  for (const digit of text) value = value * 64 + DIGITS.indexOf(digit);
  return {
    x: Math.floor(value / 2 ** 26) / 100 - ROOM.width / 2,
    z: Math.floor(value / 2 ** 16) % 1024 / 100 - ROOM.depth / 2,
    yaw: Math.floor(value / 256) % 256 / 256 * TURN,
    pitch: (Math.min(254, value % 256) - 127) / 127 * STEEPEST_PITCH,
  };
}

/** One visitor's part of `PACKED_POSES`. */
export function labelPose(id: number, packed: string): string {
  return DIGITS[id] + packed;
}

/** The visitors and poses in a text that fits `PACKED_POSES`. */
export function* unpackPoses(text: string): Generator<[id: number, pose: VisitorPose]> {
  for (let at = 0; at < text.length; at += 1 + POSE_LENGTH) {
    yield [DIGITS.indexOf(text[at]), unpackPose(text.slice(at + 1, at + 1 + POSE_LENGTH))];
  }
}
