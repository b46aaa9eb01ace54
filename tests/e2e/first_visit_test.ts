import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import type { BrowserContextOptions, Page } from "playwright-core";
import { installManualFrames, readDataset, runFrames, useTestSite } from "./support.ts";

const site = useTestSite();

async function visit(address = "", options: BrowserContextOptions = {}): Promise<Page> {
  const context = await site.newContext(
    { viewport: { width: 400, height: 250 }, ...options },
    installManualFrames,
  );
  const page = await context.newPage();
  await page.goto(site.server.address + address);
  await runFrames(page, 1, 0);
  return page;
}

/** Runs frames of a quarter of a second. `data-facing` is empty while the camera moves. */
async function after(page: Page, frames: number) {
  await runFrames(page, frames, 250);
  const { view, facing, held } = await readDataset(page);
  return { view, gliding: facing === "", started: held !== "title" };
}

const GLIDING = { view: "playing", gliding: true, started: false };
const SEATED = { ...GLIDING, gliding: false };

describe("a first visit", () => {
  // The other cabinets' games are not fetched for it.
  it("glides from the door in under three seconds, and the next does not", async () => {
    const page = await visit();
    assertEquals([await after(page, 8), await after(page, 3)], [GLIDING, SEATED]);
    const loaded = await page.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name }) => name)
    );
    assertEquals(loaded.filter((name) => name.includes("/game-")), []);
    await page.reload();
    assertEquals(await after(page, 1), SEATED);
  });

  // The tap is in the middle of the window, where the screen will be.
  it("ends the glide at a key or a tap, which also starts the game", async () => {
    const keyboard = await visit();
    await keyboard.keyboard.press("ArrowRight");
    const touch = await visit("", { hasTouch: true });
    await touch.touchscreen.tap(200, 60);
    const started = { ...SEATED, started: true };
    assertEquals([await after(keyboard, 1), await after(touch, 1)], [started, started]);
  });

  // Each opens at the seat.
  it("does not glide from a link to a game, or with reduced motion", async () => {
    assertEquals(await after(await visit("?cabinet=waka"), 1), SEATED);
    assertEquals(await after(await visit("", { reducedMotion: "reduce" }), 1), SEATED);
  });
});
