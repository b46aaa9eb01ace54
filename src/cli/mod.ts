export * from "./command.ts";
export * from "./level_file.ts";
export * from "./user_file.ts";
