import { Buffer } from "node:buffer";
import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import type { Page } from "playwright-core";
import kept from "../engine/storage/kept.json" with { type: "text" };
import { drop, SMALL, until, useTestSite } from "./support.ts";

/** Imports a text through the options, and gives what the page says of it. */
async function importText(page: Page, text: string): Promise<string> {
  await page.keyboard.press("o");
  const file = { name: "data.json", mimeType: "application/json", buffer: Buffer.from(text) };
  await page.locator("#data-import + input").setInputFiles(file);
  return await page.getByText("Records imported").innerText();
}

const site = useTestSite();

describe("the options", () => {
  // Safari gives no warning of its own.
  it("warn that a browser may clear the data", async () => {
    const page = await site.open("?flat");
    await page.keyboard.press("o");
    await page.getByText("Safari clears them after seven days").waitFor();
  });
});

describe("stored data", () => {
  // The Maze Maker has not been loaded, yet its record is checked. The other tab learns of the game too.
  it("shows at once when it is imported", async () => {
    const visitor = await site.newContext(SMALL);
    const other = await site.open("?flat", visitor);
    const page = await site.open("?flat", visitor);
    assertEquals(await importText(page, kept), "Records imported: 7.");
    for (const tab of [page, other]) await until(tab, { held: "paused", score: 10, tick: 140 });
  });

  // The browser's own quota is used up first.
  it("is not called imported when storage is full", async () => {
    const page = await site.open("?flat", await site.newContext(SMALL));
    await page.evaluate(() => {
      for (let size = 2 ** 23; size >= 1; size /= 2) {
        try {
          localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
        } catch { /* Too much: try half. */ }
      }
    });
    assertEquals(
      await importText(page, kept),
      "Records imported: 0. Not stored, as storage is full or blocked, and gone when this page closes: 7.",
    );
  });

  // Neither a reload nor another maze takes it out of the menu.
  it("keeps the last replay", async () => {
    const page = await site.open("?flat", await site.newContext(SMALL));
    await drop(page, { "Short.txt": "611115\n2777p2\n411113" });
    await until(page, { phase: "won" });
    await page.reload();
    await until(page, { cabinet: "waka" });
    await drop(page, { "Other.txt": "My maze\n61115\n2p772\n41113" });
    await page.getByText("Other.txt loaded").waitFor();
    await page.locator("#problems-close").click();
    await page.getByRole("button", { name: "Menu", exact: true }).last().click();
    await page.getByText("Save the last replay").click();
    await page.getByText("Replay: Short").waitFor();
  });
});
