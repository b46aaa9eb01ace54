import * as v from "valibot";
import { type Decoded, type LinkFormat, parseJson, refusal } from "../shared/mod.ts";
import {
  cellsWhere,
  cleanMazeName,
  MAX_SIDE_CELLS,
  parseWith,
  ROW_PATTERN,
  SETTING_SCHEMAS,
  SOLID,
  TILE,
} from "../waka/mod.ts";
import type { MazeDocument } from "./document.ts";
import { isStart, tileAt, type Tiles } from "./tiles.ts";

const DRAFT: LinkFormat = { noun: "unfinished maze", version: 1, maxBytes: 64 * 1024 };

function isDrawable(tiles: Tiles): boolean {
  const isRow = (line: string): boolean =>
    line.length === tiles[0].length && ROW_PATTERN.test(line.replaceAll(SOLID, TILE.empty));
  const starts = cellsWhere(tiles, isStart).map((cell) => tileAt(tiles, cell));
  return tiles.every(isRow) && new Set(starts).size === starts.length;
}

const NewerSchema = v.object({ version: v.pipe(v.number(), v.gtValue(DRAFT.version)) });

const DraftSchema = v.object({
  version: v.literal(DRAFT.version),
  name: v.pipe(v.string(), v.transform(cleanMazeName)),
  tiles: v.pipe(
    v.array(v.pipe(v.string(), v.maxLength(MAX_SIDE_CELLS))),
    v.nonEmpty(),
    v.maxLength(MAX_SIDE_CELLS),
    v.check((tiles) => isDrawable(tiles)),
  ),
  settings: v.object(SETTING_SCHEMAS),
});

/** A document as JSON text for storage, whether or not it can be played. */
export function writeDraft({ name, tiles, settings }: MazeDocument): string {
  return JSON.stringify({ version: DRAFT.version, name, tiles, settings });
}

/** The document in a text from `writeDraft`, or why it cannot be opened. No text makes it throw. */
export function readDraft(text: string): Decoded<MazeDocument> {
  if (text.length > DRAFT.maxBytes) return refusal(DRAFT, "oversized");
  const data = parseJson(text);
  if (v.is(NewerSchema, data)) return refusal(DRAFT, "newer");
  const draft = parseWith(DraftSchema, data);
  if (!draft) return { ok: false, error: `This ${DRAFT.noun} is damaged, and cannot be opened.` };
  return { ok: true, value: { name: draft.name, tiles: draft.tiles, settings: draft.settings } };
}
