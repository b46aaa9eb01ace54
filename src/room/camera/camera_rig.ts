import { lengthOf, within } from "../../core/shared/mod.ts";
import {
  cabinetInFront,
  type FloorPoint,
  type MoveInput,
  placeBefore,
  type Placement,
  STEEPEST_PITCH,
  stepBackPlace,
  TABLE_METRES,
  walk,
} from "../../core/world/mod.ts";
import { ENTRANCE, findCabinet, type Obstacle, obstaclesOf, type PlacedCabinet, PROPS } from "../layout.ts";
import { blankPose, easePose, type HeadsetPose, type PixelSize, type Pose, seatedPose } from "./pose.ts";

/** How high a standing player's eyes are, in metres. */
export const EYE_HEIGHT = 1.62;

/** How high a sitting player's eyes are above the stool, in metres. */
export const EYE_ABOVE_STOOL = 0.66;

const MOVE_SECONDS = 0.55;
const GLIDE_SECONDS = 2.7;
// An upright phone would otherwise have too narrow a view.
const LEAST_WIDTH_SHARE = 0.72;

/** The rig's `seat` at the maze table. */
export const TABLE_SEAT = "table";

/** The player's camera: at a cabinet or the table, on foot, or easing from one to the other. */
export class CameraRig {
  /** Where the camera is now. The object is live: copy it to keep it. */
  readonly pose: Pose = blankPose();
  /** Whether the camera jumps in place of easing. */
  reducedMotion = false;
  /** The player's head and hands, while they wear a headset. */
  headset: HeadsetPose | null = null;
  /** Where the camera is at the table, which keeps it up to date. */
  readonly tablePose: Pose = blankPose();
  /** Hears of each step that `walk` takes. */
  onWalk?: (from: Placement, to: Placement) => void;
  readonly #cabinets: readonly PlacedCabinet[];
  readonly #obstacles: readonly Obstacle[];
  readonly #standing: Pose = { ...blankPose(), y: EYE_HEIGHT };
  readonly #from = blankPose();
  #target = this.#standing;
  #seat: string | null = null;
  #stool: Obstacle | null = null;
  #progress = 1;
  #glide = false;
  #window: PixelSize = { width: 1, height: 1 };

  /** Starts at the door. */
  constructor(cabinets: readonly PlacedCabinet[]) {
    this.#cabinets = cabinets;
    this.#obstacles = obstaclesOf(cabinets);
    this.enterByDoor();
  }

  /** Whether an eased move is under way. */
  get moving(): boolean {
    return this.#progress < 1;
  }

  /** Whether the move under way is the glide from the door. */
  get gliding(): boolean {
    return this.#glide && this.moving;
  }

  /** Where the player stands, or last stood, on foot. The object is live. */
  get standing(): Readonly<Pose> {
    return this.#standing;
  }

  /** The cabinet being played, or stepped up to, or `TABLE_SEAT`. */
  get seat(): string | null {
    return this.#seat;
  }

  /** The stool that the player sits on. */
  get stool(): Obstacle | null {
    return this.#stool;
  }

