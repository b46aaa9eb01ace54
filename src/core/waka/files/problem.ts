import { printable } from "../../shared/mod.ts";

/** A line of a file, cut to a readable length, and the place in it that is at fault. */
export interface Excerpt {
  /** The line, safe to print. */
  readonly text: string;
  /** How many characters of `text` come before the fault. */
  readonly caret: number;
}

/** Where a problem lies. */
export interface Place {
  /** The file's name, safe to print. */
  readonly file: string;
  /** The line, from 1. A problem with the whole file has line 1. */
  readonly line: number;
  /** The character in that line, from 1. */
  readonly column: number;
  /** The config key, if one is at fault. */
  readonly key?: string;
  /** The offending line, if one is at fault. */
  readonly excerpt?: Excerpt;
}

/** A warning about a file, or a reason to refuse it. */
export interface Problem extends Place {
  /** What is wrong, as a sentence. */
  readonly cause: string;
  /** What to do about it, as a sentence. */
  readonly mend: string;
}

/** The problems found so far. Any error refuses the file. */
export interface Problems {
  /** What was odd, yet could be read. */
  readonly warnings: Problem[];
  /** What could not. */
  readonly errors: Problem[];
}

const EXCERPT_CHARS = 100;
const LISTED_ITEMS = 5;

/** The place of a problem with a whole file. */
export function wholeFile(file: string): Place {
  return { file: printable(file), line: 1, column: 1 };
}

/** The place `offset` UTF-16 units into `text`, which is line number `line` of `file`. */
export function placeIn(file: string, line: number, text: string, offset: number): Place {
  const before = [...text.slice(0, offset)];
  const after = [...text.slice(offset, offset + 2 * EXCERPT_CHARS + 2)];
  const shownBefore = Math.min(before.length, Math.max(EXCERPT_CHARS / 2, EXCERPT_CHARS - after.length));
  const shownAfter = EXCERPT_CHARS - shownBefore;
  const head = [...(shownBefore < before.length ? "…" : ""), ...before.slice(before.length - shownBefore)];
  const tail = [...after.slice(0, shownAfter), shownAfter < after.length ? "…" : ""];
  const excerpt = { text: printable([...head, ...tail].join("")), caret: head.length };
  return { file: printable(file), line, column: before.length + 1, excerpt };
}

/** The first few items in words, and how many more there are. */
export function listOf<T>(items: readonly T[], describe: (item: T) => string): string {
  const more = items.length - LISTED_ITEMS;
  return items.slice(0, LISTED_ITEMS).map(describe).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

/** A problem as lines of text: its place and cause, the offending line with a caret, and the mend. */
export function formatProblem({ file, line, column, key, cause, mend, excerpt }: Problem): string {
  const place = `${file}, line ${line}, column ${column}${key === undefined ? "" : `, key "${key}"`}`;
  const shown = excerpt ? [`    ${excerpt.text}`, `    ${" ".repeat(excerpt.caret)}^`] : [];
  return [`${place}: ${cause}`, ...shown, `  ${mend}`].map(printable).join("\n");
}
