import {
  LinearFilter,
  LinearMipmapLinearFilter,
  type Object3D,
  type Texture,
  WebGLRenderTarget,
} from "three";
import { type CabinetFace, SCREEN } from "../arcade/face.ts";
import type { CabinetId } from "../arcade/floor_plan.ts";
import type { Machine, Page } from "../cabinets/machine.ts";
import type { Projector } from "../screens/projector.ts";
import { notify } from "./menus/notices.ts";

/** One cabinet of the arcade: its game, and the texture that the game's page is painted on. */
export class Cabinet implements CabinetFace {
  /** The game, once it has loaded. */
  machine: Machine | null = null;
  /** Whether the texture holds a picture. */
  lit = false;
  /** Whether what was painted is older than the page. */
  stale = true;
  /** Frames since the texture was painted. */
  paintAge = 0;
  /** Whether the player can see the screen. */
  seen = false;
  readonly controls = { sticks: [{ x: 0, y: 0 }, { x: 0, y: 0 }], buttons: [false, false] };
  readonly #make: () => Machine | Promise<Machine>;
  readonly #target = new WebGLRenderTarget(1, 1, { depthBuffer: false });
  #painted: Page | null = null;
  #loading: Promise<void> | null = null;

  constructor(readonly id: CabinetId, make: () => Machine | Promise<Machine>) {
    this.#make = make;
  }

  get texture(): Texture {
    return this.#target.texture;
  }

  get attachment(): Object3D | null {
    return this.machine?.attachment ?? null;
  }

  /** The texture's height in pixels. */
  get heightPx(): number {
    return this.#target.height;
  }

  /** Makes the game, if that has not been tried. */
  load(): Promise<void> {
    return this.#loading ??= (async () => {
      try {
        this.machine = await this.#make();
      } catch (error) {
        console.error(error);
        notify("That cabinet could not be loaded. Check the connection and reload the page.");
      }
    })();
  }

  /** Runs the game for one tick, which is `catchingUp` unless it is its frame's last. */
  tick(noticed: boolean, catchingUp: boolean): void {
    if (catchingUp && this.machine?.page.busy) return;
    if (this.machine && (this.machine.tick(noticed) || this.machine.page !== this.#painted)) {
      this.stale = true;
    }
  }

  /** Gives the texture a height. One that is `exact` is shown pixel for pixel, and so needs no mipmaps. */
  size(
    heightPx: number,
    exact: boolean,
    widthPx = Math.round((heightPx * SCREEN.width) / SCREEN.height),
  ): void {
    const { texture, width, height } = this.#target;
    if (heightPx === height && widthPx === width && texture.generateMipmaps !== exact) return;
    texture.generateMipmaps = !exact;
    texture.minFilter = exact ? LinearFilter : LinearMipmapLinearFilter;
    this.#target.dispose();
    this.#target.setSize(widthPx, heightPx);
    this.wipe();
  }

  /** Notes that the texture has lost its picture. */
  wipe(): void {
    this.lit = false;
    this.stale = true;
  }

  /** Paints the game's page on the texture, or else straight on a viewport of the canvas that is `flatPx` tall. */
  paint(projector: Projector, flatPx?: number): void {
    if (!this.machine) return;
    const page = this.#painted = this.machine.page;
    this.lit = flatPx === undefined;
    projector.project(
      this.lit ? this.#target : null,
      flatPx ?? this.heightPx,
      (painter) => page.paint(painter),
    );
    this.stale = false;
    this.paintAge = 0;
  }
}
