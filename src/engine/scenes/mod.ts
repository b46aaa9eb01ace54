export * from "./attract_scene.ts";
export * from "./input.ts";
export type * from "./live.ts";
export * from "./menu.ts";
export * from "./scene.ts";
export * from "./scene_stack.ts";
export * from "./text_entry.ts";
