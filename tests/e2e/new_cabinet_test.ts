import { assertEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { buildEdited } from "./edited_build.ts";
import { until, useTestSite, waitForSpeech } from "./support.ts";

/** The floor plan, with one more cabinet. */
function withCounter(plan: string): string {
  const line = "{ ...counter, place: { x: 0, z: 0, yaw: 0 } },";
  return `import counter from "../../tests/support/counter_cabinet.ts";\n${
    plan.replace("\n];", `\n${line}\n];`)
  }`;
}

describe("a cabinet added with one line", () => {
  const site = useTestSite();

  // It is in the address, the room and the menu, keeps its count, and does not take the arcade down with it.
  it("is played, saved, and put out of order when it throws", async () => {
    site.server.publish(await buildEdited("src/web/floor_plan.ts", withCounter));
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
