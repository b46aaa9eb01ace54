import { assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import { ServerClock } from "../../../src/net/rollback/server_clock.ts";

// An answer that sat in a queue says little about the time, and one slow ping is not the usual one.
it("trusts the quickest ping", () => {
  const clock = new ServerClock();
  clock.addSample(0, 5020, 40);
  clock.addSample(500, 5520, 1400);
  assertEquals({ serverMs: clock.serverMs(2000), pingMs: clock.pingMs }, { serverMs: 7000, pingMs: 40 });
});

// A computer's clock may stand still while it sleeps.
it("follows a jump in the clocks at once", () => {
  const clock = new ServerClock();
  clock.addSample(0, 5010, 20);
  clock.addSample(500, 65_520, 540);
  assertEquals(clock.serverMs(1000), 66_000);
});
