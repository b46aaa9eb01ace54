import {
  LinearFilter,
  LinearMipmapLinearFilter,
  type Object3D,
  type Texture,
  WebGLRenderTarget,
} from "three";
import type { CabinetDisplay } from "../engine/cabinet/mod.ts";
import { SCREEN, type ScreenRenderer } from "../engine/draw/mod.ts";
import type { CabinetGame, Scene } from "../engine/scenes/mod.ts";
import { notify } from "./menus/notices.ts";

/** One cabinet of the arcade: its game, and the texture that the game's page is painted on. */
export class Cabinet implements CabinetDisplay {
  /** The game, once it has loaded. */
  game: CabinetGame | null = null;
  /** Whether the texture holds a picture. */
  lit = false;
  /** Whether what was painted is older than the page. */
  stale = true;
  /** Frames since the texture was painted. */
  paintAge = 0;
  /** Whether the player can see the screen. */
  seen = false;
  readonly controls = { sticks: [{ x: 0, y: 0 }, { x: 0, y: 0 }], buttons: [false, false] };
  readonly #make: () => CabinetGame | Promise<CabinetGame>;
  readonly #target = new WebGLRenderTarget(1, 1, { depthBuffer: false });
  #painted: Scene | null = null;
  #loading: Promise<void> | null = null;

  constructor(readonly id: string, make: () => CabinetGame | Promise<CabinetGame>) {
    this.#make = make;
  }

  get texture(): Texture {
    return this.#target.texture;
  }

  get attachment(): Object3D | null {
    return this.game?.attachment ?? null;
  }

  /** The texture's height in pixels. */
  get heightPx(): number {
    return this.#target.height;
  }

  /** Makes the game, if that has not been tried. */
  load(): Promise<void> {
    return this.#loading ??= (async () => {
      try {
        this.game = await this.#make();
      } catch (error) {
        console.error(error);
        notify("That cabinet could not be loaded. Check the connection and reload the page.");
      }
    })();
  }

  /** Runs the game for one tick, which is `catchingUp` unless it is its frame's last. */
  tick(noticed: boolean, catchingUp: boolean): void {
    if (catchingUp && this.game?.scene.busy) return;
    if (this.game && (this.game.tick(noticed) || this.game.scene !== this.#painted)) {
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
  paint(screenRenderer: ScreenRenderer, flatPx?: number): void {
    if (!this.game) return;
    const page = this.#painted = this.game.scene;
    this.lit = flatPx === undefined;
    screenRenderer.render(
      this.lit ? this.#target : null,
      flatPx ?? this.heightPx,
      (painter) => page.paint(painter),
    );
    this.stale = false;
    this.paintAge = 0;
  }
}
