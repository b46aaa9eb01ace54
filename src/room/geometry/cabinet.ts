import { DoubleSide, type Mesh, Vector3 } from "three";
import { INK, MeshBuilder, ORDER } from "../../engine/draw/mod.ts";
import * as art from "../art/cabinet_art.ts";
import type { PlacedCabinet } from "../layout.ts";
import { CABINET, onPanel, onScreen, PANEL_DEPTH } from "./cabinet_shape.ts";
import type { RoomBuilder, SurfaceStyle } from "./room_builder.ts";
import { type Pair, worldPoint } from "./vector.ts";

const OUTER = CABINET.width / 2;
const INNER = OUTER - 0.02;
const BACK = -CABINET.depth / 2;

/** A side panel's edge as pairs of depth and height, from the foot of its front, over the top and down. */
const CORNERS: readonly Pair[] = [
  [0.3, 0],
  [0.3, 0.64],
  [0.41, 0.73],
  [0.425, 0.77],
  [0.425, 0.85],
  [0.4, 0.875],
  [0.28, 0.91],
  [0.22, 0.96],
  [0.19, 1.04],
  [0.12, 1.38],
  [0.13, 1.47],
  [0.22, 1.57],
  [0.265, 1.77],
  [0.24, 1.8],
  [-0.2, 1.8],
  [BACK, 1.6],
  [BACK, 0],
];

/** The same edge, with the corners that show beside the screen cut round. */
const EDGE = CORNERS.flatMap(([z, y], at): Pair[] =>
  z > 0 && y > 0.86 && y < 1.6
    ? [CORNERS[at - 1], CORNERS[at + 1]].map(([toZ, toY]) => [z + (toZ - z) / 4, y + (toY - y) / 4])
    : [[z, y]]
);

/** A side panel's outline, as a triangle fan from a point on its back. */
const SIDE: readonly Pair[] = [[BACK, 1], [BACK, 0], ...EDGE.slice(0, -1)];

const MARQUEE_FOOT: Pair = [0.195, 1.595];
const MARQUEE_HEAD: Pair = [0.235, 1.785];

/** A closed path round the marquee, in the cabinet's axes. */
export const MARQUEE_FRAME: readonly Vector3[] = [0, 1, 2, 3, 0].map((corner) => {
  const [z, y] = corner < 2 ? MARQUEE_FOOT : MARQUEE_HEAD;
  return new Vector3(corner % 3 === 0 ? -OUTER : OUTER, y, z + 0.03);
});

const inProfile = ({ y, z }: Vector3): Pair => [z, y];

/** Adds the strip between two points of a profile, `width` metres wide from `left`. */
function extrude(builder: RoomBuilder, [left, width]: Pair, from: Pair, to: Pair, style: SurfaceStyle): void {
  builder.quad([left, from[1], from[0]], [width, 0, 0], [0, to[1] - from[1], to[0] - from[0]], style);
}

function addSides(builder: RoomBuilder, cabinet: PlacedCabinet): void {
  const [main, , background] = cabinet.art.colours;
  const outline = SIDE.map(([z, y]): Pair => [(z - BACK) / CABINET.depth, y / CABINET.height]);
  const outside = { picture: art.sideArt(cabinet.art), glow: 0.5 };
  for (const x of [-OUTER, -INNER, INNER, OUTER]) {
    const side = Math.abs(x) === OUTER ? outside : { tint: background, glow: 0.05 };
    const style = { ...side, outline, flipped: x === OUTER || x === -INNER };
    builder.quad([x, 0, BACK], [0, 0, CABINET.depth], [0, CABINET.height, 0], style);
  }
  for (const left of [-OUTER, INNER]) {
    EDGE.slice(1).forEach(([z, y], i) => {
      const [fromZ, fromY] = EDGE[i];
      const style = {
        picture: art.EDGING,
        tint: main,
        glow: y * fromY > 0 ? 1 : 0.6,
        flipped: true,
        pattern: true,
      };
      builder.quad([left, fromY, fromZ], [0, y - fromY, z - fromZ], [OUTER - INNER, 0, 0], style);
    });
  }
}

