export { TABLE_SEAT } from "./camera/camera_rig.ts";
export * from "./camera/pose.ts";
export * from "./decor.ts";
export * from "./headset/mod.ts";
export { findCabinet, type PlacedCabinet } from "./layout.ts";
export * from "./room_view.ts";
export type { BoardPainter } from "./score_board.ts";
export type { Usable } from "./usable.ts";
export type * as Props from "./props/mod.ts";
export type * as Prizes from "./prizes/mod.ts";
export type * as Table from "./table/mod.ts";
export type * as Visitors from "./visitors/mod.ts";

/** Fetches the trophies' models and words, their shelf and the claw. A plain export would put them in the first download. */
export const loadPrizes = () => import("./prizes/mod.ts");

/** Fetches the visitors' figures. */
export const loadVisitors = () => import("./visitors/mod.ts");

/** Fetches what stands on the maze table. */
export const loadTable = () => import("./table/mod.ts");

/** Fetches what the furniture does when it is used. */
export const loadProps = () => import("./props/mod.ts");
