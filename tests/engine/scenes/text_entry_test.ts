import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { TextEntry } from "../../../src/engine/scenes/mod.ts";

/** An entry of three characters, in capitals and without `!`, and what its listener hears. */
function setUp(text?: string) {
  const heard: string[] = [];
  const entry = new TextEntry(
    { label: "Name", length: 3, wheel: "ABC", clean: (typed) => typed.replaceAll("!", "").toUpperCase() },
    { change: () => heard.push("change"), cancel: () => heard.push("cancel") },
    text,
  );
  return { entry, heard };
}

describe("a text entry", () => {
  // The caret stays behind the same character.
  it("cleans and shortens what is typed", () => {
    const { entry } = setUp();
    entry.write("a!bcd", 3);
    assertEquals({ text: entry.text, selection: entry.selection }, { text: "ABC", selection: [2, 2] });
  });

  // The selection counts UTF-16 units, as an HTML input does.
  it("counts an emoji as one character", () => {
    const { entry } = setUp("🐷🐷🐷🐷");
    assertEquals({ text: entry.text, selection: entry.selection }, { text: "🐷🐷🐷", selection: [6, 6] });
  });

  // Skipped cells are blank, the cursor stops at the end, and down from a blank wraps round.
  it("picks letters with the stick", () => {
    const { entry } = setUp();
    for (const dir of ["right", "up", "up", "right", "right", "down"] as const) entry.steer(dir);
    const { text, value, selection } = entry;
    assertEquals({ text, value, selection }, { text: " BC", value: "BC", selection: [2, 3] });
  });

  // A pending entry is not on the screen yet.
  it("stops being pending at the first letter", () => {
    const { entry } = setUp();
    entry.pending = true;
    entry.write("a");
    assertEquals(entry.pending, false);
  });

  // Initials are saved at each change.
  it("tells its listener of typing, picking and Esc", () => {
    const { entry, heard } = setUp();
    entry.write("a");
    entry.steer("up");
    entry.cancel();
    assertEquals(heard, ["change", "change", "cancel"]);
  });
});
