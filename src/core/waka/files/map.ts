import { brief } from "../../shared/mod.ts";
import { GHOSTS } from "../ghost_table.ts";
import type { Cell } from "../grid.ts";
import type { Settings } from "../settings.ts";
import { GHOST_CHARACTERS, TILE } from "../tiles.ts";
import { BERKELEY_MENDS, berkeleyLayoutOf, berkeleyTileOf, finishBerkeleyRows } from "./berkeley.ts";
import { type Finding, inspectContents, inspectMaze } from "./inspect.ts";
import { MAX_SIDE_CELLS, MAX_TITLE_LINES } from "./limits.ts";
import {
  commonest,
  fieldsOf,
  type Layout,
  layoutOf,
  type RowField,
  type SourceLine,
  sourceLinesOf,
  tileOf,
} from "./map_layout.ts";
import { listOf, type Place, placeIn, type Problem, type Problems, wholeFile } from "./problem.ts";

/** What sets the two ways of writing a maze apart. */
interface Notation {
  /** The character that a cell stands for, or null if it is unknown. */
  tileOf(field: RowField): string | null;
  /** Turns rows of such characters into map characters. */
  finish(rows: string[]): string[];
  /** The few characters that every maze needs. */
  readonly basics: string;
  /** How to write an empty cell. */
  readonly empty: string;
  /** The mends that name its own characters. */
  readonly mends: { readonly unknown: string } & Partial<Record<Finding["kind"], string>>;
}

function ghostCharacters(): string {
  const named = [...GHOST_CHARACTERS].filter((tile) => tile !== GHOSTS.plain.tile).sort();
  return `${[GHOSTS.plain.tile, ...named.slice(0, -1)].join(", ")} or ${named.at(-1)}`;
}

const MAP: Notation = {
  tileOf,
  finish: (rows) => rows,
  basics: "1 to 6 for walls, 7 for fruit, p for Waka",
  empty: TILE.empty,
  mends: {
    unknown:
      `Use 0 (empty), 1 to 6 (walls), 7, 8, 9 or s (pick-ups), p or m (starts), or ${ghostCharacters()} (ghosts).`,
  },
};

const BERKELEY: Notation = {
  tileOf: berkeleyTileOf,
  finish: finishBerkeleyRows,
  basics: "% for walls, . for fruit, P for Waka",
  empty: "a space between walls",
  mends: BERKELEY_MENDS,
};

/** A map file's cells as written, with what it takes to point at one. */
interface ParsedMap {
  readonly file: string;
  readonly notation: Notation;
  readonly lines: readonly SourceLine[];
  readonly fields: readonly (readonly RowField[])[];
}

/** A cell's place in the file. Past the end of a short row, that is the end of its line. */
function placeOf({ file, lines, fields }: ParsedMap, [column, row]: Cell): Place {
  const { number, text } = lines[row];
  return placeIn(file, number, text, fields[row][column]?.offset ?? text.trimEnd().length);
}

function emptyProblem(file: string, { titles }: Layout, notation: Notation): Problem {
  const excess = titles.at(MAX_TITLE_LINES);
  if (excess) {
    return {
      ...placeIn(file, excess.number, excess.text, 0),
      cause: `No maze has begun by this line, and a title has at most ${MAX_TITLE_LINES} lines.`,
      mend: "Take out the text above the maze, or start each line of it with #.",
    };
  }
  return {
    ...wholeFile(file),
    cause: titles.length > 0 ? "The file holds text, but no maze." : "The map is empty.",
    mend: `Write one row of cells a line: ${notation.basics}. A # starts a comment.`,
  };
}

function titleProblem(file: string, titles: readonly SourceLine[]): Problem {
  const [{ number, text }] = titles;
  return {
    ...placeIn(file, number, text, text.length - text.trimStart().length),
    cause: titles.length === 1
      ? "This line looks like a title, and was skipped."
      : `Lines ${listOf(titles, (line) => `${line.number}`)} look like a title, and were skipped.`,
    mend: "Start the line with # to make it a comment.",
  };
}

function sizeProblem(map: ParsedMap): Problem | null {
  const height = map.lines.length;
  const wide = map.fields.findIndex((row) => row.length > MAX_SIDE_CELLS);
  if (wide < 0 && height <= MAX_SIDE_CELLS) return null;
  const size = wide < 0 ? `it has ${height} rows` : `this row has over ${MAX_SIDE_CELLS} cells`;
  return {
    ...placeOf(map, wide < 0 ? [0, MAX_SIDE_CELLS] : [MAX_SIDE_CELLS, wide]),
    cause: `The maze is too large: ${size}, and the most is ${MAX_SIDE_CELLS} × ${MAX_SIDE_CELLS}.`,
    mend: `Take out ${wide < 0 ? "rows" : "columns"}.`,
  };
}

