export * from "./details.ts";
export * from "./document.ts";
export * from "./draft.ts";
export * from "./editor.ts";
export * from "./layout.ts";
export * from "./tiles.ts";
export * from "./tools.ts";
