import { LinearSRGBColorSpace, type WebGLRenderer } from "three";
import { SCREEN, ScreenRenderer } from "../engine/draw/mod.ts";
import {
  type GraphicsSettings,
  type PixelRect,
  type PixelSize,
  RoomView,
  screenRect,
  TABLE_SEAT,
} from "../room/mod.ts";
import type { Cabinet } from "./cabinet.ts";
import { CABINETS, DECOR } from "./floor_plan.ts";
import { notify } from "./menus/notices.ts";
import { LoadLimiter } from "./on_demand.ts";
import { flatPresenter, type Presenter, roomPresenter } from "./presenters.ts";
import { RoomScreens } from "./room_screens.ts";

const LOST = "The graphics were reset, so the game has paused. If the picture stays away, reload the page.";
const LARGEST_CANVAS_PX = 4096;

/** Draws the frames: it keeps the canvas the window's size, and has the presenter in use show the arcade. */
export class FrameRenderer {
  readonly canvas: HTMLCanvasElement;
  readonly room: RoomView;
  readonly screenRenderer: ScreenRenderer;
  readonly screens: RoomScreens;
  /** Shared by all that loads on coming into view. */
  readonly loads = new LoadLimiter();
  /** Whether one screen is shown alone. */
  flat = false;
  readonly #cabinets: readonly Cabinet[];
  readonly #presenters: Readonly<Record<"flat" | "room", Presenter>>;
  #headset: Presenter | null = null;
  #size: PixelSize = { width: 0, height: 0 };

  constructor(readonly renderer: WebGLRenderer, cabinets: readonly Cabinet[], lightmap: HTMLImageElement) {
    this.canvas = renderer.domElement;
    this.#cabinets = cabinets;
    this.screenRenderer = new ScreenRenderer(renderer, CABINETS.flatMap(({ sprites = [] }) => sprites));
    const byId = new Map(cabinets.map((cabinet) => [cabinet.id, cabinet]));
    this.room = new RoomView(
      renderer,
      CABINETS,
      DECOR,
      lightmap,
      (id) => byId.get(id)!.lit ? byId.get(id)! : null,
    );
    this.screens = new RoomScreens(this.room, cabinets, this.screenRenderer, this.loads);
    this.#presenters = {
      flat: flatPresenter(cabinets, this.screenRenderer, () => this.#rect().height),
      room: roomPresenter(this.room, this.screens),
    };
    // No shader converts colours. With the default, three.js would compile each for the canvas and again for a target.
    renderer.outputColorSpace = LinearSRGBColorSpace;
    renderer.autoClear = false;
    renderer.info.autoReset = false;
    this.canvas.addEventListener("webglcontextlost", () => notify(LOST));
    // Render targets come back empty.
    this.canvas.addEventListener(
      "webglcontextrestored",
      () => cabinets.forEach((cabinet) => cabinet.invalidateTexture()),
    );
  }

  /** Whether the graphics context is lost, so that nothing can be seen. */
  get lost(): boolean {
    return this.renderer.getContext().isContextLost();
  }

  /** How the arcade is shown now. */
  get presenter(): Presenter {
    return this.#headset ?? this.#presenters[this.flat ? "flat" : "room"];
  }

  /** Hands the canvas to a headset's presenter, or with null takes it back. */
  setHeadset(presenter: Presenter | null): void {
    this.#headset = presenter;
    this.#size = { width: 0, height: 0 };
  }

  /** Applies the player's choices. */
  setGraphics(settings: GraphicsSettings, flat: boolean): void {
    this.room.setGraphics(settings);
    this.flat = flat;
    this.screens.quality = settings.quality;
    this.layOut();
  }

  /** Where a pointer is on the screen being played, in game pixels. */
  toScreen(event: MouseEvent): { x: number; y: number; inside: boolean } {
    const { room } = this;
    if (room.rig.seat === TABLE_SEAT) {
      const point = room.tablePoint(room.rayAt(...this.toWindow(event)));
      return { x: -1, y: -1, ...point, inside: point !== null };
    }
    const { clientX, clientY } = event;
    const { left, top, width, height } = this.#rect();
    const x = (((clientX * this.#size.width) / this.canvas.clientWidth - left) * SCREEN.width) / width;
    const y = (((clientY * this.#size.height) / this.canvas.clientHeight - top) * SCREEN.height) / height;
    return { x, y, inside: x >= 0 && y >= 0 && x < SCREEN.width && y < SCREEN.height };
  }

  /** Where a pointer is in the window: −1 to 1, rightwards and upwards. */
  toWindow({ clientX, clientY }: MouseEvent): [x: number, y: number] {
    const { clientWidth, clientHeight } = this.canvas;
    return [2 * clientX / clientWidth - 1, 1 - 2 * clientY / clientHeight];
  }

  /** Draws a frame. `current` is the cabinet last stepped up to, and `playing` says whether the player is still there. */
  draw(current: Cabinet, playing: boolean, sinceTick: number): void {
    this.screenRenderer.sinceTick = sinceTick;
    this.renderer.info.reset();
    if (!this.#headset) this.fitWindow();
    this.presenter.draw(current, playing);
  }

  #rect(): PixelRect {
    const { room } = this;
    return this.flat
      ? flatRect(this.#size)
      : room.rig.seat === TABLE_SEAT
      ? room.table!.rect
      : room.seatedRect();
  }

  /** Sizes the canvas. Asking in every frame also catches a change of density, for which browsers send no resize event. */
  fitWindow(): void {
    // Safari's `innerWidth` shrinks with a pinch, while the canvas keeps its size.
    const { clientWidth, clientHeight } = this.canvas;
    const density = Math.min(devicePixelRatio, LARGEST_CANVAS_PX / Math.max(clientWidth, clientHeight));
    const width = Math.max(1, Math.round(clientWidth * density));
    const height = Math.max(1, Math.round(clientHeight * density));
    if (width === this.#size.width && height === this.#size.height) return;
    this.#size = { width, height };
    this.renderer.setSize(width, height, false);
    this.room.resize(width, height);
    this.layOut();
  }

  /** Places the screen on the canvas, and tells the style sheet where, so that the buttons keep clear of it. */
  layOut(): void {
    if (this.#headset) return;
    const { left, top, width, height } = this.#rect();
    if (this.flat) this.renderer.setViewport(left, this.#size.height - top - height, width, height);
    else this.renderer.setViewport(0, 0, this.#size.width, this.#size.height);
    for (const cabinet of this.#cabinets) cabinet.stale = true;
    document.body.style.setProperty("--screen-left", `${(100 * left) / this.#size.width}vw`);
    document.body.style.setProperty("--screen-bottom", `${(100 * (top + height)) / this.#size.height}%`);
  }
}

/** The most of a wide window's width that the screen takes. The rest is for hints and notices. */
const WIDEST_SHARE = 0.6;

/** Where the screen lies when it is shown alone. It leaves room for the buttons, beside it or below. */
export function flatRect(window: PixelSize): PixelRect {
  if (window.height >= window.width) return screenRect(window);
  const height = Math.min(
    window.height,
    Math.round(WIDEST_SHARE * window.width * SCREEN.height / SCREEN.width),
  );
  const width = Math.round(height * SCREEN.width / SCREEN.height);
  return { left: (window.width - width) >> 1, top: (window.height - height) >> 1, width, height };
}