function addFront(builder: RoomBuilder, cabinet: PlacedCabinet): void {
  const [, , background] = cabinet.art.colours;
  const lip = inProfile(onPanel(0, PANEL_DEPTH));
  const dark = { tint: INK.slate };
  // Each face runs from the end of the one before it.
  const faces: [Pair, SurfaceStyle][] = [
    [[0.25, 0.09], { tint: "#4a4680", glow: 0.5 }],
    [[0.27, 0.09], dark],
    [[0.27, 0.68], { picture: art.kickPlate(cabinet.art), glow: 0.7 }],
    [[lip[0], 0.77], dark],
    [lip, { picture: art.lipArt(cabinet.art), glow: 0.8 }],
    [inProfile(onPanel(0, 0)), { picture: art.panelArt(cabinet.art), glow: 0.75 }],
    [inProfile(onScreen(0, 0.336, -0.004)), {
      picture: art.blankScreen(cabinet.art),
      glow: 1,
      pattern: true,
    }],
    [MARQUEE_FOOT, { picture: art.SPEAKERS, glow: 0.3 }],
    [MARQUEE_HEAD, { picture: art.marquee(cabinet.title, cabinet.art), glow: 1 }],
    [[-0.2, 1.785], dark],
    [[BACK + 0.01, 1.59], dark],
    [[BACK + 0.01, 0], { tint: background }],
  ];
  builder.raised([0, 0.17, 0.27], 0.3, 0.43, 0.02, "#7470a8", { picture: art.COIN_DOOR, glow: 0.8 });
  for (const x of [-0.067, 0.067]) {
    builder.raised([x, 0.405, 0.29], 0.086, 0.116, 0.01, INK.red, { picture: art.COIN_SLOT, glow: 1 });
  }
  // The strips beside the screen flare out to the sides, which sinks the screen between them.
  const bezel = { picture: art.bezel(cabinet.art), glow: 0.85, repeat: [1, 5], pattern: true } as const;
  for (const side of [-1, 1]) {
    const foot = onScreen(side * 0.25, -0.345, -0.002);
    const flare = onScreen(side * INNER, -0.345, 0.022).sub(foot);
    builder.quad(foot, flare, onScreen(side * 0.25, 0.345, -0.002).sub(foot), {
      ...bezel,
      flipped: side < 0,
    });
  }
  // These come last, so that what stands on them is not drawn over.
  faces.forEach(([to, style], i) =>
    extrude(builder, [-INNER, 2 * INNER], faces[i - 1]?.[0] ?? [0.25, 0], to, style)
  );
}

/** A depth-only mesh that hides whatever is behind the cabinets' sides. */
export function sideMask(cabinets: readonly PlacedCabinet[]): Mesh {
  const builder = new MeshBuilder();
  for (const { place } of cabinets) {
    for (const x of [-OUTER, -INNER, INNER, OUTER]) {
      builder.polygon(
        SIDE.map(([z, y]) => builder.vertex({ position: worldPoint(place, [x, y, z]).toArray() })),
      );
    }
  }
  return builder.mesh(ORDER.mask, { colorWrite: false, side: DoubleSide });
}

/** Builds a cabinet's body, and the light that it throws. */
export function addCabinet(builder: RoomBuilder, cabinet: PlacedCabinet): void {
  const [main, second] = cabinet.art.colours;
  builder.place = cabinet.place;
  addFront(builder, cabinet);
  addSides(builder, cabinet);
  builder.lamp("#a8b8ff", 1.8, 0.8, onScreen(0, -0.1, 0.2));
  builder.lamp(INK.red, 1.6, 0.3, [0, 0.49, 0.34]);
  builder.neon([[-0.28, 0.755, 0.4], [0.28, 0.755, 0.4]], main, 0.035);
  builder.lamp(main, 4.8, 0.8, [0, 0.3, 0.5], [0, 0.3, 0.9]);
  builder.lamp(second, 0.35, 1.9, [0, 1.2, 1.2]);
  builder.lamp(second, 1.5, 1.1, [0, 1.4, -0.5]);
  for (const [z, y] of [MARQUEE_FOOT, MARQUEE_HEAD]) builder.neon([[-0.29, y, z], [0.29, y, z]], main, 0.04);
}
