import { assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import { KeyValueStore, RecordStore, TrophyRecords } from "../../../src/engine/storage/mod.ts";
import { Profile } from "../../../src/web/hall/profile.ts";
import { FakeStorage } from "../../support/cabinet.ts";

// The stored text is that of version 1, and names a hat whose trophy is missing at first.
it("wears a hat only once its trophy is earned", () => {
  const storage = new FakeStorage();
  const store = new KeyValueStore(() => storage, () => {});
  store.set("visitor/player", '{"version":1,"data":{"initials":"ANN","colour":3,"hat":"horns"}}');
  const trophies = new TrophyRecords(store);
  const profile = new Profile((format) => new RecordStore(store, format), trophies);
  assertEquals(profile.look, { initials: "ANN", colour: 3, hat: "" });
  trophies.award(["eat-ghost"], 0);
  profile.change({ alone: true });
  assertEquals({ hat: profile.look.hat, alone: profile.alone }, { hat: "horns", alone: true });
});
