import { BufferAttribute, BufferGeometry, Mesh, ShaderMaterial, type ShaderMaterialParameters } from "three";

/** A fragment shader that shows the texture `map` at `vUv`, with no colour conversion. */
export const TEXTURE_SHADER = /* glsl */ `
  uniform sampler2D map;
  varying vec2 vUv;
  void main() {
    gl_FragColor = vec4(texture2D(map, vUv).rgb, 1.0);
  }`;

/** Gathers many shapes into one mesh, and so into one draw call. */
export class MeshBuilder {
  readonly #attributes: Record<string, number[]> = {};
  readonly #indices: number[] = [];
  #count = 0;

  /** Adds a vertex and gives its index. Every vertex must have the same attributes. */
  vertex(attributes: Record<string, readonly number[]>): number {
    for (const name in attributes) (this.#attributes[name] ??= []).push(...attributes[name]);
    return this.#count++;
  }

  /** Adds a polygon, anticlockwise, as a fan around its first corner. */
  polygon(corners: readonly number[]): void {
    for (let i = 2; i < corners.length; i++) this.#indices.push(corners[0], corners[i - 1], corners[i]);
  }

  /** The mesh of all that was added. A lower `order` is drawn sooner. */
  mesh(order: number, material: ShaderMaterialParameters): Mesh<BufferGeometry, ShaderMaterial> {
    const geometry = new BufferGeometry().setIndex(this.#indices);
    for (const [name, values] of Object.entries(this.#attributes)) {
      geometry.setAttribute(name, new BufferAttribute(new Float32Array(values), values.length / this.#count));
    }
    const mesh = new Mesh(geometry, new ShaderMaterial(material));
    mesh.renderOrder = order;
    return mesh;
  }
}

/** One rectangle round the origin, whose `uv` runs from −1 to 1. */
export function rectangle(halfWidth: number, halfHeight: number): MeshBuilder {
  const builder = new MeshBuilder();
  const corners = [[-1, -1], [1, -1], [1, 1], [-1, 1]];
  builder.polygon(
    corners.map((uv) => builder.vertex({ position: [uv[0] * halfWidth, uv[1] * halfHeight, 0], uv })),
  );
  return builder;
}

/** The order of drawing: near and solid things first, so that fewer pixels are shaded twice. */
export const ORDER = {
  backdrop: -6,
  mask: -5,
  screen: -4,
  gloss: -3,
  surface: -2,
  floor: -1,
  glass: 1,
  neon: 2,
} as const;
