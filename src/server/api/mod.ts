export * from "./api.ts";
export * from "./board_names.ts";
export * from "./initials.ts";
export * from "./proof.ts";
export * from "./refusal.ts";
export * from "./requests.ts";
export * from "./verifier.ts";
export type { ApiServices } from "./referee.ts";
