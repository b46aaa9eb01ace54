import { LINE_END } from "./text.ts";

/** One cell as it was written. */
export interface Field {
  /** Its text, without padding or quotes. Only a spreadsheet's cell can be empty or longer than a character. */
  readonly text: string;
  /** Where it starts in its line. */
  readonly offset: number;
}

/** A line of a map file that is neither blank nor a comment. */
export interface Line {
  /** Its number in the file, from 1. */
  readonly number: number;
  /** All of its text. */
  readonly text: string;
}

/** How a map file is laid out. */
export interface Layout {
  /** The lines above the grid that are not part of it. */
  readonly titles: readonly Line[];
  /** The grid. */
  readonly rows: readonly Line[];
  /** What stands between cells: nothing in the original format. */
  readonly separator: string;
}

const SEPARATORS = [",", ";", "\t", "  ", " "];
// Spreadsheets quote a comment that holds a separator, and may name their separator in a first line.
const COMMENT = /^\s*("?#|sep=.$)/;
// Accents and invisible marks belong to the character before them, as they do on screen.
const CHARACTER = /[^\p{M}\p{Cf}][\p{M}\p{Cf}]{0,8}/gu;
const INVISIBLE = /\p{Cf}/gu;
const WORD = /(?<![\p{L}\d])\p{L}{2,}(?![\p{L}\d])/u;
const NOT_MAP_CHARACTERS = /[^0-9spmgaciw]/gi;
// The separator is settled long before a file's 500,000th line.
const SAMPLED_LINES = 200;

function fieldOf(written: string, offset: number): Field {
  const text = written.replace(INVISIBLE, "").trim().replace(/^"(.*)"$/s, "$1").trim();
  return { text, offset: offset + (text === "" ? 0 : written.length - written.trimStart().length) };
}

/** A line's cells. Padding is dropped, except for tabs that separate cells. */
export function fieldsOf({ text }: Line, separator: string): Field[] {
  const body = separator === "\t" ? text : text.trim();
  let offset = text.indexOf(body);
  if (separator === "") {
    return Array.from(body.matchAll(CHARACTER), (match) => (
      { text: match[0].replace(INVISIBLE, ""), offset: offset + match.index }
    ));
  }
  return body.split(separator).map((written) => {
    const field = fieldOf(written, offset);
    offset += written.length + separator.length;
    return field;
  });
}

/** The value that occurs most often; of equals, the one that came first. */
export function commonest(values: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce((best, entry) => entry[1] > best[1] ? entry : best, [0, 0])[0];
}

function isMostlyForeign({ text }: Line): boolean {
  const marks = text.replace(/[\s,;"]/g, "");
  return 2 * marks.replace(NOT_MAP_CHARACTERS, "").length < marks.length;
}

function isSeparatedBy(line: Line, separator: string): boolean {
  if (!line.text.includes(separator)) return false;
  const fields = fieldsOf(line, separator);
  return fields.length > 1 && fields.every(({ text }) => [...text].length <= 1);
}

function separatorOf(lines: readonly Line[]): string {
  const counts = SEPARATORS.map((separator) => lines.filter((line) => isSeparatedBy(line, separator)).length);
  const most = Math.max(...counts);
  const separator = SEPARATORS[counts.indexOf(most)];
  if (2 * most <= lines.length) return "";
  // `2 p 7 2` under `6111115` is a plain maze with spaces for corridors.
  const isRectangle = new Set(lines.map(({ text }) => text.trim().length)).size === 1;
  return separator.startsWith(" ") && most < lines.length && isRectangle ? "" : separator;
}

function isTitle(line: Line, separator: string, width: number): boolean {
  if (isMostlyForeign(line)) return true;
  if (!WORD.test(line.text)) return false;
  // `Map` is all map characters and `Map 1` holds a wall, so only their width tells them from rows.
  const fields = fieldsOf(line, separator);
  if (fields.length !== width || fields.some(({ text }) => WORD.test(text))) return true;
  return !/[1-6]/.test(line.text) && fields.some(({ text }) => text.search(NOT_MAP_CHARACTERS) >= 0);
}

/** Finds the grid in a map file, and how its cells are separated. */
export function layoutOf(text: string): Layout {
  const lines: Line[] = [];
  text.split(LINE_END).forEach((text, index) => {
    const matters = (text.trim() !== "" || text.includes("\t")) && !COMMENT.test(text);
    if (matters) lines.push({ number: index + 1, text });
  });
  const written = lines.filter((line) => line.text.trim() !== "");
  const likelyRows = written.slice(-SAMPLED_LINES).filter((line) => !isMostlyForeign(line));
  const surestRows = likelyRows.filter((line) => !WORD.test(line.text));
  const sample = surestRows.length > 0 ? surestRows : likelyRows;
  const separator = separatorOf(sample);
  const width = commonest(sample.map((line) => fieldsOf(line, separator).length));
  const content = separator === "\t" ? lines : written;
  const first = content.findIndex((line) => !isTitle(line, separator, width));
  const titleCount = first < 0 ? content.length : first;
  return { titles: content.slice(0, titleCount), rows: content.slice(titleCount), separator };
}
