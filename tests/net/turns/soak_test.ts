import { assert, assertEquals } from "@std/assert";
import { soakPigGames } from "./soak.ts";

// `deno task bench pig_rooms` plays a thousand.
Deno.test("games of Pig come through lag, stalls, rejoins and restarts", () => {
  const { moves, mishaps, restarts, ...failures } = soakPigGames(24);
  assertEquals(failures, { desyncs: 0, stuckTurns: 0, lostResults: 0, faults: 0 });
  assert(moves > 2000 && mishaps > 200 && restarts > 5, `too little happened: ${[moves, mishaps, restarts]}`);
});
