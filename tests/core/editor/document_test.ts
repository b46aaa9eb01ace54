import { assertEquals, assertThrows } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import {
  changeSetting,
  documentOf,
  EditError,
  playableMaze,
  problemsOf,
  rename,
  sourceOf,
} from "../../../src/core/editor/document.ts";
import { BUILT_IN_MAZES } from "../../../src/core/waka/mazes/built_in.ts";
import { DEFAULT_SETTINGS } from "../../../src/core/waka/settings.ts";
import { drawn, pictureOf } from "./support.ts";

const opened = (rows: string[]) => documentOf({ name: "Test", source: { rows, settings: DEFAULT_SETTINGS } });

describe("a document", () => {
  // Importing must never tidy somebody's maze, however oddly it is drawn.
  it("gives back the cells of any maze that was not edited", async () => {
    const row = fc.string({ unit: fc.constantFrom(..."0000123456789gc"), minLength: 7, maxLength: 7 });
    const keepsCells = (rows: string[]) => assertEquals(sourceOf(opened(rows)).rows, rows);
    await fc.assert(fc.property(fc.array(row, { minLength: 1 }), keepsCells), { seed: 1 });
    for (const { name, source } of BUILT_IN_MAZES) {
      assertEquals(playableMaze(documentOf({ name, source })), { name, source });
    }
  });

  // A hollow block is solid to the editor, but a shut room with something in it is not.
  it("tells a block's inside from a closed room", () => {
    assertEquals(pictureOf(opened(["611111115", "2p72020g2", "411111113"])), "611111115 2p72#20g2 411111113");
  });

  // Switching tunnels on would lead Waka there.
  it("keeps a cell opposite an open edge as floor", () => {
    assertEquals(pictureOf(opened(["1111", "p720", "1111"])), "1111 p720 1111");
  });

  // The cabinet marks these cells, and a warning does not stop a test play.
  it("lists problems with their cells", () => {
    const document = drawn("61115 2p272 41113");
    const problems = problemsOf(document).map(({ kind, cells }) => ({ kind, cells }));
    assertEquals(problems, [{ kind: "unreachable", cells: [[3, 1]] }]);
    assertEquals(playableMaze(document)?.source.rows, document.tiles);
  });

  // The game cannot start without Waka or without fruit.
  it("is not playable while it has an error", () => {
    assertEquals(playableMaze(drawn("77")), null);
    assertEquals(playableMaze(drawn("p0")), null);
  });
});

const document = drawn("p7");

describe("a maze's details", () => {
  // A name ends up in pages, links and terminals.
  it("have a name without control characters", () => {
    assertEquals(rename(document, " My\n\u0007maze ").name, "My maze");
  });

  // Each field changes its own setting and no other.
  it("take settings as they are typed", () => {
    const typed = [["lives", " 5 "], ["speed", "2"], ["modeLengths", "[1.5, 20 3,]"], [
      "frightenedLength",
      "0",
    ], ["tunnels", "true"]] as const;
    assertEquals(
      typed.reduce((edited, [key, text]) => changeSetting(edited, key, text), document).settings,
      {
        ...DEFAULT_SETTINGS,
        lives: 5,
        speed: 2,
        modeLengths: [1.5, 20, 3],
        frightenedLength: 0,
        tunnels: true,
      },
    );
  });

  // A refusal says what would do.
  it("refuse a setting out of range", () => {
    assertThrows(() => changeSetting(document, "lives", "0"), EditError, "1 to 999");
    assertThrows(() => changeSetting(document, "speed", "3"), EditError, "1 or 2");
    assertThrows(() => changeSetting(document, "sodaLength", ""), EditError, "seconds");
    assertThrows(() => changeSetting(document, "modeLengths", "0, 0"), EditError, "a tick");
    assertThrows(() => changeSetting(document, "modeLengths", "7, soon"), EditError, "soon");
  });

  // The player has never seen the config's keys.
  it("name a refused setting by its label", () => {
    assertThrows(() => changeSetting(document, "frightenedLength", "-1"), EditError, "for SuperFruit time.");
    assertThrows(() => changeSetting(document, "sodaLength", "x"), EditError, "for Can time.");
    assertThrows(() => changeSetting(document, "modeLengths", "0"), EditError, "for Ghost modes.");
  });
});
