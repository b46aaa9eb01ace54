import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { glyphsOf, Painter } from "../../../src/engine/draw/painter.ts";

describe("text on a screen", () => {
  // Accents, flags, skin tones and joined emoji are each one character, as the browser's own segmenter finds.
  it("is split into what a reader sees as characters", () => {
    const text = "jose\u0301 Zoë 🇳🇿🇫🇷👍🏽👩‍👩‍👧 1️⃣ 한글 漢字";
    assertEquals(glyphsOf(text), Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment));
  });

  // Set letter by letter, Hebrew and Arabic would be backwards and unjoined.
  it("leaves scripts that join or run from the right to the browser, in one piece", () => {
    const runs: string[] = [];
    const glyphs: string[] = [];
    const painter = new Painter({
      sprite: () => 0,
      glyph: (glyph) => glyphs.push(glyph),
      run: (run) => [runs.push(run)],
    });
    for (const line of ["1 שלום עולם: 20", "مريم!", "é Я"]) painter.text(line, 0, 0);
    assertEquals({ runs, glyphs: glyphs.join("") }, { runs: ["שלום עולם", "مريم"], glyphs: "1:20!éЯ" });
  });
});
