import { assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import { COOP } from "../../../src/core/waka/online/coop.ts";
import { MAX_REPLAY_PRESSES } from "../../../src/net/protocol/limits.ts";
import { GameLog } from "../../../src/net/rollback/game_log.ts";
import { mazeOf } from "../world.ts";

// The keys are dropped so that a room's memory is bounded, but the result is still given.
it("keeps a game's keys up to the limit, and no longer", () => {
  const rules = COOP.rules(mazeOf("p."));
  const first = rules.start(0);
  const keysOf = (presses: number): unknown => {
    const log = new GameLog(rules, first);
    for (let tick = 1; tick <= presses; tick++) log.add({ ...first, tick }, [[tick, 1, "up"]]);
    const last = { ...first, tick: presses + 1, phase: "won" };
    log.add(last, []);
    return Reflect.get(log.result!, "keys");
  };
  assertEquals(keysOf(MAX_REPLAY_PRESSES), ["10001.", "10000u."]);
  assertEquals(keysOf(MAX_REPLAY_PRESSES + 1), null);
});
