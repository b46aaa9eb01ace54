export * from "./definition.ts";
export * from "./display.ts";
export * from "./host.ts";
