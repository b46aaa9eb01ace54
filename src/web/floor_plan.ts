import editor from "../cabinets/editor/mod.ts";
import ghost from "../cabinets/ghost/mod.ts";
import marathon from "../cabinets/marathon/mod.ts";
import { ghostFigure, wakaFigure } from "../cabinets/maze/mod.ts";
import online from "../cabinets/online/mod.ts";
import pig from "../cabinets/pig/mod.ts";
import waka from "../cabinets/waka/mod.ts";
import { GHOST_KINDS, type GhostKind, GHOSTS } from "../core/waka/mod.ts";
import { CABINET_PLACES } from "../core/world/mod.ts";
import type { Decor, PlacedCabinet, ToyShape } from "../room/mod.ts";

/** The cabinets, and where each stands. A new one is one more line. */
export const CABINETS: readonly PlacedCabinet[] = [
  { ...waka, place: CABINET_PLACES.waka },
  { ...pig, place: CABINET_PLACES.pig },
  { ...ghost, place: CABINET_PLACES.ghost },
  { ...online, place: CABINET_PLACES.online },
  { ...editor, place: CABINET_PLACES.mazes },
  { ...marathon, place: CABINET_PLACES.marathon },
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
