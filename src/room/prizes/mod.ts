export { PrizeDisplay } from "./prize_display.ts";
export type { TrophyState } from "./shelf_labels.ts";
export { TROPHY_MODELS } from "./trophy_models.ts";
export { silhouetteOf } from "./trophy_parts.ts";
export { TROPHY_TEXTS } from "./trophy_texts.ts";
