import { type Camera, Object3D, type ShaderMaterial } from "three";
import type { CabinetDisplay } from "../engine/cabinet/mod.ts";
import { ORDER, PROJECT, rectangle } from "../engine/draw/mod.ts";
import { ScreenProjection } from "./camera/projection.ts";
import { onPanel, onScreen, PANEL_ROWS, PICTURE, TILT } from "./geometry/cabinet_shape.ts";
import { placed, type Vector } from "./geometry/vector.ts";
import type { PlacedCabinet } from "./layout.ts";

// The tube is a little larger than its picture, so that its round corners cut nothing off.
const MARGIN = [1.07, 1.05];

const VERTEX = `varying vec2 at;void main(){at=uv*vec2(${MARGIN});vec3 p=position;${PROJECT}}`;

// The picture bends less and less as the player steps up, and at last maps texel to pixel: the tube's outline
// and shading then carry the curve. From afar thin lines are brightened, as averaging dims them.
// Scanlines fade out before they are too fine to draw. On foot, one look at a coarse mipmap makes the glow.
const FRAGMENT = `uniform sampler2D picture;uniform float bend,lines,power;varying vec2 at;
void main(){
vec2 square=at*at,p=at;
#if EFFECTS
p*=1.+bend*(square.yx-.5);
#endif
vec2 st=p*.5+.5;
vec3 c=texture2D(picture,st).rgb;
#if EFFECTS>1
vec3 near;
if(bend>.034)near=4.*texture2D(picture,st,2.).rgb;
else{
vec2 d=vec2(.0045,.0035),e=vec2(-d.x,d.y);
near=(texture2D(picture,st+d)+texture2D(picture,st-d)+texture2D(picture,st+e)+texture2D(picture,st-e)).rgb;
}
c+=near*.075*(1.-c);
#endif
c+=c*(1.-c)*bend*26.;
c*=power*step(max(abs(p.x),abs(p.y)),1.);
#if EFFECTS
float phase=st.y*lines,wave=abs(fract(phase)*2.-1.);
c*=1.-.2*(wave*wave-.2)*clamp(6.-15.*fwidth(phase),0.,1.)-.12*square.x*square.y;
c+=vec3(.012,.014,.036)*(2.-square.x-square.y*.6);
#endif
vec2 rim=abs(at)+square.yx*vec2(.022,.014)-vec2(1.052,1.036);
float edge=max(rim.x,rim.y*1.3);
gl_FragColor=vec4(mix(c,vec3(.1,.09,.19)-edge*2.,clamp(edge*200.,0.,1.)),1.);
}`;

/** How much a screen does to its picture: nothing, curve and scanlines, or those and glow. */
export type Effects = 0 | 1 | 2;

/** What a cabinet shows of its game: the screen, and whatever stands under the dome. */
export class Monitor {
  /** The objects to put in the scene. */
  readonly objects: readonly Object3D[];
  readonly #material: ShaderMaterial;
  readonly #stand = new Object3D();
  readonly #gauge: ScreenProjection;

  /** For one cabinet of the floor plan. */
  constructor({ place, art: { panel } }: PlacedCabinet) {
    const screen = rectangle(PICTURE.width / 2 * MARGIN[0], PICTURE.height / 2 * MARGIN[1]).mesh(
      ORDER.screen,
      {
        defines: { EFFECTS: 0 },
        uniforms: { picture: { value: null }, bend: { value: 0 }, lines: { value: 0 }, power: { value: 0 } },
        vertexShader: VERTEX,
        fragmentShader: FRAGMENT,
      },
    );
    const put = (object: Object3D, point: Vector, lean: number) => {
      object.position.set(...placed(place, point));
      object.rotation.set(lean, place.yaw, 0, "YXZ");
      return object;
    };
    this.objects = [
      put(screen, onScreen(0, 0), -TILT),
      put(this.#stand, onPanel(panel.dome ?? 0, PANEL_ROWS.dome), TILT),
    ];
    this.#material = screen.material;
    this.#gauge = new ScreenProjection(place);
  }

  /** Chooses the effects, and spaces the scanlines by whole pixels of a seated screen of this height. */
  tune(effects: Effects, seatedHeightPx: number): void {
    this.#material.uniforms.lines.value = seatedHeightPx / Math.max(3, Math.round(seatedHeightPx / 240));
    this.#material.needsUpdate = this.#material.defines.EFFECTS !== effects;
    this.#material.defines.EFFECTS = effects;
  }

  /** Shows a game, or a dark screen. `seated` runs from 0 on foot to 1 at a cabinet, whose neighbours dim. */
  show(face: CabinetDisplay | null, seated: number, played: boolean): void {
    const { picture, bend, power } = this.#material.uniforms;
    picture.value = face?.texture ?? null;
    power.value = face ? 1 - (played ? 0 : 0.5 * seated) : 0;
    bend.value = 0.035 * (1 - seated);
    const attachment = face?.attachment ?? undefined;
    if (this.#stand.children[0] === attachment) return;
    this.#stand.clear();
    if (attachment) this.#stand.add(attachment);
  }

  /** The screen's height as a share of the window's; 0 if it cannot be seen. */
  share(camera: Camera): number {
    return this.#gauge.share(camera);
  }
}
