export { Crowd } from "./crowd.ts";
export type { ShownVisitor } from "./figure.ts";
