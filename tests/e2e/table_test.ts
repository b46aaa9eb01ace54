import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import type { Page } from "playwright-core";
import { FakePad, Finger } from "./devices.ts";
import { countPixels } from "./pixels.ts";
import {
  blurWindow,
  drop,
  fastForwardTo,
  PHONE,
  readDataset,
  SMALL,
  until,
  useTestSite,
  waitForExpression,
  waitForFrames,
  waitForSpeech,
} from "./support.ts";

const site = useTestSite();

/** Waka starts against the left wall, so the fruit is eaten only by steering right. */
const CORRIDOR = { "corridor.txt": "61111115\n2p007772\n41111113\n" };

async function goByMenu(page: Page, name: string): Promise<void> {
  await page.getByRole("button", { name: "Menu" }).click();
  await page.getByRole("button", { name, exact: true }).click();
}

describe("the maze table in the browser", () => {
  // The maze really shows, and a game goes from the cabinet to the table, to the floor, and back to each.
  it("takes a game over from the cabinet, by keyboard and gamepad", async () => {
    const page = await site.open(
      "?cabinet=waka&quality=low&seed=1",
      await site.newContext({ ...SMALL, reducedMotion: "reduce" }),
    );
    await page.keyboard.press("Enter");
    await goByMenu(page, "MAZE TABLE");
    await until(page, { surface: "table", view: "playing", cabinet: "waka" });
    await page.keyboard.press("ArrowRight");
    await waitForExpression(page, "document.body.dataset.score >= 20");
    await blurWindow(page);
    await until(page, { held: "paused" });
    const { score } = await readDataset(page);
    const { blue, all } = await countPixels(page, { x: 220, y: 220, width: 200, height: 100 });
    assert(blue > 0.05 * all, `walls fill ${blue} of ${all} pixels`);

    await page.keyboard.press("p");
    await waitForSpeech(page, "In front of the maze table");
    const pad = await FakePad.plugInto(page);
    await pad.tap("A");
    await until(page, { surface: "table", score: score! });
    await pad.tap("RT");
    await until(page, { surface: "table", cabinet: "marathon" });
    await goByMenu(page, "WAKA WAKA");
    await until(page, { surface: null, cabinet: "waka" });
    assertEquals({ kept: Number((await readDataset(page)).score) >= Number(score) }, { kept: true });
  });

  // A tap lands on the pixel under it: the title's row that picks a maze. A swipe then steers to a result.
  it("is played by touch on an upright phone", async () => {
    const page = await site.open(
      "?cabinet=waka&quality=low",
      await site.newContext({ ...PHONE, deviceScaleFactor: 0.5, reducedMotion: "reduce" }),
    );
    await goByMenu(page, "MAZE TABLE");
    await until(page, { surface: "table" });
    await waitForFrames(page);
    // Off the middle, where the menu's row just was, or it would be dropped as a double tap.
    await page.touchscreen.tap(320, 472);
    await waitForSpeech(page, /1 of \d/i);
    await drop(page, CORRIDOR);
    await fastForwardTo(page, { phase: "playing", surface: "table" });
    await (await Finger.on(page)).drag(150, 300, 60, 0);
    await fastForwardTo(page, { phase: "won", surface: "table" });
  });
});
