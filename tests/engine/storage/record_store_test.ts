import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import type { RecordFormat } from "../../../src/engine/storage/record_format.ts";
import { RecordStore } from "../../../src/engine/storage/record_store.ts";
import { FakeHost } from "../../support/cabinet.ts";
import { NUMBERS } from "./fixtures.ts";

describe("a record store", () => {
  for (const text of ["{broken", "null", '{"version":1,"data":"x"}', '{"version":2,"data":5}']) {
    // Neither writing nor removing may touch a record that is unreadable or newer.
    it(`sets ${text} aside and never overwrites it`, () => {
      const { store, storage, problems } = new FakeHost();
      storage.setItem("waka-arcade/number/a", text);
      const records = new RecordStore(store, NUMBERS);
      assertEquals(records.get("a"), null);
      records.put("a", 7);
      assertEquals(Object.fromEntries(records.all()), { a: 7 });
      records.remove("a");
      records.remove("a");
      assertEquals({ stored: Object.fromEntries(storage.items), problems }, {
        stored: { "waka-arcade/number/a": text },
        problems: ["setAside"],
      });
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
