import { assertEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { formatProblem, placeIn } from "../../../../src/core/waka/files/problem.ts";
import { onlyError, onlyWarning, readConfig, readMap } from "./fixtures.ts";

describe("formatProblem", () => {
  // File, line, column, key, cause, the line with its caret, and the mend; a tab keeps the caret in line.
  it("shows the offending line with a caret under the place", () => {
    assertEquals(formatProblem(onlyError(readConfig('{"map": "map.txt",\n\t"speed": 3}'))).split("\n"), [
      'config.json, line 2, column 11, key "speed": The value 3 is out of range for speed.',
      '     "speed": 3}',
      "              ^",
      "  Make it 1 or 2.",
    ]);
  });

  // No line is at fault when the whole file is.
  it("shows no line for a problem with the whole file", () => {
    assertEquals(formatProblem(onlyError(readMap(""))).split("\n").length, 2);
  });

  // Wherever the fault is in a long line, the excerpt is short and the caret is on it.
  it("shows a window on a long line", () => {
    for (const at of [0, 30, 5000, 9990]) {
      const { excerpt, column } = placeIn("f", 1, `${"🍒".repeat(at)}X`.padEnd(10_000 + at, "-"), 2 * at);
      const shown = [...excerpt!.text];
      assertEquals({ column, atCaret: shown[excerpt!.caret], isShort: shown.length <= 102 }, {
        column: at + 1,
        atCaret: "X",
        isShort: true,
      });
    }
  });

  // An escape or a bidi mark in a file must not steer the terminal.
  it("lets no control character through", () => {
    assertStringIncludes(formatProblem(onlyWarning(readMap("11111\n2p\x1b72\n11111"))), "2p\ufffd72");
    const text = formatProblem(onlyWarning(readConfig('{"map": "map.txt", "\\u001b[2J\\n\u202e": 1}')));
    assertStringIncludes(text, 'key "\ufffd[2J\ufffd\ufffd"');
  });
});
