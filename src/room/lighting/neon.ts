import { CustomBlending, DoubleSide, MaxEquation, type Mesh } from "three";
import { MeshBuilder, ORDER } from "../../engine/draw/mod.ts";
import { along, rgb, type Vector } from "../geometry/vector.ts";

// Each length of tube is a ribbon that turns to the eye, drawn a little nearer so that walls do not cut its halo.
const VERTEX = `attribute vec3 span,tint,corner;varying vec3 hue;varying vec4 at;
void main(){
vec3 p=(modelViewMatrix*vec4(position,1.)).xyz,axis=mat3(modelViewMatrix)*normalize(span);
vec3 side=cross(axis,normalize(p));
float halo=corner.z,reach=length(span)/halo*.5,squash=max(.3,length(side));
hue=tint;at=vec4(corner.x*(reach+1./squash),corner.y,reach,squash);
p+=(axis*corner.x/squash+normalize(side)*corner.y)*halo;
gl_Position=projectionMatrix*vec4(p-normalize(p)*halo*.7,1.);
}`;

// Seen from afar, a tube widens and dims in place of breaking up.
const FRAGMENT = `varying vec3 hue;varying vec4 at;
void main(){
float d=length(vec2(max(0.,abs(at.x)-at.z)*at.w,at.y)),fade=max(0.,1.-d);
float soft=min(.3,length(vec2(dFdx(at.y),dFdy(at.y)))*.7);
float tube=smoothstep(-.16-soft,soft-.12,-d),core=smoothstep(-.1-soft,soft-.02,-d);
gl_FragColor=vec4(hue*(fade*fade*.85+tube*.7)+core*.75,1.);
}`;

/** Glowing tubes and bulbs, each with a white-hot core and a halo. */
export class Neon {
  readonly #batch = new MeshBuilder();

  /** Adds a tube through `points`, or a bulb if there is only one. `halo` is its glow's radius in metres. */
  add(points: readonly Vector[], colour: string, halo: number): this {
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
    return this;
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
