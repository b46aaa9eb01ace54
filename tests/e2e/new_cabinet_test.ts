import { cp, symlink } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { assertEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import * as esbuild from "esbuild";
import { readSiteFiles } from "../../src/server/static_site.ts";
import { until, useTestSite, waitForSpeech } from "./support.ts";

const ROOT = join(import.meta.dirname!, "../..");
const CABINET = "tests/support/counter_cabinet.ts";

/** The site, built from a copy of the project whose floor plan has one more line. */
async function buildWithCounter() {
  const copy = await Deno.makeTempDir();
  try {
    for (const path of ["src", "static", "maps", "build.ts", "tools/build", "LICENSE", CABINET]) {
      await cp(join(ROOT, path), join(copy, path), { recursive: true });
    }
    await symlink(join(ROOT, "node_modules"), join(copy, "node_modules"));
    const plan = join(copy, "src/web/floor_plan.ts");
    const line = "{ ...counter, place: { x: 0, z: 0, yaw: 0 } },";
    const text = (await Deno.readTextFile(plan)).replace("\n];", `\n${line}\n];`);
    await Deno.writeTextFile(plan, `import counter from "../../${CABINET}";\n${text}`);
    const { buildSite } = await import(pathToFileURL(join(copy, "build.ts")).href);
    await buildSite(join(copy, "dist"));
    return await readSiteFiles(join(copy, "dist"));
  } finally {
    await esbuild.stop();
    await Deno.remove(copy, { recursive: true });
  }
}

describe("a cabinet added with one line", () => {
  const site = useTestSite();

  // It is in the address, the room and the menu, keeps its count, and does not take the arcade down with it.
  it("is played, saved, and put out of order when it throws", async () => {
    site.server.publish(await buildWithCounter());
    const page = await site.open("?cabinet=counter&quality=low");
    await page.keyboard.press("Enter");
    await page.keyboard.press("Enter");
    await until(page, { cabinet: "counter", count: 2 });
    await page.reload();
    await until(page, { count: 2 });
    assertEquals(await page.evaluate(() => Object.keys(localStorage)), ["waka-arcade/counter/total"]);

    await page.keyboard.press("x");
    await waitForSpeech(page, "out of order");
    assertStringIncludes(site.errors.splice(0).join(), "The counter broke.");
    await page.keyboard.press("p");
    await until(page, { view: "walking", facing: "counter" });
    await page.keyboard.press("Escape");
    await page.getByRole("button", { name: "WAKA WAKA", exact: true }).click();
    await until(page, { cabinet: "waka", view: "playing" });
    await page.keyboard.press("Enter");
    await until(page, { phase: "playing" });
  });
});
