import {
  type Camera,
  LinearFilter,
  type Object3D,
  PerspectiveCamera,
  type Ray,
  Texture,
  type Vector3,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from "three";
import type { CabinetDisplay } from "../engine/cabinet/mod.ts";
import { CameraRig, TABLE_SEAT } from "./camera/camera_rig.ts";
import { headsetRect, type PixelRect, type PixelSize, type ScreenPoint, screenRect } from "./camera/pose.ts";
import { aimCamera, cabinetAlong, rayAhead, rayAt } from "./camera/projection.ts";
import type { Decor } from "./decor.ts";
import { CABINET, onScreen } from "./geometry/cabinet_shape.ts";
import { worldPoint } from "./geometry/vector.ts";
import { findCabinet, type Obstacle, type PlacedCabinet, PROPS } from "./layout.ts";
import { setFocus } from "./lighting/focus.ts";
import type { Lighting } from "./lighting/light_sampler.ts";
import { RoomModel } from "./room_model.ts";
import { RoomRenderer } from "./room_renderer.ts";
import type { BoardPainter, ScoreLine } from "./score_board.ts";
import { metresTo, type Usable, usableAlong } from "./usable.ts";

/** The player's choices of how the room looks. */
export interface GraphicsSettings {
  /** Low draws the room with fewer pixels; medium adds the screens' glow; high smooths edges and sharpens slanted art. */
  readonly quality: "low" | "medium" | "high";
  /** Whether screens have curvature, scanlines and glow. */
  readonly screenEffects: boolean;
  /** Vertical degrees while walking. */
  readonly fieldOfView: number;
  /** Whether the camera jumps in place of easing, and the room stands still. */
  readonly reducedMotion: boolean;
}

const QUALITIES = {
  low: { scale: 0.6, samples: 0, anisotropy: 1, effects: 1 },
  medium: { scale: 1, samples: 0, anisotropy: 1, effects: 2 },
  high: { scale: 1, samples: 4, anisotropy: 2, effects: 2 },
} as const;

/** How near something must be to be used, in metres: when faced, and when pointed at. */
const REACH = { faced: 1.5, pointed: 3.2 };

/** Screens count as seen this far round, which is more than any headset shows to both eyes together. */
const HEADSET_VIEW = { degrees: 120, spread: Math.sqrt(3) };

/** What the room asks of the maze table. */
export interface TableSurface {
  /** The part of the drawing buffer that it fills while it is played. */
  readonly rect: PixelRect;
  /** Whether its camera is away from the usual place. */
  readonly roaming: boolean;
  point(ray: Ray): ScreenPoint | null;
}

/** The 3D room, and the player's view of it. */
export class RoomView {
  /** Moves the player. */
  readonly rig: CameraRig;
  /** The things that can be used, apart from the cabinets. Anything may add to it. */
  readonly usables: Usable[] = [];
  /** The maze table, once it has loaded. */
  table: TableSurface | null = null;
  readonly #cabinetBoxes: readonly Obstacle[];
  readonly #displayOf: (id: string) => CabinetDisplay | null;
  readonly #renderer: RoomRenderer;
  readonly #room: RoomModel;
  readonly #camera = new PerspectiveCamera();
  #settings: GraphicsSettings = {
    quality: "medium",
    screenEffects: true,
    fieldOfView: 60,
    reducedMotion: false,
  };
  #window: PixelSize = { width: 1280, height: 720 };
  #rect = screenRect(this.#window);
  /** A headset's pixels for each metre, one metre straight ahead; null while none is worn. */
  #focalPx: number | null = null;
  /** The seat being played, or the last that was. */
  #focused: string;

  /**
   * Builds the room, with the `lightmap` that the build has baked for it. `displayOf` is asked in every frame what
   * each cabinet shows; null is a dark screen.
   */
  constructor(
    renderer: WebGLRenderer,
    cabinets: readonly PlacedCabinet[],
    decor: Decor,
    lightmap: HTMLImageElement,
    displayOf: (id: string) => CabinetDisplay | null,
  ) {
    const light = new Texture(lightmap);
    Object.assign(light, {
      flipY: false,
      generateMipmaps: false,
      minFilter: LinearFilter,
      needsUpdate: true,
    });
    this.#room = new RoomModel(cabinets, decor, light);
    this.#focused = cabinets[0].id;
    this.rig = new CameraRig(cabinets);
    this.#cabinetBoxes = cabinets.map(({ place }) => ({ ...place, ...CABINET }));
    this.#displayOf = displayOf;
    this.#renderer = new RoomRenderer(renderer, this.#room);
    this.#fit();
  }

  /** The room's lamps, for lighting what is added to it. */
  get lighting(): Lighting {
    return this.#room.lighting;
  }

  /** How far each sliding part of the room has moved. The object is live. */
  get slides(): Vector3 {
    return this.#room.ambience.slides;
  }

  /** The light that a cabinet's screen throws, as display red, green and blue. The object is live. */
  screenLight(id: string): Vector3 {
    return findCabinet(this.#room.cabinets, id).light.colour;
  }

  /** Lets time pass for the room's lights and the street. They wait while a cabinet is played. */
  animate(seconds: number): void {
    if (this.rig.pose.seated === 1) return;
    this.#room.animate(seconds, this.#settings.reducedMotion ? null : this.#displayOf);
  }

  /** Applies the player's choices. */
  setGraphics(settings: GraphicsSettings): void {
    this.#settings = settings;
    this.#fit();
  }

  /** Fits the view to the drawing buffer's size. */
  resize(widthPx: number, heightPx: number): void {
    this.#window = { width: Math.max(1, widthPx), height: Math.max(1, heightPx) };
    this.#fit();
  }

  /** Fits the view to a headset that shows `focalPx` pixels for each metre, one metre straight ahead. Null is for none. */
  fitHeadset(focalPx: number | null): void {
    const wholePx = focalPx && Math.round(focalPx);
    if (wholePx === this.#focalPx) return;
    this.#focalPx = wholePx;
    const side = 2 * HEADSET_VIEW.spread * (wholePx ?? 0);
    if (wholePx) this.resize(side, side);
  }

  /** The line of sight through a point of the window: −1 to 1, rightwards and upwards. */
  rayAt(x: number, y: number): Ray {
    return rayAt(this.#aimedCamera(), x, y);
  }

  /** What can be used straight ahead. */
  usableAhead(): Usable | undefined {
    return usableAlong(this.usables, this.#cabinetBoxes, rayAhead(this.rig.pose), REACH.faced);
  }

  /** What a ray points at, and how far away it is: a thing that can be used, or a cabinet by its id. */
  pickAlong(ray: Ray): { readonly thing: Usable | string; readonly metres: number } | undefined {
    const usable = usableAlong(this.usables, this.#cabinetBoxes, ray, REACH.pointed);
    if (usable) return { thing: usable, metres: metresTo(usable.box, ray) };
    const cabinet = cabinetAlong(this.#room.cabinets, ray);
    return cabinet && { thing: cabinet.id, metres: cabinet.metres };
  }

  /** The game pixel that a ray points at on the maze table, or null if it misses the picture. */
  tablePoint(ray: Ray): ScreenPoint | null {
    return this.table?.point(ray) ?? null;
  }

  /** Where a cabinet sounds from. `played` is the one whose game the player has, perhaps on the table. */
  placeOf(id: string, played: string | null): Vector3 {
    if (id === played && this.rig.seat === TABLE_SEAT) return worldPoint(PROPS.mazeTable, [0, 0, 0]);
    return worldPoint(findCabinet(this.#room.cabinets, id).place, onScreen(0, 0.34));
  }

  /** How tall a screen is in the drawing buffer now, at most the buffer's height; 0 if it cannot be seen. */
  screenHeightPx(id: string): number {
    const { projection } = findCabinet(this.#room.cabinets, id);
    return Math.round(projection.share(this.#aimedCamera()) * this.#window.height);
  }

  /** Where the screen being played lies in the drawing buffer. It is the same for every cabinet. */
  seatedRect(): PixelRect {
    return this.#rect;
  }

  /** Puts the best scores on the wall. */
  showScores(lines: readonly ScoreLine[]): void {
    if (this.#room.board.show(lines)) this.#renderer.discardStill();
  }

  /** Adds something to the room. Unless it is `moving`, it must keep still while a game is played. */
  add(object: Object3D, moving = false): void {
    this.#room.add(object, moving);
    this.#renderer.compile(object);
    this.#renderer.discardStill();
  }

  /** Gives the wall's scores another layout, or with null their own. */
  paintScoresWith(painter: BoardPainter | null): void {
    this.#room.board.paintWith(painter);
    this.#renderer.discardStill();
  }

  /** Draws the frame to the canvas. */
  render(): void {
    const { seat, moving } = this.rig;
    this.#prepare();
    const atRest = this.#settings.quality === "low" && seat !== null && !moving && !this.table?.roaming;
    if (atRest) this.#renderer.renderSeated(this.#aimedCamera(), seat);
    else this.#renderer.render(this.#aimedCamera());
  }

  /** Draws the frame for both eyes of a headset. `camera` gives its place in the room, and how near and far it sees. */
  renderInHeadset(target: WebGLRenderTarget, camera: Camera): void {
    this.#prepare();
    this.#renderer.renderInHeadset(target, camera);
  }

  #prepare(): void {
    const { pose, seat, facing, headset } = this.rig;
    this.#focused = seat ?? this.#focused;
    const cabinet = this.#room.cabinets.findIndex(({ id }) => id === this.#focused);
    setFocus(this.#cabinetBoxes[cabinet] ?? PROPS.mazeTable, pose.seated);
    for (const [index, { id, moveControls }] of this.#room.cabinets.entries()) {
      const display = this.#displayOf(id);
      // A ray must point at what it shows, so in a headset too the picture being played is not bent.
      this.#room.screens.show(index, display, headset && id === seat ? 1 : pose.seated, id === this.#focused);
      moveControls(display?.controls);
    }
    this.#room.highlight(seat === null ? facing : null);
    this.#renderer.prepare(this.rig.gliding);
  }

  #aimedCamera(): PerspectiveCamera {
    aimCamera(this.#camera, this.rig.pose, this.#window.width / this.#window.height);
    return this.#camera;
  }

  #fit(): void {
    const { quality, screenEffects, fieldOfView, reducedMotion } = this.#settings;
    const { scale, samples, anisotropy, effects } = QUALITIES[quality];
    const focalPx = this.#focalPx;
    this.#rect = focalPx ? headsetRect(focalPx) : screenRect(this.#window);
    this.rig.reducedMotion = reducedMotion;
    this.rig.fit(this.#window, focalPx ? HEADSET_VIEW.degrees : fieldOfView);
    if (!focalPx) this.#renderer.resize(this.#window, scale, samples);
    this.#room.setAnisotropy(anisotropy);
    this.#room.screens.setEffects(screenEffects ? effects : 0, this.#rect.height);
  }
}
