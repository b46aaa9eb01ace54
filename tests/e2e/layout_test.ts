import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import type { Page } from "playwright-core";
import { screenRect } from "../../src/room/camera/pose.ts";
import { flatRect } from "../../src/web/frame_renderer.ts";
import { drop, PHONE, until, useTestSite, waitForFrames } from "./support.ts";

/** Common phones, with and without the browser's bars, and a tablet. */
const UPRIGHT = [[390, 844], [390, 664], [360, 740], [360, 620], [375, 553], [412, 732], [768, 1024]];
const SIDEWAYS = [[844, 390], [667, 375], [667, 320], [568, 320], [1024, 768]];
/** Zoomed pages, half a display, and windows that are nearly square. */
const DESKTOP = [[455, 217], [683, 325], [640, 420], [600, 400], [600, 580], [500, 500], [320, 480], [
  960,
  1000,
]];

const CONTROLS = "#hints button, #cross button";
const OVERLAYS = "#hints, #cross, #notices, #problems";
const VIEWS = [["flat", flatRect], ["quality=low", screenRect]] as const;

/** Gives the window a size, and names the elements that lie over the screen or outside the window. */
async function misplaced(
  page: Page,
  selector: string,
  rectOf: typeof flatRect,
  [width, height]: number[],
): Promise<string[]> {
  await page.setViewportSize({ width, height });
  await waitForFrames(page);
  return page.locator(selector).evaluateAll((elements, screen) =>
    elements.filter((element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const over = left < screen.left + screen.width && right > screen.left &&
        top < screen.top + screen.height && bottom > screen.top;
      return bottom > top && (over || left < 0 || top < 0 || right > innerWidth || bottom > innerHeight);
    }).map((element) => element.id || element.ariaLabel || element.textContent!), rectOf({ width, height }));
}

/** Brings up a notice and the panel of problems. */
async function showMessages(page: Page): Promise<void> {
  await drop(page, { "bad.txt": "615\n2?2\n2!2\n413" });
  await page.locator("#problems").waitFor();
  await page.evaluate(() => {
    const notice = document.createElement("p");
    notice.textContent =
      "A notice that stays, and is as long as the longest that the arcade ever has to give.";
    document.getElementById("notices")!.append(notice);
  });
}

const site = useTestSite();

describe("the layout", () => {
  for (const [view, rectOf] of VIEWS) {
    // The Maze Maker has the most buttons, and commands down to the screen's last rows.
    it(`keeps buttons and messages off a phone's screen (${view})`, async () => {
      const page = await site.open(
        `?${view}&cabinet=mazes`,
        await site.newContext({ ...PHONE, deviceScaleFactor: 1 }),
      );
      await until(page, { cabinet: "mazes", device: "touch" });
      await page.getByRole("button", { name: "Tools" }).waitFor();
      for (const size of [...UPRIGHT, ...SIDEWAYS]) {
        assertEquals(await misplaced(page, CONTROLS, rectOf, size), [], size.join(" × "));
      }
      await showMessages(page);
      for (const size of [...UPRIGHT, ...SIDEWAYS]) {
        assertEquals(await misplaced(page, OVERLAYS, rectOf, size), [], size.join(" × "));
      }
    });

    // Hints that cannot all fit scroll in their list, so it is the list that must keep clear.
    it(`keeps hints and messages off the screen in a small window (${view})`, async () => {
      const page = await site.open(
        `?${view}&cabinet=mazes`,
        await site.newContext({ viewport: { width: 640, height: 420 } }),
      );
      await page.getByRole("button", { name: "Tools" }).waitFor();
      await showMessages(page);
      for (const size of DESKTOP) {
        assertEquals(await misplaced(page, OVERLAYS, rectOf, size), [], size.join(" × "));
      }
    });
  }
});
