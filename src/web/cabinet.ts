import {
  LinearFilter,
  LinearMipmapLinearFilter,
  type Object3D,
  type Texture,
  type Vector3,
  WebGLRenderTarget,
} from "three";
import type { CabinetDefinition, CabinetDisplay, CabinetHost } from "../engine/cabinet/mod.ts";
import { COLOUR, MIDDLE, SCREEN, type ScreenRenderer } from "../engine/draw/mod.ts";
import { type CabinetGame, type Scene, SceneStack } from "../engine/scenes/mod.ts";
import { standbyScene } from "./standby_scene.ts";

const OUT_OF_ORDER: Scene = {
  paint(painter) {
    painter.text("OUT OF ORDER", MIDDLE, 270, { size: 32, colour: COLOUR.red });
    painter.text("RELOAD THE PAGE TO TRY AGAIN", MIDDLE, 320, { size: 12, colour: COLOUR.grey });
  },
  buttons: () => [],
  speech: () => "This cabinet is out of order. Reload the page to try again.",
};

/** One cabinet of the arcade: its game, and the texture that the game's scene is painted on. */
export class Cabinet implements CabinetDisplay {
  readonly id: string;
  /** Whether the texture holds a picture. */
  lit = false;
  /** Whether what was painted is older than the scene. */
  stale = true;
  /** Frames since the texture was painted. */
  paintAge = 0;
  /** Whether the player can see the screen. */
  seen = false;
  readonly controls = { sticks: [{ x: 0, y: 0 }, { x: 0, y: 0 }], buttons: [false, false] };
  readonly #target = new WebGLRenderTarget(1, 1, { depthBuffer: false });
  #game: CabinetGame | null = null;
  #painted: Scene | null = null;
  #paintedBy: ScreenRenderer | null = null;
  #loading: Promise<void> | null = null;
  #wrap = (game: CabinetGame): CabinetGame => game;

  constructor(readonly definition: CabinetDefinition, private readonly host: CabinetHost) {
    this.id = definition.id;
  }

  /** Whether there is a game, even one that is out of order. */
  get loaded(): boolean {
    return this.#game !== null;
  }

  get texture(): Texture {
    return this.#target.texture;
  }

  get attachment(): Object3D | null {
    return this.withGame((game) => game.attachment) ?? null;
  }

  /** The texture's height in pixels. */
  get heightPx(): number {
    return this.#target.height;
  }

  averageColour(out: Vector3): Vector3 {
    return this.#paintedBy?.averageColour(this.#target, out) ?? out.setScalar(0);
  }

  /** Makes the game, if that has not been tried. */
  load(): Promise<void> {
    return this.#loading ??= (async () => {
      try {
        const game = await this.definition.load(this.host);
        this.#game = this.#wrap(game);
      } catch (error) {
        this.#fail(error);
        this.host.notify("That cabinet could not be loaded. Check the connection and reload the page.");
      }
    })();
  }

  /** Puts something round the game, now or when it has loaded. */
  wrapGame(wrap: (game: CabinetGame) => CabinetGame): void {
    this.#wrap = wrap;
    this.#game &&= wrap(this.#game);
  }

  /** Calls on the game, once it has loaded. A game that throws is put out of order, so that the rest play on. */
  withGame<T>(call: (game: CabinetGame) => T): T | undefined {
    try {
      return this.#game ? call(this.#game) : undefined;
    } catch (error) {
      this.#fail(error);
    }
  }

  /** Runs the game for one tick, which is `catchingUp` unless it is its frame's last. */
  tick(watched: boolean, catchingUp: boolean): void {
    this.withGame((game) => {
      if (catchingUp && game.scene.busy) return;
      if (game.tick(watched) || game.scene !== this.#painted) this.stale = true;
    });
  }

  /** Puts the sticks and buttons at rest. */
  resetControls(): void {
    this.controls.buttons.fill(false);
    for (const stick of this.controls.sticks) stick.x = stick.y = 0;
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
    this.invalidateTexture();
  }

  /** Notes that the texture has lost its picture. */
  invalidateTexture(): void {
    this.lit = false;
    this.stale = true;
  }

  /** Paints the game's scene on the texture, or else straight on a viewport of the canvas that is `flatPx` tall. */
  paint(screenRenderer: ScreenRenderer, flatPx?: number): void {
    const paintScene = (scene: Scene): void => {
      const target = flatPx === undefined ? this.#target : null;
      this.stale = screenRenderer.render(target, flatPx ?? this.heightPx, (painter) => scene.paint(painter));
      this.#painted = scene;
      this.#paintedBy = screenRenderer;
      this.lit = target !== null;
      this.paintAge = 0;
    };
    if (this.loaded) this.withGame(({ scene }) => paintScene(scene));
    else paintScene(standbyScene(this.definition));
  }

  #fail(error: unknown): void {
    console.error(error);
    this.#game = new SceneStack(OUT_OF_ORDER);
    this.stale = true;
  }
}
