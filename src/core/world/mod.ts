export * from "./collision.ts";
export * from "./layout.ts";
export * from "./looks.ts";
export * from "./moves.ts";
export * from "./robots.ts";
export type * from "./visitor.ts";
export * from "./walk.ts";
