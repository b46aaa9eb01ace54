export * from "./sequencer.ts";
export * from "./sounds.ts";
export * from "./spatial.ts";
export * from "./synth.ts";
