export * from "./camera/pose.ts";
export * from "./decor.ts";
export { findCabinet, type PlacedCabinet } from "./layout.ts";
export * from "./room_view.ts";
export { PrizeDisplay } from "./prizes/prize_display.ts";
export type { TrophyState } from "./prizes/shelf_labels.ts";
export { TROPHY_MODELS } from "./prizes/trophy_models.ts";
export { silhouetteOf } from "./prizes/trophy_parts.ts";
