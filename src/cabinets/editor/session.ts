import {
  blankDocument,
  clear,
  documentOf,
  EditError,
  Editor,
  type MazeDocument,
  problemsOf,
  rename,
  sourceOf,
} from "../../core/editor/mod.ts";
import { Random } from "../../core/shared/mod.ts";
import {
  encodeMaze,
  type Finding,
  generateMaze,
  type NamedMaze,
  writeConfig,
  writeMap,
} from "../../core/waka/mod.ts";
import type { CabinetHost } from "../../engine/cabinet/mod.ts";
import { fileStem, mazeId } from "../maze/mod.ts";
import { DraftStore, NEW_NAME } from "./draft_store.ts";

/** The maze being edited and all that can be done to it. Every finished step is stored at once. */
export class EditorSession {
  /** Whoever draws strokes on it calls `commit` afterwards. */
  readonly editor: Editor;
  /** What has just happened, for the status line. */
  note: string;
  /** Set when the maze is changed from outside. Whoever repaints it clears this. */
  updated = false;
  readonly #drafts: DraftStore;
  readonly #random: Random;
  /** The document as it was last stored. */
  #committed: MazeDocument;
  /** The maze that was worked on before this one. It is stored too. */
  #previous: MazeDocument | undefined;
  #inspected: { readonly document: MazeDocument; readonly problems: readonly Finding[] } | null = null;

  constructor(private readonly host: CabinetHost) {
    this.#drafts = new DraftStore(host, () => {
      this.catchUp();
      this.updated = true;
    });
    this.#random = new Random(host.seed());
    const stored = this.#drafts.loadIfChanged();
    const current = stored.at(-1) ?? this.#drafts.adopt(this.#generated());
    this.#previous = stored.at(-2);
    // Even after a reload, one undo takes back a replacement that has not been drawn on.
    this.editor = new Editor((this.#drafts.isUntouched(current) && this.#previous) || current);
    this.editor.apply(() => current);
    this.#committed = current;
    this.note = stored.length > 0
      ? "Your maze is as you left it."
      : "Draw on this maze, then PLAY to try it.";
  }

  /** The maze as it stands. */
  get document(): MazeDocument {
    return this.editor.document;
  }

  /** What is wrong with it, errors first. */
  get problems(): readonly Finding[] {
    const { document } = this;
    if (this.#inspected?.document !== document) {
      const problems = problemsOf(document).sort((a, b) => a.severity.localeCompare(b.severity));
      this.#inspected = { document, problems };
    }
    return this.#inspected.problems;
  }

  /** Ends any stroke, and stores the work. */
  commit(): void {
    this.editor.release();
    const { document } = this;
    const left = this.#committed;
    // Browsing mazes without editing them does not push the last real work out of storage.
    const keepsPrevious = this.#drafts.isUntouched(left) && this.#previous &&
      this.#previous.lineage !== document.lineage;
    if (left.lineage !== document.lineage && !keepsPrevious) this.#previous = left;
    this.#committed = document;
    this.#drafts.store(this.#previous ? [this.#previous, document] : [document]);
  }

  /** Makes one step, and says whether that could be done. If not, the note says why. */
  apply(edit: (document: MazeDocument) => MazeDocument, note = ""): boolean {
    try {
      this.editor.apply(edit);
    } catch (error) {
      if (!(error instanceof EditError)) throw error;
      this.#refuse(error.message);
      return false;
    }
    this.note = note;
    this.commit();
    return true;
  }

  /** Takes a step back, or makes it again. */
  undoOrRedo(way: "undo" | "redo"): void {
    const possible = way === "undo" ? this.editor.canUndo : this.editor.canRedo;
    if (!possible) return this.#refuse(`There is nothing to ${way}.`);
    this.editor[way]();
    this.note = way === "undo" ? "Undone." : "Redone.";
    this.commit();
  }

  /** Starts on a listed maze. */
  open(maze: NamedMaze): void {
    const savedId = this.#drafts.own(mazeId(maze)) ? mazeId(maze) : null;
    this.#replace(this.#drafts.adopt(documentOf(maze), savedId), "Opened.");
  }

  /** Starts on an empty room. */
  startBlank(): void {
    this.#replace(this.#drafts.adopt({ ...blankDocument(), name: NEW_NAME }), "A blank maze.");
  }

  /** Starts on a maze from the generator. */
  generate(): void {
    this.#replace(this.#drafts.adopt(this.#generated()), "A new random maze.");
  }

  /** Empties the grid. What is drawn next is another maze, which saving does not put in this one's place. */
  clear(): void {
    this.#replace(this.#drafts.adopt(clear(this.document)), "Cleared.");
  }

  /** Swaps this maze for the one that was worked on before it. */
  openPrevious(): void {
    if (this.#previous) this.#replace(this.#previous, "The previous maze.");
    else this.#refuse("There is no previous maze.");
  }

  /** Takes up what another tab or an import has stored, so that the next step here adds to it. */
  catchUp(): void {
    const stored = this.#drafts.loadIfChanged();
    if (stored.length === 0) return;
    this.#replace(stored.at(-1)!, "From another tab or an import.");
    this.#previous = stored.at(-2) ?? this.#previous;
  }

  /** The maze, if it can be played. If not, the note says why it cannot be `done`, such as "saved". */
  playable(done: string): NamedMaze | null {
    const { document, problems } = this;
    if (problems.at(0)?.severity !== "error") return { name: document.name, source: sourceOf(document) };
    this.#refuse(`It cannot be ${done} until this is mended:`);
    return null;
  }

  /**
   * Saves the maze among the player's own. A `copy`, or a maze with no name of its own, is not saved yet:
   * this gives a name to suggest for `saveAs`.
   */
  save(copy: boolean): string | null {
    const maze = this.playable("saved");
    if (!maze) return null;
    if (copy || this.#drafts.needsName(this.document, maze)) return this.#drafts.freeName(maze.name);
    this.#store();
    return null;
  }

  /** Saves the maze as a new one. Any name will do, so this is always true. */
  saveAs(name: string): true {
    this.editor.apply((document) => this.#drafts.adopt(rename(document, name), null, false));
    // It is the same work under a new name, so the previous maze stays as it is.
    this.#committed = this.document;
    this.#store();
    return true;
  }

  /** Offers the maze as a link, and as a map with its config. */
  share(): void {
    const maze = this.playable("shared");
    if (!maze) return;
    const stem = fileStem(maze.name);
    this.host.share({
      title: `Maze: ${maze.name}`,
      note: "The link holds the whole maze and its settings. The files are its map and its config.",
      link: `#maze=${encodeMaze(maze)}`,
      files: [
        { name: `${stem}.txt`, text: writeMap(maze.source.rows) },
        { name: `${stem}.json`, text: writeConfig(maze.source.settings, `${stem}.txt`) },
      ],
    });
  }

  #generated(): MazeDocument {
    return documentOf({ name: NEW_NAME, source: generateMaze(this.#random.seed()) });
  }

  #store(): void {
    const maze = this.playable("saved");
    if (maze) this.note = this.#drafts.save(this.document, maze);
    this.commit();
  }

  #replace(document: MazeDocument, note: string): void {
    this.apply(() => document, `${note} UNDO brings back the one before.`);
  }

  #refuse(reason: string): void {
    this.note = reason;
    this.host.sound("bust");
  }
}
