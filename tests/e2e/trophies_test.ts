import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import axe from "axe-core";
import type { BrowserContextOptions, Page } from "playwright-core";
import { feastMaze } from "../support/trophy_mazes.ts";
import { drop, fastForwardTo, readDataset, SMALL, until, useTestSite } from "./support.ts";

const site = useTestSite();

/** Opens the room at the door, with a trophy that the claw has not fetched. */
async function enterWithTrophy(options: BrowserContextOptions = {}): Promise<Page> {
  const visitor = await site.newContext({ viewport: { width: 320, height: 200 }, ...options }, () => {
    localStorage["waka-arcade/trophy/pig-win"] ??= '{"version":1,"data":{"time":0,"shelved":false}}';
  });
  return site.open("?view=walk&quality=low", visitor);
}

function isShelved(page: Page): Promise<boolean> {
  return page.evaluate(() => JSON.parse(localStorage["waka-arcade/trophy/pig-win"]).data.shelved);
}

describe("a trophy", () => {
  // The other tab's list is open all the while.
  it("is announced as it is earned, and listed in every tab", async () => {
    const visitor = await site.newContext(SMALL);
    const other = await site.open("?flat", visitor);
    for (const name of ["Menu", "Trophies"]) await other.getByRole("button", { name }).click();
    await other.getByText(/^0 of \d+ earned/).waitFor();
    const page = await site.open("?flat", visitor);
    // With an open edge it would load with a warning, and wait.
    const { rows, width } = feastMaze("9");
    const wall = "1".repeat(width);
    await drop(page, { "feast.txt": [wall, ...rows, wall].map((row) => `2${row}2`).join("\n") });
    await page.getByText("Trophy won: Fizz Feast").waitFor();
    await other.getByText(/^2 of \d+ earned/).waitFor();
    assertEquals(await other.locator(".earned b").allInnerTexts(), ["Turnabout", "Fizz Feast"]);
    await other.evaluate(axe.source);
    assertEquals((await other.evaluate("axe.run()") as axe.AxeResults).violations.map(({ id }) => id), []);
  });

  // From the door the machine is too far away.
  it("is fetched by the claw once the player comes to look", async () => {
    const page = await enterWithTrophy();
    await page.getByText("A trophy waits").waitFor();
    assertEquals({ claw: (await readDataset(page)).claw, shelved: await isShelved(page) }, {
      claw: "waiting",
      shelved: false,
    });
    await page.keyboard.down("w");
    await page.waitForFunction(() => document.body.dataset.facing);
    await page.keyboard.up("w");
    await page.keyboard.down("a");
    await until(page, { claw: "fetching" });
    await page.keyboard.up("a");
    await fastForwardTo(page, { claw: "empty" });
    await page.getByText("Prize Pig is now on the PRIZES shelf.").waitFor();
    assertEquals(await isShelved(page), true);
  });

  // Nobody has looked at the machine.
  it("goes straight to the shelf with reduced motion", async () => {
    const page = await enterWithTrophy({ reducedMotion: "reduce" });
    await until(page, { claw: "empty" });
    assertEquals(await isShelved(page), true);
  });
});
