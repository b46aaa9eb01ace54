/**
 * Waka Waka as a pure, deterministic game.
 *
 * @module
 */
export { step } from "./step.ts";
