import { assertEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { WorkerThread } from "../../../src/server/threads/mod.ts";

describe("WorkerThread", () => {
  // An error in one call is that call's alone. One that nobody catches ends the worker, and the next call starts another.
  it("answers calls, passes errors on, and outlives a crash", async () => {
    const thread = new WorkerThread<string, string>(import.meta.resolve("./shouting_worker.ts"));
    const outcomeOf = (word: string) => thread.call(word).catch((error: Error) => `failed: ${error.message}`);
    assertEquals(await Promise.all(["one", "throw", "two"].map(outcomeOf)), ["ONE", "failed: thrown", "TWO"]);
    assertStringIncludes(await outcomeOf("crash"), "crashed on purpose");
    assertEquals(await outcomeOf("three"), "THREE");
    thread.stop();
  });
});
