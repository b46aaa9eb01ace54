export * from "./controller_models.ts";
export * from "./locomotion.ts";
export * from "./play_space.ts";
export * from "./stations.ts";
export * from "./teleport.ts";
