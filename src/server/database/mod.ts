export * from "./boards.ts";
export * from "./database.ts";
export * from "./ids.ts";
export * from "./location.ts";
export * from "./open.ts";
export * from "./runs.ts";
export * from "./saved_rooms.ts";
export * from "./scores.ts";
export { isUnavailable, StorageError } from "./store.ts";
