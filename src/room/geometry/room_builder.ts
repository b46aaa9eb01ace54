import type { Lamp } from "../lighting/light_sampler.ts";
import { Neon } from "../lighting/neon.ts";
import { GlossyMeshBuilder, type LatheShape } from "./lathe.ts";
import { Surfaces, type SurfaceStyle } from "./surfaces.ts";
import { along, placed, type Placement, rgb, turned, type Vector } from "./vector.ts";

/** The room while it is being built. Everything is added in the axes of the current `place`. */
export class RoomBuilder {
  /** Where the thing now being built stands. */
  place: Placement = { x: 0, z: 0, yaw: 0 };
  /** The flat surfaces so far. */
  readonly surfaces: Surfaces = new Surfaces();
  /** The solid round things so far. */
  readonly solids: GlossyMeshBuilder = new GlossyMeshBuilder();
  /** The sticks and buttons so far. */
  readonly controls: GlossyMeshBuilder = new GlossyMeshBuilder();
  /** The clear round things so far. */
  readonly domes: GlossyMeshBuilder = new GlossyMeshBuilder();
  /** The tubes and bulbs so far. */
  readonly tubes: Neon = new Neon();
  /** The lights so far. */
  readonly lamps: Lamp[] = [];

  /** A parallelogram, from its bottom left corner and its two sides. */
  flat(origin: Vector, right: Vector, up: Vector, finish: SurfaceStyle): void {
    this.surfaces.add(placed(this.place, origin), turned(this.place, right), turned(this.place, up), finish);
  }

  /** An upright rectangle that faces the front, from the middle of its lower edge. */
  sheet([x, y, z]: Vector, width: number, height: number, finish: SurfaceStyle): void {
    this.flat([x - width / 2, y, z], [width, 0, 0], [0, height, 0], finish);
  }

  /** A box, from the middle of its base. Its front, and its top and bottom, may differ from its sides. */
  box(
    [x, y, z]: Vector,
    [width, height, depth]: Vector,
    finish: SurfaceStyle,
    front = finish,
    top = finish,
  ): void {
    const left = x - width / 2;
    const right = x + width / 2;
    const near = z + depth / 2;
    const far = z - depth / 2;
    const up: Vector = [0, height, 0];
    this.flat([left, y, near], [width, 0, 0], up, front);
    this.flat([right, y, near], [0, 0, -depth], up, finish);
    this.flat([right, y, far], [-width, 0, 0], up, finish);
    this.flat([left, y, far], [0, 0, depth], up, finish);
    this.flat([left, y + height, near], [width, 0, 0], [0, 0, -depth], top);
    if (y > 1) this.flat([left, y, far], [width, 0, 0], [0, 0, depth], top);
  }

  /** Something round and shiny. */
  turn(turning: LatheShape, material: GlossyMeshBuilder = this.solids): void {
    const axis = turned(this.place, turning.axis ?? [0, 1, 0]);
    material.add({ ...turning, foot: placed(this.place, turning.foot), axis });
  }

  /** A neon tube, or a bulb if there is one point. It lights nothing: a `lamp` does that. */
  neon(points: readonly Vector[], colour: string, halo = 0.075): void {
    this.tubes.add(points.map((point) => placed(this.place, point)), colour, halo);
  }

  /** An unseen light at a point, or along a line. */
  lamp(colour: string, power: number, reach: number, from: Vector, to = from): void {
    const span = turned(this.place, along(to, from, -1));
    this.lamps.push({ from: placed(this.place, from), span, colour: rgb(colour, power), reach });
  }

  /** A straight tube, and the glow that it throws on what is behind it. */
  strip(colour: string, from: Vector, to: Vector, reach = 0.8): void {
    this.neon([from, to], colour);
    this.lamp(colour, 2, reach, from, to);
  }
}
