import { assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import { newGame } from "../../../src/core/waka/start.ts";
import { MAX_REPLAY_PRESSES } from "../../../src/net/protocol/limits.ts";
import { GameLog } from "../../../src/net/rollback/game_log.ts";
import { levelOf } from "../../support/waka.ts";

// The keys are dropped so that a room's memory is bounded, but the result is still given.
it("keeps a game's keys up to the limit, and no longer", () => {
  const first = newGame(levelOf("p."), { players: 2 });
  const keysOf = (presses: number): unknown => {
    const journal = new GameLog(first);
    for (let tick = 1; tick <= presses; tick++) journal.note({ ...first, tick }, [[tick, 1, "up"]]);
    journal.note({ ...first, tick: presses + 1, phase: "won" }, []);
    return journal.result?.keys;
  };
  assertEquals(keysOf(MAX_REPLAY_PRESSES), ["10001.", "10000u."]);
  assertEquals(keysOf(MAX_REPLAY_PRESSES + 1), null);
});
