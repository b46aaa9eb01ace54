import type { Ray } from "three";
import { lengthOf, TURN, turnBetween } from "../../core/shared/mod.ts";
import { type FloorPoint, moveAndSlide, placeBefore, type Placement } from "../../core/world/mod.ts";
import { type CameraRig, EYE_ABOVE_STOOL, EYE_HEIGHT } from "../camera/camera_rig.ts";
import type { HeadsetPose } from "../camera/pose.ts";
import { type Obstacle, obstaclesOf, type PlacedCabinet } from "../layout.ts";
import { PlaySpace } from "./play_space.ts";
import { type Station, stationOf } from "./stations.ts";
import { teleportTarget } from "./teleport.ts";

const SNAP_RADIANS = TURN / 12;
/** Someone who steps up from this near to the player's spot, and this squarely, is not moved. */
const NEAR_ENOUGH = { metres: 0.3, radians: 0.6 };
/** Further than this from the player's spot, they have walked away from the game. */
const AWAY_METRES = 1.5;

/** The wearer's choices of how tall they are in the room. */
export interface Stature {
  /** Someone seated is raised to a standing person's eyes. */
  readonly seated: boolean;
  /** Metres added to their height. */
  readonly extra: number;
}

/** Moves the wearer of a headset about the room, only ever by a cut or by their own walking, and keeps the rig with them. */
export class Locomotion {
  readonly space: PlaySpace = new PlaySpace();
  readonly #obstacles: readonly Obstacle[];
  /** The free spot nearest to the head, which may lean over furniture. Null until the head is first tracked. */
  #body: FloorPoint | null = null;
  #seat: string | null = null;
  #stool: Obstacle | null = null;
  /** The head's real height when the wearer was found to be seated, or sat on the stool. */
  #seatedHeight: number | null = null;

  constructor(private readonly rig: CameraRig, private readonly cabinets: readonly PlacedCabinet[]) {
    this.#obstacles = obstaclesOf(cabinets);
  }

  /** The cabinet or table being played. */
  get station(): Station | null {
    return this.rig.seat === null ? null : stationOf(this.cabinets, this.rig.seat);
  }

  /** Whether the wearer has really walked away from the game that they play. */
  get away(): boolean {
    const { station } = this;
    return station !== null && this.#metresTo(placeBefore(station.place, station.standOff)) > AWAY_METRES;
  }

  /** Takes a frame's pose of the head, as a matrix in the headset's own axes. */
  track(head: ArrayLike<number>, { seated, extra }: Stature): void {
    const { space, rig } = this;
    space.track(head);
    if (this.#body === null) this.#cutTo(rig.standing);
    if (rig.seat !== this.#seat) this.#stepUp();
    if (rig.stool !== this.#stool) this.#sitOrRise();
    this.#seatedHeight = seated || rig.stool ? this.#seatedHeight ?? space.trackedHeight : null;
    const eyes = rig.stool ? rig.stool.height + EYE_ABOVE_STOOL : EYE_HEIGHT;
    space.lift(extra + (this.#seatedHeight === null ? 0 : eyes - this.#seatedHeight));
  }

  /** Tells the rig where the head and hands now are. */
  publish(hands: HeadsetPose["hands"]): void {
    const { head } = this.space;
    const body = this.#body!;
    if (!this.rig.stool) moveAndSlide(this.#obstacles, body, head.x - body.x, head.z - body.z);
    this.rig.follow({ head, hands }, body);
  }

  /** Where a teleport along a ray would land. */
  target(ray: Ray): FloorPoint {
    return teleportTarget(this.#obstacles, this.#body!, ray);
  }

  /** Jumps to a free spot, still looking the same way. */
  teleport({ x, z }: FloorPoint): void {
    this.rig.sitOn(null);
    if (this.#stool) this.#sitOrRise();
    this.#body = { x, z };
    this.space.moveTo(this.#body);
  }

  /** Turns by one step: 1 to the right, −1 to the left. */
  snapTurn(side: number): void {
    this.space.turn(-side * SNAP_RADIANS);
  }

  /** Follows a step that the rig has walked. */
  walked(from: Placement, to: Placement): void {
    if (this.#body === null) return;
    this.space.origin.position.add({ x: to.x - from.x, y: 0, z: to.z - from.z });
    if (to.yaw !== from.yaw) this.space.turn(to.yaw - from.yaw);
    this.#body = { x: to.x, z: to.z };
  }

  #stepUp(): void {
    this.#seat = this.rig.seat;
    const { station } = this;
    if (!station) return;
    const spot = placeBefore(station.place, station.standOff);
    const askew = Math.abs(turnBetween(this.space.head.yaw, spot.yaw));
    if (this.#metresTo(spot) > NEAR_ENOUGH.metres || askew > NEAR_ENOUGH.radians) this.#cutTo(spot);
  }

  #sitOrRise(): void {
    const { stool, standing } = this.rig;
    this.#stool = stool;
    this.#seatedHeight = null;
    if (stool) this.space.face(standing.yaw);
    this.space.moveTo(stool ?? this.#body!);
  }

  #cutTo({ x, z, yaw }: Placement): void {
    this.#body = { x, z };
    this.space.face(yaw);
    this.space.moveTo(this.#body);
  }

  #metresTo({ x, z }: FloorPoint): number {
    const { head } = this.space;
    return lengthOf(head.x - x, head.z - z);
  }
}
