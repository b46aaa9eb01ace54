import { GHOST_CHARACTERS } from "../tiles.ts";

/** The largest map or config. Pass the reader at most one byte more: that is enough for a refusal. */
export const MAX_FILE_BYTES = 1024 * 1024;

/** The most columns, and the most rows, of a maze. */
export const MAX_SIDE_CELLS = 100;

/** The most lines of title above a maze. Comments and blank lines do not count. */
export const MAX_TITLE_LINES = 199;

/** The most ghosts in a maze. */
export const MAX_GHOSTS = 256;

/** The most lives. */
export const MAX_LIVES = 999;

/** The most entries in `modeLengths`. */
export const MAX_MODES = 1000;

/** The longest length. People write Java's largest `long` for "for ever", and this leaves room for it. */
export const MAX_SECONDS = 1e20;

/** A row of a maze, once read: only map characters, in lower case, with 9 for a can. */
export const ROW_PATTERN = new RegExp(`^[0-9pm${GHOST_CHARACTERS}]+$`);
