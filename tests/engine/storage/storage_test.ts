import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { tableFor } from "../../../src/cabinets/maze/high_scores.ts";
import { mazeId } from "../../../src/cabinets/maze/maze_library.ts";
import { keepReplay } from "../../../src/cabinets/maze/replay_sharing.ts";
import { BUILT_IN_MAZES } from "../../../src/core/waka/mazes/built_in.ts";
import type { Replay } from "../../../src/core/waka/replay/replay.ts";
import type { Shareable } from "../../../src/engine/cabinet/host.ts";
import {
  followOtherTabs,
  KeyValueStore,
  persistWhenNeeded,
} from "../../../src/engine/storage/key_value_store.ts";
import { type RecordFormat, RecordStore } from "../../../src/engine/storage/record_store.ts";
import { type CabinetHostParts, CabinetHosts } from "../../../src/web/cabinet_hosts.ts";
import { CABINETS } from "../../../src/web/floor_plan.ts";
import { FakeHost, FakeStorage } from "../../support/cabinet.ts";
import { fill, NUMBERS, scoreOf } from "./fixtures.ts";

const { source } = BUILT_IN_MAZES[0];

describe("the store", () => {
  // Where storage is blocked, even reading `localStorage` throws.
  it("carries on in memory when storage is blocked, and says so once", () => {
    const troubles: string[] = [];
    const store = new KeyValueStore(() => {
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
    const { store, storage, troubles } = new FakeHost();
    store.set("old", "1");
    const makeRoom = fill(storage);
    store.set("new", "2");
    assertEquals([store.keys(), store.get("new"), troubles], [["new", "old"], "2", ["cannotSave"]]);
    makeRoom();
    store.set("new", "3");
    assertEquals(storage.items.get("waka-arcade/new"), "3");
  });

  // Other sites may share the origin, as on GitHub Pages.
  it("does not see other sites' keys", () => {
    const { store, storage } = new FakeHost();
    storage.setItem("theirs", "1");
    assertEquals(store.keys(), []);
  });
});

describe("a record store", () => {
  for (const text of ["{broken", "null", '{"version":1,"data":"x"}', '{"version":2,"data":5}']) {
    // Neither writing nor removing may touch a record that is unreadable or newer.
    it(`sets ${text} aside and never overwrites it`, () => {
      const { store, storage, troubles } = new FakeHost();
      storage.setItem("waka-arcade/number/a", text);
      const shelf = new RecordStore(store, NUMBERS);
      assertEquals(shelf.get("a"), null);
      shelf.put("a", 7);
      assertEquals([...shelf.all()], [["a", 7]]);
      shelf.remove("a");
      shelf.remove("a");
      assertEquals([[...storage.items], troubles], [[["waka-arcade/number/a", text]], ["setAside"]]);
    });
  }
});

describe("a format of a later version", () => {
  const LISTS: RecordFormat<{ values: number[] }> = {
    name: NUMBERS.name,
    version: 3,
    migrations: { 1: (number) => [number], 2: (values) => ({ values }) },
    parse: (data) => data as { values: number[] },
  };

  // Version 1 goes through both migrations. An older tab can still read it until something new is stored.
  it("migrates old records as they are read", () => {
    const { store, records } = new FakeHost();
    records(NUMBERS).put("a", 7);
    store.set("number/b", JSON.stringify({ version: 2, data: [8, 9] }));
    assertEquals(Object.fromEntries(records(LISTS).all()), { a: { values: [7] }, b: { values: [8, 9] } });
    assertEquals(records(NUMBERS).get("a"), 7);
    records(LISTS).put("a", { values: [1] });
    assertEquals(JSON.parse(store.get("number/a")!), { version: 3, data: { values: [1] } });
  });

  // Neither a gap in the migrations nor one that throws may lose the record.
  it("sets aside a record that it cannot migrate", () => {
    const unusable: RecordFormat<unknown>["migrations"][] = [
      { 2: (data) => data },
      { ...LISTS.migrations, 1: () => JSON.parse("") },
    ];
    for (const migrations of unusable) {
      const { store, records } = new FakeHost();
      records(NUMBERS).put("a", 7);
      assertEquals(records({ ...LISTS, migrations }).get("a"), null);
      records({ ...LISTS, migrations }).put("a", { values: [] });
      assertEquals({ keys: store.keys(), old: records(NUMBERS).get("a") }, {
        keys: ["number/a", "number/a~"],
        old: 7,
      });
    }
  });
});

describe("high scores", () => {
  // A table keeps its best ten, the earlier of two equal scores first, and never costs another table a place.
  it("keep the best ten of each table", () => {
    const { scores, storage } = new FakeHost();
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
    const left = new FakeHost(storage).scores;
    const right = new FakeHost(storage).scores;
    left.enter("a", scoreOf(10));
    right.enter("b", scoreOf(20));
    left.sign("a", "ADA");
    assertEquals(new FakeHost(storage).scores.best().map(({ initials, score }) => [initials, score]), [[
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
    const { mazes } = new FakeHost();
    for (const name of ["Mine", "Mine", "Also mine"]) mazes.save({ name, source });
    const names = () => mazes.list().slice(BUILT_IN_MAZES.length).map(({ name }) => name);
    assertEquals(names(), ["Daily 2031-04-09", "Also mine", "Mine"]);
    mazes.remove({ name: "Mine", source });
    assertEquals(names(), ["Daily 2031-04-09", "Also mine"]);
  });

  // The second save is as honest as the first, and the one after room is made really stores the maze.
  it("says on every save whether the maze will outlast the visit", () => {
    const { mazes, storage } = new FakeHost();
    const maze = { name: "Mine", source };
    const makeRoom = fill(storage);
    const whileFull = [mazes.save(maze), mazes.save(maze)];
    makeRoom();
    const withRoom = mazes.save(maze);
    fill(storage);
    assertEquals({ whileFull, withRoom, fullAgain: mazes.save(maze), stored: storage.length }, {
      whileFull: [false, false],
      withRoom: true,
      fullAgain: true,
      stored: 1,
    });
  });

  // An export may have been edited by hand. Such a maze is listed once, is not written over, and can be deleted.
  it("handles a maze whose key is not its hash", () => {
    const { mazes, store } = new FakeHost();
    const odd = { name: "Odd", source };
    const other = { name: "Other", source };
    for (const id of ["x", mazeId(other)]) store.set(`maze/${id}`, JSON.stringify({ version: 1, data: odd }));
    mazes.save(other);
    assertEquals(mazes.own().map(({ name }) => name), ["Odd", "Other"]);
    mazes.remove(odd);
    assertEquals(mazes.own().map(({ name }) => name), ["Other"]);
  });
});

describe("the last replay", () => {
  const replayOf = (name: string): Replay => ({ name, source, options: {}, ticks: 1, keys: ["u"] });

  function tabOn(storage: FakeStorage) {
    const { store } = new FakeHost(storage);
    const offered: string[] = [];
    const dialogs = {
      keepReplay: (replay: () => Shareable) => offered.push(replay().title.replace("Replay: ", "")),
    };
    const host = new CabinetHosts({ store, dialogs } as unknown as CabinetHostParts).of(CABINETS[0]);
    return { store, offered, last: { keep: (replay: Replay) => keepReplay(host, replay) } };
  }

  // A tab that has played keeps its own, and a reload finds the newest.
  it("survives a reload, and another tab's game", () => {
    const storage = new FakeStorage();
    const first = tabOn(storage);
    first.last.keep(replayOf("First"));
    tabOn(storage).last.keep(replayOf("Second"));
    first.store.changed(["replay/last"]);
    assertEquals({ first: first.offered, reloaded: tabOn(storage).offered }, {
      first: ["First"],
      reloaded: ["Second"],
    });
  });
});

describe("another tab's changes", () => {
  /** A tab that follows others, and a way to send it `storage` events and wait for its watchers. */
  function followingTab() {
    const host = new FakeHost();
    const window = new EventTarget();
    followOtherTabs(host.store, window);
    const send = (key: string | null) => window.dispatchEvent(Object.assign(new Event("storage"), { key }));
    return { ...host, send, told: () => new Promise((resolve) => host.store.watch(resolve)) };
  }

  // Each record arrives with an event of its own, as it does during an import.
  it("cost two reads a score at most, however many arrive", async () => {
    for (const count of [200, 2000]) {
      const { storage, scores, send, told } = followingTab();
      let reads = 0;
      storage.getItem = (key) => (reads++, storage.items.get(key) ?? null);
      for (let score = 1; score <= count; score++) {
        storage.setItem(`waka-arcade/score/${score}`, JSON.stringify({ version: 1, data: scoreOf(score) }));
        send(`waka-arcade/score/${score}`);
      }
      await told();
      assertEquals(scores.best()[0].score, count);
      assert(reads <= 2 * count, `${reads} reads for ${count} scores`);
    }
  });

  // Another site on the origin is none of our business, but clearing the storage is.
  it("reach the watchers by key, or all of them after a clearing", async () => {
    const { storage, scores, send, told } = followingTab();
    send("theirs");
    send("waka-arcade/match/waka");
    assertEquals(await told(), ["match/waka"]);
    scores.enter("a", scoreOf(10));
    storage.items.clear();
    send(null);
    await told();
    assertEquals(scores.best(), []);
  });
});

describe("lasting storage", () => {
  // Options and a game in progress are not worth Firefox's prompt. A refusal is no error.
  it("is asked for once, at the first score or maze", () => {
    const { store, scores, mazes } = new FakeHost();
    let asked = 0;
    persistWhenNeeded(store, { persist: () => (asked++, Promise.reject(new Error("denied"))) });
    store.set("options/player", "{}");
    store.set("match/waka", "{}");
    const before = asked;
    scores.enter("a", scoreOf(10));
    mazes.save({ name: "Mine", source });
    assertEquals({ before, asked }, { before: 0, asked: 1 });
  });
});
