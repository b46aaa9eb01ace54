import type { MazeDocument } from "../../editor/document.ts";
import { mazeId } from "../../storage/mazes.ts";
import { Shelf } from "../../storage/shelf.ts";
import type { NamedMaze } from "../../waka/files/link.ts";
import type { Venue } from "../venue.ts";
import { DRAFT_FORMAT, draftData, type Work } from "./draft_format.ts";

const DRAFT_ID = "current";

/** What the editor keeps in the browser: the unfinished maze, and each document's tie to a saved one. */
export class Portfolio {
  readonly #venue: Venue;
  readonly #shelf: Shelf<Work[]>;
  /** By lineage, so that undoing back to another maze brings its own tie back. */
  readonly #savedIds = new Map<string | undefined, string | null>();
  /** The unfinished maze as this tab last read or wrote it. */
  #known = "[]";

  constructor(venue: Venue) {
    this.#venue = venue;
    this.#shelf = new Shelf(venue.store, DRAFT_FORMAT);
  }

  /** A document marked as a maze of its own, which saving will put in place of `savedId`. */
  adopt(document: MazeDocument, savedId: string | null = null): MazeDocument {
    const lineage = this.#venue.uniqueId();
    this.#savedIds.set(lineage, savedId);
    return { ...document, lineage };
  }

  /** The stored documents, oldest first, or none if this tab has seen them already. */
  fetch(): MazeDocument[] {
    const works = this.#shelf.get(DRAFT_ID) ?? [];
    return this.#isNews(works) ? works.map(({ document, savedId }) => this.adopt(document, savedId)) : [];
  }

  /** Stores documents as the unfinished work. */
  keep(documents: readonly MazeDocument[]): void {
    const works = documents.map((document) => ({
      document,
      savedId: this.#savedIds.get(document.lineage) ?? null,
    }));
    if (this.#isNews(works)) this.#shelf.put(DRAFT_ID, draftData(works));
  }

  /** The maze with this id among the player's own, if it is there. */
  own(id: string | null | undefined): NamedMaze | undefined {
    return this.#venue.mazes.own().find((maze) => mazeId(maze) === id);
  }

  /** Saves a document's maze in place of its earlier self, or as a `copy` beside it. Says what it did. */
  save({ lineage }: MazeDocument, maze: NamedMaze, copy: boolean): string {
    // The twin may be another maze's save, which this one must not come to replace.
    if (this.own(mazeId(maze))) return "This maze is already among your own.";
    const earlier = copy ? undefined : this.own(this.#savedIds.get(lineage));
    if (!this.#venue.mazes.save(maze)) return "This browser cannot save it. Export it to keep it.";
    if (earlier) this.#venue.mazes.remove(earlier);
    this.#savedIds.set(lineage, mazeId(maze));
    return earlier ? "Saved in place of its earlier version." : "Saved. Every maze cabinet now lists it.";
  }

  #isNews(works: readonly Work[]): boolean {
    const before = this.#known;
    this.#known = JSON.stringify(draftData(works.slice(-1)));
    return this.#known !== before;
  }
}
