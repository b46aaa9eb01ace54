import { CustomBlending, DoubleSide, MaxEquation, type Mesh } from "three";
import { Batch, ORDER } from "./batch.ts";
import { along, rgb, type Vector } from "./vector.ts";

// Each length of tube is a ribbon that turns to the eye, drawn a little nearer so that walls do not cut its halo.
const VERTEX = `attribute vec3 span,tint;attribute vec3 corner;varying vec3 hue,at;
void main(){
vec3 p=(modelViewMatrix*vec4(position,1.)).xyz,axis=mat3(modelViewMatrix)*span;
vec3 side=normalize(cross(axis,p)),end=normalize(cross(p,side));
float halo=corner.z,reach=length(span)/halo*.5;
hue=tint;at=vec3(corner.x*(reach+1.),corner.y,reach);
p+=(end*corner.x+side*corner.y)*halo;
gl_Position=projectionMatrix*vec4(p,1.);
float nearer=halo*.7/max(.3,length(p));
gl_Position.z+=projectionMatrix[3][2]*nearer;
}`;

const FRAGMENT = `varying vec3 hue,at;
void main(){
float d=length(vec2(max(0.,abs(at.x)-at.z),at.y)),soft=min(.3,fwidth(at.y)*.7),fade=max(0.,1.-d);
float tube=smoothstep(.2+soft,.16-soft,d),core=smoothstep(.12+soft,.02-soft,d);
gl_FragColor=vec4(hue*(fade*fade*.8+tube*.7)+core*.72,1.);
}`;

/** Glowing tubes and bulbs, each with a white-hot core and a halo. */
export class Neon {
  readonly #batch = new Batch();

  /** Adds a tube through `points`, or a bulb if there is only one. `halo` is its glow's radius in metres. */
  add(points: readonly Vector[], colour: string, halo: number): void {
    const path = points.length > 1 ? points : [points[0], along(points[0], [0, 1e-4, 0])];
    const tint = rgb(colour);
    path.slice(1).forEach((to, i) => {
      const span = along(to, path[i], -1);
      this.#batch.polygon(
        [[-1, -1], [1, -1], [1, 1], [-1, 1]].map(([end, side]) =>
          this.#batch.vertex({ position: end < 0 ? path[i] : to, span, tint, corner: [end, side, halo] })
        ),
      );
    });
  }

  /** The mesh of all the tubes. */
  mesh(): Mesh {
    return this.#batch.mesh(ORDER.neon, {
      vertexShader: VERTEX,
      fragmentShader: FRAGMENT,
      transparent: true,
      depthWrite: false,
      side: DoubleSide,
      forceSinglePass: true,
      // Taking the brighter colour joins lengths of tube without bright knots.
      blending: CustomBlending,
      blendEquation: MaxEquation,
    });
  }
}
