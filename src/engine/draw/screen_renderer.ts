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
  type Vector3,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from "three";
import { averageColour } from "./average_colour.ts";
import { Painter, QUAD_FLOATS, SCREEN, VERTEX_FLOATS } from "./painter.ts";
import { SLOTS_ACROSS, SpriteAtlas } from "./sprite_atlas.ts";
import type { Sprite } from "./sprites.ts";

const VERTEX_SHADER = /* glsl */ `
  uniform float rows;
  attribute vec4 positionUv;
  attribute vec2 colourAlpha;
  varying vec2 vUv;
  varying vec4 vTint;
  void main() {
    vec3 colour = mod(floor(colourAlpha.x / vec3(65536.0, 256.0, 1.0)), 256.0) / 255.0;
    vUv = positionUv.zw * vec2(1.0, ${SLOTS_ACROSS}.0 / rows);
    vTint = vec4(colour, 1.0) * colourAlpha.y;
    vec2 halfScreen = vec2(${SCREEN.width / 2}, ${-SCREEN.height / 2});
    gl_Position = vec4(positionUv.xy / halfScreen + vec2(-1.0, 1.0), 0.0, 1.0);
  }`;

// The bias picks a finer mipmap, which keeps small letters crisp.
const FRAGMENT_SHADER = /* glsl */ `
  uniform sampler2D atlas;
  varying vec2 vUv;
  varying vec4 vTint;
  void main() {
    gl_FragColor = texture2D(atlas, vUv, -0.9) * vTint;
  }`;

function geometryOver(buffer: InterleavedBuffer): BufferGeometry {
  const corners = [0, 1, 2, 2, 1, 3];
  const indices = new Uint32Array(1.5 * buffer.count).map((_, at) =>
    4 * Math.floor(at / 6) + corners[at % 6]
  );
  return new BufferGeometry()
    .setIndex(new BufferAttribute(indices, 1))
    .setAttribute("positionUv", new InterleavedBufferAttribute(buffer, 4, 0))
    .setAttribute("colourAlpha", new InterleavedBufferAttribute(buffer, 2, 4));
}

/** One screen's quads, and their copy on the GPU. Only those that changed are uploaded again. */
class QuadBuffer {
  readonly mesh: Mesh;
  readonly painter: Painter;
  #buffer: InterleavedBuffer | null = null;

  constructor(atlas: SpriteAtlas, material: ShaderMaterial) {
    this.painter = new Painter(atlas);
    this.mesh = new Mesh(undefined, material);
    this.mesh.frustumCulled = this.mesh.matrixAutoUpdate = false;
  }

  upload(): void {
    const { vertices, quads, unchanged } = this.painter;
    if (this.#buffer?.array !== vertices) {
      this.#buffer = new InterleavedBuffer(vertices, VERTEX_FLOATS).setUsage(DynamicDrawUsage);
      this.mesh.geometry.dispose();
      this.mesh.geometry = geometryOver(this.#buffer);
    } else if (quads > unchanged) {
      this.#buffer.addUpdateRange(unchanged * QUAD_FLOATS, (quads - unchanged) * QUAD_FLOATS);
      this.#buffer.needsUpdate = true;
    }
    this.mesh.geometry.setDrawRange(0, 6 * quads);
  }
}

/** Draws pictures, each with one draw call. All screens share one. */
export class ScreenRenderer {
  /** How far the frame being drawn is past the last tick, from 0 to 1. */
  sinceTick = 0;
  readonly atlas: SpriteAtlas;
  readonly #renderer: WebGLRenderer;
  readonly #camera = new Camera();
  readonly #buffers = new Map<WebGLRenderTarget | null, QuadBuffer>();
  readonly #material = new ShaderMaterial({
    uniforms: { atlas: { value: null }, rows: { value: 0 } },
    vertexShader: VERTEX_SHADER,
    fragmentShader: FRAGMENT_SHADER,
    transparent: true,
    premultipliedAlpha: true,
    depthTest: false,
    side: DoubleSide,
  });

  constructor(renderer: WebGLRenderer, sprites: readonly Sprite[]) {
    this.atlas = new SpriteAtlas(sprites);
    this.#material.uniforms.atlas.value = this.atlas.texture;
    this.#renderer = renderer;
  }

  /**
   * Paints on black, over the whole of a target, or with null over the canvas's viewport. `heightPx` is its height.
   * Says whether the picture moves between ticks.
   */
  render(target: WebGLRenderTarget | null, heightPx: number, paint: (painter: Painter) => void): boolean {
    const buffer = this.#buffers.get(target) ?? new QuadBuffer(this.atlas, this.#material);
    this.#buffers.set(target, buffer);
    buffer.painter.begin(heightPx, this.sinceTick);
    paint(buffer.painter);
    buffer.upload();
    this.#material.uniforms.rows.value = this.atlas.rows;
    this.#renderer.setRenderTarget(target);
    this.#renderer.clear(true, false, false);
    this.#renderer.render(buffer.mesh, this.#camera);
    return buffer.painter.moving;
  }

  /** Writes into `out` the average colour of what was last painted on a target. */
  averageColour(target: WebGLRenderTarget, out: Vector3): Vector3 {
    const buffer = this.#buffers.get(target);
    return buffer ? averageColour(buffer.painter, out) : out.setScalar(0);
  }
}
