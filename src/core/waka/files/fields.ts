import { TILE } from "../tiles.ts";
import { MAX_SIDE_CELLS, ROW_PATTERN } from "./limits.ts";

/** One cell as it was written. */
export interface RowField {
  /** Its text, without padding or quotes. Only a spreadsheet's cell can be empty or longer than a character. */
  readonly text: string;
  /** Where it starts in its line. */
  readonly offset: number;
}

// Accents and invisible marks belong to the character before them, as they do on screen.
const CHARACTER = /[^\p{M}\p{Cf}][\p{M}\p{Cf}]{0,8}/gu;
const MOST_CHARACTER_UNITS = 18;
const MOST_FIELDS = MAX_SIDE_CELLS + 1;
const INVISIBLE = /\p{Cf}/gu;
// A spreadsheet's number format may show the cell 7 as 7.0, 7,00 or 7.00E+00.
const FORMATTED_DIGIT = /^(\d)(?:[.,]0+)?(?:e[+-]?0+)?$/i;

function fieldOf(written: string, offset: number): RowField {
  const text = written.replace(INVISIBLE, "").trim().replace(/^"(.*)"$/s, "$1").trim()
    .replace(FORMATTED_DIGIT, "$1");
  return { text, offset: offset + (text === "" ? 0 : written.length - written.trimStart().length) };
}

/** A line's cells, up to one more than a row may have. Padding is dropped, except for separating tabs. */
export function fieldsOf(text: string, separator: string): RowField[] {
  const body = separator === "\t" ? text : text.trim();
  let offset = text.indexOf(body);
  if (separator === "") {
    return Array.from(body.slice(0, MOST_FIELDS * MOST_CHARACTER_UNITS).matchAll(CHARACTER), (match) => (
      { text: match[0].replace(INVISIBLE, ""), offset: offset + match.index }
    )).slice(0, MOST_FIELDS);
  }
  return body.split(separator, MOST_FIELDS).map((written) => {
    const field = fieldOf(written, offset);
    offset += written.length + separator.length;
    return field;
  });
}

/** The map character that a cell stands for, or null if it is unknown. */
export function tileOf({ text }: RowField): string | null {
  const tile = text.toLowerCase();
  if (tile === "") return TILE.empty;
  if (tile === "s") return TILE.soda;
  return tile.length === 1 && ROW_PATTERN.test(tile) ? tile : null;
}
