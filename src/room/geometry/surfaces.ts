import { AdditiveBlending, type Mesh, RepeatWrapping, type Texture } from "three";
import { times } from "../../core/shared/mod.ts";
import { BLEED, MeshBuilder, ORDER, type Picture, PROJECT } from "../../engine/draw/mod.ts";
import { canvasTexture, type Packing, packRectangles, paintAtlas } from "../art/atlas.ts";
import type { Lighting } from "../lighting/light_sampler.ts";
import { bakeLightmap, type Patch } from "../lighting/lightmap.ts";
import { along, normalOf, type Pair, rgb, type Vector } from "./vector.ts";

/** How a flat surface looks. */
export interface SurfaceStyle {
  readonly tint?: string;
  readonly picture?: Picture;
  /** From 0 to 1: how far it shines by itself. */
  readonly glow?: number;
  /** How often the picture repeats, across and up. */
  readonly repeat?: Pair;
  /** Cuts the surface to a shape, in fractions of its sides. All of it must be in sight of the first point. */
  readonly outline?: readonly Pair[];
  /** Shows the other side. */
  readonly flipped?: boolean;
  /** Glass only adds light to what is behind it; carpet is the floor's own pattern. */
  readonly kind?: "glass" | "carpet";
}

type Surface = Patch & { readonly finish: SurfaceStyle };

const SAMPLES_PER_METRE = 14;
const CARPET_METRES = 2.4;
const SQUARE: readonly Pair[] = [[0, 0], [1, 0], [1, 1], [0, 1]];

const VERTEX = `attribute vec4 maps;varying vec4 at;void main(){at=maps;vec3 p=position;${PROJECT}}`;
// Unpainted surfaces skip the atlas, which is the dearer of the two look-ups.
const COLOURS = {
  plain: "light",
  painted: "light*texture2D(art,at.xy).rgb",
  glass: "light*texture2D(art,at.xy).rgb",
  // The dyes shine under black light, and the pile catches the pools of colour.
  carpet: "texture2D(art,at.xy,-.5).rgb*(light.b*.95+light*.4)+light*light*.5",
};

/** All the flat surfaces of the room: painted from one atlas and lit from one lightmap. */
export class Surfaces {
  readonly #surfaces: Surface[] = [];

  /** Adds a parallelogram from its bottom left corner and its two sides. */
  add(origin: Vector, right: Vector, up: Vector, finish: SurfaceStyle): void {
    const { tint = "#ffffff", glow = 0, flipped } = finish;
    const samples = (side: Vector) =>
      2 + (glow < 1 ? Math.floor(Math.hypot(...side) * SAMPLES_PER_METRE) : 0);
    const normal = flipped ? normalOf(up, right) : normalOf(right, up);
    const width = samples(right);
    const height = samples(up);
    this.#surfaces.push({ origin, right, up, normal, tint: rgb(tint), glow, width, height, finish });
  }

  /** Paints and lights everything. Gives the meshes, and the textures that are seen at a slant. */
  bake(lighting: Lighting, carpet: Picture): { meshes: Mesh[]; textures: Texture[] } {
    const pictures = packRectangles(
      new Set(this.#surfaces.flatMap(({ finish }) => finish.picture ?? [])),
      2048,
      BLEED,
    );
    const patches = packRectangles(this.#surfaces, 512, 1);
    const atlas = paintAtlas(pictures);
    const lightmap = bakeLightmap(patches, lighting);
    const floor = canvasTexture(carpet.width, carpet.height);
    carpet.paint(floor.brush);
    floor.texture.wrapS = floor.texture.wrapT = RepeatWrapping;
    const meshes = Object.entries(COLOURS).map(([kind, colour]) => {
      const batch = new MeshBuilder();
      for (const surface of this.#surfaces) {
        const own = surface.finish.kind ?? (surface.finish.picture ? "painted" : "plain");
        if (own === kind) addSurface(batch, surface, pictures, patches);
      }
      const isGlass = kind === "glass";
      const isCarpet = kind === "carpet";
      return batch.mesh(isCarpet ? ORDER.floor : ORDER.surface, {
        uniforms: { art: { value: isCarpet ? floor.texture : atlas }, lightmap: { value: lightmap } },
        vertexShader: VERTEX,
        fragmentShader: `uniform sampler2D art,lightmap;varying vec4 at;
void main(){vec3 light=texture2D(lightmap,at.zw).rgb;gl_FragColor=vec4(${colour},1.);}`,
        ...isGlass && { transparent: true, depthWrite: false, blending: AdditiveBlending },
      });
    });
    return { meshes, textures: [atlas, floor.texture] };
  }
}

function addSurface(
  batch: MeshBuilder,
  surface: Surface,
  pictures: Packing<Picture>,
  patches: Packing<Surface>,
): void {
  const { picture, outline = SQUARE, flipped, repeat: [columns, rows] = [1, 1] } = surface.finish;
  const [first, ...rest] = outline;
  const corners = flipped ? [first, ...rest.reverse()] : outline;
  const [patchLeft, patchTop] = patches.corners.get(surface)!;
  const [left, top] = picture ? pictures.corners.get(picture)! : [0, 0];
  times(columns * rows, (tile) =>
    batch.polygon(corners.map(([x, y]) => {
      const across = (tile % columns + x) / columns;
      const up = (Math.floor(tile / columns) + y) / rows;
      const position = along(along(surface.origin, surface.right, across), surface.up, up);
      const art = picture
        ? [(left + x * picture.width) / pictures.width, (top + (1 - y) * picture.height) / pictures.height]
        : [position[0] / CARPET_METRES, position[2] / CARPET_METRES];
      const lightX = (patchLeft + 0.5 + across * (surface.width - 1)) / patches.width;
      const lightY = (patchTop + 0.5 + up * (surface.height - 1)) / patches.height;
      return batch.vertex({ position, maps: [...art, lightX, lightY] });
    })));
}
