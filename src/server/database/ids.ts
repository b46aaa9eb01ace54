import { createHash, randomInt } from "node:crypto";

// No vowels, so that no id spells a word, and no characters that look alike.
const ID_LETTERS = "23456789bcdfghjkmnpqrstvwxz";

/** A random id that is safe in a URL and in a command. The default length holds 57 bits. */
export function newId(length = 12): string {
  return Array.from({ length }, () => ID_LETTERS[randomInt(ID_LETTERS.length)]).join("");
}

/** The SHA-256 of a text, in hexadecimal. */
export function digestOf(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}

/** The name under which a token's data is stored. The token itself is never stored. */
export function playerOf(token: string): string {
  return digestOf(token).slice(0, 32);
}
