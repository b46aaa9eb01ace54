import * as v from "valibot";
import { type MazeDocument, readDraft, writeDraft } from "../../core/editor/mod.ts";
import type { RecordFormat } from "../../engine/storage/mod.ts";

/** A maze being drawn, and the id of its earlier self among the player's own, if it has one. */
export interface MazeDraft {
  readonly document: MazeDocument;
  readonly savedId: string | null;
  /** Whether it is just as it was opened or generated, and so holds no work of the player's. */
  readonly untouched: boolean;
}

const DraftsSchema = v.pipe(
  v.array(
    v.object({
      draft: v.string(),
      savedId: v.nullable(v.string()),
      untouched: v.optional(v.boolean(), false),
    }),
  ),
  v.nonEmpty(),
  v.maxLength(2),
);

/** Works as the data that `DRAFT_FORMAT` reads. */
export function draftData(drafts: readonly MazeDraft[]): v.InferInput<typeof DraftsSchema> {
  return drafts.map(({ document, ...rest }) => ({ draft: writeDraft(document), ...rest }));
}

/** The unfinished maze. The one that it replaced, if any, comes before it. */
export const DRAFT_FORMAT: RecordFormat<MazeDraft[]> = {
  name: "draft",
  version: 1,
  parse: (data) =>
    v.parse(DraftsSchema, data).map(({ draft, ...rest }) => {
      const read = readDraft(draft);
      if (!read.ok) throw new Error(read.error);
      return { document: read.value, ...rest };
    }),
};
