import { Object3D, type ShaderMaterial } from "three";
import type { CabinetDisplay } from "../engine/cabinet/mod.ts";
import { ORDER, rectangle } from "../engine/draw/mod.ts";
import { ScreenProjection } from "./camera/projection.ts";
import { onPanel, onScreen, PANEL_ROWS, PICTURE, TILT } from "./geometry/cabinet_shape.ts";
import { type Point, worldPoint } from "./geometry/vector.ts";
import type { PlacedCabinet } from "./layout.ts";

// The tube is a little larger than its picture, so that its round corners cut nothing off.
const MARGIN = [1.07, 1.05];

// `vPoint` runs from −1 to 1 across the picture.
const VERTEX_SHADER = /* glsl */ `
  varying vec2 vPoint;
  varying float vBoost;
  void main() {
    vPoint = uv * vec2(${MARGIN});
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
    vBoost = clamp(gl_Position.w * 12.0, 26.0, 40.0);
  }`;

// The picture bends less and less as the player steps up, and at last maps texel to pixel: the tube's outline
// and shading then carry the curve. From afar thin lines are brightened, as averaging dims them.
// Scanlines fade out before they are too fine to draw. On base, one sample of a coarse mipmap makes the glow.
const FRAGMENT_SHADER = /* glsl */ `
  uniform sampler2D picture;
  uniform float bend, lines, power, faded;
  varying vec2 vPoint;
  varying float vBoost;
  vec3 glowAt(vec2 uv) {
    if (bend > 0.034) return 4.0 * texture2D(picture, uv, 2.0).rgb;
    vec2 rising = vec2(0.0045, 0.0035);
    vec2 falling = vec2(-rising.x, rising.y);
    return texture2D(picture, uv + rising).rgb + texture2D(picture, uv - rising).rgb +
      texture2D(picture, uv + falling).rgb + texture2D(picture, uv - falling).rgb;
  }
  void main() {
    vec2 square = vPoint * vPoint;
    vec2 bent = EFFECTS > 0 ? vPoint * (1.0 + bend * (square.yx - 0.5)) : vPoint;
    vec2 uv = bent * 0.5 + 0.5;
    vec3 colour = texture2D(picture, uv).rgb;
    #if EFFECTS > 1
      colour += glowAt(uv) * 0.075 * (1.0 - colour);
    #endif
    colour += colour * (1.0 - colour) * bend * vBoost;
    colour *= power * step(max(abs(bent.x), abs(bent.y)), 1.0);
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
    gl_FragColor = vec4(mix(colour, vec3(0.04, 0.025, 0.1), faded), 1.0);
  }`;

/** How much a screen does to its picture: nothing, curve and scanlines, or those and glow. */
type Effects = 0 | 1 | 2;

/** What a cabinet shows of its game: the screen, and whatever stands under the dome. */
export class CabinetScreen {
  /** The objects to put in the scene. */
  readonly objects: readonly Object3D[];
  readonly projection: ScreenProjection;
  readonly #material: ShaderMaterial;
  readonly #domeFloor = new Object3D();

  /** For one cabinet of the floor plan. */
  constructor({ place, art: { panel } }: PlacedCabinet) {
    const tube = rectangle(PICTURE.width / 2 * MARGIN[0], PICTURE.height / 2 * MARGIN[1]);
    const screen = tube.mesh(ORDER.screen, {
      defines: { EFFECTS: 0 },
      uniforms: {
        picture: { value: null },
        bend: { value: 0 },
        lines: { value: 0 },
        power: { value: 0 },
        faded: { value: 0 },
      },
      vertexShader: VERTEX_SHADER,
      fragmentShader: FRAGMENT_SHADER,
    });
    const put = (object: Object3D, point: Point, lean: number) => {
      object.position.copy(worldPoint(place, point));
      object.rotation.set(lean, place.yaw, 0, "YXZ");
      return object;
    };
    this.objects = [
      put(screen, onScreen(0, 0), -TILT),
      put(this.#domeFloor, onPanel(panel.dome ?? 0, PANEL_ROWS.dome), TILT),
    ];
    this.#material = screen.material;
    this.projection = new ScreenProjection(place);
  }

  /** Chooses the effects, and spaces the scanlines by whole pixels of a seated screen of this height. */
  setEffects(effects: Effects, seatedHeightPx: number): void {
    this.#material.uniforms.lines.value = seatedHeightPx / Math.max(3, Math.round(seatedHeightPx / 240));
    this.#material.needsUpdate = this.#material.defines.EFFECTS !== effects;
    this.#material.defines.EFFECTS = effects;
  }

  /** Shows a game, or a dark screen. `seated` runs from 0 on foot to 1 at a cabinet, whose neighbours fade out. */
  show(display: CabinetDisplay | null, seated: number, played: boolean): void {
    const { picture, bend, power, faded } = this.#material.uniforms;
    picture.value = display?.texture ?? null;
    power.value = display ? 1 : 0;
    faded.value = played ? 0 : seated;
    this.#material.visible = faded.value < 1;
    this.#domeFloor.visible = faded.value < 0.8;
    bend.value = 0.035 * (1 - seated);
    const attachment = display?.attachment ?? undefined;
    if (this.#domeFloor.children[0] === attachment) return;
    this.#domeFloor.clear();
    if (attachment) this.#domeFloor.add(attachment);
  }
}
