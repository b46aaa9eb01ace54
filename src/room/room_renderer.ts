import {
  Camera,
  LinearFilter,
  NearestFilter,
  type Object3D,
  type WebGLRenderer,
  WebGLRenderTarget,
} from "three";
import { DieModel, ORDER, rectangle, TEXTURE_SHADER } from "../engine/draw/mod.ts";
import type { PixelSize } from "./camera/pose.ts";
import type { RoomModel } from "./room_model.ts";

const VERTEX_SHADER = /* glsl */ `
  varying vec2 vUv;
  void main() {
    vUv = uv * 0.5 + 0.5;
    gl_Position = vec4(position, 1.0);
  }`;

/** Draws the room to the canvas, through a buffer that may be smaller or multisampled. */
export class RoomRenderer {
  readonly #renderer: WebGLRenderer;
  readonly #frame = new WebGLRenderTarget(1, 1, { resolveDepthBuffer: false });
  readonly #still = new WebGLRenderTarget(1, 1, { minFilter: NearestFilter, magFilter: NearestFilter });
  /** The cabinet from which `#still` was drawn, or null if it is out of date. */
  #stillSeat: string | null = null;
  readonly #backdrop = rectangle(1, 1).mesh(ORDER.backdrop, {
    uniforms: { map: { value: null } },
    vertexShader: VERTEX_SHADER,
    fragmentShader: TEXTURE_SHADER,
    depthTest: false,
    depthWrite: false,
  });

  /** Whether the room is drawn straight on the canvas. */
  #direct = false;
  #compiled = false;

  constructor(renderer: WebGLRenderer, private readonly room: RoomModel) {
    this.#renderer = renderer;
    this.#backdrop.frustumCulled = this.#backdrop.matrixAutoUpdate = this.#backdrop.visible = false;
    room.scene.add(this.#backdrop);
    renderer.domElement.addEventListener("webglcontextlost", () => {
      // Freed any later, the old context's buffers would be handed to the new one.
      this.#frame.dispose();
      this.#still.dispose();
      room.atlas.discard();
    });
    renderer.domElement.addEventListener("webglcontextrestored", () => this.discardStill());
  }

  /** Sizes the buffer as a share of the window, with so many samples to a pixel (0 for plain). */
  resize({ width, height }: PixelSize, scale: number, samples: number): void {
    const { texture } = this.#frame;
    // At full size there is nothing to blend, and the nearest texel is quicker to read.
    const filter = scale === 1 ? NearestFilter : LinearFilter;
    if (this.#frame.samples !== samples || texture.magFilter !== filter) this.#frame.dispose();
    texture.minFilter = texture.magFilter = filter;
    this.#direct = scale === 1 && samples === 0;
    this.#frame.samples = samples;
    this.#frame.setSize(Math.ceil(width * scale), Math.ceil(height * scale));
    this.#still.setSize(width, height);
    this.discardStill();
  }

  /** Forgets the cached picture of the room, once it or the camera has changed. */
  discardStill(): void {
    this.#stillSeat = null;
  }

  /** Starts to compile an object's shaders, so that the frame in which it is first seen need not wait for them. */
  compile(object: Object3D): void {
    if (!this.#renderer.getContext().isContextLost()) this.#renderer.compile(object, new Camera());
  }

  /** Readies the room for a frame. Before the first, all its shaders compile side by side while its art is painted. */
  prepare(gliding: boolean): void {
    const gl = this.#renderer.getContext();
    if (gl.isContextLost()) return;
    if (!this.#compiled) {
      // The die is the one thing that cabinets bring into the room.
      for (const object of [this.room.scene, new DieModel().mesh]) this.compile(object);
      gl.flush();
      this.#compiled = true;
    }
    if (this.room.atlas.update(this.#renderer, gliding)) this.discardStill();
  }

  /** Draws the whole room. */
  render(camera: Camera): void {
    const { room } = this;
    this.discardStill();
    room.setVisible("all");
    if (this.#direct) return this.#draw(null, room.scene, camera, true);
    this.#draw(this.#frame, room.scene, camera, true);
    this.#backdrop.material.uniforms.map.value = this.#frame.texture;
    this.#backdrop.visible = true;
    this.#draw(null, this.#backdrop, camera, false);
    this.#backdrop.visible = false;
  }

  /** Draws the whole room for each eye of a headset, straight on its target. */
  renderInHeadset(target: WebGLRenderTarget, camera: Camera): void {
    const { xr } = this.#renderer;
    this.discardStill();
    this.room.setVisible("all");
    // Left on, it would also paint the cabinets' screens through the two eyes.
    xr.enabled = true;
    this.#draw(target, this.room.scene, camera, true);
    xr.enabled = false;
  }

  /** For a camera at rest at a cabinet: draws only what moves, at full size, over a cached picture of all the rest. */
  renderSeated(camera: Camera, seat: string): void {
    const { room } = this;
    if (this.#stillSeat !== seat) {
      room.setVisible("fixed");
      this.#draw(this.#still, room.scene, camera, true);
      this.#stillSeat = seat;
    }
    // Each call to render costs more script time than a draw does, so the cached picture joins the scene.
    this.#backdrop.material.uniforms.map.value = this.#still.texture;
    room.setVisible("moving");
    this.#backdrop.visible = true;
    this.#draw(null, room.scene, camera, true);
    this.#backdrop.visible = false;
  }

  #draw(target: WebGLRenderTarget | null, scene: Object3D, camera: Camera, clear: boolean): void {
    const renderer = this.#renderer;
    const { autoClear } = renderer;
    if (renderer.getContext().isContextLost()) return;
    renderer.autoClear = clear;
    renderer.setRenderTarget(target);
    renderer.render(scene, camera);
    renderer.autoClear = autoClear;
  }
}
