import {
  BufferAttribute,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  type ShaderMaterial,
} from "three";

/** What each instance draws. */
export interface InstanceShape {
  readonly positions: readonly number[];
  readonly triangles: readonly number[];
  /** The names of an instance's attributes, each a `vec4`. */
  readonly attributes: readonly string[];
}

/** Copies of one shape in one draw call, which are listed afresh in each frame. */
export class Instances {
  readonly mesh: Mesh<InstancedBufferGeometry, ShaderMaterial>;
  readonly #buffer: InstancedInterleavedBuffer;

  constructor(shape: InstanceShape, material: ShaderMaterial, order: number, private readonly most: number) {
    const stride = 4 * shape.attributes.length;
    this.#buffer = new InstancedInterleavedBuffer(new Float32Array(stride * most), stride);
    this.#buffer.setUsage(DynamicDrawUsage);
    const geometry = new InstancedBufferGeometry();
    geometry.setIndex([...shape.triangles]);
    geometry.setAttribute("position", new BufferAttribute(new Float32Array(shape.positions), 3));
    shape.attributes.forEach((name, at) =>
      geometry.setAttribute(name, new InterleavedBufferAttribute(this.#buffer, 4, 4 * at))
    );
    this.mesh = new Mesh(geometry, material);
    this.mesh.renderOrder = order;
    this.mesh.frustumCulled = this.mesh.matrixAutoUpdate = false;
    this.clear();
  }

  /** Takes all instances away. With none, nothing is drawn. */
  clear(): void {
    this.mesh.geometry.instanceCount = 0;
    this.mesh.visible = false;
  }

  /** Adds an instance, with its attributes' values one after another. It is left out if there is no room. */
  add(values: ArrayLike<number>): void {
    const { geometry } = this.mesh;
    if (geometry.instanceCount === this.most) return;
    this.#buffer.set(values, this.#buffer.stride * geometry.instanceCount++);
    this.#buffer.needsUpdate = this.mesh.visible = true;
  }
}
