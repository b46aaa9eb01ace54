import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { type Run, words } from "../../../../src/web/vr/panels/content.ts";
import { wrap } from "../../../../src/web/vr/panels/text_layout.ts";
import { measure } from "./support.ts";

function linesOf(runs: readonly Run[], letters: number): string[][] {
  return wrap(runs, 20 * letters, measure).map((line) => line.map(({ text }) => text));
}

describe("a panel's text", () => {
  // The space at a break is dropped.
  it("breaks between words", () => {
    assertEquals(linesOf(words("eat every dot now"), 9), [["eat every"], ["dot now"]], "lines");
  });

  // A link has no spaces, and an emoji is two code units.
  it("breaks a word that is too long between its letters", () => {
    assertEquals(linesOf(words("go abc🍒efg"), 4), [["go"], ["abc🍒"], ["efg"]], "lines");
  });

  // A problem's report points at a column with a caret.
  it("keeps line breaks and indents", () => {
    assertEquals(linesOf(words("a b\n  ^"), 20), [["a b"], ["  ^"]], "lines");
  });

  // A key cap is wider than its name, and has space after it.
  it("puts each style after the last", () => {
    const runs = [...words("A", "#000", "key"), ...words("Pig.", "#fff", "bold"), ...words(" Roll")];
    const [line] = wrap(runs, 1000, measure);
    assertEquals(line.map(({ x, width }) => [x, width]), [[0, 44], [58, 80], [138, 100]], "lefts and widths");
  });
});
