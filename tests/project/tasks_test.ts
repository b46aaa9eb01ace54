import { readdirSync } from "node:fs";
import { join } from "node:path";
import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import config from "../../deno.json" with { type: "json" };
import { ROOT } from "../support/sources.ts";

describe("the test tasks", () => {
  // Deno disregards --ignore once `test.include` is set, so the tasks list their folders. None may be forgotten.
  it("name every folder of tests", () => {
    const paths = readdirSync(join(ROOT, "tests"), { recursive: true, encoding: "utf8" });
    const folders = new Set(
      paths.filter((path) => path.endsWith("_test.ts")).map((path) => path.split(/[\\/]/)[0]),
    );
    folders.delete("browser");
    for (const task of [config.tasks.test, config.tasks["test:jsr"]]) {
      assertEquals(new Set(task.match(/(?<= tests\/)\w+(?= |$)/g)), folders);
    }
  });
});
