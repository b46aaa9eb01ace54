import { documentOf, EditError, type MazeDocument, problemsOf, sourceOf } from "../../editor/document.ts";
import { Editor } from "../../editor/editor.ts";
import { blankDocument } from "../../editor/layout.ts";
import { mazeId } from "../../storage/mazes.ts";
import type { Finding } from "../../waka/files/inspect.ts";
import type { NamedMaze } from "../../waka/files/link.ts";
import { generateMaze } from "../../waka/mazes/generate.ts";
import { Random } from "../../random/random.ts";
import type { Venue } from "../venue.ts";
import { mazeOffer } from "./maze_offer.ts";
import { Portfolio } from "./portfolio.ts";

const WELCOME = "Draw on this maze, then PLAY to try it.";
const NEW_NAME = "My maze";

/** The maze being edited and all that can be done to it. Every finished step is stored at once. */
export class Workbench {
  /** Whoever draws strokes on it calls `settle` afterwards. */
  readonly editor: Editor;
  /** What has just happened, for the status line. */
  note: string;
  readonly #venue: Venue;
  readonly #portfolio: Portfolio;
  readonly #random: Random;
  /** The document as it was opened, before any edit. */
  #opened: MazeDocument;
  /** The work that it replaced, which one undo brings back even after a reload. */
  #replaced: MazeDocument[];
  #inspected: { readonly document: MazeDocument; readonly problems: readonly Finding[] } | null = null;

  constructor(venue: Venue) {
    this.#venue = venue;
    this.#portfolio = new Portfolio(venue);
    this.#random = new Random(venue.seed());
    const stored = this.#portfolio.fetch();
    this.editor = new Editor(stored.at(0) ?? this.#portfolio.adopt(this.#generated()));
    this.editor.apply((first) => stored.at(-1) ?? first);
    this.#opened = this.document;
    this.#replaced = stored.slice(0, -1);
    this.note = stored.length > 0 ? "Your maze is as you left it." : WELCOME;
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
  settle(): void {
    this.editor.release();
    this.#portfolio.keep([...this.document === this.#opened ? this.#replaced : [], this.document]);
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
    this.settle();
    return true;
  }

  /** Takes a step back, or makes it again. */
  travel(way: "undo" | "redo"): void {
    const possible = way === "undo" ? this.editor.canUndo : this.editor.canRedo;
    if (!possible) return this.#refuse(`There is nothing to ${way}.`);
    this.editor[way]();
    this.note = way === "undo" ? "Undone." : "Redone.";
    this.settle();
  }

  /** Starts on a listed maze. */
  open(maze: NamedMaze): void {
    const savedId = this.#portfolio.own(mazeId(maze)) ? mazeId(maze) : null;
    this.#replace(this.#portfolio.adopt(documentOf(maze), savedId), "Opened.");
  }

  /** Starts on an empty room. */
  startBlank(): void {
    this.#replace(this.#portfolio.adopt({ ...blankDocument(), name: NEW_NAME }), "A blank maze.");
  }

  /** Starts on a maze from the generator. */
  generate(): void {
    this.#replace(this.#portfolio.adopt(this.#generated()), "A new random maze.");
  }

  /** Takes up what another tab has drawn, so that the next step here adds to it. Says whether there was any. */
  catchUp(): boolean {
    const theirs = this.#portfolio.fetch().at(-1);
    if (theirs) this.#replace(theirs, "This is from another tab.");
    return theirs !== undefined;
  }

  /** The maze, if it can be played. If not, the note says why it cannot be `done`, such as "saved". */
  playable(done: string): NamedMaze | null {
    const { document, problems } = this;
    if (problems.at(0)?.severity !== "error") return { name: document.name, source: sourceOf(document) };
    this.#refuse(`It cannot be ${done} until this is mended:`);
    return null;
  }

  /** Saves the maze among the player's own. A `copy` leaves its earlier self there too. */
  save(copy = false): void {
    const maze = this.playable("saved");
    if (!maze) return;
    this.note = this.#portfolio.save(this.document, maze, copy);
    this.settle();
  }

  /** Offers the maze as a link and as files. */
  share(): void {
    const maze = this.playable("shared");
    if (maze) this.#venue.share(mazeOffer(maze));
  }

  #generated(): MazeDocument {
    return documentOf({ name: NEW_NAME, source: generateMaze(this.#random.seed()) });
  }

  #replace(document: MazeDocument, note: string): void {
    // Leafing through mazes without editing them does not push the last real work out of storage.
    if (this.document !== this.#opened || this.#replaced.length === 0) this.#replaced = [this.document];
    this.#opened = document;
    this.apply(() => document, `${note} UNDO brings back the one before.`);
  }

  #refuse(reason: string): void {
    this.note = reason;
    this.#venue.sound("bust");
  }
}
