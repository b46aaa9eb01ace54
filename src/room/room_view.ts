import { PerspectiveCamera, type WebGLRenderer } from "three";
import type { CabinetDisplay } from "../engine/cabinet/mod.ts";
import { CameraRig, type MoveInput } from "./camera/camera_rig.ts";
import { cabinetAt } from "./camera/picking.ts";
import { type PixelRect, type PixelSize, screenRect } from "./camera/pose.ts";
import { aimCamera } from "./camera/projection.ts";
import { onScreen } from "./geometry/cabinet_shape.ts";
import { placed, type Placement } from "./geometry/vector.ts";
import { type Decor, findCabinet, type PlacedCabinet } from "./layout.ts";
import { RoomModel } from "./room_model.ts";
import { RoomRenderer } from "./room_renderer.ts";
import type { ScoreLine } from "./score_board.ts";

/** The player's choices of how the room looks. */
export interface GraphicsSettings {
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
export class RoomView {
  readonly #faceOf: (id: string) => CabinetDisplay | null;
  readonly #roomRenderer: RoomRenderer;
  readonly #room: RoomModel;
  readonly #rig: CameraRig;
  readonly #camera = new PerspectiveCamera();
  #look: GraphicsSettings = { quality: "medium", screenEffects: true, fieldOfView: 60, reducedMotion: false };
  #window: PixelSize = { width: 1280, height: 720 };
  #rect = screenRect(this.#window);

  /** Builds the room. `faceOf` is asked in every frame what each cabinet shows; null is a dark screen. */
  constructor(
    renderer: WebGLRenderer,
    cabinets: readonly PlacedCabinet[],
    decor: Decor,
    faceOf: (id: string) => CabinetDisplay | null,
  ) {
    this.#room = new RoomModel(cabinets, decor);
    this.#rig = new CameraRig(cabinets);
    this.#faceOf = faceOf;
    this.#roomRenderer = new RoomRenderer(renderer);
    this.#fit();
  }

  /** Whether an eased move is under way. */
  get moving(): boolean {
    return this.#rig.moving;
  }

  /** The cabinet being played, or else the one in front that is near enough to play. */
  get facing(): string | null {
    return this.#rig.facing;
  }

  /** Where the listener is. They face (−sin yaw, −cos yaw). The object is live: copy it to keep it. */
  get listener(): Placement {
    return this.#rig.pose;
  }

  /** Applies the player's choices. */
  setGraphics(look: GraphicsSettings): void {
    this.#look = look;
    this.#fit();
  }

  /** Fits the view to the drawing buffer's size. */
  resize(widthPx: number, heightPx: number): void {
    this.#window = { width: Math.max(1, widthPx), height: Math.max(1, heightPx) };
    this.#fit();
  }

  /** Steps up to a cabinet. */
  sitAt(id: string, instant = false): void {
    this.#rig.sitAt(id, instant);
    this.#roomRenderer.discardStill();
  }

  /** Steps back from the cabinet, still facing it. */
  standUp(): void {
    this.#rig.standUp();
  }

  /** Cuts to just inside the door, on foot. */
  enterByDoor(): void {
    this.#rig.enterByDoor();
  }

  /** Walks for a time, unless at a cabinet. Gives the metres really covered. */
  walk(gait: MoveInput, seconds: number): number {
    return this.#rig.walk(gait, seconds);
  }

  /** Turns the head to the right and up, unless at a cabinet. */
  look(yawRadians: number, pitchRadians: number): void {
    this.#rig.look(yawRadians, pitchRadians);
  }

  /** Lets time pass. */
  update(seconds: number): void {
    this.#rig.update(seconds);
  }

  /** The cabinet that shows at a point of the window: −1 to 1, rightwards and upwards. */
  cabinetAt(x: number, y: number): string | null {
    return cabinetAt(this.#room.stations, this.#aimedCamera(), x, y);
  }

  /** Where a cabinet sounds from. */
  placeOf(id: string): { x: number; y: number; z: number } {
    const [x, y, z] = placed(findCabinet(this.#room.stations, id).place, onScreen(0, 0.34));
    return { x, y, z };
  }

  /** How tall a screen is in the drawing buffer now, at most the buffer's height; 0 if it cannot be seen. */
  screenHeightPx(id: string): number {
    const { monitor } = findCabinet(this.#room.stations, id);
    return Math.round(monitor.share(this.#aimedCamera()) * this.#window.height);
  }

  /** Where the screen being played lies in the drawing buffer. It is the same for every cabinet. */
  seatedRect(): PixelRect {
    return this.#rect;
  }

  /** Puts the best scores on the wall. */
  showScores(lines: readonly ScoreLine[]): void {
    if (this.#room.board.show(lines)) this.#roomRenderer.discardStill();
  }

  /** Draws the frame to the canvas. */
  render(): void {
    const { pose, seat, facing } = this.#rig;
    const { stations } = this.#room;
    for (let i = 0; i < stations.length; i++) {
      const face = this.#faceOf(stations[i].id);
      stations[i].monitor.show(face, pose.seated, stations[i].id === facing);
      stations[i].panel.show(face?.controls);
    }
    this.#room.highlight(seat === null ? facing : null);
    const atRest = this.#look.quality === "low" && seat !== null && !this.moving;
    if (atRest) this.#roomRenderer.renderAtRest(this.#room, this.#aimedCamera());
    else this.#roomRenderer.render(this.#room, this.#aimedCamera());
  }

  #aimedCamera(): PerspectiveCamera {
    aimCamera(this.#camera, this.#rig.pose, this.#window.width / this.#window.height);
    return this.#camera;
  }

  #fit(): void {
    const { quality, screenEffects, fieldOfView, reducedMotion } = this.#look;
    const { scale, samples, anisotropy, effects } = QUALITIES[quality];
    this.#rect = screenRect(this.#window);
    this.#rig.cuts = reducedMotion;
    this.#rig.frame(this.#window, fieldOfView);
    this.#roomRenderer.resize(this.#window, scale, samples);
    this.#room.sharpen(anisotropy);
    for (const { monitor } of this.#room.stations) {
      monitor.tune(screenEffects ? effects : 0, this.#rect.height);
    }
  }
}
