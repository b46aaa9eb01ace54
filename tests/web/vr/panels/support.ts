import { type Block, words } from "../../../../src/web/vr/panels/content.ts";
import type { Mark } from "../../../../src/web/vr/panels/layout.ts";

/** Every letter is 20 pixels wide. */
export function measure(text: string): number {
  return 20 * [...text].length;
}

/** A plain text. */
export function text(content: string): Block {
  return { kind: "text", runs: words(content) };
}

/** The texts among some marks. */
export function textsOf(marks: readonly Mark[]): string[] {
  return marks.flatMap((mark) => mark.kind === "text" ? mark.text : []);
}
