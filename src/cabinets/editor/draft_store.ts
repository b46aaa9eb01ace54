import * as v from "valibot";
import { type MazeDocument, readDraft, writeDraft } from "../../core/editor/mod.ts";
import { cleanMazeName, MAX_NAME_CHARS, type NamedMaze } from "../../core/waka/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import type { RecordFormat, RecordStore } from "../../engine/storage/mod.ts";
import { mazeId, MazeLibrary } from "../maze/mod.ts";

/** A maze being drawn, and the id of its earlier version among the player's own, if it has one. */
interface MazeDraft {
  readonly document: MazeDocument;
  readonly savedId: string | null;
  /** Whether it is just as it was opened or generated, and so holds no work of the player's. */
  readonly untouched: boolean;
}

const DraftSchema = v.object({
  draft: v.string(),
  savedId: v.nullable(v.string()),
  untouched: v.optional(v.boolean(), false),
});

/** The unfinished maze. The one that it replaced, if any, comes before it. */
export const DRAFT_FORMAT: RecordFormat<MazeDraft[]> = {
  name: "draft",
  version: 1,
  parse: (data) =>
    v.parse(v.pipe(v.array(DraftSchema), v.nonEmpty(), v.maxLength(2)), data).map(({ draft, ...rest }) => {
      const read = readDraft(draft);
      if (!read.ok) throw new Error(read.error);
      return { document: read.value, ...rest };
    }),
};

function draftData(drafts: readonly MazeDraft[]): v.InferInput<typeof DraftSchema>[] {
  return drafts.map(({ document, ...rest }) => ({ draft: writeDraft(document), ...rest }));
}

/** What a maze is called until the player names it. */
export const NEW_NAME = "My maze";

const DRAFT_ID = "current";
const NUMBER_CHARS = 5;

/** What the editor keeps in the browser: the unfinished maze, and which saved maze each document came from. */
export class DraftStore {
  readonly #mazes: MazeLibrary;
  readonly #records: RecordStore<MazeDraft[]>;
  /** By lineage, so that undoing back to another maze brings its saved id back. */
  readonly #savedIds = new Map<string | undefined, string | null>();
  readonly #untouched = new WeakSet<MazeDocument>();
  /** The unfinished maze as this tab last read or wrote it. */
  #known = "[]";

  /** `onChange` is called when another tab or an import has changed the unfinished maze. */
  constructor(private readonly host: CabinetHost, onChange: () => void) {
    this.#records = host.records(DRAFT_FORMAT);
    this.#records.watch(onChange);
    this.#mazes = new MazeLibrary(host);
  }

  /** A document marked as a maze of its own, which saving will put in place of `savedId`. */
  adopt(document: MazeDocument, savedId: string | null = null, untouched = true): MazeDocument {
    const adopted = { ...document, lineage: this.host.uniqueId() };
    this.#savedIds.set(adopted.lineage, savedId);
    if (untouched) this.#untouched.add(adopted);
    return adopted;
  }

  /** Whether a document is just as it was opened or generated. */
  isUntouched(document: MazeDocument): boolean {
    return this.#untouched.has(document);
  }

  /** The stored documents, oldest first, or none if this tab has seen them already. */
  loadIfChanged(): MazeDocument[] {
    const drafts = this.#records.get(DRAFT_ID) ?? [];
    if (!this.#isChanged(drafts)) return [];
    return drafts.map(({ document, savedId, untouched }) => this.adopt(document, savedId, untouched));
  }

  /** Stores documents as the unfinished work. */
  store(documents: readonly MazeDocument[]): void {
    const drafts = documents.map((document) => ({
      document,
      savedId: this.#savedIds.get(document.lineage) ?? null,
      untouched: this.isUntouched(document),
    }));
    if (this.#isChanged(drafts)) this.#records.put(DRAFT_ID, draftData(drafts));
  }

  /** The maze with this id among the player's own, if it is there. */
  own(id: string | null | undefined): NamedMaze | undefined {
    return this.#mazes.own().find((maze) => mazeId(maze) === id);
  }

  /** Whether saving a document's maze would list it under a name that is not its own. */
  needsName(document: MazeDocument, maze: NamedMaze): boolean {
    if (this.#earlier(document) || this.own(mazeId(maze))) return false;
    return [NEW_NAME, cleanMazeName("")].includes(maze.name) || this.freeName(maze.name) !== maze.name;
  }

  /** A name as it is, or with a number if a listed maze has it. */
  freeName(name: string): string {
    const taken = new Set(this.#mazes.list().map((maze) => maze.name));
    const stem = [...name.replace(/ \d+$/, "")].slice(0, MAX_NAME_CHARS - NUMBER_CHARS).join("").trim();
    let free = name;
    for (let number = 2; taken.has(free); number++) free = `${stem} ${number}`;
    return free;
  }

  /** Saves a document's maze, in place of its earlier version if it has one. Says what it did. */
  save(document: MazeDocument, maze: NamedMaze): string {
    const duplicate = this.own(mazeId(maze));
    const earlier = this.#earlier(document);
    // A listed duplicate may be only in memory, after a save that the browser refused.
    if (!this.#mazes.save(maze)) return "This browser cannot save it. Export it to keep it.";
    // The duplicate may be another maze's save, which this one must not come to replace.
    if (duplicate) return "This maze is already among your own.";
    if (earlier) this.#mazes.remove(earlier);
    this.#savedIds.set(document.lineage, mazeId(maze));
    return earlier ? "Saved in place of its earlier version." : "Saved. Every maze cabinet now lists it.";
  }

  /** The saved maze that a document was opened from or last saved as, unless it has been renamed since. */
  #earlier({ lineage, name }: MazeDocument): NamedMaze | undefined {
    const saved = this.own(this.#savedIds.get(lineage));
    return saved?.name === name ? saved : undefined;
  }

  #isChanged(drafts: readonly MazeDraft[]): boolean {
    const before = this.#known;
    this.#known = JSON.stringify(draftData(drafts.slice(-1)));
    return this.#known !== before;
  }
}
