export * from "./display.ts";
export * from "./game.ts";
export * from "./host.ts";
