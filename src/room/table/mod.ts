export type { GhostShape } from "./actors.ts";
export * from "./maze_table.ts";
export * from "./table_camera.ts";
