import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { drop, fastForwardTo, PHONE, readDataset, until, useTestSite, waitForSpeech } from "./support.ts";

const site = useTestSite();

describe("a maze game in the browser", () => {
  // The second tab follows by the browser's own storage events.
  it("is the same game in two tabs, until it is quit after a question", async () => {
    const visitor = await site.newContext({ viewport: { width: 640, height: 480 } });
    const first = await site.open("?flat", visitor);
    const second = await site.open("?flat", visitor);
    await first.keyboard.press("Enter");
    await fastForwardTo(first, { phase: "playing" });
    await first.keyboard.press("n");
    await until(first, { held: "paused" });
    await until(second, { held: "paused", tick: (await readDataset(first)).tick! });
    await first.getByRole("button", { name: "Quit game" }).click();
    await until(second, { held: "title" });
  });

  // A double tap on "Carry on" must not land on Rewind.
  it("keeps Rewind in one place on a small phone", async () => {
    const visitor = await site.newContext({
      ...PHONE,
      viewport: { width: 375, height: 667 },
      deviceScaleFactor: 1,
    });
    const page = await site.open("?flat", visitor);
    const button = (name: string) => page.getByRole("button", { name, exact: true });
    await button("Start").tap();
    await fastForwardTo(page, { phase: "playing" });
    const running = await button("Rewind").boundingBox();
    await page.reload();
    await until(page, { held: "paused" });
    await button("Carry on").waitFor();
    assertEquals(await button("Rewind").boundingBox(), running);
  });

  // The letters before and after the reload end up in one line of the table.
  it("takes the rest of the initials after a reload", async () => {
    const page = await site.open("?flat", await site.newContext({ viewport: { width: 640, height: 480 } }));
    await drop(page, { "short.txt": "611115\n2777p2\n411113\n" });
    await waitForSpeech(page, "Your initials");
    await page.keyboard.type("z");
    await waitForSpeech(page, "Your initials: Z");
    await page.reload();
    await waitForSpeech(page, "Your initials: Z");
    await page.keyboard.type("oe");
    await page.keyboard.press("Enter");
    await waitForSpeech(page, "Number 1, ZOE, 30.");
  });
});
