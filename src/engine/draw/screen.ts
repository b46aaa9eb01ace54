/** Every screen's size in game pixels. */
export const SCREEN = { width: 448, height: 576 } as const;
