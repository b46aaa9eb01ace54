import { CustomBlending, DoubleSide, MaxEquation, type Mesh, type Vector3 } from "three";
import { MeshBuilder, ORDER } from "../../engine/draw/mod.ts";
import { AXIS, rgb } from "../geometry/vector.ts";
import { FOCUS } from "./focus.ts";

// Each length of tube is a ribbon that turns to the eye, drawn a little nearer so that walls do not cut its halo.
// `vQuad` holds a point of the ribbon and the tube's half length, in halo radii, and then its foreshortening.
const VERTEX_SHADER = /* glsl */ `
  ${FOCUS.glsl}
  uniform float outage;
  attribute vec3 span, tint;
  attribute vec4 corner;
  varying vec4 vTint, vQuad;
  void main() {
    vec3 point = (modelViewMatrix * vec4(position, 1.0)).xyz;
    vec3 axis = mat3(modelViewMatrix) * normalize(span);
    vec3 side = cross(axis, normalize(point));
    float halo = corner.z;
    float halfLength = length(span) / halo * 0.5;
    float squash = max(0.3, length(side));
    float faded = sunk(position);
    float power = 1.0 - 0.85 * outage * corner.w;
    vTint = vec4(tint * (1.0 - 0.7 * faded), 0.75 * (1.0 - faded)) * power;
    vQuad = vec4(sign(corner.x) * halfLength + corner.x / squash, corner.y, halfLength, squash);
    point += (axis * corner.x / squash + normalize(side) * corner.y) * halo;
    gl_Position = projectionMatrix * vec4(point - normalize(point) * halo * 0.7, 1.0);
  }`;

// Seen from afar, a tube widens and dims in place of breaking up.
const FRAGMENT_SHADER = /* glsl */ `
  varying vec4 vTint, vQuad;
  void main() {
    float toTube = length(vec2(max(0.0, abs(vQuad.x) - vQuad.z) * vQuad.w, vQuad.y));
    float halo = max(0.0, 1.0 - toTube);
    float blur = min(0.3, length(vec2(dFdx(vQuad.y), dFdy(vQuad.y))) * 0.7);
    float tube = smoothstep(-0.16 - blur, blur - 0.12, -toTube);
    float core = smoothstep(-0.1 - blur, blur - 0.02, -toTube);
    gl_FragColor = vec4(vTint.rgb * (halo * halo * 0.85 + tube * 0.7) + core * vTint.a, 1.0);
  }`;

/** Glowing tubes and bulbs, each with a white-hot core and a halo. */
export class NeonBuilder {
  readonly #builder = new MeshBuilder();

  /** Adds a tube through `points`, or a bulb if there is only one. `halo` is its glow's radius in metres. */
  add(points: readonly Vector3[], colour: string, halo: number, failing = false): this {
    const path = points.length > 1 ? points : [points[0], points[0].clone().addScaledVector(AXIS.y, 1e-4)];
    const tint = rgb(colour).toArray();
    // How far a ribbon runs past a point, in halo radii. Full caps round a gentle bend would only overdraw each other.
    const capAt = (at: number): number => {
      if (at === 0 || at === path.length - 1) return 1;
      const turn = path[at].clone().sub(path[at - 1]).angleTo(path[at + 1].clone().sub(path[at]));
      return Math.min(1, 0.05 + 0.7 * turn);
    };
    path.slice(1).forEach((to, i) => {
      const span = to.clone().sub(path[i]).toArray();
      const vertex = (point: Vector3, end: number, side: number) =>
        this.#builder.vertex({ position: point.toArray(), span, tint, corner: [end, side, halo, +failing] });
      this.#builder.polygon([
        vertex(path[i], -capAt(i), -1),
        vertex(to, capAt(i + 1), -1),
        vertex(to, capAt(i + 1), 1),
        vertex(path[i], -capAt(i), 1),
      ]);
    });
    return this;
  }

  /** The mesh of all the tubes. The failing ones are out while `outage` is 1. */
  mesh(outage = { value: 0 }): Mesh {
    return this.#builder.mesh(ORDER.neon, {
      uniforms: { ...FOCUS.uniforms, outage },
      vertexShader: VERTEX_SHADER,
      fragmentShader: FRAGMENT_SHADER,
      transparent: true,
      depthWrite: false,
      side: DoubleSide,
      forceSinglePass: true,
      // Taking the brighter colour joins lengths of tube without bright spots.
      blending: CustomBlending,
      blendEquation: MaxEquation,
    });
  }
}
