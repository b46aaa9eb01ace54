import { type BufferGeometry, type Mesh, type ShaderMaterial, Vector3, Vector4 } from "three";
import { times } from "../../../core/shared/mod.ts";
import { MeshBuilder } from "../../../engine/draw/mod.ts";
import type { Rect } from "./layout.ts";
import type { Panel } from "./panel.ts";

/** What is marked on a panel: a control, a pointer's spot, or both. */
export interface Highlight {
  readonly panel: Panel;
  readonly area?: Rect;
  readonly spot?: { readonly x: number; readonly y: number };
}

/** After all of the room. Whatever must show over a panel, such as a hand, comes later still. */
const PANEL_ORDER = 10;

const NOWHERE = { x: -1000, y: -1000, width: 0, height: 0 };

function vertexShader(count: number): string {
  return /* glsl */ `
    uniform vec3 corners[${count}], acrosses[${count}], downs[${count}], sizes[${count}];
    varying vec2 vUv, vPixel;
    flat varying int vPanel;
    void main() {
      vPanel = int(position.z);
      vUv = position.xy;
      vPixel = vUv * sizes[vPanel].xy;
      vec3 point = corners[vPanel] + vPixel.x * acrosses[vPanel] + vPixel.y * downs[vPanel];
      gl_Position = projectionMatrix * modelViewMatrix * vec4(point, 1.0);
    }`;
}

function fragmentShader(count: number): string {
  // A sampler's index must be a constant. The smaller gradients favour the sharper mipmap.
  const reads = times(count, (at) => `if (vPanel == ${at}) colour = textureGrad(maps[${at}], vUv, dx, dy);`);
  return /* glsl */ `
    uniform sampler2D maps[${count}];
    uniform vec4 areas[3];
    uniform vec3 spots[3];
    varying vec2 vUv, vPixel;
    flat varying int vPanel;
    void main() {
      vec2 dx = 0.7 * dFdx(vUv), dy = 0.7 * dFdy(vUv);
      float soft = max(fwidth(vPixel.x), 1.0);
      vec4 colour = vec4(0.0);
      ${reads.join("\n")}
      for (int i = 0; i < 3; i++) {
        if (int(spots[i].z) != vPanel) continue;
        vec4 tint = i == 0 ? vec4(1.0, 0.847, 0.149, 1.0) : vec4(0.333, 0.894, 1.0, 1.0);
        vec2 reach = 0.5 * areas[i].zw;
        vec2 beyond = abs(vPixel - areas[i].xy - reach) - reach + 14.0;
        float edge = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - 14.0;
        float ring = i == 0 ? 3.0 - abs(edge - 3.0) : 2.0 - abs(edge + 2.0);
        float wash = i == 0 ? 0.0 : 0.14 * step(edge, 0.0);
        colour = mix(colour, tint, max(wash, clamp(ring / soft + 0.5, 0.0, 1.0)));
        float spot = distance(vPixel, spots[i].xy);
        colour = mix(colour, vec4(0.0, 0.0, 0.0, 1.0), clamp((9.0 - spot) / soft, 0.0, 1.0));
        colour = mix(colour, tint, clamp((7.0 - spot) / soft, 0.0, 1.0));
      }
      // The panel's edge is smoothed here, as a headset's picture may not be multisampled.
      vec2 inside = min(vUv, 1.0 - vUv) / fwidth(vUv);
      gl_FragColor = colour * clamp(min(inside.x, inside.y), 0.0, 1.0);
    }`;
}

/** All the panels in one draw call. The shader marks the focus and the pointers, so they cost no upload. */
export class PanelMesh {
  readonly mesh: Mesh<BufferGeometry, ShaderMaterial>;
  readonly #uniforms;

  /** Later panels cover earlier ones. */
  constructor(private readonly panels: readonly Panel[]) {
    const builder = new MeshBuilder();
    const quad = [[0, 0], [0, 1], [1, 1], [1, 0]];
    panels.forEach((_, at) => builder.polygon(quad.map((uv) => builder.vertex({ position: [...uv, at] }))));
    const vectors = (count: number) => ({ value: times(count, () => new Vector3()) });
    this.#uniforms = {
      maps: { value: panels.map(({ texture }) => texture) },
      corners: vectors(panels.length),
      acrosses: vectors(panels.length),
      downs: vectors(panels.length),
      sizes: vectors(panels.length),
      areas: { value: times(3, () => new Vector4()) },
      spots: vectors(3),
    };
    this.mesh = builder.mesh(PANEL_ORDER, {
      uniforms: this.#uniforms,
      vertexShader: vertexShader(panels.length),
      fragmentShader: fragmentShader(panels.length),
      transparent: true,
      premultipliedAlpha: true,
      depthTest: false,
      depthWrite: false,
    });
    this.mesh.frustumCulled = this.mesh.visible = false;
  }

  /** Puts each panel where its plane is. */
  place(): void {
    const { corners, acrosses, downs, sizes } = this.#uniforms;
    this.panels.forEach(({ plane, sheet }, at) => {
      sizes.value[at].set(plane ? sheet.width : 0, plane ? sheet.height : 0, 0);
      if (!plane) return;
      corners.value[at].copy(plane.corner);
      acrosses.value[at].copy(plane.across);
      downs.value[at].copy(plane.down);
    });
    this.mesh.visible = this.panels.some(({ plane }) => plane);
  }

  /** Marks the focus (0), or what the left (1) or right (2) pointer is over. */
  highlight(index: number, highlight: Highlight | null): void {
    const { x, y, width, height } = highlight?.area ?? NOWHERE;
    const spot = highlight?.spot ?? NOWHERE;
    this.#uniforms.areas.value[index].set(x, y, width, height);
    this.#uniforms.spots.value[index].set(
      spot.x,
      spot.y,
      highlight ? this.panels.indexOf(highlight.panel) : -1,
    );
  }

  /** Frees what it holds on the GPU. */
  dispose(): void {
    this.mesh.geometry.dispose();
    this.mesh.material.dispose();
    for (const { texture } of this.panels) texture.dispose();
  }
}
