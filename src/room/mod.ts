export * from "./camera/pose.ts";
export { type Decor, findCabinet, type PlacedCabinet, type ToyShape } from "./layout.ts";
export * from "./room_view.ts";
