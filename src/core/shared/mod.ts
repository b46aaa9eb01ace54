export * from "./dates.ts";
export * from "./directions.ts";
export * from "./link_codec.ts";
export * from "./numbers.ts";
export * from "./online_rules.ts";
export * from "./printable.ts";
export * from "./random.ts";
export * from "./ticks.ts";
