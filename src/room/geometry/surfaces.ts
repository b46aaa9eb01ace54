import { AdditiveBlending, type Mesh, NoBlending, RepeatWrapping, type Texture, type Vector3 } from "three";
import { times } from "../../core/shared/mod.ts";
import { MeshBuilder, ORDER } from "../../engine/draw/mod.ts";
import { BLEED, canvasTexture, pack, type Packing, type Picture } from "../art/atlas.ts";
import { AtlasTexture } from "../art/atlas_texture.ts";
import { CARPET } from "../art/interior_art.ts";
import { type Lighting, LightSampler } from "../lighting/light_sampler.ts";
import { packPatches, type Patch } from "../lighting/lightmap.ts";
import { normalOf, type Surface } from "./room_builder.ts";
import { type LiveLamp, SURFACE_SHADERS } from "./surface_shaders.ts";
import { type Pair, rgb } from "./vector.ts";

const CARPET_METRES = 2.4;
/** A plain surface is cut into cells of about this size, since it is lit at their corners. */
const CELL_METRES = 0.9;
const SQUARE: readonly Pair[] = [[0, 0], [1, 0], [1, 1], [0, 1]];

/** What surfaces are lit and moved by. */
export interface SurfaceInputs {
  readonly lighting: Lighting;
  readonly lightmap: Texture;
  readonly liveLamps: readonly LiveLamp[];
  /** How far east each sliding part has moved. Read in every frame. */
  readonly slides: Vector3;
}

/** Paints and lights surfaces. Gives one mesh for each kind, and the textures of their art. */
export function surfaceMeshes(
  surfaces: readonly Surface[],
  { lighting, lightmap, liveLamps, slides }: SurfaceInputs,
): { meshes: Mesh[]; atlas: AtlasTexture; carpet: Texture } {
  const pictures = pack([...new Set(surfaces.flatMap(({ style }) => style.picture ?? []))], BLEED);
  const atlas = new AtlasTexture(pictures);
  const carpet = canvasTexture(CARPET.width, CARPET.height);
  CARPET.paint(carpet.brush);
  carpet.texture.wrapS = carpet.texture.wrapT = RepeatWrapping;
  const builders = {
    painted: new MeshBuilder(),
    glass: new MeshBuilder(),
    wall: new MeshBuilder(),
    carpet: new MeshBuilder(),
  };
  for (const surface of surfaces) {
    const { kind = "painted" } = surface.style;
    if (kind === "painted" || kind === "glass") addPainted(builders[kind], surface, pictures, lighting);
  }
  const patches = packPatches(surfaces);
  for (const patch of patches.corners.keys()) addPatch(builders[patch.surface.style.kind!], patch, patches);
  const meshOf = (kind: keyof typeof builders, order: number, art: { value: Texture | null }) => {
    const glass = kind === "glass";
    const { uniforms, ...shaders } = SURFACE_SHADERS[glass ? "painted" : kind](liveLamps);
    return builders[kind].mesh(order, {
      ...shaders,
      uniforms: {
        ...uniforms,
        art,
        lightmap: { value: lightmap },
        slides: { value: slides },
        solid: { value: glass ? 0 : 1 },
      },
      transparent: glass,
      depthWrite: !glass,
      // With the default blending, three.js would compile the same shader again for the glass.
      blending: glass ? AdditiveBlending : NoBlending,
    });
  };
  const meshes = [
    meshOf("painted", ORDER.surface, atlas.uniform),
    meshOf("wall", ORDER.floor, { value: null }),
    meshOf("carpet", ORDER.floor, { value: carpet.texture }),
    meshOf("glass", ORDER.glass, atlas.uniform),
  ];
  return { meshes, atlas, carpet: carpet.texture };
}

/** A corner of a cell: where it is in the room, in fractions of the surface's sides, and in those of the cell's. */
type AddCorner = (point: Vector3, onSurface: Pair, onCell: Pair) => number;

/** Adds a surface as one polygon for each of its cells. */
function addCells(builder: MeshBuilder, { origin, right, up, style }: Surface, addCorner: AddCorner): void {
  const { picture, outline, flipped, glow } = style;
  const cells = (side: Vector3) =>
    picture || outline || glow === 1 ? 1 : Math.ceil(side.length() / CELL_METRES);
  const [columns, rows] = style.repeat ?? [cells(right), cells(up)];
  const [first, ...rest] = outline ?? SQUARE;
  const corners = [first, ...flipped ? rest.reverse() : rest];
  times(columns * rows, (cell) =>
    builder.polygon(corners.map((corner) => {
      const across = (cell % columns + corner[0]) / columns;
      const rise = (Math.floor(cell / columns) + corner[1]) / rows;
      const point = origin.clone().addScaledVector(right, across).addScaledVector(up, rise);
      return addCorner(point, [across, rise], corner);
    })));
}

function addPainted(builder: MeshBuilder, surface: Surface, atlas: Packing<Picture>, lighting: Lighting) {
  const { origin, right, up, style } = surface;
  const { picture, tint = "#ffffff", glow = 0, slide = -1, pattern = !picture } = style;
  const [left, top] = picture ? atlas.corners.get(picture)! : [0, 0];
  const centre = origin.clone().addScaledVector(right, 0.5).addScaledVector(up, 0.5);
  const sampler = new LightSampler(lighting, centre, centre.distanceTo(origin), rgb(tint), glow);
  const normal = normalOf(surface);
  addCells(builder, surface, (point, _, [x, y]) => {
    const u = picture ? (left + picture.width * x) / atlas.width : -1;
    const v = picture ? (top + picture.height * (1 - y)) / atlas.height : 0;
    const colour = sampler.colourAt(point, normal).toArray();
    return builder.vertex({
      position: point.toArray(),
      tint: [...colour, pattern ? 0 : 1],
      uvs: [u, v, 1 - glow, slide],
    });
  });
}

function addPatch(builder: MeshBuilder, patch: Patch, lightmap: Packing<Patch>): void {
  const { kind, tint = "#ffffff", panels: [columns, rows] = [0, 0] } = patch.surface.style;
  const [left, top] = lightmap.corners.get(patch)!;
  const colour = [...rgb(tint), 0];
  addCells(builder, patch.surface, (point, [across, rise]) => {
    const pattern = kind === "carpet"
      ? [point.x / CARPET_METRES, point.z / CARPET_METRES]
      : [columns ? across * columns : 0.5, rows ? rise * rows : 0.5];
    const u = (left + 0.5 + across * (patch.width - 1)) / lightmap.width;
    const v = (top + 0.5 + rise * (patch.height - 1)) / lightmap.height;
    return builder.vertex({ position: point.toArray(), tint: colour, uvs: [...pattern, u, v] });
  });
}
