import type { IUniform, Vector3 } from "three";
import { FOCUS } from "../lighting/focus.ts";

/** A light that changes while the page runs. It casts no shadows of its own. */
export interface LiveLamp {
  readonly at: Vector3;
  /** Metres at which it has faded to nothing. It reaches further up and down. */
  readonly reach: number;
  /** Read in every frame. A negative colour takes light away. */
  readonly colour: Vector3;
}

/** The shaders of a kind of surface, and the uniforms of their light. */
interface SurfaceShader {
  readonly uniforms: Record<string, IUniform>;
  readonly vertexShader: string;
  readonly fragmentShader: string;
}

/**
 * Software rendering pays for each pixel, so all that changes is worked out at the vertices. `vertex` sets `vUvs` and
 * `vLight`, and may move `point`. `fragment` sets `colour`.
 */
function shader(vertex: string, fragment: string): (lamps: readonly LiveLamp[]) => SurfaceShader {
  return (lamps) => ({
    uniforms: { ...FOCUS.uniforms, lamps: { value: lamps.map(({ colour }) => colour) } },
    vertexShader: /* glsl */ `
      ${FOCUS.glsl}
      uniform vec3 lamps[${lamps.length}], slides;
      uniform float solid;
      attribute vec4 tint, uvs;
      varying vec4 vUvs, vLight;
      float falloff(vec3 lamp, float reach) {
        vec3 to = (position - lamp) * vec3(1.0, 0.55, 1.0) / reach;
        float near = max(0.0, 1.0 - dot(to, to));
        return near * near;
      }
      void main() {
        vec3 live = ${lamps.map(glslOf).join(" + ")};
        vec3 point = position;
        float faded = sunk(position);
        vUvs = uvs;
        ${vertex}
        gl_Position = projectionMatrix * modelViewMatrix * vec4(point, 1.0);
      }`,
    fragmentShader: /* glsl */ `
      uniform sampler2D art, lightmap;
      varying vec4 vUvs, vLight;
      void main() {
        ${fragment}
        gl_FragColor = vec4(colour, 1.0);
      }`,
  });
}

function glslOf({ at, reach }: LiveLamp, index: number): string {
  return `lamps[${index}] * falloff(vec3(${at.toArray()}), float(${reach}))`;
}

/** The shaders for each kind of surface. Only the carpet looks up two textures. */
export const SURFACE_SHADERS = {
  // `uvs` is the point in the atlas, the share of light that it takes, and what slides it.
  // `tint.a` is 1 for art that fades to one flat colour. Faded art, and a plain surface, whose `uvs.x` is −1, skip the look-up.
  painted: shader(
    /* glsl */ `
      point.x += dot(slides, vec3(equal(uvs.www, vec3(0.0, 1.0, 2.0))));
      vec3 dimmed = mix(tint.rgb * 0.26 + DUSK * 0.4, DUSK, tint.a) * solid;
      vLight = vec4(mix(tint.rgb * (1.0 + live * uvs.z), dimmed, faded), uvs.x < 0.0 ? 1.0 : faded * tint.a);`,
    /* glsl */ `
      vec3 colour = vLight.rgb;
      if (vLight.a < 0.999) colour *= mix(texture2D(art, vUvs.xy, -0.3).rgb, vec3(1.0), vLight.a);`,
  ),
  // `uvs` is the point in panels, and then in the lightmap. From afar, a joint widens and pales in place of breaking up.
  wall: shader(
    /* glsl */ `vLight = vec4(tint.rgb * (1.0 + live) * (1.0 - 0.62 * faded), 0.011 * (1.0 - faded));`,
    /* glsl */ `
      vec2 sharpness = 1.0 / (fwidth(vUvs.xy) + 0.025);
      vec2 joint = max(1.0 - abs(fract(vUvs.xy + 0.5) - 0.5) * sharpness, 0.0) * sharpness;
      vec3 colour = texture2D(lightmap, vUvs.zw).rgb * vLight.rgb * (1.0 - max(joint.x, joint.y) * vLight.a);`,
  ),
  // The pattern fluoresces in blue light, and the pile shows the pools of colour. Blue also carries the shadows.
  carpet: shader(
    /* glsl */ `vLight = vec4(live * 1.5, 1.0 - 0.7 * faded);`,
    /* glsl */ `
      vec3 baked = texture2D(lightmap, vUvs.zw).rgb;
      vec3 light = (baked + vLight.rgb * baked.b) * vLight.a;
      vec3 colour = texture2D(art, vUvs.xy, -0.5).rgb * (baked.b * 0.95 + light * 0.4) + light * (0.12 + light * 0.36);`,
  ),
} as const;
