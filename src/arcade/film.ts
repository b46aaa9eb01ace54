import { type Camera, type Mesh, type Scene, type WebGLRenderer, WebGLRenderTarget } from "three";
import { rectangle } from "./batch.ts";
import type { Size } from "./pose.ts";

/** Gets a scene on to the canvas: straight, or through a buffer that is smaller or has smooth edges. */
export class Film {
  readonly #renderer: WebGLRenderer;
  readonly #buffer = new WebGLRenderTarget(1, 1, { resolveDepthBuffer: false });
  readonly #print: Mesh = rectangle(1, 1).mesh(0, {
    uniforms: { frame: { value: this.#buffer.texture } },
    vertexShader: "varying vec2 at;void main(){at=uv*.5+.5;gl_Position=vec4(position,1.);}",
    fragmentShader: "uniform sampler2D frame;varying vec2 at;void main(){gl_FragColor=texture2D(frame,at);}",
    depthTest: false,
    depthWrite: false,
  });

  /** Draws with `renderer`. */
  constructor(renderer: WebGLRenderer) {
    this.#renderer = renderer;
    this.#print.frustumCulled = false;
  }

  /** Sizes the buffer as a share of the window, with so many samples to a pixel (0 for plain). */
  load({ width, height }: Size, scale: number, samples: number): void {
    if (this.#buffer.samples !== samples) this.#buffer.dispose();
    this.#buffer.samples = samples;
    this.#buffer.setSize(Math.ceil(width * scale), Math.ceil(height * scale));
  }

  /** Draws a frame, through the buffer or not. */
  shoot(scene: Scene, camera: Camera, buffered: boolean): void {
    const renderer = this.#renderer, { autoClear } = renderer;
    renderer.autoClear = true;
    renderer.setRenderTarget(buffered ? this.#buffer : null);
    renderer.render(scene, camera);
    if (buffered) {
      renderer.autoClear = false;
      renderer.setRenderTarget(null);
      renderer.render(this.#print, camera);
    }
    renderer.autoClear = autoClear;
  }
}
