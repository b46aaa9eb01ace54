import { PigError } from "./rules.ts";

/** The most characters (code points) in a name. */
export const NAME_LIMIT = 40;

// Direction marks go too, as they would reorder the rest of a line. Joiners stay: scripts and emoji need them.
const CONTROLS = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** A text without control characters or outer spaces, safe to show anywhere. */
export function plainText(text: string): string {
  return text.replace(CONTROLS, "").trim();
}

/**
 * A name as it will be shown.
 *
 * @throws {PigError} If nothing is left of it, or it is too long.
 */
export function cleanPlayerName(text: string): string {
  const name = plainText(text);
  const { length } = [...name];
  if (length >= 1 && length <= NAME_LIMIT) return name;
  throw new PigError(`A name needs 1 to ${NAME_LIMIT} characters, not ${length}.`);
}