function cutProblem(map: ParsedMap, width: number): Problem | null {
  const long = [...map.fields.keys()].filter((row) => map.fields[row].length > width);
  if (long.length === 0) return null;
  const numbers = listOf(long, (row) => `${map.lines[row].number}`);
  return {
    ...placeOf(map, [width, long[0]]),
    cause: long.length === 1
      ? `This row is longer than the first, and was cut to ${width} cells.`
      : `Lines ${numbers} are longer than the first row, and were cut to ${width} cells.`,
    mend: `Give every row ${width} cells.`,
  };
}

function raggedProblem(map: ParsedMap, width: number): Problem | null {
  const widths = map.fields.map((row) => row.length);
  const odd = [...widths.keys()].filter((row) => widths[row] !== width);
  if (odd.length === 0) return null;
  const lengths = listOf(odd, (row) => `line ${map.lines[row].number} has ${widths[row]}`);
  return {
    ...placeOf(map, [Math.min(width, widths[odd[0]]), odd[0]]),
    cause: `Rows differ in length: the ${
      map.notation === BERKELEY ? "first" : "usual"
    } row has ${width} cells, but ${lengths}.`,
    mend:
      `Give every row ${width} cells (${map.notation.empty} is an empty one), and start any other line with #.`,
  };
}

function unknownProblem(map: ParsedMap): Problem | null {
  const cells = map.fields.flatMap((fields, row) =>
    fields.flatMap((field, column): Cell[] => map.notation.tileOf(field) === null ? [[column, row]] : [])
  );
  if (cells.length === 0) return null;
  const texts = [...new Set(cells.map(([column, row]) => map.fields[row][column].text))];
  const names = listOf(texts, (text) => `"${brief(text)}"`);
  return {
    ...placeOf(map, cells[0]),
    cause: cells.length === 1
      ? `The unknown character ${names} was read as an empty cell.`
      : `${cells.length} cells with an unknown character (${names}) were read as empty. This is the first.`,
    mend: map.notation.mends.unknown,
  };
}

function findingProblem(map: ParsedMap, { kind, message, mend, cells }: Finding): Problem {
  // The first two starts are allowed, so the third is the one to show.
  const cell = cells[kind === "manyStarts" ? 2 : 0];
  const place = cell ? placeOf(map, cell) : { ...wholeFile(map.file), line: map.lines[0].number };
  const lines = [...new Set(cells.map(([, row]) => map.lines[row].number))];
  const cause = lines.length > 1 ? `${message} See lines ${listOf(lines, String)}.` : message;
  return { ...place, cause, mend: map.notation.mends[kind] ?? mend };
}

function withSecondStart(rows: string[], findings: readonly Finding[]): string[] {
  const second = findings.find(({ kind }) => kind === "secondStart");
  if (!second) return rows;
  const [[column, row]] = second.cells;
  return rows.with(row, rows[row].slice(0, column) + TILE.msWaka + rows[row].slice(column + 1));
}

/** Reads a map's text into rows, adding its problems. The rows are playable only if it added no error. */
export function readRows(file: string, text: string, settings: Settings, problems: Problems): string[] {
  const { warnings, errors } = problems;
  const sourceLines = sourceLinesOf(text);
  const berkeley = berkeleyLayoutOf(file, sourceLines);
  const layout = berkeley ?? layoutOf(sourceLines);
  const notation = berkeley ? BERKELEY : MAP;
  const { rows: lines, separator } = layout;
  const written = lines.slice(0, MAX_SIDE_CELLS + 1).map((line) => fieldsOf(line.text, separator));
  // As in that course, a layout's first row sets the width, and a longer row is cut to it.
  const width = berkeley ? written[0]?.length : commonest(written.map((row) => row.length));
  const fields = berkeley ? written.map((row) => row.slice(0, width)) : written;
  const map = { file, notation, lines, fields };
  const refusal = fields.length === 0 ? emptyProblem(file, layout, notation) : sizeProblem(map);
  if (refusal) {
    errors.push(refusal);
    return [];
  }
  const rows = notation.finish(
    fields.map((row) => row.map((field) => notation.tileOf(field) ?? TILE.empty).join("")),
  );
  const cut = berkeley && cutProblem({ ...map, fields: written }, width);
  const ragged = raggedProblem(map, width);
  const unknown = unknownProblem(map);
  if (layout.titles.length > 0) warnings.push(titleProblem(file, layout.titles));
  if (cut) warnings.push(cut);
  if (unknown) warnings.push(unknown);
  if (ragged) errors.push(ragged);
  const findings = ragged ? inspectContents(rows) : inspectMaze({ rows, settings });
  for (const finding of findings) {
    (finding.severity === "error" ? errors : warnings).push(findingProblem(map, finding));
  }
  return withSecondStart(rows, findings);
}
