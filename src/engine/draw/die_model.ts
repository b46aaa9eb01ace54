import { type Mesh, Quaternion, Vector3 } from "three";
import { MeshBuilder, ORDER } from "./mesh_builder.ts";

const HALF_METRES = 0.024;
/** The flat part of a face, as a share of it. The rest is rounded. */
const FLAT = 0.72;
const GRID = [-1, -0.86, -FLAT, FLAT, 0.86, 1];
/** The highest that its centre can hop without a corner piercing the dome. */
const HOP_METRES = 0.037;
const UP = new Vector3(0, 1, 0);
const FACES = [1, 2, 3, 4, 5, 6];

const VERTEX = /* glsl */ `
  attribute vec3 facePoint; // x and y run from -1 to 1 across the face, and z is its number
  varying vec3 point, worldNormal;
  varying float height;
  void main() {
    point = facePoint;
    worldNormal = mat3(modelMatrix) * normal;
    height = (mat3(modelMatrix) * position).y / ${HALF_METRES};
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.);
  }`;

// Only the face that is up is bright and has strong pips, so that there is no doubt which one counts.
const FRAGMENT = /* glsl */ `
  varying vec3 point, worldNormal;
  varying float height;
  void main() {
    vec2 uv = point.xy;
    float pips = floor(point.z + .5);
    float toPip = mod(pips, 2.) > .5 ? length(uv) * (pips < 2. ? .6 : 1.) : 9.;
    if (pips > 1.) toPip = min(toPip, min(length(uv - .5), length(uv + .5)));
    if (pips > 3.) toPip = min(toPip, length(abs(uv) - .5));
    if (pips > 5.) toPip = min(toPip, length(vec2(abs(uv.x) - .5, uv.y)));
    float inPip = clamp((.21 - toPip) / fwidth(toPip) + .5, 0., 1.);

    vec3 facing = normalize(worldNormal);
    float up = smoothstep(.25, .9, facing.y);
    vec3 body = mix(vec3(.6, .42, .6) * (.8 + .2 * height - .2 * facing.x), vec3(1., .98, .93), up);
    vec3 ink = pips < 2. ? vec3(.85, .05, .2) : vec3(.05, .02, .12);
    gl_FragColor = vec4(mix(body, ink, inPip * (.4 + .6 * up)), 1.);
  }`;

/** The way that a face looks. 1, 2 and 3 look along the axes, and each has its seven's complement behind it. */
function outwards(face: number): Vector3 {
  return new Vector3().setComponent(Math.min(face, 7 - face) - 1, face < 4 ? 1 : -1);
}

function roundedCube(): Mesh {
  const builder = new MeshBuilder();
  for (const face of FACES) {
    const turn = new Quaternion().setFromUnitVectors(new Vector3(0, 0, 1), outwards(face));
    GRID.forEach((v, row) =>
      GRID.forEach((u, column) => {
        const point = new Vector3(u, v, 1).applyQuaternion(turn);
        const core = point.clone().clampScalar(-FLAT, FLAT);
        const normal = point.sub(core).normalize();
        const position = core.addScaledVector(normal, 1 - FLAT).multiplyScalar(HALF_METRES);
        const facePoint = [u, v, face];
        const at = builder.vertex({ position: [...position], normal: [...normal], facePoint });
        if (row > 0 && column > 0) builder.polygon([at, at - 1, at - 1 - GRID.length, at - GRID.length]);
      })
    );
  }
  return builder.mesh(ORDER.gloss, { vertexShader: VERTEX, fragmentShader: FRAGMENT });
}

/** The die under the dome. It decides nothing: it is told which face to land on. */
export class DieModel {
  /** All of it, in one draw call. */
  readonly mesh: Mesh = roundedCube();
  readonly #from = new Quaternion();
  readonly #to = new Quaternion();
  readonly #spin = new Quaternion();
  readonly #axis = new Vector3();
  readonly #ownUp = new Vector3();
  #throws = 0;
  #ticks = 0;
  #ticksLeft = 0;

  constructor() {
    this.toss(5, 0);
  }

  /** The ticks until it lies still. */
  get ticksLeft(): number {
    return this.#ticksLeft;
  }

  /** The face that looks most nearly up, read from how the mesh is turned. */
  get top(): number {
    const up = this.#findUp();
    return FACES.reduce((top, face) => outwards(face).dot(up) > outwards(top).dot(up) ? face : top);
  }

  /** Throws it, to land with `face` up after so many ticks. */
  toss(face: number, ticks: number): void {
    const angle = 2.4 * this.#throws++;
    this.#from.copy(this.mesh.quaternion);
    // It lands askew, so that no side faces the player as squarely as the top does.
    this.#spin.setFromAxisAngle(UP, (this.#throws % 2 ? 1 : -1) * (0.55 + 0.15 * Math.sin(angle)));
    this.#to.setFromUnitVectors(outwards(face), UP).premultiply(this.#spin);
    this.#axis.set(Math.cos(angle), 0.4, Math.sin(angle)).normalize();
    this.#ticks = this.#ticksLeft = ticks;
    this.#pose();
  }

  /** Runs one tick of the tumble. */
  tick(): void {
    if (this.#ticksLeft === 0) return;
    this.#ticksLeft--;
    this.#pose();
  }

  /** Ends the tumble at once. */
  land(): void {
    this.#ticksLeft = 0;
    this.#pose();
  }

  #pose(): void {
    const left = this.#ticksLeft && this.#ticksLeft / this.#ticks;
    const { quaternion, position } = this.mesh;
    this.#spin.setFromAxisAngle(this.#axis, 4 * Math.PI * left ** 1.6);
    quaternion.slerpQuaternions(this.#to, this.#from, left * left).premultiply(this.#spin);
    const { x, y, z } = this.#findUp();
    const touching = HALF_METRES * (FLAT * (Math.abs(x) + Math.abs(y) + Math.abs(z)) + 1 - FLAT);
    const hop = Math.abs(Math.sin(3 * Math.PI * left)) * Math.sqrt(left);
    position.y = touching + Math.max(0, HOP_METRES - touching) * hop;
  }

  /** Straight up, in the mesh's own axes. */
  #findUp(): Vector3 {
    return this.#ownUp.copy(UP).applyQuaternion(this.#spin.copy(this.mesh.quaternion).invert());
  }
}
