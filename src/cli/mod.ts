export * from "./bots/fault_log.ts";
export * from "./bots/flags.ts";
export * from "./bots/module_bot.ts";
export * from "./bots/own_bot.ts";
export * from "./bots/time_limit.ts";
export * from "./command.ts";
export * from "./files.ts";
