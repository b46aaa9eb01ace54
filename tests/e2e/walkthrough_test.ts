import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import type { Page } from "playwright-core";
import { screenRect } from "../../src/room/camera/pose.ts";
import { countPixels } from "./pixels.ts";
import {
  blurWindow,
  fastForward,
  fastForwardTo,
  installManualFrames,
  readDataset,
  runFrames,
  until,
  useTestSite,
  waitForFrames,
  walkTo,
} from "./support.ts";

const viewport = { width: 1280, height: 720 };
const { left, top, width, height } = screenRect(viewport);
const SCREEN = { x: left, y: top, width, height };
/** The strip of the screen that holds Waka's starting row. */
const WAKAS_ROW = { ...SCREEN, y: top + 412, height: 24 };

async function playPig(page: Page) {
  await page.keyboard.press("Enter");
  for (let press = 0; !(await readDataset(page)).pigWinner; press++) {
    await page.keyboard.press(press % 6 === 5 ? "h" : "r");
    await waitForFrames(page, 1);
  }
}

const site = useTestSite();

describe("a visit to the arcade", () => {
  // Play, pause, walk to Pig, play it, walk back, carry on from the same tick, and lose: all by real keys.
  it("goes from Waka Waka to Pig and back to the end of the game", async () => {
    const page = await site.open("?quality=low&seed=3", await site.newContext({ viewport }));
    await until(page, {
      view: "playing",
      cabinet: "waka",
      facing: "waka",
      phase: "ready",
      score: 0,
      lives: 3,
    });
    const title = await countPixels(page, SCREEN);
    assert(title.blue > 5000 && title.yellow > 3000 && title.black > title.all / 2, JSON.stringify(title));

    await page.keyboard.press("ArrowRight");
    await page.waitForFunction(() => Number(document.body.dataset.score) >= 30);
    await page.keyboard.press("p");
    await until(page, { view: "walking", held: "paused", facing: "waka" });
    const paused = await readDataset(page);
    const fromTheRoom = await countPixels(page, { x: 540, y: 300, width: 200, height: 200 });
    assert(
      fromTheRoom.white > 100 && fromTheRoom.black > 4000,
      `no PAUSED on screen: ${JSON.stringify(fromTheRoom)}`,
    );

    await walkTo(page, "d", "pig");
    await page.keyboard.press("e");
    await until(page, { view: "playing", cabinet: "pig" });
    await fastForward(page, () => playPig(page));
    await page.keyboard.press("Escape");
    await until(page, { view: "walking", facing: "pig" });

    await walkTo(page, "a", "waka");
    await page.keyboard.press("Enter");
    await blurWindow(page);
    await until(page, {
      view: "playing",
      facing: "waka",
      held: "paused",
      tick: paused.tick!,
      score: paused.score!,
    });
    const midGame = await countPixels(page, WAKAS_ROW);
    // He starts just left of the middle.
    assert(midGame.yellowX > WAKAS_ROW.width / 2 + 22, `Waka did not move right: ${midGame.yellowX}`);

    await page.keyboard.press("Enter");
    await fastForwardTo(page, { phase: "lost", lives: 0 });
    const result = await countPixels(page, { ...SCREEN, height: 330 });
    assert(
      result.white > 2000 && result.blue < 50 && result.black > 0.8 * result.all,
      JSON.stringify(result),
    );
    await page.keyboard.type("ada\n");
    await until(page, { phase: "playing", lives: 3 });
    assertEquals(await page.evaluate(() => scrollX + scrollY), 0);
  });

  // Space draws white lines across a screen that has almost no white otherwise.
  it("shows DEBUG lines on the flat screen, and lists the cabinets on a pause", async () => {
    const page = await site.open("?flat", await site.newContext({ viewport: { width: 1000, height: 576 } }));
    const upperMaze = { x: 276, y: 50, width: 448, height: 130 };
    await page.keyboard.press("Enter");
    await blurWindow(page);
    await until(page, { held: "paused" });
    const plain = await countPixels(page, upperMaze);
    await page.keyboard.press("Space");
    await waitForFrames(page);
    assert((await countPixels(page, upperMaze)).white > plain.white + 80);
    const beside = await countPixels(page, { x: 0, y: 0, width: 270, height: 576 });
    assertEquals(beside.black, beside.all);

    await page.keyboard.press("p");
    await page.getByRole("button", { name: "BE THE GHOST", exact: true }).click();
    await until(page, { view: "playing", cabinet: "ghost" });
  });

  for (const hertz of [30, 60, 144, 240]) {
    // The test plays the display: three seconds of its frames are 180 ticks, and a stall adds only 15.
    it(`runs 60 ticks a second on a ${hertz} Hz display`, async () => {
      const context = await site.newContext({ viewport: { width: 140, height: 180 } }, installManualFrames);
      const page = await context.newPage();
      await page.goto(`${site.server.address}?flat`);
      await runFrames(page, 1, 0);
      await page.keyboard.press("Enter");
      await runFrames(page, 3 * hertz, 1000 / hertz);
      await runFrames(page, 1, 5000);
      await blurWindow(page);
      await runFrames(page, 1, 0);
      assertEquals((await readDataset(page)).tick, "195");
    });
  }
});
