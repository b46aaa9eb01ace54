import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { LETTERS_AND_DIGITS, TextEntry } from "../../../../src/engine/scenes/mod.ts";
import type { Block } from "../../../../src/web/vr/panels/content.ts";
import { LetterPicker, optionList, type, type Writable } from "../../../../src/web/vr/panels/pickers.ts";

function buttonsOf(block: Block): Map<string, Block> {
  if ("children" in block) return new Map(block.children.flatMap((child) => [...buttonsOf(child)]));
  return new Map(block.kind === "button" ? [[block.runs[0].text, block]] : []);
}

function press(block: Block, label: string): void {
  buttonsOf(block).get(label)!.control!.press!(0, 0);
}

function entry(text: string): TextEntry {
  const rules = { label: "Name", length: 6, wheel: LETTERS_AND_DIGITS, clean: (text: string) => text };
  return new TextEntry(rules, { change() {}, cancel() {} }, text);
}

function keysFor(field: Writable, picker = new LetterPicker()): Block {
  return picker.content(field, { columns: 6, endings: [], type: (key) => type(field, key) }).body;
}

function written(field: Writable, ...labels: string[]): string {
  const picker = new LetterPicker();
  for (const label of labels) press(keysFor(field, picker), label);
  return field.text;
}

describe("the letter picker", () => {
  // The field's own limit drops the last key.
  it("writes capitals, small letters, signs and spaces", () => {
    const text = written(entry(""), "J", "abc", "o", "Space", "?!&", "&", "ABC", "B", "2", "X");
    assertEquals(text, "Jo &B2", "the text");
  });

  // An emoji goes in one press, and an empty field stays empty.
  it("deletes the letter before the caret", () => {
    assertEquals(written(entry("A🍒"), "Delete"), "A", "after one press");
    assertEquals(written(entry("A"), "Delete", "Delete"), "", "after too many");
  });

  // The two ways of picking work on the same field.
  it("replaces the letter that the stick has chosen", () => {
    const field = entry("ABC");
    field.steer("left");
    field.steer("left");
    assertEquals(written(field, "Z"), "AZC", "the text");
  });

  // As on a phone.
  it("offers no letters for a number", () => {
    const keys = buttonsOf(keysFor(Object.assign(entry(""), { numeric: true }))).keys();
    assertEquals([...keys], [..."1234567890.,", "Space", "Delete"], "keys");
  });
});

describe("a select's list", () => {
  // Back picks what was picked before.
  it("gives the index of what is pressed", () => {
    const picked: number[] = [];
    const { header, body } = optionList("Quality", ["Low", "Medium", "High"], 1, (at) => picked.push(at));
    press(body, "High");
    press(header!, "Back");
    assertEquals(picked, [2, 1], "indices");
  });
});
