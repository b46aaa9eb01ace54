import { type Camera, NearestFilter, type Object3D, type WebGLRenderer, WebGLRenderTarget } from "three";
import { ORDER, rectangle } from "../engine/draw/mod.ts";
import type { PixelSize } from "./camera/pose.ts";
import type { RoomModel } from "./room_model.ts";

/** Gets the room on to the canvas, through a buffer that is smaller or has smooth edges. */
export class RoomRenderer {
  readonly #renderer: WebGLRenderer;
  readonly #frame = new WebGLRenderTarget(1, 1, { resolveDepthBuffer: false });
  readonly #still = new WebGLRenderTarget(1, 1, { minFilter: NearestFilter, magFilter: NearestFilter });
  #hasStill = false;
  readonly #print = rectangle(1, 1).mesh(ORDER.backdrop, {
    uniforms: { frame: { value: null } },
    vertexShader: "varying vec2 at;void main(){at=uv*.5+.5;gl_Position=vec4(position,1.);}",
    fragmentShader:
      "uniform sampler2D frame;varying vec2 at;void main(){gl_FragColor=vec4(texture2D(frame,at).rgb,1.);}",
    depthTest: false,
    depthWrite: false,
  });

  /** Draws with `renderer`. */
  constructor(renderer: WebGLRenderer) {
    this.#renderer = renderer;
    this.#print.frustumCulled = false;
    renderer.domElement.addEventListener("webglcontextlost", () => {
      // Freed any later, the old context's buffers would be handed to the new one.
      this.#frame.dispose();
      this.#still.dispose();
    });
    renderer.domElement.addEventListener("webglcontextrestored", () => this.discardStill());
  }

  /** Sizes the buffer as a share of the window, with so many samples to a pixel (0 for plain). */
  resize({ width, height }: PixelSize, scale: number, samples: number): void {
    if (this.#frame.samples !== samples) this.#frame.dispose();
    this.#frame.samples = samples;
    this.#frame.setSize(Math.ceil(width * scale), Math.ceil(height * scale));
    this.#still.setSize(width, height);
    this.discardStill();
  }

  /** Forgets the kept picture of the room, once it or the camera has changed. */
  discardStill(): void {
    this.#hasStill = false;
  }

  /** Draws the whole room. */
  render(room: RoomModel, camera: Camera): void {
    this.discardStill();
    room.reveal("all");
    this.#draw(this.#frame, room.scene, camera, true);
    this.#print.material.uniforms.frame.value = this.#frame.texture;
    this.#draw(null, this.#print, camera, false);
  }

  /** For a camera at rest: draws only what moves, at full size, over a kept picture of all the rest. */
  renderAtRest(room: RoomModel, camera: Camera): void {
    if (!this.#hasStill) {
      room.reveal("fixed");
      this.#draw(this.#still, room.scene, camera, true);
      this.#hasStill = true;
    }
    // Each call to render costs more script time than a draw does, so the kept picture joins the scene.
    this.#print.material.uniforms.frame.value = this.#still.texture;
    room.reveal("moving");
    room.scene.add(this.#print);
    this.#draw(null, room.scene, camera, true);
    this.#print.removeFromParent();
  }

  #draw(target: WebGLRenderTarget | null, subject: Object3D, camera: Camera, clear: boolean): void {
    const renderer = this.#renderer;
    const { autoClear } = renderer;
    if (renderer.getContext().isContextLost()) return;
    renderer.autoClear = clear;
    renderer.setRenderTarget(target);
    renderer.render(subject, camera);
    renderer.autoClear = autoClear;
  }
}
