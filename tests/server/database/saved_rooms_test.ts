import { assert, assertEquals } from "@std/assert";
import { describe } from "@std/testing/bdd";
import { LEASE_MS, SAVED_ROOM_MS, SavedRooms } from "../../../src/server/database/mod.ts";
import { ageLeases, savedCodes } from "../rooms/support.ts";
import { onEachDatabase, opened } from "./support.ts";

describe("saved rooms", () => {
  // Twenty claims race, from two connections.
  onEachDatabase("grant a code to one claim only", async (database, location) => {
    await using other = await opened(location);
    const stores = [new SavedRooms(database), new SavedRooms(other)];
    const race = (round: string) =>
      Promise.all(Array.from({ length: 20 }, (_, at) => stores[at % 2].claim("ROOM", `${round}${at}`)));
    const fresh = await race("fresh");
    await ageLeases(database, LEASE_MS);
    for (const claims of [fresh, await race("lapsed")]) {
      assertEquals(claims.filter(({ granted }) => granted).length, 1);
      assert(claims.every((claim) => claim.granted || claim.leftMs <= LEASE_MS));
    }
  });

  // The first owner wakes after the second has taken over, and tries every kind of write.
  onEachDatabase("fence off an earlier owner", async (database) => {
    const store = new SavedRooms(database);
    await store.claim("ROOM", "first");
    await store.save(new Map([["first", "early"]]));
    await ageLeases(database, LEASE_MS);
    assertEquals(await store.claim("ROOM", "second"), { granted: true, state: "early" });
    await store.save(new Map([["first", "stale"]]));
    await store.release(["first"]);
    await store.remove(["first"]);
    assertEquals(await store.renew(["first", "second"]), new Set(["second"]));
    assertEquals((await store.claim("ROOM", "first")).granted, false);
    assertEquals(await store.claim("ROOM", "second"), { granted: true, state: "early" });
  });

  // As after an outage, in which nobody could take it.
  onEachDatabase("renew a lease that has lapsed, but not one that was released", async (database) => {
    const store = new SavedRooms(database);
    await store.claim("AAAA", "lapsed");
    await store.claim("BBBB", "released");
    await ageLeases(database, LEASE_MS);
    await store.release(["released"]);
    assertEquals(await store.renew(["lapsed", "released"]), new Set(["lapsed"]));
  });

  // One is claimed before the sweep, and the other never.
  onEachDatabase("expire", async (database) => {
    const store = new SavedRooms(database);
    for (const code of ["AAAA", "BBBB"]) await store.claim(code, code);
    await store.save(new Map([["AAAA", "a"], ["BBBB", "b"]]));
    await store.expire();
    assertEquals(await savedCodes(database), ["AAAA", "BBBB"]);
    await ageLeases(database, LEASE_MS + SAVED_ROOM_MS);
    assertEquals(await store.claim("AAAA", "late"), { granted: true, state: null });
    await store.expire();
    assertEquals(await savedCodes(database), ["AAAA"]);
  });
});
