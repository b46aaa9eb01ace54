export * from "./camera/pose.ts";
export * from "./decor.ts";
export { findCabinet, type PlacedCabinet } from "./layout.ts";
export * from "./room_view.ts";
