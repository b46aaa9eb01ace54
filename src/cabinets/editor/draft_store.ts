import type { MazeDocument } from "../../core/editor/mod.ts";
import { cleanMazeName, MAX_NAME_CHARS, type NamedMaze } from "../../core/waka/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import type { RecordStore } from "../../engine/storage/mod.ts";
import { mazeId, MazeLibrary } from "../maze/mod.ts";
import { DRAFT_FORMAT, draftData, type MazeDraft } from "./draft_format.ts";

const DRAFT_ID = "current";

/** What a maze is called until the player names it. */
export const NEW_NAME = "My maze";

const NUMBER_CHARS = 5;

/** What the editor keeps in the browser: the unfinished maze, and each document's tie to a saved one. */
export class DraftStore {
  readonly #host: CabinetHost;
  readonly #mazes: MazeLibrary;
  readonly #records: RecordStore<MazeDraft[]>;
  /** By lineage, so that undoing back to another maze brings its own tie back. */
  readonly #savedIds = new Map<string | undefined, string | null>();
  readonly #untouched = new WeakSet<MazeDocument>();
  /** The unfinished maze as this tab last read or wrote it. */
  #known = "[]";

  constructor(host: CabinetHost) {
    this.#host = host;
    this.#records = host.records(DRAFT_FORMAT);
    this.#mazes = new MazeLibrary(host);
  }

  /** Calls `listener` when another tab or an import has changed the unfinished maze. */
  watch(listener: () => void): void {
    this.#records.watch(listener);
  }

  /** A document marked as a maze of its own, which saving will put in place of `savedId`. */
  adopt(document: MazeDocument, savedId: string | null = null, untouched = true): MazeDocument {
    const adopted = { ...document, lineage: this.#host.uniqueId() };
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
    const twin = this.own(mazeId(maze));
    const earlier = this.#earlier(document);
    // A listed twin may be only in memory, after a save that the browser refused.
    if (!this.#mazes.save(maze)) return "This browser cannot save it. Export it to keep it.";
    // The twin may be another maze's save, which this one must not come to replace.
    if (twin) return "This maze is already among your own.";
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
