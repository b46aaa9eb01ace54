import { assertEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { MAX_FILE_BYTES } from "../../../../src/core/waka/files/limits.ts";
import { readMapText } from "../../../../src/core/waka/files/read.ts";
import { DEFAULT_SETTINGS } from "../../../../src/core/waka/settings.ts";
import { lineAndColumn, MAP, onlyError, onlyWarning, readMap, ROWS, SOURCE } from "./fixtures.ts";

function utf16(text: string, littleEndian: boolean): Uint8Array {
  const view = new DataView(new ArrayBuffer(2 * text.length));
  for (let at = 0; at < text.length; at++) view.setUint16(2 * at, text.charCodeAt(at), littleEndian);
  return new Uint8Array(view.buffer);
}

function spreadsheet(separator: string, write = (tile: string) => tile): string {
  return ROWS.map((row) => [...row].map(write).join(separator)).join("\r\n");
}

const blankZero = (tile: string) => tile === "0" ? "" : tile;

function box(width: number, height: number, filling = "7"): string {
  const inner = `p7${filling.repeat((width - 2) * (height - 2) - 2)}`.match(
    new RegExp(`.{${width - 2}}`, "g"),
  )!;
  return ["1".repeat(width), ...inner.map((row) => `2${row}2`), "1".repeat(width)].join("\n");
}

describe("a map that loads with the same result", () => {
  const forms: Record<string, string | Uint8Array> = {
    "LF line ends": MAP,
    "CRLF line ends": MAP.replaceAll("\n", "\r\n"),
    "CR line ends": MAP.replaceAll("\n", "\r"),
    "mixed line ends": MAP.replace("\n", "\r").replace("\n", "\r\n"),
    "no final newline": MAP.trimEnd(),
    "a DOS end-of-file mark": `${MAP}\x1a`,
    "a BOM": `\ufeff${MAP}`,
    "UTF-16 LE": utf16(`\ufeff${MAP}`, true),
    "UTF-16 BE": utf16(`\ufeff${MAP}`, false),
    "UTF-16 LE without a BOM": utf16(MAP, true),
    "UTF-16 BE without a BOM": utf16(MAP, false),
    "a Windows-1252 comment": Uint8Array.from(`# caf\xe9\n${MAP}`, (char) => char.charCodeAt(0)),
    "capital letters": MAP.toUpperCase(),
    "s for the can": MAP.replace("9", "s"),
    "blank lines": `\n \n${MAP.replaceAll("\n", "\n\t\n")}\n`,
    "spaces and tabs around rows": ROWS.map((row, at) => `${" ".repeat(at)}${row}\t\u00a0`).join("\n"),
    "zero-width spaces": MAP.replace("p", "p\u200b"),
    "comments": `# 1 title\n${MAP.replace("\n", "\n  #777\n")}# end`,
    "a code fence": `\`\`\`text\n${MAP}\`\`\``,
    "commas": spreadsheet(","),
    "commas and spaces": spreadsheet(", "),
    "semicolons": spreadsheet(";"),
    "tabs": spreadsheet("\t"),
    "single spaces": spreadsheet(" "),
    "double spaces": spreadsheet("  "),
    "empty cells between commas": spreadsheet(",", blankZero),
    "empty cells between tabs": spreadsheet("\t", blankZero),
    "an empty cell between spaces": spreadsheet(" ").replace("7 0 c", "7  c"),
    "quoted cells": spreadsheet(",", (tile) => `"${tile}"`),
    "cells formatted as decimals": spreadsheet(";", (tile) => tile.replace(/\d/, "$&,00")),
    "cells formatted with exponents": spreadsheet(",", (tile) => tile.replace(/\d/, "$&E+00")),
    "a spreadsheet's own comment lines": `sep=;\n"# mine; all mine";;\n${spreadsheet(";")}`,
  };
  for (const [form, content] of Object.entries(forms)) {
    // However an editor saved the maze, the level is the same and nothing is said.
    it(`may have ${form}`, () =>
      assertEquals(readMap(content), { source: SOURCE, warnings: [], errors: [] }));
  }

  // In a spreadsheet, tabs at a line's ends are cells, and a line of tabs is a row.
  it("keeps a spreadsheet's empty border", () => {
    const { source } = readMap("\t\t\t\t\t\n\t1\t1\t1\t1\t\n\t2\tp\t7\t2\t\n\t1\t1\t1\t1\t\n\t\t\t\t\t\n");
    assertEquals(source?.rows, ["000000", "011110", "02p720", "011110", "000000"]);
  });

  // The limits themselves are allowed, and so is a maze with no ghost.
  it("may be any rectangle up to 100 × 100, with up to 256 ghosts", () => {
    for (const text of [box(100, 100), box(4, 3), box(45, 8, "g")]) {
      assertEquals(readMap(text), {
        source: { ...SOURCE, rows: text.split("\n") },
        warnings: [],
        errors: [],
      });
    }
  });
});

describe("a map that loads with a warning", () => {
  for (const title of ["Pacman map", "My maze", "=======", "Map", "Map 1", "Level 3: ★", "M A Z E", "迷宫"]) {
    // A title is skipped whatever its width, in a plain map and in a spreadsheet.
    it(`may have the title "${title}"`, () => {
      const withCommas = `${title},,,,,,\n${spreadsheet(",")}`;
      for (const text of [`${title}\n${MAP}`, withCommas, `${title}\n${spreadsheet(" ")}`]) {
        const reading = readMap(text);
        assertStringIncludes(onlyWarning(reading).cause, "title");
        assertEquals(reading.source, SOURCE);
      }
    });
  }

  // The refusal points at the first line too many.
  it("names the limit on a title's lines", () => {
    const under = (lines: number) => readMapText("map.txt", "My maze\n".repeat(lines) + MAP);
    const [{ line, cause }] = under(200).errors;
    assertEquals({ errors: under(199).errors, line }, { errors: [], line: 200 });
    assertStringIncludes(cause, "at most 199 lines");
  });

  // Several lines of title make one warning.
  it("sums up a title of several lines", () => {
    assertStringIncludes(onlyWarning(readMap(`My maze\n\nby Ada\n${MAP}`)).cause, "Lines 1, 3 look like");
  });

  // A first row of letters alone is still a row when it fits the grid.
  it("does not mistake a row of starts and ghosts for a title", () => {
    assertEquals(readMap("gap\n777").source?.rows, ["gap", "777"]);
  });

  // An emoji is one cell however many code units it takes, and a space is a character too.
  it("reads an unknown character as an empty cell", () => {
    for (const unknown of ["x", " ", ",", "🍒", "❤️", "e\u0301"]) {
      const reading = readMap(MAP.replace("70c", `7${unknown}c`));
      assertEquals({ source: reading.source, place: lineAndColumn(onlyWarning(reading)) }, {
        source: SOURCE,
        place: [3, 4],
      });
    }
  });

  // A bad cell in a spreadsheet's first row makes that row neither a title nor a comment.
  it("reads an unknown cell of a spreadsheet as an empty cell", () => {
    for (const unknown of ["NaN", "about 0", "#REF!", "77"]) {
      const reading = readMap(spreadsheet(",").replace("0", unknown));
      assertStringIncludes(onlyWarning(reading).cause, `"${unknown}"`);
      assertEquals(reading.source, SOURCE);
    }
  });

  // Rows like `2 p 7 2` look separated by spaces, but the walls above them are not.
  it("tells spaces for corridors from spaces between cells", () => {
    const reading = readMap("6111115\n2 p 7 2\n2 7 7 2\n2 7 7 2\n4111113");
    assertStringIncludes(onlyWarning(reading).cause, '9 cells with an unknown character (" ")');
    assertEquals(reading.source?.rows[1], "20p0702");
  });

  // The warning points at the first cell on the edge.
  it("says when Waka can reach the edge", () => {
    const warning = onlyWarning(readMap("1111\n2p77\n1111"));
    assertEquals({ countsCells: warning.cause.includes("edge in 1 cell,"), place: lineAndColumn(warning) }, {
      countsCells: true,
      place: [2, 4],
    });
  });

  // Fruit and SuperFruit count, and a can does not.
  it("says when fruit is out of reach", () => {
    const warning = onlyWarning(readMap("1111111\n2p72792\n2772812\n1111111"));
    assertEquals({ cause: warning.cause, place: lineAndColumn(warning) }, {
      cause: "Waka cannot reach 2 fruit, so he cannot clear the maze. See lines 2, 3.",
      place: [2, 5],
    });
  });

  // The second in reading order is hers.
  it("takes a second p as Ms. Waka's start", () => {
    const reading = readMap("11111\n2p7P2\n11111");
    assertEquals({ row: reading.source?.rows[1], place: lineAndColumn(onlyWarning(reading)) }, {
      row: "2p7m2",
      place: [2, 4],
    });
  });
});

describe("a map that is refused", () => {
  const faults: Record<string, [content: string | Uint8Array, cause: string, place: [number, number]]> = {
    "a short row": [MAP.replace("2761572", "27615"), "7 cells, but line 4 has 5", [4, 6]],
    "a long first row": [`0${MAP}`, "7 cells, but line 1 has 8", [1, 8]],
    "words below the grid": [`${MAP}The end!`, "line 7 has 8", [7, 8]],
    "no p": [`\n${MAP.replace("p", "m")}`, "no start", [2, 1]],
    "three p": ["11111\nppp72", "3 starts", [2, 3]],
    "two p and an m": ["11111\npm7p2", "3 starts", [2, 4]],
    "a p and two m": ["11111\nmm7p2", "3 starts", [2, 4]],
    "a can but no fruit": ["1111\n2p92\n1111", "no fruit", [1, 1]],
    "nothing in it": ["", "empty", [1, 1]],
    "only comments": ["###\n#p#\n\n", "empty", [1, 1]],
    "only prose": ["Dear reader,\nhello.", "no maze", [1, 1]],
    "zero bytes in it": [Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13), "not text", [1, 1]],
    "many control characters": ["\x01\x02\x03\x04p7", "not text", [1, 1]],
    "rich text": [`{\\rtf1\\ansi\n${MAP}}`, "not text", [1, 1]],
    "over 1 MiB": [MAP.padEnd(MAX_FILE_BYTES + 1, "\n"), "1 MiB", [1, 1]],
    "101 columns": [box(101, 3), "over 100 cells", [1, 101]],
    "101 rows": [box(4, 101), "101 rows", [101, 1]],
    "257 ghosts": [box(39, 9, "g"), "257 ghosts", [8, 38]],
  };
  for (const [fault, [content, cause, place]] of Object.entries(faults)) {
    // Each refusal names its cause and its place.
    it(`has ${fault}`, () => {
      const error = onlyError(readMap(content));
      assertStringIncludes(error.cause, cause);
      assertEquals({ file: error.file, place: lineAndColumn(error) }, { file: "map.txt", place });
    });
  }

  // One reading shows everything that there is to mend.
  it("lists all of its problems at once", () => {
    const { warnings, errors } = readMap("My maze\n1111\n20x02\n1111");
    assertEquals({ warningCount: warnings.length, errorCount: errors.length }, {
      warningCount: 2,
      errorCount: 3,
    });
  });

  // Thirty odd rows are one message, which lists five.
  it("sums up many problems of one kind", () => {
    const { cause } = onlyError(readMap(`p777\n${"7777\n777\n".repeat(30)}`));
    assertStringIncludes(cause, "line 11 has 3 and 25 more.");
  });
});

describe("readMapText", () => {
  // Text needs no decoding, yet gets the same limit, and the settings decide what is warned about.
  it("reads text with given settings", () => {
    const text = "1111\n7p77\n1111";
    const settings = { ...DEFAULT_SETTINGS, tunnels: true };
    assertEquals(readMapText("t", text, settings), {
      source: { rows: text.split("\n"), settings },
      warnings: [],
      errors: [],
    });
    assertStringIncludes(onlyWarning(readMapText("t", text)).cause, "edge in 2 cells");
    assertStringIncludes(onlyError(readMapText("t", text.padEnd(MAX_FILE_BYTES + 1))).cause, "1 MiB");
  });
});
