import { GHOST_CHARACTERS, TILE } from "../tiles.ts";
import { MAX_SIDE_CELLS, MAX_TITLE_LINES, ROW_PATTERN } from "./limits.ts";
import { LINE_END } from "./text.ts";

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

/** A line of a map file that is neither blank nor a comment. */
export interface SourceLine {
  /** Its number in the file, from 1. */
  readonly number: number;
  /** All of its text. */
  readonly text: string;
}

/** How a map file is laid out. */
export interface Layout {
  /** The lines above the grid that are not part of it. */
  readonly titles: readonly SourceLine[];
  /** The grid. */
  readonly rows: readonly SourceLine[];
  /** What stands between cells: nothing in the original format. */
  readonly separator: string;
}

const SEPARATORS = [",", ";", "\t", "  ", " "];
// Spreadsheets quote a comment that holds a separator, and may name their separator in a first line.
// A maze copied from a chat brings its code fence along.
const COMMENT = /^\s*("?#|sep=.$|```)/;
// A row whose first cell is `#REF!` or the like must not vanish as a comment.
const FAILED_FORMULA = /^#(N\/A|[A-Z/0]+[!?])[,;\t]/;
const WORD = /(?<![\p{L}\d])\p{L}{2,}(?![\p{L}\d])/u;
const NOT_MAP_CHARACTERS = new RegExp(`[^0-9spm${GHOST_CHARACTERS}]`, "gi");
// A file may have 500,000 lines, but this many are enough to find its separator and its title's end.
const SAMPLED_LINES = MAX_TITLE_LINES + 1;

/** The value that occurs most often; of equals, the one that came first. */
export function commonest(values: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce((best, entry) => entry[1] > best[1] ? entry : best, [0, 0])[0];
}

function isMostlyForeign({ text }: SourceLine): boolean {
  const marks = text.replace(/[\s,;"]/g, "");
  return 2 * marks.replace(NOT_MAP_CHARACTERS, "").length < marks.length;
}

function isSeparatedBy(line: SourceLine, separator: string): boolean {
  if (!line.text.includes(separator)) return false;
  const fields = fieldsOf(line.text, separator);
  return fields.length > 1 && fields.every(({ text }) => [...text].length <= 1);
}

function separatorOf(lines: readonly SourceLine[]): string {
  const counts = SEPARATORS.map((separator) => lines.filter((line) => isSeparatedBy(line, separator)).length);
  const most = Math.max(...counts);
  const separator = SEPARATORS[counts.indexOf(most)];
  if (2 * most <= lines.length) return "";
  // `2 p 7 2` under `6111115` is a plain maze with spaces for corridors.
  const isRectangle = new Set(lines.map(({ text }) => text.trim().length)).size === 1;
  return separator.startsWith(" ") && most < lines.length && isRectangle ? "" : separator;
}

function isTitle(line: SourceLine, separator: string, width: number): boolean {
  const fields = fieldsOf(line.text, separator);
  const written = fields.filter(({ text }) => text !== "");
  const foreign = written.filter((field) => tileOf(field) === null).length;
  if (fields.length === width && separator !== "") return 2 * foreign > written.length;
  if (isMostlyForeign(line)) return true;
  // `Map` is all map characters and `Map 1` holds a wall, so only their width tells them from rows.
  const isWords = WORD.test(line.text) || (written.length > 1 && !/\d/.test(line.text));
  return isWords && (fields.length !== width || (foreign > 0 && !/[1-6]/.test(line.text)));
}

/** A map file's lines, without comments and blank lines. A line of tabs may be a row, and is kept. */
export function sourceLinesOf(text: string): SourceLine[] {
  const lines: SourceLine[] = [];
  text.split(LINE_END).forEach((text, index) => {
    const isComment = COMMENT.test(text) && !FAILED_FORMULA.test(text);
    if (!isComment && (text.trim() !== "" || text.includes("\t"))) lines.push({ number: index + 1, text });
  });
  return lines;
}

/** Finds the grid in a map file, and how its cells are separated. */
export function layoutOf(lines: readonly SourceLine[]): Layout {
  const written = lines.filter((line) => line.text.trim() !== "");
  const likelyRows = written.slice(-SAMPLED_LINES).filter((line) => !isMostlyForeign(line));
  const surestRows = likelyRows.filter((line) => !WORD.test(line.text));
  const sample = surestRows.length > 0 ? surestRows : likelyRows;
  const separator = separatorOf(sample);
  const width = commonest(sample.map((line) => fieldsOf(line.text, separator).length));
  const content = separator === "\t" ? lines : written;
  const first = content.slice(0, SAMPLED_LINES).findIndex((line) => !isTitle(line, separator, width));
  const titleCount = first < 0 ? content.length : first;
  return { titles: content.slice(0, titleCount), rows: content.slice(titleCount), separator };
}
