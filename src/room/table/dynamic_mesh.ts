import {
  BufferAttribute,
  BufferGeometry,
  DynamicDrawUsage,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  type ShaderMaterial,
  type Sphere,
} from "three";

/** A vertex is a position, four numbers of `shape` that its shader reads, and a `tint`. */
const FLOATS = 11;
const FIRST_CAPACITY = 4096;

/** Red, green, blue and a fourth number that the shader reads, each from 0 to 1. */
export type Tint = readonly [number, number, number, number];

/** The tint of a 0xRRGGBB colour. */
export function tintOf(colour: number, fourth: number): Tint {
  return [(colour >> 16) / 255, (colour >> 8 & 255) / 255, (colour & 255) / 255, fourth];
}

/** How much a mesh holds. */
export interface Mark {
  readonly vertices: number;
  readonly indices: number;
}

/** The mark of an empty mesh. */
export const EMPTY: Mark = { vertices: 0, indices: 0 };

/** One draw call's triangles, of which the last are replaced often and the first seldom. Only what changed is uploaded. */
export class DynamicMesh {
  readonly mesh: Mesh<BufferGeometry, ShaderMaterial>;
  /** The tint of the vertices to come. */
  tint: Tint = [1, 1, 1, 1];
  #vertices = new Float32Array(FIRST_CAPACITY * FLOATS);
  #indices = new Uint32Array(FIRST_CAPACITY);
  #vertexCount = 0;
  #indexCount = 0;
  #unchanged = EMPTY;
  #buffer: InterleavedBuffer | null = null;

  /** It is drawn only while `bounds` is in view. A lower `order` is drawn sooner. */
  constructor(material: ShaderMaterial, order: number, private readonly bounds: Sphere) {
    this.mesh = new Mesh(new BufferGeometry(), material);
    this.mesh.renderOrder = order;
    this.upload();
  }

  /** How much it holds now. */
  get mark(): Mark {
    return { vertices: this.#vertexCount, indices: this.#indexCount };
  }

  /** Drops all that was added after a mark. */
  rewind(mark: Mark): void {
    this.#vertexCount = mark.vertices;
    this.#indexCount = mark.indices;
    if (mark.vertices < this.#unchanged.vertices) this.#unchanged = mark;
  }

  /** Adds a vertex and gives its index. */
  vertex(x: number, y: number, z: number, a: number, b: number, c: number, d: number): number {
    let at = this.#vertexCount * FLOATS;
    if (at === this.#vertices.length) this.#vertices = copyInto(new Float32Array(2 * at), this.#vertices);
    const vertices = this.#vertices;
    vertices[at++] = x;
    vertices[at++] = y;
    vertices[at++] = z;
    vertices[at++] = a;
    vertices[at++] = b;
    vertices[at++] = c;
    vertices[at++] = d;
    for (let part = 0; part < 4; part++) vertices[at++] = this.tint[part];
    return this.#vertexCount++;
  }

  /** Adds a triangle, anticlockwise. */
  triangle(a: number, b: number, c: number): void {
    const { length } = this.#indices;
    if (this.#indexCount + 3 > length) this.#indices = copyInto(new Uint32Array(2 * length), this.#indices);
    this.#indices[this.#indexCount++] = a;
    this.#indices[this.#indexCount++] = b;
    this.#indices[this.#indexCount++] = c;
  }

  /** Adds a quad, anticlockwise. */
  quad(a: number, b: number, c: number, d: number): void {
    this.triangle(a, b, c);
    this.triangle(a, c, d);
  }

  /** Hands what has changed to three.js. */
  upload(): void {
    const { index } = this.mesh.geometry;
    const { vertices, indices } = this.#unchanged;
    if (this.#buffer?.array !== this.#vertices || index?.array !== this.#indices) this.#replaceGeometry();
    else if (this.#indexCount > indices) {
      this.#buffer.addUpdateRange(vertices * FLOATS, (this.#vertexCount - vertices) * FLOATS);
      index.addUpdateRange(indices, this.#indexCount - indices);
      this.#buffer.needsUpdate = index.needsUpdate = true;
    }
    this.mesh.geometry.setDrawRange(0, this.#indexCount);
    this.#unchanged = this.mark;
  }

  #replaceGeometry(): void {
    const buffer = this.#buffer = new InterleavedBuffer(this.#vertices, FLOATS).setUsage(DynamicDrawUsage);
    this.mesh.geometry.dispose();
    this.mesh.geometry = new BufferGeometry()
      .setIndex(new BufferAttribute(this.#indices, 1).setUsage(DynamicDrawUsage))
      .setAttribute("position", new InterleavedBufferAttribute(buffer, 3, 0))
      .setAttribute("shape", new InterleavedBufferAttribute(buffer, 4, 3))
      .setAttribute("tint", new InterleavedBufferAttribute(buffer, 4, 7));
    this.mesh.geometry.boundingSphere = this.bounds;
  }
}

function copyInto<T extends Float32Array | Uint32Array>(larger: T, full: T): T {
  larger.set(full);
  return larger;
}
