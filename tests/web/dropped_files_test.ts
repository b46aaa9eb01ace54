import { assertEquals, assertMatch } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { writeBackup } from "../../src/engine/storage/backup.ts";
import { readDroppedFiles } from "../../src/web/dropped_files.ts";
import replay from "../core/waka/replay/kept/game.wakareplay" with { type: "text" };
import { FakeHost } from "../support/cabinet.ts";

const MAP = "61115\n2p772\n41113";
const CONFIG = '{"map": "mine.txt", "lives": 7}';

/** What comes of dropping files, given as texts by name. */
async function dropped(texts: Record<string, string>) {
  const { content, problems } = await readDroppedFiles(
    Object.entries(texts).map(([name, text]) => new File([text], name)),
  );
  const maze = content && "maze" in content ? content : null;
  return { opens: maze?.maze.name ?? (content && "replay"), start: maze?.start, said: problems.join("\n") };
}

describe("dropped files", () => {
  // A warning must be read first.
  it("start at once only when nothing is wrong", async () => {
    assertEquals(await dropped({ "mine.txt": MAP, "mine.json": CONFIG }), {
      opens: "mine",
      start: true,
      said: "",
    });
    assertEquals((await dropped({ "mine.txt": `My maze\n${MAP}` })).start, false);
  });

  // Windows hides the .txt that Notepad adds. The order of the files makes no difference.
  it("name a config that does not end in .json", async () => {
    const map = { "mine.txt": MAP };
    const config = { "mine.json.txt": CONFIG };
    for (const files of [{ ...map, ...config }, { ...config, ...map }]) {
      const { opens, start, said } = await dropped(files);
      assertEquals({ opens, start }, { opens: "mine", start: false });
      assertMatch(said, /^mine\.json\.txt was not used\. It looks like a config.*Rename it/);
    }
    assertMatch((await dropped(config)).said, /^mine\.json\.txt, line 1, column 1: It looks like a config/);
  });

  // Each has its own reason, and its name is made safe.
  it("name every other file that was not used", async () => {
    const { opens, said } = await dropped({
      "other\u202e\n.txt": MAP,
      "game.wakareplay": replay,
      "mine.json": CONFIG,
      "mine.txt": MAP,
    });
    assertEquals({ opens, lines: said.split("\n") }, {
      opens: "mine",
      lines: [
        "other\ufffd\ufffd.txt was not used. It is not the map that mine.json names.",
        "game.wakareplay was not used. One maze or replay is opened at a time, and that was mine.json.",
      ],
    });
  });

  // The map alone would play with the wrong settings.
  it("are refused with their config", async () => {
    assertEquals((await dropped({ "mine.txt": MAP, "mine.json": CONFIG.replace("7", "0") })).opens, null);
  });

  // Its name ends in .json, but it is no config, and does not keep a map from opening.
  it("point from an export to Import", async () => {
    const backup = { "waka-arcade-data.json": writeBackup(new FakeHost().store) };
    assertMatch((await dropped(backup)).said, /^It is an export.*Import/);
    assertEquals((await dropped({ ...backup, "mine.txt": MAP })).opens, "mine");
  });

  // The limit is in bytes, and this text has fewer characters than that.
  it("name the limit of a replay that is too large", async () => {
    assertMatch((await dropped({ "a.wakareplay": replay + "é".repeat(2 ** 20) })).said, /limit is 2048 KiB/);
  });
});
