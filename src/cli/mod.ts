export * from "./command.ts";
export * from "./files.ts";
