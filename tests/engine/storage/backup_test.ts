import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { describeImport, restoreBackup, writeBackup } from "../../../src/engine/storage/backup.ts";
import { RecordStore } from "../../../src/engine/storage/record_store.ts";
import { Options } from "../../../src/web/options.ts";
import { FakeHost } from "../../support/cabinet.ts";
import { fill, NUMBERS, scoreOf } from "./fixtures.ts";

const NONE = { added: 0, same: 0, kept: 0, unreadable: 0, unsaved: 0 };

const record = (data: unknown, version = 1) => JSON.stringify({ version, data });

function backupOf(records: Record<string, string>): string {
  return JSON.stringify({ format: "waka-arcade-data", version: 1, records: Object.entries(records) });
}

describe("a backup", () => {
  // What is new shows at once, and only its shelf's watchers are told.
  it("moves everything to another browser, and replaces nothing", () => {
    const from = new FakeHost();
    const to = new FakeHost();
    from.scores.enter("a", scoreOf(10));
    from.store.set("number/same", record(1));
    from.store.set("number/other", record(2));
    const numbers = new RecordStore(to.store, NUMBERS);
    numbers.put("same", 1);
    numbers.put("other", 3);
    let told = false;
    numbers.watch(() => told = true);
    assertEquals(restoreBackup(to.store, writeBackup(from.store)), { ...NONE, added: 1, same: 1, kept: 1 });
    assertEquals({ best: to.scores.best(), other: numbers.get("other"), told }, {
      best: [scoreOf(10)],
      other: 3,
      told: false,
    });
  });

  // They are carried even where their key is taken, and a second import adds no copies.
  it("counts damaged, newer and unknown records apart, and loses none", () => {
    const { store, scores } = new FakeHost();
    scores.enter("taken", scoreOf(10));
    const odd = {
      "score/a": "{",
      "score/b": record({}),
      "score/taken": record(scoreOf(20), 2),
      "future/x": "?",
    };
    for (let times = 0; times < 2; times++) {
      assertEquals(restoreBackup(store, backupOf(odd)), { ...NONE, unreadable: 4 });
    }
    assertEquals(store.keys(), ["future/x", "score/a", "score/b", "score/taken", "score/taken~"]);
    assertEquals(scores.best(), [scoreOf(10)]);
  });

  // A sound record mends the loss of a damaged one, which stays.
  it("goes beside a damaged record of the same key", () => {
    const { store, scores } = new FakeHost();
    store.set("score/a", "{");
    assertEquals(restoreBackup(store, backupOf({ "score/a": record(scoreOf(10)) })), { ...NONE, added: 1 });
    assertEquals({ best: scores.best(), damaged: store.get("score/a") }, {
      best: [scoreOf(10)],
      damaged: "{",
    });
  });

  // Records held in memory are not "already here" for the next try, which stores them once there is room.
  it("is not called imported when storage is full", () => {
    const { store, storage } = new FakeHost();
    const backup = backupOf({ "score/a": record(scoreOf(10)), "score/b": record(scoreOf(20)) });
    const makeRoom = fill(storage);
    assertEquals(restoreBackup(store, backup), { ...NONE, unsaved: 2 });
    assertEquals(
      describeImport(restoreBackup(store, backup)),
      "Records imported: 0. Not stored, as storage is full or blocked, and gone when this page closes: 2.",
    );
    makeRoom();
    assertEquals(restoreBackup(store, backup), { ...NONE, added: 2 });
    assertEquals(storage.length, 2);
  });

  // What the address sets stays in force, unless the player has changed it since.
  it("replaces the options", () => {
    const { store } = new FakeHost();
    const options = new Options(store, { flat: true, quality: "low" });
    options.change({ fieldOfView: 50, quality: "medium" });
    restoreBackup(store, backupOf({ "options/player": record({ fieldOfView: 75, quality: "high" }) }));
    options.reload();
    const { fieldOfView, flat, quality } = options.values;
    assertEquals({ fieldOfView, flat, quality }, { fieldOfView: 75, flat: true, quality: "high" });
  });

  // A score's texts are drawn and spoken.
  it("brings no control or bidi character in a score", () => {
    const { store, scores } = new FakeHost();
    restoreBackup(
      store,
      backupOf({ "score/a": record({ ...scoreOf(10), title: "a\u202e", initials: "\x1b" }) }),
    );
    assertEquals(scores.best(), [{ ...scoreOf(10), title: "a\ufffd", initials: "\ufffd" }]);
  });

  // Each kind of bad file has its own message, and changes nothing.
  it("is refused when it is foreign, newer or damaged", () => {
    const { store } = new FakeHost();
    const head = '{"format":"waka-arcade-data","version":';
    const faults = ["{", `${head}2}`, `${head}1,"records":[["a","1"],[2]]}`, `${head}1,"records":[["a"`]
      .map((text) => describeImport(restoreBackup(store, text)).match(/not a|newer|damaged/)?.[0]);
    assertEquals({ faults, keys: store.keys() }, {
      faults: ["not a", "newer", "damaged", "damaged"],
      keys: [],
    });
  });
});
