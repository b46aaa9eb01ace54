export * from "./collision.ts";
export * from "./layout.ts";
export type * from "./visitor.ts";
export * from "./walk.ts";
