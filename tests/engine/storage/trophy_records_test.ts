import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { describeImport, restoreBackup, writeBackup } from "../../../src/engine/storage/backup.ts";
import { TrophyRecords } from "../../../src/engine/storage/trophy_records.ts";
import { FakeHost, FakeStorage } from "../../support/cabinet.ts";
import kept from "./kept_trophies.json" with { type: "text" };

function tabOn(storage = new FakeStorage()) {
  const { store } = new FakeHost(storage);
  const records = new TrophyRecords(store);
  const told: string[] = [];
  records.watch((fresh) => told.push(fresh.join()));
  return { storage, store, records, told };
}

describe("stored trophies", () => {
  // The first date stays, and neither this tab nor another announces it again.
  it("are earned once", () => {
    const first = tabOn();
    first.records.award(["eat-ghost"], 1);
    first.records.award(["eat-ghost"], 2);
    const second = tabOn(first.storage);
    second.records.award(["eat-ghost", "pig-win"], 3);
    first.store.changed(["trophy/pig-win"]);
    assertEquals({ first: first.told, second: second.told, record: second.records.get("eat-ghost") }, {
      first: ["eat-ghost", ""],
      second: ["pig-win"],
      record: { time: 1, shelved: false },
    });
  });

  // Shelving gives nothing that was not earned.
  it("are shelved, exported and imported", () => {
    const { records, store } = tabOn();
    records.award(["pig-win"], 5);
    for (const id of ["pig-win", "eat-ghost"] as const) records.shelve(id);
    const other = tabOn();
    assertEquals(describeImport(restoreBackup(other.store, writeBackup(store))), "Records imported: 1.");
    assertEquals(other.records.get("pig-win"), { time: 5, shelved: true });
  });

  // Never regenerate the sample: it stands for what players already have. A time that no date has is damage.
  it("open from version 1, unless damaged", () => {
    const { records, store } = tabOn();
    restoreBackup(store, kept.replace("1933502400000", "1e99"));
    assertEquals(records.get("clear-maze"), null);
    restoreBackup(store, kept);
    assertEquals({ maze: records.get("clear-maze"), pig: records.get("pig-win") }, {
      maze: { time: 1933502400000, shelved: true },
      pig: { time: 1933502400000, shelved: false },
    });
  });
});
