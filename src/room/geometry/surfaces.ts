import { AdditiveBlending, type Mesh, RepeatWrapping, type Texture } from "three";
import { times } from "../../core/shared/mod.ts";
import { MeshBuilder, ORDER } from "../../engine/draw/mod.ts";
import { BLEED, canvasTexture, pack, type Packing, paintAtlas, type Picture } from "../art/atlas.ts";
import { CARPET } from "../art/interior_art.ts";
import type { Lighting } from "../lighting/light_sampler.ts";
import { bakeLightmap, type Patch, patchOf } from "../lighting/lightmap.ts";
import type { Surface } from "./room_builder.ts";
import type { Pair } from "./vector.ts";

const CARPET_METRES = 2.4;
const SQUARE: readonly Pair[] = [[0, 0], [1, 0], [1, 1], [0, 1]];

// `uvs` holds the point in the art, and then the point in the lightmap.
const VERTEX_SHADER = /* glsl */ `
  attribute vec4 uvs;
  varying vec4 vUvs;
  void main() {
    vUvs = uvs;
    gl_Position = projectionMatrix * modelViewMatrix * vec4(position, 1.0);
  }`;

const FRAGMENT_SHADER = /* glsl */ `
  uniform sampler2D art, lightmap;
  varying vec4 vUvs;
  void main() {
    vec3 light = texture2D(lightmap, vUvs.zw).rgb;
    gl_FragColor = vec4(COLOUR, 1.0);
  }`;

/** The shader's `COLOUR` for each kind of surface. Plain ones skip the atlas, the slower of the two look-ups. */
const COLOURS = {
  plain: /* glsl */ `light`,
  painted: /* glsl */ `light * texture2D(art, vUvs.xy).rgb`,
  glass: /* glsl */ `light * texture2D(art, vUvs.xy).rgb`,
  // The pattern fluoresces in blue light, and the pile shows the pools of colour.
  carpet:
    /* glsl */ `texture2D(art, vUvs.xy, -0.5).rgb * (light.b * 0.95 + light * 0.4) + light * light * 0.5`,
};

/** Paints surfaces into one atlas and lights them from one lightmap. Gives the meshes, and the textures of their art. */
export function bakeSurfaces(surfaces: Surface[], lighting: Lighting): { meshes: Mesh[]; art: Texture[] } {
  const pictures = pack([...new Set(surfaces.flatMap(({ style }) => style.picture ?? []))], BLEED);
  const patches = surfaces.map(patchOf);
  const packedPatches = pack(patches, 1);
  const atlas = paintAtlas(pictures);
  const lightmap = bakeLightmap(packedPatches, lighting);
  const carpet = canvasTexture(CARPET.width, CARPET.height);
  CARPET.paint(carpet.brush);
  carpet.texture.wrapS = carpet.texture.wrapT = RepeatWrapping;
  const meshes = Object.entries(COLOURS).map(([kind, colour]) => {
    const builder = new MeshBuilder();
    for (const patch of patches) {
      const ownKind = patch.style.kind ?? (patch.style.picture ? "painted" : "plain");
      if (ownKind === kind) addPolygons(builder, patch, pictures, packedPatches);
    }
    return builder.mesh(kind === "carpet" ? ORDER.floor : ORDER.surface, {
      defines: { COLOUR: colour },
      uniforms: { art: { value: kind === "carpet" ? carpet.texture : atlas }, lightmap: { value: lightmap } },
      vertexShader: VERTEX_SHADER,
      fragmentShader: FRAGMENT_SHADER,
      ...kind === "glass" && { transparent: true, depthWrite: false, blending: AdditiveBlending },
    });
  });
  return { meshes, art: [atlas, carpet.texture] };
}

/** Adds a surface as one polygon for each repeat of its picture. */
function addPolygons(builder: MeshBuilder, patch: Patch, atlas: Packing<Picture>, lightmap: Packing<Patch>) {
  const { picture, outline = SQUARE, flipped, repeat: [columns, rows] = [1, 1] } = patch.style;
  const [first, ...rest] = outline;
  const corners = flipped ? [first, ...rest.reverse()] : outline;
  const [patchLeft, patchTop] = lightmap.corners.get(patch)!;
  const [left, top] = picture ? atlas.corners.get(picture)! : [0, 0];
  times(columns * rows, (tile) =>
    builder.polygon(corners.map(([x, y]) => {
      const across = (tile % columns + x) / columns;
      const up = (Math.floor(tile / columns) + y) / rows;
      const point = patch.origin.clone().addScaledVector(patch.right, across).addScaledVector(patch.up, up);
      const art = picture
        ? [(left + x * picture.width) / atlas.width, (top + (1 - y) * picture.height) / atlas.height]
        : [point.x / CARPET_METRES, point.z / CARPET_METRES];
      const lightX = (patchLeft + 0.5 + across * (patch.width - 1)) / lightmap.width;
      const lightY = (patchTop + 0.5 + up * (patch.height - 1)) / lightmap.height;
      return builder.vertex({ position: point.toArray(), uvs: [...art, lightX, lightY] });
    })));
}
