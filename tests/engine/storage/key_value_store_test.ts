import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { BUILT_IN_MAZES } from "../../../src/core/waka/mazes/built_in.ts";
import {
  followOtherTabs,
  KeyValueStore,
  persistWhenNeeded,
} from "../../../src/engine/storage/key_value_store.ts";
import { FakeHost } from "../../support/cabinet.ts";
import { fill, scoreOf } from "./fixtures.ts";

const { source } = BUILT_IN_MAZES[0];

describe("the store", () => {
  // Where storage is blocked, even reading `localStorage` throws.
  it("carries on in memory when storage is blocked, and says so once", () => {
    const problems: string[] = [];
    const store = new KeyValueStore(() => {
      throw new Error("denied");
    }, (problem) => problems.push(problem));
    store.set("a", "1");
    store.set("b", "2");
    store.set("b", null);
    assertEquals({ a: store.get("a"), b: store.get("b"), keys: store.keys(), problems }, {
      a: "1",
      b: null,
      keys: ["a"],
      problems: ["cannotSave"],
    });
  });

  // A full storage still gives what it has, and takes writes again when it has room.
  it("keeps old and new records when storage is full", () => {
    const { store, storage, problems } = new FakeHost();
    store.set("old", "1");
    const makeRoom = fill(storage);
    store.set("new", "2");
    assertEquals({ keys: store.keys(), new: store.get("new"), problems }, {
      keys: ["new", "old"],
      new: "2",
      problems: ["cannotSave"],
    });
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
