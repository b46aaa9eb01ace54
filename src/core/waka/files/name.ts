import { UNPRINTABLE } from "../../shared/mod.ts";

/** The most characters in a maze's name. */
export const MAX_NAME_CHARS = 40;

/** A maze's name on one line, without control or bidi characters, cut to the limit and never empty. */
export function cleanMazeName(name: string): string {
  const line = name.replace(/\s/g, " ").replace(UNPRINTABLE, "").replace(/ +/g, " ").trim();
  return [...line.slice(0, 2 * MAX_NAME_CHARS)].slice(0, MAX_NAME_CHARS).join("").trim() || "Untitled";
}
