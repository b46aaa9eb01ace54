import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { restoreBackup, writeBackup } from "../../src/storage/backup.ts";
import { type Score, tableFor } from "../../src/storage/scores.ts";
import { Shelf } from "../../src/storage/shelf.ts";
import { Store } from "../../src/storage/store.ts";
import { BUILT_IN_MAZES } from "../../src/waka/mazes/built_in.ts";
import { FakeStorage, FakeVenue } from "../support/venue.ts";

const NUMBERS = {
  name: "number",
  version: 1,
  parse: (data: unknown) => typeof data === "number" ? data : null,
};
const scoreOf = (score: number, table = "t"): Score => ({
  table,
  title: "T",
  initials: "---",
  score,
  time: score,
});
const { source } = BUILT_IN_MAZES[0];

describe("the store", () => {
  // Where storage is blocked, even reading `localStorage` throws.
  it("carries on in memory when storage is blocked, and says so once", () => {
    const troubles: string[] = [];
    const store = new Store(() => {
      throw new Error("denied");
    }, (trouble) => troubles.push(trouble));
    store.set("a", "1");
    store.set("b", "2");
    store.set("b", null);
    assertEquals([store.get("a"), store.get("b"), store.keys(), troubles], ["1", null, ["a"], [
      "cannotSave",
    ]]);
  });

  // A full storage still gives what it has, and takes writes again when it has room.
  it("keeps old and new records when storage is full", () => {
    const { store, storage, troubles } = new FakeVenue();
    store.set("old", "1");
    const { setItem } = storage;
    storage.setItem = () => {
      throw new Error("quota");
    };
    store.set("new", "2");
    assertEquals([store.keys(), store.get("new"), troubles], [["new", "old"], "2", ["cannotSave"]]);
    storage.setItem = setItem;
    store.set("new", "3");
    assertEquals(storage.items.get("waka-arcade/new"), "3");
  });

  // Other sites may share the origin, as on GitHub Pages.
  it("does not see other sites' keys", () => {
    const { store, storage } = new FakeVenue();
    storage.setItem("theirs", "1");
    assertEquals(store.keys(), []);
  });
});

describe("a shelf", () => {
  for (const text of ["{broken", "null", '{"version":1,"data":"x"}', '{"version":2,"data":5}']) {
    // Neither writing nor removing may touch a record that is unreadable or newer.
    it(`sets ${text} aside and never overwrites it`, () => {
      const { store, storage, troubles } = new FakeVenue();
      storage.setItem("waka-arcade/number/a", text);
      const shelf = new Shelf(store, NUMBERS);
      assertEquals(shelf.get("a"), null);
      shelf.put("a", 7);
      assertEquals([...shelf.all()], [["a", 7]]);
      shelf.remove("a");
      shelf.remove("a");
      assertEquals([[...storage.items], troubles], [[["waka-arcade/number/a", text]], ["setAside"]]);
    });
  }
});

describe("high scores", () => {
  // A table keeps its best ten, the earlier of two equal scores first, and never costs another table a place.
  it("keep the best ten of each table", () => {
    const { scores, storage } = new FakeVenue();
    scores.enter("other", scoreOf(1, "u"));
    const places = [10, 20, 30, 40, 50, 60, 70, 80, 90, 100, 5, 55].map((score) =>
      scores.enter(`s${score}`, scoreOf(score))
    );
    assertEquals(places.slice(-3), [1, null, 6]);
    assertEquals(scores.enter("tie", { ...scoreOf(100), time: 999 }), 2);
    assertEquals(scores.enter("nothing", scoreOf(0, "v")), null);
    assertEquals([scores.best("t").at(-1)?.score, scores.best("u").length, storage.length], [30, 1, 11]);
  });

  // Each tab loaded its list before the other wrote.
  it("lose nothing between two tabs", () => {
    const storage = new FakeStorage();
    const [left, right] = [new FakeVenue(storage).scores, new FakeVenue(storage).scores];
    left.enter("a", scoreOf(10));
    right.enter("b", scoreOf(20));
    left.sign("a", "ADA");
    assertEquals(new FakeVenue(storage).scores.best().map(({ initials, score }) => [initials, score]), [[
      "---",
      20,
    ], ["ADA", 10]]);
  });

  // Stored scores find their table by this key, so it must never change; any setting gives another.
  it("have a lasting table for each maze and its settings", () => {
    const tiny = { rows: ["p7"], settings: { ...source.settings } };
    assertEquals(tableFor(tiny, "pair"), "oto5wd pair");
    assert(tableFor({ ...tiny, settings: { ...tiny.settings, lives: 4 } }, "") !== tableFor(tiny, ""));
  });
});

describe("the maze library", () => {
  // The day's maze follows ours, and saving the same maze twice keeps one.
  it("lists ours, the day's and the player's own", () => {
    const { mazes } = new FakeVenue();
    for (const name of ["Mine", "Mine", "Also mine"]) mazes.save({ name, source });
    const names = () => mazes.list().slice(BUILT_IN_MAZES.length).map(({ name }) => name);
    assertEquals(names(), ["Daily 2031-04-09", "Also mine", "Mine"]);
    mazes.remove({ name: "Mine", source });
    assertEquals(names(), ["Daily 2031-04-09", "Also mine"]);
  });
});

describe("a backup", () => {
  // Importing adds to what is there, and carries even records that this version cannot read.
  it("moves everything to another browser, and replaces nothing", () => {
    const [from, to] = [new FakeVenue(), new FakeVenue()];
    from.scores.enter("a", scoreOf(10));
    from.store.set("future/x", "?");
    from.store.set("match/waka", "theirs");
    to.store.set("match/waka", "ours");
    assertEquals(restoreBackup(to.store, writeBackup(from.store), () => false), { added: 2, kept: 1 });
    to.scores.refresh();
    assertEquals([to.scores.best(), to.store.get("future/x"), to.store.get("match/waka")], [
      [scoreOf(10)],
      "?",
      "ours",
    ]);
  });

  // Each kind of bad file has its own message, and changes nothing.
  it("is refused when it is foreign, newer or damaged", () => {
    const { store } = new FakeVenue();
    const head = '{"format":"waka-arcade-data","version":';
    const errors = ["{", `${head}2}`, `${head}1,"records":[["a","1"],[2]]}`].map((text) =>
      restoreBackup(store, text, () => true)
    );
    assertEquals(
      errors.map((result) => "error" in result && result.error.match(/not a|newer|damaged/)?.[0]),
      ["not a", "newer", "damaged"],
    );
    assertEquals(store.keys(), []);
  });
});
