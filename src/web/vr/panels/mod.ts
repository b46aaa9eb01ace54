export { Panels } from "./panels.ts";
