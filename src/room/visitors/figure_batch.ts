import { BufferAttribute, BufferGeometry, DataTexture, DynamicDrawUsage, FloatType } from "three";
import { Mesh, RGBAFormat, type ShaderMaterial } from "three";
import type { Model } from "./figure_models.ts";

/** They hold a full hall of headsets and hats at the finest detail. */
const MOST = { vertices: 65_535, indices: 300_000 };

/**
 * Any mix of models in one draw call, listed afresh in each frame. Instances would all need the same triangles, and
 * triangles are what software rendering pays for. A vertex holds only its number in the models, and its figure's row.
 */
export class FigureBatch {
  readonly mesh: Mesh<BufferGeometry, ShaderMaterial>;
  /** A row of texels for each figure. */
  readonly #figures: DataTexture;
  /** Browsers would convert integers to floats, and all of the buffer in each frame. */
  readonly #vertices = new BufferAttribute(new Float32Array(2 * MOST.vertices), 2).setUsage(DynamicDrawUsage);
  readonly #indices = new BufferAttribute(new Uint16Array(MOST.indices), 1).setUsage(DynamicDrawUsage);
  #figureCount = 0;
  #vertexCount = 0;
  #indexCount = 0;

  /** It sets the material's `figures`, in which each figure has so many `texels`. */
  constructor(material: ShaderMaterial, texels: number, private readonly most: number) {
    this.#figures = new DataTexture(new Float32Array(4 * texels * most), texels, most, RGBAFormat, FloatType);
    material.uniforms.figures = { value: this.#figures };
    const geometry = new BufferGeometry().setIndex(this.#indices).setAttribute("source", this.#vertices);
    this.mesh = new Mesh(geometry, material);
    this.mesh.frustumCulled = this.mesh.matrixAutoUpdate = false;
    this.clear();
  }

  /** Takes all figures away. With none, nothing is drawn. */
  clear(): void {
    this.#figureCount = this.#vertexCount = this.#indexCount = 0;
    this.mesh.visible = false;
  }

  /** Adds a figure, with its texels' values one after another. What there is no room for is left out. */
  add(models: readonly Model[], values: ArrayLike<number>): void {
    if (this.#figureCount === this.most) return;
    const row = this.#figureCount++;
    (this.#figures.image.data as Float32Array).set(values, row * values.length);
    for (const model of models) this.#addModel(model, row);
    this.mesh.geometry.setDrawRange(0, this.#indexCount);
    markStart(this.#vertices, 2 * this.#vertexCount);
    markStart(this.#indices, this.#indexCount);
    this.#figures.needsUpdate = this.mesh.visible = true;
  }

  #addModel({ first, vertexCount, triangles }: Model, row: number): void {
    const base = this.#vertexCount;
    const start = this.#indexCount;
    if (base + vertexCount > MOST.vertices || start + triangles.length > MOST.indices) return;
    const vertices = this.#vertices.array;
    const indices = this.#indices.array;
    for (let i = 0; i < vertexCount; i++) {
      vertices[2 * (base + i)] = first + i;
      vertices[2 * (base + i) + 1] = row;
    }
    for (let i = 0; i < triangles.length; i++) indices[start + i] = base + triangles[i];
    this.#vertexCount += vertexCount;
    this.#indexCount += triangles.length;
  }
}

/** Has only the first so many values uploaded. */
function markStart(attribute: BufferAttribute, count: number): void {
  attribute.clearUpdateRanges();
  attribute.addUpdateRange(0, count);
  attribute.needsUpdate = true;
}
