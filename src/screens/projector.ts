import {
  BufferAttribute,
  BufferGeometry,
  Camera,
  DoubleSide,
  DynamicDrawUsage,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  ShaderMaterial,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from "three";
import { SCREEN } from "../arcade/face.ts";
import { Atlas } from "./atlas.ts";
import { MAX_QUADS, Painter, VERTEX_FLOATS } from "./painter.ts";

const VERTEX_SHADER = `
attribute vec4 place;
attribute vec2 paint;
varying vec2 spot;
varying vec4 tint;
void main() {
  spot = place.zw;
  tint = vec4(mod(floor(paint.x / vec3(65536.0, 256.0, 1.0)), 256.0) / 255.0, 1.0) * paint.y;
  gl_Position = vec4(place.xy / vec2(${SCREEN.width / 2}, ${-SCREEN.height / 2}) + vec2(-1.0, 1.0), 0.0, 1.0);
}`;

// The bias picks a finer mipmap, which keeps small letters crisp.
const FRAGMENT_SHADER = `
uniform sampler2D atlas;
varying vec2 spot;
varying vec4 tint;
void main() {
  gl_FragColor = texture2D(atlas, spot, -0.9) * tint;
}`;

function quadIndices(): BufferAttribute {
  const corners = [0, 1, 2, 2, 1, 3];
  const indices = new Uint32Array(MAX_QUADS * 6);
  for (let at = 0; at < indices.length; at++) indices[at] = 4 * Math.floor(at / 6) + corners[at % 6];
  return new BufferAttribute(indices, 1);
}

/** Draws pictures into render targets, each with one draw call. All screens share one. */
export class Projector {
  readonly #renderer: WebGLRenderer;
  readonly #painter: Painter;
  readonly #buffer: InterleavedBuffer;
  readonly #mesh: Mesh;
  readonly #camera = new Camera();

  constructor(renderer: WebGLRenderer) {
    const atlas = new Atlas();
    this.#renderer = renderer;
    this.#painter = new Painter(atlas);
    this.#buffer = new InterleavedBuffer(this.#painter.vertices, VERTEX_FLOATS).setUsage(DynamicDrawUsage);
    const geometry = new BufferGeometry()
      .setIndex(quadIndices())
      .setAttribute("place", new InterleavedBufferAttribute(this.#buffer, 4, 0))
      .setAttribute("paint", new InterleavedBufferAttribute(this.#buffer, 2, 4));
    geometry.computeBoundingSphere();
    const material = new ShaderMaterial({
      uniforms: { atlas: { value: atlas.texture } },
      vertexShader: VERTEX_SHADER,
      fragmentShader: FRAGMENT_SHADER,
      transparent: true,
      premultipliedAlpha: true,
      depthTest: false,
      side: DoubleSide,
    });
    this.#mesh = new Mesh(geometry, material);
    this.#mesh.frustumCulled = false;
  }

  /** Replaces the target's picture with what `paint` paints on black. */
  project(target: WebGLRenderTarget, paint: (painter: Painter) => void): void {
    const painter = this.#painter;
    painter.begin(target.height);
    paint(painter);
    this.#buffer.clearUpdateRanges();
    this.#buffer.addUpdateRange(0, Math.max(1, painter.quads) * 4 * VERTEX_FLOATS);
    this.#buffer.needsUpdate = true;
    this.#mesh.geometry.setDrawRange(0, painter.quads * 6);
    this.#renderer.setRenderTarget(target);
    this.#renderer.setClearColor(0);
    this.#renderer.clear(true, false, false);
    this.#renderer.render(this.#mesh, this.#camera);
    this.#renderer.setRenderTarget(null);
  }
}
