import { assert, assertEquals, assertNotEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { decodeMaze } from "../../../src/core/waka/files/link.ts";
import { BUILT_IN_MAZES } from "../../../src/core/waka/mazes/built_in.ts";
import { FakeStorage } from "../../support/cabinet.ts";
import { cellSpot, EditorDriver } from "./support.ts";

const ROOM = ["6111115", "2p07002", "4111113"];
const ownRows = (editor: EditorDriver) => editor.own.map(({ source }) => source.rows[1]).sort();
const ownByName = (editor: EditorDriver) =>
  Object.fromEntries(editor.own.map(({ name, source }) => [name, source.rows[1]]));

describe("keeping mazes", () => {
  // The stroke is still under way when the tab is hidden, and the maze cannot be played yet.
  it("brings unfinished work back after a reload", () => {
    const editor = EditorDriver.blank().icon("CAN").point("down", ...cellSpot([14, 18]));
    editor.cabinet.setHidden(true);
    assertEquals(new EditorDriver(editor.storage).dataset.tile, "9");
  });

  // Browsing several mazes, and a reload, still leave the work one undo away.
  it("undoes opening, starting afresh and generating", () => {
    const editor = EditorDriver.blank().icon("CAN").drag([3, 8]);
    const work = editor.draft;
    for (
      const replace of [() => editor.open("Garden"), () => editor.more("New"), () => editor.more("Generate")]
    ) {
      assertNotEquals(replace().draft, work);
      assertEquals(editor.keys("u").draft, work);
    }
    const first = editor.icon("RANDOM").draft;
    assertNotEquals(editor.icon("RANDOM").draft, first);
    assertEquals(new EditorDriver(editor.storage).keys("u").draft, work);
  });

  // Drawing on the new maze and reloading ends the history, but not the way back.
  it("keeps the previous maze after the next is drawn on", () => {
    const editor = EditorDriver.blank().icon("CAN").drag([3, 8]);
    const work = editor.draft;
    const next = editor.icon("RANDOM").drag([14, 18]).icon("SAVE").answer().draft;
    const later = new EditorDriver(editor.storage);
    assertEquals(later.more("Back to the previous").draft, work);
    assertEquals(later.more("Back to the previous").draft, next);
  });

  // A maze that was only looked at is no work, even after a reload.
  it("keeps the previous maze through reloads between generated ones", () => {
    const editor = EditorDriver.blank().icon("CAN").drag([3, 8]);
    const work = editor.draft;
    new EditorDriver(editor.icon("RANDOM").storage).open("Garden");
    assertEquals(new EditorDriver(editor.storage).keys("u").draft, work);
  });

  // It arrives over a test game, and the draft is one undo away.
  it("opens a maze that is brought to it", () => {
    const editor = EditorDriver.of(ROOM).icon("CAN").drag([2, 1]);
    const work = editor.draft;
    editor.keys("t").cabinet.open({ maze: BUILT_IN_MAZES[1], start: true });
    assertEquals({ scene: editor.dataset.editor, name: editor.draft.name }, {
      scene: "grid",
      name: BUILT_IN_MAZES[1].name,
    });
    assertEquals(new EditorDriver(editor.storage).keys("u").draft, work);
  });

  // The screen is repainted, and the next stroke adds to the import, which keeps its own previous maze.
  it("shows an imported draft at once", () => {
    const exporter = EditorDriver.of(ROOM).icon("CAN").drag([2, 1]).more("New").drag([3, 8]);
    const editor = new EditorDriver();
    editor.host.store.set("draft/current", exporter.host.store.get("draft/current"));
    editor.host.store.changed(["draft/current"]);
    assert(editor.cabinet.tick(true));
    assertEquals(editor.icon("FRUIT").drag([4, 8]).draft.tiles[8].slice(3, 5), "97");
    assertEquals(editor.more("Back to the previous").draft.tiles[1], "2p97002");
  });

  // A record from a newer version, or a damaged one, is never written over.
  it("leaves a draft that it cannot read alone", () => {
    for (const text of ['{"version":2}', '{"version":1,"data":[{"draft":"{","savedId":null}]}']) {
      const storage = new FakeStorage();
      storage.setItem("waka-arcade/draft/current", text);
      const editor = new EditorDriver(storage).icon("CAN").drag([14, 18]);
      assertEquals(storage.getItem("waka-arcade/draft/current"), text);
      assertEquals(editor.host.problems, ["setAside"]);
      assertEquals(new EditorDriver(storage).dataset.tile, "9");
    }
  });

  // Each tab adds to the other's work, whether it was hidden or stood beside it.
  it("loses nothing to a second tab", () => {
    const first = EditorDriver.blank().icon("CAN");
    const second = new EditorDriver(first.storage).icon("FRUIT").drag([1, 5]);
    first.cabinet.setHidden(false);
    first.drag([2, 5]);
    second.host.store.changed(["draft/current"]);
    assertEquals(second.drag([3, 5]).draft.tiles[5].slice(1, 4), "797");
  });

  // The link to the saved maze lasts through a reload.
  it("saves an edited maze in place of its earlier self", () => {
    const editor = EditorDriver.of(ROOM).icon("CAN").drag([2, 1]).icon("SAVE");
    assertEquals(ownByName(editor), { Mine: "2p97002" });
    const later = new EditorDriver(editor.storage).icon("FRUIT").drag([4, 1]).icon("SAVE");
    assertEquals(ownByName(later), { Mine: "2p97702" });
  });

  // Under the suggested name, its old one or one given later, what is saved next replaces only the copy.
  it("keeps the original of a copy", () => {
    const copy = (name?: string) =>
      EditorDriver.of(ROOM).more("Save as a copy").answer(name).icon("CAN").drag([2, 1]);
    assertEquals(ownByName(copy().icon("SAVE")), { "Mine": "2p07002", "Mine 2": "2p97002" });
    assertEquals(ownByName(copy("Mine").icon("SAVE").answer()), { "Mine": "2p07002", "Mine 2": "2p97002" });
    assertEquals(ownByName(copy().rename("Yours").icon("SAVE")), {
      "Mine": "2p07002",
      "Mine 2": "2p07002",
      "Yours": "2p97002",
    });
  });

  // Either makes it another maze.
  it("keeps the original after clearing or renaming", () => {
    const cleared = () => EditorDriver.of(ROOM).more("Clear").icon("FILL");
    assertEquals(ownByName(cleared().rename("Yours").icon("SAVE")), { Mine: "2p07002", Yours: "277p772" });
    assertEquals(ownByName(cleared().icon("SAVE").answer()), { "Mine": "2p07002", "Mine 2": "277p772" });
    assertEquals(ownByName(EditorDriver.of(ROOM).rename("Yours").icon("SAVE")), {
      Mine: "2p07002",
      Yours: "2p07002",
    });
  });

  // It suggests one that no maze has, asks once, and saves nothing if the field is cancelled.
  it("asks for a name when the maze has none of its own", () => {
    const editor = new EditorDriver().icon("SAVE");
    editor.cabinet.scene.field!.cancel();
    assertEquals({ scene: editor.dataset.editor, own: editor.own }, { scene: "grid", own: [] });
    assertStringIncludes(editor.icon("SAVE").answer().words, "Saved.");
    assertStringIncludes(editor.icon("CAN").drag([14, 18]).icon("SAVE").words, "Saved in place");
    editor.icon("RANDOM", "SAVE").answer().icon("RANDOM", "SAVE").answer("Café");
    editor.open("Garden").drag([14, 18]).icon("SAVE").answer();
    assertEquals(editor.own.map(({ name }) => name), ["Café", "Garden 2", "My maze", "My maze 2"]);
  });

  // Each SAVE tries again, and the one that works is the one that lasts.
  it("never calls a maze saved while the storage is full", () => {
    const editor = EditorDriver.of(ROOM).icon("CAN").drag([2, 1]);
    const { setItem } = editor.storage;
    editor.storage.setItem = () => JSON.parse("quota");
    assertStringIncludes(editor.icon("SAVE").speech, "cannot save it");
    assertStringIncludes(editor.icon("SAVE").speech, "cannot save it");
    editor.storage.setItem = setItem;
    assert(ownRows(new EditorDriver(editor.icon("SAVE").storage)).includes("2p97002"));
  });

  // Removing needs no room, so the earlier version must go only once the new one is stored.
  it("keeps the earlier version when the browser cannot store the new one", () => {
    const editor = EditorDriver.of(ROOM).icon("CAN").drag([2, 1]).icon("SAVE");
    editor.storage.setItem = () => JSON.parse("quota");
    editor.icon("FRUIT").drag([4, 1]).icon("SAVE");
    assertEquals(ownRows(new EditorDriver(editor.storage)), ["2p97002"]);
  });

  // Each maze in the history has a saved id of its own, even under the same name.
  it("never removes another maze", () => {
    const editor = new EditorDriver().icon("SAVE").answer("Same").icon("RANDOM", "SAVE").answer("Same");
    const second = editor.draft;
    assertEquals(editor.own.length, 2);
    editor.keys("u", "u").icon("CAN").drag([14, 18]).icon("SAVE");
    assertEquals(editor.own.length, 2);
    assert(editor.own.some(({ source }) => source.rows.join() === second.tiles.join().replaceAll("#", "0")));
    assertEquals(editor.open("Garden").drag([14, 18]).icon("SAVE").answer().own.length, 3);
  });

  // A maze that is edited into a duplicate of another must not take that one's place.
  it("keeps a maze that another has matched for a while", () => {
    const editor = EditorDriver.of(ROOM).icon("CAN").drag([2, 1]).more("Save as a copy").answer("Mine");
    assertStringIncludes(editor.icon("ERASE").drag([2, 1]).icon("SAVE").words, "already");
    assertEquals(ownRows(editor.icon("CAN").drag([5, 1]).icon("SAVE")), ["2p07002", "2p07092"]);
  });

  // The link and the map hold the very cells that were opened.
  it("exports an unedited maze unchanged", () => {
    for (const { name, source } of BUILT_IN_MAZES) {
      const [{ link, files: [map, config] }] = new EditorDriver().open(name).more("Share").host.offers;
      assertEquals(decodeMaze(link!.replace("#maze=", "")), { ok: true, value: { name, source } });
      assertEquals(map.text.trim().split("\n"), source.rows);
      assertEquals(JSON.parse(config.text).map, map.name);
    }
  });
});
