import {
  BufferAttribute,
  BufferGeometry,
  Camera,
  Mesh,
  ShaderMaterial,
  type Texture,
  type WebGLRenderer,
} from "three";
import { SCREEN } from "../arcade/face.ts";
import type { Rect, Size } from "../arcade/pose.ts";

/** Where the screen lies when it is shown alone. On an upright phone it sits high, above the touch buttons. */
export function flatRect(window: Size): Rect {
  const scale = Math.min(window.width / SCREEN.width, window.height / SCREEN.height);
  const [width, height] = [SCREEN.width, SCREEN.height].map((side) => Math.max(1, Math.round(side * scale)));
  return {
    left: (window.width - width) >> 1,
    top: Math.round((window.height - height) * 0.15),
    width,
    height,
  };
}

/** Shows one screen on the canvas, pixel for pixel, with no room round it. */
export class FlatView {
  readonly #uniforms = { picture: { value: null as Texture | null }, box: { value: [0, 0, 0, 0] } };
  readonly #camera = new Camera();
  readonly #mesh = new Mesh(
    new BufferGeometry()
      .setAttribute(
        "position",
        new BufferAttribute(new Float32Array([0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0]), 3),
      )
      .setIndex([0, 1, 2, 2, 1, 3]),
    new ShaderMaterial({
      uniforms: this.#uniforms,
      vertexShader: `uniform vec4 box; varying vec2 spot;
        void main() { spot = position.xy; gl_Position = vec4((box.xy + spot * box.zw) * 2.0 - 1.0, 0.0, 1.0); }`,
      fragmentShader: `uniform sampler2D picture; varying vec2 spot;
        void main() { gl_FragColor = texture2D(picture, spot); }`,
      depthTest: false,
    }),
  );

  /** Draws a texture into a rectangle of the window. */
  render(renderer: WebGLRenderer, texture: Texture, { left, top, width, height }: Rect, window: Size): void {
    const bottom = window.height - top - height;
    this.#uniforms.picture.value = texture;
    this.#uniforms.box.value = [
      left / window.width,
      bottom / window.height,
      width / window.width,
      height / window.height,
    ];
    this.#mesh.frustumCulled = false;
    renderer.setClearColor(0);
    renderer.clear(true, false, false);
    renderer.render(this.#mesh, this.#camera);
  }
}
