import editor from "../cabinets/editor/mod.ts";
import ghost from "../cabinets/ghost/mod.ts";
import marathon from "../cabinets/marathon/mod.ts";
import { ghostFigure, wakaFigure } from "../cabinets/maze/mod.ts";
import online from "../cabinets/online/mod.ts";
import pig from "../cabinets/pig/mod.ts";
import waka from "../cabinets/waka/mod.ts";
import { GHOST_KINDS, type GhostKind, GHOSTS } from "../core/waka/mod.ts";
import type { Decor, PlacedCabinet, ToyShape } from "../room/mod.ts";

/** The cabinets, and where each stands. A new one is one more line. */
export const CABINETS: readonly PlacedCabinet[] = [
  { ...waka, place: { x: -0.345, z: -2.75, yaw: 0 } },
  { ...pig, place: { x: 0.345, z: -2.75, yaw: 0 } },
  { ...ghost, place: { x: -1.3, z: -2.65, yaw: 0.2 } },
  { ...online, place: { x: 1.3, z: -2.65, yaw: -0.2 } },
  { ...editor, place: { x: 2.2, z: -2.35, yaw: -0.4 } },
  { ...marathon, place: { x: -2.2, z: -2.35, yaw: 0.4 } },
];

/** The toy ghosts whose heads are not plain domes. */
const TOYS: Partial<Record<GhostKind, ToyShape>> = {
  chaser: { horns: true },
  ambusher: { crown: [[0.85, 1.5], [0.45, 2], [0, 2.6]] },
  ignorant: { crown: [[1, 1.5], [0.8, 1.75], [0, 1.8]] },
  whim: { crown: [[0.85, 1.6], [0.5, 1.95], [0.07, 2.1], [0.07, 2.45], [0.2, 2.6], [0, 2.78]] },
};

/** The characters on the room's posters, prizes and furniture. */
export const DECOR: Decor = {
  waka: wakaFigure,
  ghosts: GHOST_KINDS.map((name) => ({
    name,
    figure: ghostFigure(name),
    ...GHOSTS[name].poster,
    ...TOYS[name],
  })),
  clawMascot: ghostFigure("plain"),
};
