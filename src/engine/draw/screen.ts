/** Every screen's size in game pixels. */
export const SCREEN = { width: 448, height: 576 } as const;

/** The gap between a screen's sides and what it shows. */
export const MARGIN = 12;
