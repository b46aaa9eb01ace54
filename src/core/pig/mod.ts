export * from "./bots.ts";
export * from "./coach.ts";
export * from "./game.ts";
export * from "./match.ts";
export * from "./player.ts";
export * from "./rules.ts";
export * from "./solver.ts";
export * from "./tournament.ts";
