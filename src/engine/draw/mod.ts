export * from "./brush.ts";
export * from "./widgets.ts";
export * from "./mesh_builder.ts";
export * from "./painter.ts";
export * from "./palette.ts";
export * from "./screen_renderer.ts";
export * from "./sprite_atlas.ts";
export * from "./sprites.ts";
