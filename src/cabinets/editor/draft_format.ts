import * as v from "valibot";
import type { MazeDocument } from "../../editor/document.ts";
import { readDraft, writeDraft } from "../../editor/draft.ts";
import type { Format } from "../../storage/shelf.ts";

/** A maze being drawn, and the id of its earlier self among the player's own, if it has one. */
export interface Work {
  readonly document: MazeDocument;
  readonly savedId: string | null;
}

const WorksSchema = v.pipe(
  v.array(v.object({ draft: v.string(), savedId: v.nullable(v.string()) })),
  v.nonEmpty(),
  v.maxLength(2),
);

/** Works as the data that `DRAFT_FORMAT` reads. */
export function draftData(works: readonly Work[]): v.InferInput<typeof WorksSchema> {
  return works.map(({ document, savedId }) => ({ draft: writeDraft(document), savedId }));
}

/** The unfinished maze. The one that it has just replaced, if any, comes before it. */
export const DRAFT_FORMAT: Format<Work[]> = {
  name: "draft",
  version: 1,
  parse: (data) =>
    v.parse(WorksSchema, data).map(({ draft, savedId }) => {
      const read = readDraft(draft);
      if (!read.ok) throw new Error(read.error);
      return { document: read.value, savedId };
    }),
};
