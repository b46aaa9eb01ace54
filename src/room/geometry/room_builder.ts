import type { Vector3 } from "three";
import type { Picture } from "../art/atlas.ts";
import type { Lamp } from "../lighting/light_sampler.ts";
import { NeonBuilder } from "../lighting/neon.ts";
import type { LatheShape } from "./lathe.ts";
import { AXIS, type Pair, type Placement, type Point, rgb, worldDirection, worldPoint } from "./vector.ts";

/** How a flat surface looks. */
export interface SurfaceStyle {
  readonly tint?: string;
  readonly picture?: Picture;
  /** From 0 to 1: how far it shines by itself. */
  readonly glow?: number;
  /** How often the picture repeats, across and up. */
  readonly repeat?: Pair;
  /** Cuts the surface to a shape, in fractions of its sides. All of it must be in sight of the first point. */
  readonly outline?: readonly Pair[];
  /** Shows the other side. */
  readonly flipped?: boolean;
  /** Glass only adds light to what is behind it; carpet is the floor's own pattern. */
  readonly kind?: "glass" | "carpet";
}

/** A flat parallelogram in the room, from its bottom left corner and its two sides. */
export interface Surface {
  readonly origin: Vector3;
  readonly right: Vector3;
  readonly up: Vector3;
  readonly style: SurfaceStyle;
}

/** Collects the room's parts. They are given in the axes of the current `place`, and kept in the room's. */
export class RoomBuilder {
  /** Where the thing now being built stands. */
  place: Placement = { x: 0, z: 0, yaw: 0 };
  readonly surfaces: Surface[] = [];
  /** The round shapes, by the mesh that they join. */
  readonly lathes: Record<"furniture" | "controls" | "domes", LatheShape[]> = {
    furniture: [],
    controls: [],
    domes: [],
  };
  /** How far each stick and button is from its rest. */
  readonly offsets: Vector3[] = [];
  readonly tubes: NeonBuilder = new NeonBuilder();
  readonly lamps: Lamp[] = [];

  /** A parallelogram, from its bottom left corner and its two sides. */
  quad(corner: Point, right: Point, up: Point, style: SurfaceStyle): void {
    const { place } = this;
    const origin = worldPoint(place, corner);
    this.surfaces.push({ origin, right: worldDirection(place, right), up: worldDirection(place, up), style });
  }

  /** An upright rectangle that faces the front, from the middle of its lower edge. */
  panel([x, y, z]: Point, width: number, height: number, style: SurfaceStyle): void {
    this.quad([x - width / 2, y, z], [width, 0, 0], [0, height, 0], style);
  }

  /** A box, from the middle of its base. Its front, and its top and bottom, may differ from its sides. */
  box(
    [x, y, z]: Point,
    [width, height, depth]: Point,
    sides: SurfaceStyle,
    front = sides,
    top = sides,
  ): void {
    const left = x - width / 2;
    const right = x + width / 2;
    const near = z + depth / 2;
    const far = z - depth / 2;
    const up: Point = [0, height, 0];
    this.quad([left, y, near], [width, 0, 0], up, front);
    this.quad([right, y, near], [0, 0, -depth], up, sides);
    this.quad([right, y, far], [-width, 0, 0], up, sides);
    this.quad([left, y, far], [0, 0, depth], up, sides);
    this.quad([left, y + height, near], [width, 0, 0], [0, 0, -depth], top);
    // The underside of a low box cannot be seen.
    if (y > 1) this.quad([left, y, far], [width, 0, 0], [0, 0, depth], top);
  }

  /** Something round and shiny. */
  lathe(shape: LatheShape, mesh: keyof RoomBuilder["lathes"] = "furniture"): void {
    const axis = worldDirection(this.place, shape.axis ?? AXIS.y);
    this.lathes[mesh].push({ ...shape, base: worldPoint(this.place, shape.base), axis });
  }

  /** A neon tube, or a bulb if there is one point. It lights nothing: a `lamp` does that. */
  neon(points: readonly Point[], colour: string, halo = 0.075): void {
    this.tubes.add(points.map((point) => worldPoint(this.place, point)), colour, halo);
  }

  /** An unseen light at a point, or along a line. */
  lamp(colour: string, power: number, reach: number, start: Point, end = start): void {
    const from = worldPoint(this.place, start);
    const span = worldPoint(this.place, end).sub(from);
    this.lamps.push({ from, span, colour: rgb(colour).multiplyScalar(power), reach });
  }

  /** A straight tube, and the glow that it throws on what is behind it. */
  lightStrip(colour: string, from: Point, to: Point, reach = 0.8): void {
    this.neon([from, to], colour);
    this.lamp(colour, 2, reach, from, to);
  }
}
