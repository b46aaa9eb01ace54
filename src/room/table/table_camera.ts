import { Vector3 } from "three";
import { clamp, turnBetween } from "../../core/shared/mod.ts";
import { SCREEN } from "../../engine/draw/mod.ts";
import { blankPose, easePose, type PixelRect, type PixelSize, type Pose } from "../camera/pose.ts";
import { worldPoint } from "../geometry/vector.ts";
import { PROPS, TABLE_DECK } from "../layout.ts";
import type { Stance } from "./actors.ts";
import { METRES_PER_PX, TO_ROOM } from "./space.ts";

const DISTANCE = 1.75;
/** Radians below the horizon. An upright window has height to spare, which a steeper view uses. */
const SLANTS = { wide: 0.98, upright: 1.2 };
/** The most of a window that the table takes. The rest is for hints, notices and touch buttons. */
const SHARES = { wide: { width: 0.62, height: 1 }, upright: { width: 1, height: 0.74 } };
/** How much of the deck shows round the picture. */
const BORDERS_PX = { wide: { beside: 14, beyond: 16 }, upright: { beside: -1, beyond: 14 } };
/** The corridor camera's place, in the pixels of a Waka of natural size, and its pitch. */
const CHASE = { behind: 66, height: 46, near: 6, pitch: -0.38 };
const CHASE_TURN_RATE = 5;
const DROP_SECONDS = 0.8;

/** The view from above at a slant, and the part of a window that the table then fills. */
export function overheadView(window: PixelSize): { pose: Pose; rect: PixelRect } {
  const shape = window.height > window.width ? "upright" : "wide";
  const sin = Math.sin(SLANTS[shape]);
  const cos = Math.cos(SLANTS[shape]);
  const halfWidth = METRES_PER_PX * (SCREEN.width / 2 + BORDERS_PX[shape].beside);
  const halfDepth = METRES_PER_PX * (SCREEN.height / 2 + BORDERS_PX[shape].beyond);
  const right = halfWidth / (DISTANCE - halfDepth * cos);
  const bottom = halfDepth * sin / (DISTANCE - halfDepth * cos);
  const top = halfDepth * sin / (DISTANCE + halfDepth * cos);
  const room = { width: SHARES[shape].width * window.width, height: SHARES[shape].height * window.height };
  const focalPx = Math.min(room.width / (2 * right), room.height / (top + bottom));
  const width = Math.round(2 * right * focalPx);
  const height = Math.round((top + bottom) * focalPx);
  const spare = (shape === "wide" ? window.height : room.height) - height;
  const rect = { left: (window.width - width) >> 1, top: Math.max(0, spare >> 1), width, height };
  const pose = {
    ...worldPoint(PROPS.mazeTable, [0, TABLE_DECK + DISTANCE * sin, DISTANCE * cos]),
    yaw: PROPS.mazeTable.yaw,
    pitch: -SLANTS[shape],
    spread: window.height / 2 / focalPx,
    shiftX: 0,
    shiftY: 1 - 2 * (rect.top + top * focalPx) / window.height,
    seated: 1,
  };
  return { pose, rect };
}

/** The camera of a player at the table: overhead, or down in the corridor behind Waka. */
export class TableCamera {
  /** From 0 to 1: how far it is down in the corridor. */
  corridor = 0;
  readonly #chase: Pose = { ...blankPose(), pitch: CHASE.pitch, seated: 1 };
  #heading = 0;

  /** Lets time pass, and writes the pose into `out`. It goes down behind `followed`, or with null comes up. */
  update(out: Pose, window: PixelSize, followed: Stance | null, seconds: number): void {
    if (followed) this.#follow(followed, window, this.corridor === 0 ? Infinity : seconds);
    this.corridor = clamp(this.corridor + (followed ? seconds : -seconds) / DROP_SECONDS, 0, 1);
    const { pose } = overheadView(window);
    easePose(out, pose, this.corridor > 0 ? this.#chase : pose, this.corridor);
  }

  #follow({ x, y, z, scale, heading }: Stance, window: PixelSize, seconds: number): void {
    this.#heading += turnBetween(this.#heading, heading) * (1 - Math.exp(-CHASE_TURN_RATE * seconds));
    const behind = CHASE.behind * scale;
    const eye = new Vector3(
      x - behind * Math.sin(this.#heading),
      y + CHASE.height * scale,
      z - behind * Math.cos(this.#heading),
    );
    Object.assign(this.#chase, eye.applyMatrix4(TO_ROOM), {
      yaw: PROPS.mazeTable.yaw + this.#heading + Math.PI,
      spread: 0.62 * Math.max(1, 0.8 * window.height / window.width),
      near: CHASE.near * scale * METRES_PER_PX,
    });
  }
}
