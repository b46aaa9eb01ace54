import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import type { Locator, Page } from "playwright-core";
import { fastForwardTo, PHONE, readDataset, SMALL, until, useTestSite, waitForFrames } from "./support.ts";

const SHORT_PHONE = { ...PHONE, viewport: { width: 375, height: 667 }, deviceScaleFactor: 1 };

async function centreOf(control: Locator) {
  const { x, y, width, height } = (await control.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** Taps a control twice. The page has redrawn between the taps, which are stamped 150 ms apart. */
async function doubleTap(page: Page, control: Locator) {
  const session = await page.context().newCDPSession(page);
  const touchPoints = [await centreOf(control)];
  const start = Date.now() / 1000;
  for (const timestamp of [start, start + 0.15]) {
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
    await waitForFrames(page, 3);
    await session.send("Input.dispatchTouchEvent", {
      type: "touchEnd",
      touchPoints: [],
      timestamp: timestamp + 0.05,
    });
    await waitForFrames(page, 3);
  }
}

const site = useTestSite();

describe("a game in progress", () => {
  const saved = (page: Page) => page.evaluate("localStorage['waka-arcade/match/waka'] ?? null");
  const pausedByReload = async (options: typeof PHONE) => {
    const page = await site.open("?flat", await site.newContext(options));
    if (options.hasTouch) await page.locator("#stage").tap({ position: { x: 180, y: 40 } });
    else await page.keyboard.press("Enter");
    await fastForwardTo(page, { phase: "playing" });
    await page.reload();
    await until(page, { held: "paused" });
    return page;
  };

  // N answers the question that N asked with no, Enter takes the harmless answer, and only Y quits.
  it("outlasts any number of presses of one key", async () => {
    const page = await pausedByReload(SMALL);
    for (const key of ["n", "n", "n", "Enter", "n", "Escape", "n"]) await page.keyboard.press(key);
    await page.getByRole("alertdialog").waitFor();
    assert(await saved(page));
    await page.keyboard.press("y");
    await until(page, { held: "title" });
    assertEquals(await saved(page), null);
  });

  // The answer that quits is nowhere near the button that asked.
  it("outlasts a double tap on Quit", async () => {
    const page = await pausedByReload(SHORT_PHONE);
    const quit = page.locator("#hints button", { hasText: "Quit" });
    const { x } = await centreOf(quit);
    await doubleTap(page, quit);
    const yes = (await page.locator("#question-yes").boundingBox())!;
    assert(x < yes.x || x > yes.x + yes.width);
    assert(await saved(page));
  });

  // Rewinding would bar the score.
  it("is not rewound by a double tap on Carry on", async () => {
    const page = await pausedByReload(SHORT_PHONE);
    await doubleTap(page, page.getByRole("button", { name: "Carry on" }));
    await until(page, { held: null });
    await page.reload();
    assertEquals(JSON.parse(await saved(page) as string).data.rewound, false);
  });

  // The first tap closes the menu, and the second would start a game on the screen beneath it.
  it("is not started by a double tap in the menu", async () => {
    const page = await site.open("?flat", await site.newContext(SHORT_PHONE));
    await page.getByRole("button", { name: "Menu" }).tap();
    await doubleTap(page, page.getByRole("button", { name: "Be the Ghost" }));
    await until(page, { cabinet: "ghost" });
    assertEquals((await readDataset(page)).held, "title");
  });
});
