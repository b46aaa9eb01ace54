import { PerspectiveCamera, type WebGLRenderer } from "three";
import { onScreen } from "./cabinet_shape.ts";
import type { CabinetFace } from "./face.ts";
import { Film } from "./film.ts";
import { type CabinetId, FLOOR_PLAN, planOf } from "./floor_plan.ts";
import { aimCamera } from "./lens.ts";
import { cabinetAt } from "./picking.ts";
import { type Rect, screenRect, type Size } from "./pose.ts";
import { Room } from "./room.ts";
import type { ScoreLine } from "./score_board.ts";
import { type Place, placed } from "./vector.ts";
import { type Gait, Visitor } from "./visitor.ts";

/** The player's choices of how the room looks. */
export interface Look {
  /** Low draws the room with fewer pixels; medium adds the screens' glow; high smooths edges and sharpens slanted paint. */
  readonly quality: "low" | "medium" | "high";
  /** Whether screens have curvature, scanlines and glow. */
  readonly screenEffects: boolean;
  /** Vertical degrees while walking. */
  readonly fieldOfView: number;
  /** Whether moves are cuts. */
  readonly reducedMotion: boolean;
}

const QUALITIES = {
  low: { scale: 0.6, samples: 0, anisotropy: 1, effects: 1 },
  medium: { scale: 1, samples: 0, anisotropy: 1, effects: 2 },
  high: { scale: 1, samples: 4, anisotropy: 2, effects: 2 },
} as const;

/** The 3D room, and the visitor in it. */
export class Arcade {
  readonly #faceOf: (id: CabinetId) => CabinetFace | null;
  readonly #film: Film;
  readonly #room = new Room();
  readonly #visitor = new Visitor();
  readonly #camera = new PerspectiveCamera();
  #look: Look = { quality: "medium", screenEffects: true, fieldOfView: 60, reducedMotion: false };
  #window: Size = { width: 1280, height: 720 };
  #rect = screenRect(this.#window);

  /** Builds the room. `faceOf` is asked in every frame what each cabinet shows; null is a dark screen. */
  constructor(renderer: WebGLRenderer, faceOf: (id: CabinetId) => CabinetFace | null) {
    this.#faceOf = faceOf;
    this.#film = new Film(renderer);
    this.#fit();
  }

  /** Whether an eased move is under way. */
  get moving(): boolean {
    return this.#visitor.moving;
  }

  /** The cabinet being played, or else the one in front that is near enough to play. */
  get facing(): CabinetId | null {
    return this.#visitor.facing;
  }

  /** Where the listener is. They face (−sin yaw, −cos yaw). The object is live: copy it to keep it. */
  get spot(): Place {
    return this.#visitor.pose;
  }

  /** Applies the player's choices. */
  setLook(look: Look): void {
    this.#look = look;
    this.#fit();
  }

  /** Fits the view to the drawing buffer's size. */
  resize(widthPx: number, heightPx: number): void {
    this.#window = { width: Math.max(1, widthPx), height: Math.max(1, heightPx) };
    this.#fit();
  }

  /** Steps up to a cabinet. */
  sitAt(id: CabinetId, instant = false): void {
    this.#visitor.sitAt(id, instant);
    this.#film.discardStill();
  }

  /** Steps back from the cabinet, still facing it. */
  standUp(): void {
    this.#visitor.standUp();
  }

  /** Cuts to just inside the door, on foot. */
  enterByDoor(): void {
    this.#visitor.enterByDoor();
  }

  /** Walks for a time, unless at a cabinet. Gives the metres really covered. */
  walk(gait: Gait, seconds: number): number {
    return this.#visitor.walk(gait, seconds);
  }

  /** Turns the head to the right and up, unless at a cabinet. */
  look(yawRadians: number, pitchRadians: number): void {
    this.#visitor.look(yawRadians, pitchRadians);
  }

  /** Lets time pass. */
  update(seconds: number): void {
    this.#visitor.update(seconds);
  }

  /** The cabinet that shows at a point of the window: −1 to 1, rightwards and upwards. */
  cabinetAt(x: number, y: number): CabinetId | null {
    return cabinetAt(this.#aimedCamera(), x, y);
  }

  /** Where a cabinet sounds from. */
  placeOf(id: CabinetId): { x: number; y: number; z: number } {
    const [x, y, z] = placed(planOf(id).place, onScreen(0, 0.34));
    return { x, y, z };
  }

  /** How tall a screen is in the drawing buffer now, at most the buffer's height; 0 if it cannot be seen. */
  screenHeightPx(id: CabinetId): number {
    const { monitor } = this.#room.stations[FLOOR_PLAN.indexOf(planOf(id))];
    return Math.round(monitor.share(this.#aimedCamera()) * this.#window.height);
  }

  /** Where the screen being played lies in the drawing buffer. It is the same for every cabinet. */
  seatedRect(): Rect {
    return this.#rect;
  }

  /** Puts the best scores on the wall. */
  showScores(lines: readonly ScoreLine[]): void {
    if (this.#room.board.show(lines)) this.#film.discardStill();
  }

  /** Draws the frame to the canvas. */
  render(): void {
    const { pose, seat, facing } = this.#visitor, { stations } = this.#room;
    for (let i = 0; i < stations.length; i++) {
      const face = this.#faceOf(stations[i].id);
      stations[i].monitor.show(face, pose.seated, stations[i].id === facing);
      stations[i].panel.show(face?.controls);
    }
    this.#room.highlight(seat === null ? facing : null);
    const atRest = this.#look.quality === "low" && seat !== null && !this.moving;
    if (atRest) this.#film.shootAtRest(this.#room, this.#aimedCamera());
    else this.#film.shoot(this.#room, this.#aimedCamera());
  }

  #aimedCamera(): PerspectiveCamera {
    aimCamera(this.#camera, this.#visitor.pose, this.#window.width / this.#window.height);
    return this.#camera;
  }

  #fit(): void {
    const { quality, screenEffects, fieldOfView, reducedMotion } = this.#look;
    const { scale, samples, anisotropy, effects } = QUALITIES[quality];
    this.#rect = screenRect(this.#window);
    this.#visitor.cuts = reducedMotion;
    this.#visitor.frame(this.#window, fieldOfView);
    this.#film.load(this.#window, scale, samples);
    this.#room.sharpen(anisotropy);
    for (const { monitor } of this.#room.stations) {
      monitor.tune(screenEffects ? effects : 0, this.#rect.height);
    }
  }
}
