export * from "./backup.ts";
export * from "./key_value_store.ts";
export * from "./record_format.ts";
export * from "./record_store.ts";
export * from "./scores.ts";
export * from "./seen_records.ts";
export * from "./trophy_records.ts";
