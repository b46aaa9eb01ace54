import type { MazeDocument } from "../../../src/core/editor/document.ts";
import { DEFAULT_SETTINGS } from "../../../src/core/waka/settings.ts";

/** A document from its rows, split at spaces. */
export function drawn(picture: string): MazeDocument {
  return { name: "Test", tiles: picture.split(" "), settings: DEFAULT_SETTINGS };
}

/** A document's rows, joined by spaces. */
export function pictureOf({ tiles }: MazeDocument): string {
  return tiles.join(" ");
}
