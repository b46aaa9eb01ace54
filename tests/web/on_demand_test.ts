import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { LoadLimiter, OnDemand } from "../../src/web/on_demand.ts";

describe("loading on demand", () => {
  // The first part fails, which must neither hold up the second nor be tried again.
  it("takes one part at a time, and each once", async () => {
    const started: string[] = [];
    const broken = new OnDemand(() => (started.push("broken"), Promise.reject(new Error("offline"))));
    const table = new OnDemand(() => (started.push("table"), Promise.resolve("a table")));
    const limiter = new LoadLimiter();
    const frame = () => [broken, table].forEach((part) => limiter.request(part));
    frame();
    frame();
    assertEquals(started, ["broken"]);
    assertEquals(await broken.load(), undefined);
    frame();
    assertEquals(started, ["broken", "table"]);
    await table.load();
    frame();
    assertEquals([started.length, table.value], [2, "a table"]);
  });
});
