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
  /** How many cells it is cut into, across and up. The picture repeats in each. */
  readonly repeat?: Pair;
  /** Cuts the surface to a shape, in fractions of its sides. All of it must be in sight of the first point. */
  readonly outline?: readonly Pair[];
  /** Shows the other side. */
  readonly flipped?: boolean;
  /** Glass only adds light to what is behind it. The carpet and walls have no picture, and take the lightmap. */
  readonly kind?: "glass" | "carpet" | "wall";
  /** Whether its picture is wordless and sharp close up, so that it only dims beside a played cabinet. Others fade out. */
  readonly pattern?: boolean;
  /** How many panels a wall has, across and up. With 0 it has no joints that way. */
  readonly panels?: Pair;
  /** Which of `SLIDES` moves it. */
  readonly slide?: number;
}

/** A flat parallelogram in the room, from its bottom left corner and its two sides. */
export interface Surface {
  readonly origin: Vector3;
  readonly right: Vector3;
  readonly up: Vector3;
  readonly style: SurfaceStyle;
}

/** The unit direction in which a surface faces. */
export function normalOf({ right, up, style }: Surface): Vector3 {
  return right.clone().cross(up).setLength(style.flipped ? -1 : 1);
}

/** The parts that slide east and west. */
export const SLIDES = { eastboundCar: 0, westboundCar: 1, door: 2 } as const;

/** A bevel's brightness on its lower, right, upper and left edges, as the light comes from above. */
const BEVEL_GLOWS = [0, 0.15, 0.6, 0.3];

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
  /** The middle of each sign whose tubes fail now and then. */
  readonly failingSigns: Vector3[] = [];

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

  /** An upright panel that stands `rise` metres out of a face, on a bevel as wide. Its base is on that face. */
  raised(base: Point, width: number, height: number, rise: number, bevel: string, front: SurfaceStyle): void {
    const [x, y, z] = base;
    const corners = [[x - width / 2, y], [x + width / 2, y], [x + width / 2, y + height], [
      x - width / 2,
      y + height,
    ]];
    corners.forEach(([left, bottom], edge) => {
      const [right, top] = corners[(edge + 1) % 4];
      const share = rise / (edge % 2 ? height : width);
      const along: Point = [right - left, top - bottom, 0];
      this.quad([left, bottom, z], along, [(bottom - top) * share, (right - left) * share, rise], {
        tint: bevel,
        glow: BEVEL_GLOWS[edge],
        outline: [[0, 0], [1, 0], [1 - share, 1], [share, 1]],
      });
    });
    this.panel([x, y + rise, z + rise], width - 2 * rise, height - 2 * rise, front);
  }

  /** Something round and shiny. */
  lathe(shape: LatheShape, mesh: keyof RoomBuilder["lathes"] = "furniture"): void {
    const axis = worldDirection(this.place, shape.axis ?? AXIS.y);
    this.lathes[mesh].push({ ...shape, base: worldPoint(this.place, shape.base), axis });
  }

  /** A neon tube, or a bulb if there is one point. It lights nothing: a `lamp` does that. */
  neon(points: readonly Point[], colour: string, halo = 0.075, failing = false): void {
    this.tubes.add(points.map((point) => worldPoint(this.place, point)), colour, halo, failing);
  }

  /** An unseen light at a point, or along a line. */
  lamp(colour: string, power: number, reach: number, start: Point, end = start): void {
    const from = worldPoint(this.place, start);
    const span = worldPoint(this.place, end).sub(from);
    this.lamps.push({ from, span, colour: rgb(colour).multiplyScalar(power), reach });
  }

  /** A straight tube, and the glow that it throws on what is behind it, and the light that bounces from there. */
  lightStrip(colour: string, from: Point, to: Point, reach = 0.8): void {
    this.neon([from, to], colour);
    this.lamp(colour, 2, reach, from, to);
    this.lamp(colour, 0.17, 2.6, from, to);
  }
}