  /** The cabinet being played, or else the one in front that is near enough to play. */
  get facing(): string | null {
    if (this.#seat === TABLE_SEAT) return null;
    return this.#seat ?? cabinetInFront(this.#cabinets, this.#standing);
  }

  /** Fits the view to a window, with a vertical field of view in degrees for walking. */
  fit(window: PixelSize, fieldOfView: number): void {
    this.#window = window;
    const widening = Math.max(1, LEAST_WIDTH_SHARE * window.height / window.width);
    this.#standing.spread = Math.tan(fieldOfView * Math.PI / 360) * widening;
    this.#retarget();
  }

  /** Steps up to a cabinet, or to `TABLE_SEAT`. */
  sitAt(id: string, instant = false): void {
    if (id === TABLE_SEAT) {
      Object.assign(this.#standing, placeBefore(PROPS.mazeTable, TABLE_METRES), { pitch: -0.65 });
    }
    if (instant || id !== this.#seat) this.#move(id, instant);
  }

  /** Sits on a stool and turns to the cabinets, or with null goes back to where the player stood. So does walking. */
  sitOn(stool: Obstacle | null): void {
    if (this.#seat !== null) return;
    const { x, z } = this.#cabinets[0].place;
    if (stool) Object.assign(this.#standing, { yaw: Math.atan2(stool.x - x, stool.z - z), pitch: 0 });
    this.#move(null, false, stool);
  }

  /** Cuts to the door, and comes slowly back to the cabinet being played, so that the room is seen. */
  glideFromDoor(): void {
    const seat = this.#seat;
    this.enterByDoor();
    this.#move(seat, false);
    this.#glide = true;
  }

  /** Has the next frame show the end of the glide. A move that begins before then starts from where the camera is. */
  endGlide(): void {
    if (this.#glide) this.#progress = 1;
  }

  /** Steps back from the cabinet or the table, still facing it. */
  standUp(): void {
    if (this.#seat === null) return;
    if (this.#seat !== TABLE_SEAT && !this.headset) {
      const { place } = findCabinet(this.#cabinets, this.#seat);
      Object.assign(this.#standing, stepBackPlace(place), { pitch: -0.1 });
    }
    this.#move(null, false);
  }

  /** Cuts to just inside the door. */
  enterByDoor(): void {
    Object.assign(this.#standing, ENTRANCE, { pitch: -0.08 });
    this.#move(null, true);
  }

  /** Cuts to a spot on the floor, still looking the same way. */
  placeAt(x: number, z: number): void {
    Object.assign(this.#standing, { x, z });
    this.update(0);
  }

  /** Walks for a time, unless at a cabinet. Gives the metres really covered. */
  walk(input: MoveInput, seconds: number): number {
    if (this.#seat !== null) return 0;
    if (this.#stool && (input.forward !== 0 || input.strafe !== 0)) this.sitOn(null);
    const to = walk(this.#obstacles, this.#standing, input, seconds);
    const covered = lengthOf(to.x - this.#standing.x, to.z - this.#standing.z);
    this.onWalk?.(this.#standing, to);
    Object.assign(this.#standing, to);
    this.update(0);
    return covered;
  }

  /** Turns the head by radians to the right and up, unless at a cabinet. */
  look(right: number, up: number): void {
    if (this.#seat !== null) return;
    this.#standing.yaw -= right;
    this.#standing.pitch = within(this.#standing.pitch + up, STEEPEST_PITCH);
    this.update(0);
  }

  /** Has the camera be a headset, whose wearer stands on `spot`. It stays so until `headset` is null again. */
  follow(headset: HeadsetPose, { x, z }: FloorPoint): void {
    const { yaw, pitch } = headset.head;
    this.headset = headset;
    Object.assign(this.#standing, { x, z, yaw, pitch: within(pitch, STEEPEST_PITCH) });
    this.update(0);
  }

  /** Lets time pass. */
  update(seconds: number): void {
    if (this.headset) {
      this.#progress = 1;
      Object.assign(this.pose, this.#standing, this.headset.head);
      return;
    }
    this.#progress = Math.min(1, this.#progress + seconds / (this.#glide ? GLIDE_SECONDS : MOVE_SECONDS));
    const stool = this.#stool;
    const target = stool
      ? { ...this.#target, x: stool.x, y: stool.height + EYE_ABOVE_STOOL, z: stool.z }
      : this.#target;
    // The glide lingers by the door, from where the whole room shows.
    easePose(this.pose, this.#from, target, this.#progress ** (this.#glide ? 1.6 : 1));
    // The room keeps its colours until the seat is near.
    if (this.#glide) this.pose.seated **= 6;
  }

  #move(seat: string | null, instant: boolean, stool: Obstacle | null = null): void {
    Object.assign(this.#from, this.pose);
    this.#seat = seat;
    this.#stool = stool;
    this.#glide = false;
    this.#progress = instant || this.reducedMotion ? 1 : 0;
    this.#retarget();
  }

  #retarget(): void {
    this.#target = this.#seat === null
      ? this.#standing
      : this.#seat === TABLE_SEAT
      ? this.tablePose
      : seatedPose(findCabinet(this.#cabinets, this.#seat).place, this.#window);
    this.update(0);
  }
}
