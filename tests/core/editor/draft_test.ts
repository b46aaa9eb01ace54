import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { readDraft, writeDraft } from "../../../src/core/editor/draft.ts";
import { blankDocument, resize } from "../../../src/core/editor/grid_edits.ts";
import { drawn } from "./support.ts";

const altered = (change: object): string =>
  JSON.stringify({ ...JSON.parse(writeDraft(drawn("p7"))), ...change });

function errorOf(text: string): string {
  const result = readDraft(text);
  assert(!result.ok, `${text} was accepted`);
  return result.error;
}

describe("a draft", () => {
  // Unfinished work has to survive a reload, up to the largest grid and the longest settings.
  it("holds a maze that cannot be played yet", () => {
    const large = resize(blankDocument(), { width: 100, height: 100 });
    const modeLengths = Array(1000).fill(0.12345678901234568);
    for (const value of [drawn("0#"), { ...large, settings: { ...large.settings, modeLengths } }]) {
      assertEquals(readDraft(writeDraft(value)), { ok: true, value });
    }
  });

  // Drafts already in browsers must keep opening.
  it("reads version 1, and cleans its name", () => {
    const settings =
      '{"lives":3,"speed":1,"modeLengths":[7,20,7,20,5,20,5,1000],"frightenedLength":7,"sodaLength":7,"tunnels":false}';
    const text = `{"version":1,"name":"Te\\u001bst","tiles":["#p"],"settings":${settings}}`;
    assertEquals(readDraft(text), { ok: true, value: drawn("#p") });
  });

  // Storage can hold anything.
  it("is refused when damaged", () => {
    const grids = [[], [""], ["p7", "7"], ["p?"], ["pp"], [7], ["7".repeat(101)], Array(101).fill("7")];
    const changes = [...grids.map((tiles) => ({ tiles })), { name: 1 }, { version: 0 }, {
      settings: { lives: 3 },
    }];
    for (const text of ["", "null", "{", ...changes.map(altered)]) {
      assertStringIncludes(errorOf(text), "damaged");
    }
  });

  // These two are not the player's fault, and get their own words.
  it("is refused when too new or too large", () => {
    assertStringIncludes(errorOf(altered({ version: 2 })), "newer version");
    assertStringIncludes(errorOf(" ".repeat(70_000)), "too large");
  });
});
