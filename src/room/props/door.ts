import type { Vector3 } from "three";
import { clamp } from "../../core/shared/mod.ts";
import { SLIDES } from "../geometry/room_builder.ts";
import { type Obstacle, WALLS } from "../layout.ts";

/** The space that the door fills. */
export const DOORWAY: Obstacle = { ...WALLS.south, width: 0.95, height: 2.3, depth: 0.1 };

const TRAVEL_METRES = 0.88;
const SLIDE_SECONDS = 0.7;

/** The street door, which slides aside. */
export class SlidingDoor {
  /** Whether it is open, or on its way there. */
  open = false;
  #share = 0;

  /** `slides` is what the room's shaders read. */
  constructor(private readonly slides: Vector3) {}

  /** Lets time pass. With `still`, it jumps. */
  update(seconds: number, still: boolean): void {
    const step = still ? 1 : seconds / SLIDE_SECONDS;
    const share = this.#share = clamp(this.#share + (this.open ? step : -step), 0, 1);
    this.slides.setComponent(SLIDES.door, TRAVEL_METRES * share * share * (3 - 2 * share));
  }
}
