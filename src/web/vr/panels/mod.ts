export { PANEL_ORDER } from "./panel_mesh.ts";
export { Panels } from "./panels.ts";
export type { Station } from "./placement.ts";
