import type { Vector3 } from "three";
import { clamp } from "../../core/shared/mod.ts";
import type { Obstacle } from "../layout.ts";

/** Anything lower stands on legs or a column: it shades the floor under it, but lets lamps shine past. */
const SOLID_HEIGHT = 1.1;
/** Pairs of reach in metres and darkness: a tight line where a thing meets the floor, and a wide soft one. */
const CONTACT = [[0.14, 0.85], [0.45, 0.45]] as const;
const CASTING_METRES = 2;
const RAY_STEPS = 8;
/** How far a shadow's edge spreads for each metre from what casts it. */
const PENUMBRA = 0.35;

/** An obstacle, measured for distances. */
class Solid {
  readonly #cos: number;
  readonly #sin: number;
  /** A low, square obstacle is a stool or a round table. */
  readonly #cornerRadius: number;

  constructor(readonly obstacle: Obstacle) {
    const { yaw, width, height, depth } = obstacle;
    this.#cos = Math.cos(yaw);
    this.#sin = Math.sin(yaw);
    this.#cornerRadius = width === depth && height < SOLID_HEIGHT ? width / 2 : 0.05;
  }

  /** Metres from its surface, negative inside. */
  distanceTo(x: number, y: number, z: number): number {
    const { x: east, z: south, width, height, depth } = this.obstacle;
    const round = this.#cornerRadius;
    const right = Math.abs((x - east) * this.#cos - (z - south) * this.#sin) - width / 2 + round;
    const front = Math.abs((x - east) * this.#sin + (z - south) * this.#cos) - depth / 2 + round;
    const outside = Math.sqrt(Math.max(right, 0) ** 2 + Math.max(front, 0) ** 2);
    return Math.max(outside + Math.min(0, Math.max(right, front)) - round, y - height);
  }
}

/** The shadows that furniture casts on one small part of the floor or of a wall. */
export class Shadows {
  readonly #near: readonly Solid[];
  readonly #casting: readonly Solid[];

  /** For points within `radius` metres of `centre`. */
  constructor(obstacles: readonly Obstacle[], { x, y, z }: Vector3, radius: number) {
    const solids = obstacles.map((obstacle) => new Solid(obstacle));
    const within = (metres: number) => solids.filter((solid) => solid.distanceTo(x, y, z) < metres + radius);
    this.#near = within(CONTACT[1][0]);
    this.#casting = within(CASTING_METRES).filter(({ obstacle }) => obstacle.height > SOLID_HEIGHT);
  }

  /** The share of all light that reaches a point, which is less the nearer it is to furniture. */
  openness({ x, y, z }: Vector3): number {
    let open = 1;
    for (const solid of this.#near) {
      const raised = solid.obstacle.height < SOLID_HEIGHT;
      const metres = solid.distanceTo(x, y, z) + (raised ? 0.02 + y / 2 : 0.09);
      for (const [reach, darkness] of CONTACT) {
        const near = clamp(1 - metres / reach, 0, 1);
        open *= 1 - darkness * (raised ? 0.8 : 1) * near * near * (3 - 2 * near);
      }
    }
    return open;
  }

  /** The share of a lamp that shows from a point, given the step from the point to the lamp. */
  visibility({ x, y, z }: Vector3, toX: number, toY: number, toZ: number): number {
    const metres = Math.sqrt(toX * toX + toY * toY + toZ * toZ);
    let clear = 1;
    for (const solid of this.#casting) {
      // A lamp inside something stands for the glow of the thing itself.
      if (solid.distanceTo(x + toX, y + toY, z + toZ) < 0.05) continue;
      for (let step = 1; step < RAY_STEPS; step++) {
        const share = step / RAY_STEPS;
        const gap = solid.distanceTo(x + toX * share, y + toY * share, z + toZ * share) + 0.07;
        clear = Math.min(clear, 0.5 + gap / (PENUMBRA * metres * share));
      }
    }
    return Math.max(0.15, clear);
  }
}
