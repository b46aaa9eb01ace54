// The parts of the room that are fetched on demand. In mod.ts, these functions would pull all that it exports into the first download.

/** Fetches the trophies' models and words, their shelf and the claw. */
export const loadPrizes = () => import("./prizes/mod.ts");

/** Fetches the visitors' figures. */
export const loadVisitors = () => import("./visitors/mod.ts");

/** Fetches what stands on the maze table. */
export const loadTable = () => import("./table/mod.ts");

/** Fetches what the furniture does when it is used. */
export const loadProps = () => import("./props/mod.ts");
