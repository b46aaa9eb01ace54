import { Object3D, type ShaderMaterial, type Texture, Vector3 } from "three";
import { times } from "../core/shared/mod.ts";
import type { CabinetDisplay } from "../engine/cabinet/mod.ts";
import { MeshBuilder, ORDER } from "../engine/draw/mod.ts";
import { onPanel, onScreen, PANEL_ROWS, PICTURE, TILT } from "./geometry/cabinet_shape.ts";
import { worldPoint } from "./geometry/vector.ts";
import type { PlacedCabinet } from "./layout.ts";

// The tube is a little larger than its picture, so that its round corners cut nothing off.
const MARGIN = [1.07, 1.05];
const CORNERS = [[-1, -1], [1, -1], [1, 1], [-1, 1]];

// `vPoint` runs from −1 to 1 across the picture. A state is how far it bends, whether it is on, and how far it has faded.
const VERTEX_SHADER = /* glsl */ `
  uniform vec3 states[COUNT];
  attribute float screen;
  varying vec2 vPoint;
  varying float vBoost;
  varying vec4 vState;
  void main() {
    vPoint = uv;
    vState = vec4(states[int(screen)], screen);
    gl_Position = vState.z < 1.0 ? projectionMatrix * modelViewMatrix * vec4(position, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
    vBoost = clamp(gl_Position.w * 12.0, 26.0, 40.0);
  }`;

// The picture bends less and less as the player steps up, and at last maps texel to pixel: the tube's outline
// and shading then carry the curve. From afar thin lines are brightened, as averaging dims them.
// Scanlines fade out before they are too fine to draw. On foot, one sample of a coarse mipmap makes the glow.
// GLSL picks a texture from an array only by a constant.
const fragmentShader = (count: number): string => /* glsl */ `
  uniform sampler2D pictures[COUNT];
  uniform float lines;
  varying vec2 vPoint;
  varying float vBoost;
  varying vec4 vState;
  vec3 pictureAt(vec2 uv, float bias) {
    ${
  times(count - 1, (at) => `if (vState.w < ${at}.5) return texture2D(pictures[${at}], uv, bias).rgb;`).join(
    "",
  )
}
    return texture2D(pictures[COUNT - 1], uv, bias).rgb;
  }
  vec3 glowAt(vec2 uv) {
    bool onFoot = vState.x > 0.034;
    vec2 offset = onFoot ? vec2(0.0) : vec2(0.0045, 0.0035);
    vec3 sum = vec3(0.0);
    for (int tap = onFoot ? 3 : 0; tap < 4; tap++) {
      sum += pictureAt(uv + offset * vec2(tap & 1, tap >> 1) * 2.0 - offset, onFoot ? 2.0 : 0.0);
    }
    return onFoot ? 4.0 * sum : sum;
  }
  void main() {
    float bend = vState.x;
    vec2 square = vPoint * vPoint;
    vec2 bent = EFFECTS > 0 ? vPoint * (1.0 + bend * (square.yx - 0.5)) : vPoint;
    vec2 uv = bent * 0.5 + 0.5;
    vec3 colour = pictureAt(uv, 0.0);
    #if EFFECTS > 1
      colour += glowAt(uv) * 0.075 * (1.0 - colour);
    #endif
    colour += colour * (1.0 - colour) * bend * vBoost;
    colour *= vState.y * step(max(abs(bent.x), abs(bent.y)), 1.0);
    #if EFFECTS > 0
      float line = uv.y * lines;
      float wave = abs(fract(line) * 2.0 - 1.0);
      float scanline = 0.2 * (wave * wave - 0.2) * clamp(6.0 - 15.0 * fwidth(line), 0.0, 1.0);
      colour *= 1.0 - scanline - 0.12 * square.x * square.y;
      colour += (vec3(0.012, 0.014, 0.036) + vec3(0.2, 0.3, 1.3) * bend) * (2.0 - square.x - square.y * 0.6);
    #endif
    vec2 rim = abs(vPoint) + square.yx * vec2(0.022, 0.014) - vec2(1.052, 1.036);
    float edge = max(rim.x, rim.y * 1.3);
    colour = mix(colour, vec3(0.1, 0.09, 0.19) - edge * 2.0, clamp(edge * 200.0, 0.0, 1.0));
    gl_FragColor = vec4(mix(colour, vec3(0.04, 0.025, 0.1), vState.z), 1.0);
  }`;

/** How much a screen does to its picture: nothing, curve and scanlines, or those and glow. */
type Effects = 0 | 1 | 2;

/** What the cabinets show of their games: their screens, in one draw call, and whatever stands under their domes. */
export class CabinetScreens {
  /** The objects to put in the scene. */
  readonly objects: readonly Object3D[];
  readonly #material: ShaderMaterial;
  readonly #domeFloors: readonly Object3D[];
  readonly #pictures: (Texture | null)[];
  readonly #states: readonly Vector3[];

  /** Each screen takes a texture unit, and WebGL 2 promises 16. */
  constructor(cabinets: readonly PlacedCabinet[]) {
    const builder = new MeshBuilder();
    cabinets.forEach(({ place }, screen) =>
      builder.polygon(CORNERS.map(([right, up]) => {
        const uv = [right * MARGIN[0], up * MARGIN[1]];
        const point = onScreen(uv[0] * PICTURE.width / 2, uv[1] * PICTURE.height / 2);
        return builder.vertex({ position: worldPoint(place, point).toArray(), uv, screen: [screen] });
      }))
    );
    this.#pictures = cabinets.map(() => null);
    this.#states = cabinets.map(() => new Vector3());
    const mesh = builder.mesh(ORDER.screen, {
      defines: { EFFECTS: 0, COUNT: cabinets.length },
      uniforms: { pictures: { value: this.#pictures }, states: { value: this.#states }, lines: { value: 0 } },
      vertexShader: VERTEX_SHADER,
      fragmentShader: fragmentShader(cabinets.length),
    });
    this.#domeFloors = cabinets.map(({ place, art: { panel } }) => {
      const floor = new Object3D();
      floor.position.copy(worldPoint(place, onPanel(panel.dome ?? 0, PANEL_ROWS.dome)));
      floor.rotation.set(TILT, place.yaw, 0, "YXZ");
      return floor;
    });
    this.objects = [mesh, ...this.#domeFloors];
    this.#material = mesh.material;
  }

  /** Chooses the effects, and spaces the scanlines by whole pixels of a seated screen of this height. */
  setEffects(effects: Effects, seatedHeightPx: number): void {
    this.#material.uniforms.lines.value = seatedHeightPx / Math.max(3, Math.round(seatedHeightPx / 240));
    this.#material.needsUpdate = this.#material.defines.EFFECTS !== effects;
    this.#material.defines.EFFECTS = effects;
  }

  /** Shows a game on one screen, or leaves it dark. `seated` runs from 0 on foot to 1 at a cabinet, whose neighbours fade out. */
  show(index: number, display: CabinetDisplay | null, seated: number, played: boolean): void {
    const faded = played ? 0 : seated;
    const floor = this.#domeFloors[index];
    this.#pictures[index] = faded < 1 ? display?.texture ?? null : null;
    this.#states[index].set(0.035 * (1 - seated), display ? 1 : 0, faded);
    floor.visible = faded < 0.8;
    const attachment = display?.attachment ?? undefined;
    if (floor.children[0] === attachment) return;
    floor.clear();
    if (attachment) floor.add(attachment);
  }
}
