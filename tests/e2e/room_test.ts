import { assert, assertEquals, assertNotEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import type { BrowserContextOptions, Page } from "playwright-core";
import { FakePad } from "./devices.ts";
import { countPixels } from "./pixels.ts";
import { installManualFrames, runFrames, useTestSite, waitForSpeech } from "./support.ts";

const site = useTestSite();
const viewport = { width: 480, height: 270 };

/** Opens the room at the door. Its time runs faster than the server's, so it stays out of the hall. */
async function enter(options: BrowserContextOptions = {}): Promise<Page> {
  const visitor = await site.newContext({ viewport, ...options }, installManualFrames);
  await visitor.routeWebSocket(/./, () => {});
  const page = await visitor.newPage();
  await page.goto(`${site.server.address}?view=walk&quality=low`);
  await runFrames(page, 1, 0);
  return page;
}

async function hold(page: Page, key: string, quarterSeconds: number): Promise<void> {
  await page.keyboard.down(key);
  await runFrames(page, quarterSeconds, 250);
  await page.keyboard.up(key);
}

/** Runs frames until a text shows. The code for the furniture comes a little after the first. */
async function runUntil(page: Page, text: string | RegExp): Promise<void> {
  for (let frames = 0; await page.getByText(text).count() === 0; frames++) {
    assert(frames < 400, `Never saw ${text}`);
    await runFrames(page, 1, 250);
  }
}

describe("the room", () => {
  // The flavours come in turn, so each notice is a new can.
  it("gives a can by keyboard, mouse, touch and gamepad, and a toy from the claw", async () => {
    const page = await enter({ hasTouch: true });
    await hold(page, "w", 7);
    await hold(page, "a", 8);
    await runUntil(page, "Get a can");
    await waitForSpeech(page, "In front of the soda machine.");
    await page.keyboard.press("e");
    await runUntil(page, "can of cherry");
    await page.mouse.click(230, 150);
    await runUntil(page, "can of orange");
    await page.touchscreen.tap(230, 150);
    await runUntil(page, "can of lime");
    await FakePad.plugInto(page);
    for (const pressed of [false, true, false]) {
      await page.evaluate(`pads[1].buttons[0].pressed = ${pressed}`);
      await runFrames(page, 1, 16);
    }
    await runUntil(page, "can of blueberry");
    await hold(page, "d", 2);
    await runUntil(page, "Grab a toy");
    await page.keyboard.press("e");
    await runUntil(page, "You won a toy");
  });

  // From the entrance, the door is behind and a stool ahead to the right.
  it("has a stool to sit on, and a door that opens", async () => {
    const page = await enter();
    await hold(page, "ArrowLeft", 6);
    await runUntil(page, "Open the door");
    await page.keyboard.press("Enter");
    await runUntil(page, "Close the door");
    await hold(page, "ArrowRight", 6);
    await hold(page, "d", 3);
    await hold(page, "w", 2);
    await runUntil(page, "Sit down");
    await page.keyboard.press("e");
    await runUntil(page, "Sitting on a stool.");
    await hold(page, "s", 4);
    await runUntil(page, "Walking in the arcade.");
  });

  // It looks out of the window, where only the cars move.
  it("moves by itself, unless motion is reduced", async () => {
    const pictures = async (reducedMotion: "reduce" | "no-preference"): Promise<number> => {
      const page = await enter({ reducedMotion });
      await hold(page, "ArrowLeft", 6);
      const hashes = new Set<number>();
      for (let look = 0; look < 3; look++) {
        await runFrames(page, 8, 250);
        hashes.add((await countPixels(page, { x: 60, y: 130, width: 200, height: 60 })).hash);
      }
      return hashes.size;
    };
    assertEquals(await pictures("reduce"), 1);
    assertNotEquals(await pictures("no-preference"), 1);
  });

  // Pig stands to the right of Waka Waka, with white letters on its screen and a white card.
  it("fades the neighbours of the cabinet being played", async () => {
    for (const quality of ["low", "high"]) {
      const page = await site.open(`?cabinet=waka&quality=${quality}`, await site.newContext({ viewport }));
      await page.evaluate(() => document.getElementById("hints")!.hidden = true);
      const { black, all } = await countPixels(page, { x: 420, y: 230, width: 60, height: 40 });
      assert(
        black > 0.9 * all,
        `At ${quality} quality, ${all - black} of ${all} pixels of Pig's card are lit.`,
      );
      await page.close();
    }
  });
});
