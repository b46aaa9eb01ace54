import { assert } from "@std/assert";
import { it } from "@std/testing/bdd";
import { TICK_MS } from "../../src/net/protocol/timing.ts";
import { Ticker } from "../../src/server/ticker.ts";
import { eventually } from "./support.ts";

// The benchmark's "no late ticks" rests on this count being able to rise.
it("counts the ticks that a blocked server misses", async () => {
  let calls = 0;
  const ticker = new Ticker(() => {
    if (calls++ === 0) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 6 * TICK_MS);
  });
  await eventually(() => calls > 1);
  ticker.stop();
  assert(ticker.lateTicks >= 4, `${ticker.lateTicks}`);
});
