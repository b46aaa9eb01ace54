export * from "./document.ts";
export * from "./draft.ts";
export * from "./editor.ts";
export * from "./grid_edits.ts";
export * from "./tiles.ts";
export * from "./tools.ts";
