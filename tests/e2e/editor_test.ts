import { assertEquals, assertMatch, assertNotEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import type { BrowserContextOptions, Page } from "playwright-core";
import { blankDocument } from "../../src/core/editor/grid_edits.ts";
import { SCREEN } from "../../src/engine/draw/mod.ts";
import { flatRect } from "../../src/web/frame_renderer.ts";
import { cellSpot, CENTRE, iconSpot, paletteSpot } from "../cabinets/editor/support.ts";
import { FakePad, Finger } from "./devices.ts";
import { drop, PHONE, readDataset, until, useTestSite, waitForSpeech } from "./support.ts";

const ADDRESS = "?flat&cabinet=mazes&seed=3";

/** Where a point of the flat screen lies in the window. */
function inWindow(page: Page, [x, y]: readonly [number, number]): [number, number] {
  const { left, top, width, height } = flatRect(page.viewportSize()!);
  return [left + (x * width) / SCREEN.width, top + (y * height) / SCREEN.height];
}

async function keys(page: Page, ...names: string[]): Promise<void> {
  for (const name of names) await page.keyboard.press(name);
}

const click = (page: Page, label: string) => page.mouse.click(...inWindow(page, iconSpot(label)));

/** Taps a point of the screen twice. The events carry their own times, so a slow machine cannot part them. */
async function doubleTap(page: Page, spot: readonly [number, number]): Promise<void> {
  const [x, y] = inWindow(page, spot);
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  for (const [at, type] of (["touchStart", "touchEnd", "touchStart", "touchEnd"] as const).entries()) {
    const touchPoints = type === "touchStart" ? [{ x, y }] : [];
    await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + at / 20 });
  }
}

/** Picks the row of MORE that lies this many down. */
async function more(page: Page, row: number): Promise<void> {
  await click(page, "MORE");
  await keys(page, ...Array(row).fill("ArrowDown"), "Enter");
}

/** The rows of the unfinished maze, from the browser's storage. */
function tiles(page: Page): Promise<string[]> {
  return page.evaluate(() =>
    JSON.parse(JSON.parse(localStorage["waka-arcade/draft/current"]).data.at(-1).draft).tiles
  );
}

/** Opens the share dialog, and gives its link and its files by name. */
async function exported(page: Page): Promise<{ link: string; files: Record<string, string> }> {
  await more(page, 1);
  const files: Record<string, string> = {};
  for (const button of await page.locator("#share-files button", { hasText: "Save" }).all()) {
    const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
    files[download.suggestedFilename()] = await Deno.readTextFile(await download.path());
  }
  return { link: await page.locator("#share-link").inputValue(), files };
}

const site = useTestSite();

describe("the maze cabinet", () => {
  async function openEditor(
    options: BrowserContextOptions = { viewport: { width: 800, height: 432 } },
  ): Promise<Page> {
    const page = await site.open(ADDRESS, await site.newContext(options));
    await until(page, { editor: "grid" });
    return page;
  }

  // A drag draws, the right button erases, and a reload brings back what undo left.
  it("draws with the mouse, undoes, and survives a reload", async () => {
    const page = await openEditor();
    await more(page, 4);
    await page.mouse.move(...inWindow(page, cellSpot([12, 18])));
    await page.mouse.down();
    await page.mouse.move(...inWindow(page, cellSpot([16, 18])));
    await page.mouse.up();
    await page.mouse.click(...inWindow(page, cellSpot([14, 18])), { button: "right" });
    assertEquals((await tiles(page))[18].slice(11, 18), "0110110");
    await click(page, "UNDO");
    await page.reload();
    await until(page, { editor: "grid", cursor: "14,18", tile: "1", problems: "noFruit" });
  });

  // The row closes its list and leaves the grid under the pointer. So does MORE's Back, by finger.
  it("draws nothing with the second half of a double click or tap on a row", async () => {
    const page = await openEditor({ viewport: { width: 800, height: 432 }, hasTouch: true });
    await click(page, "MORE");
    await page.mouse.dblclick(...inWindow(page, [200, 190]));
    await waitForSpeech(page, "A blank maze.");
    // A server adds a row above Back.
    await page.waitForSelector("#server-options", { state: "attached" });
    await click(page, "MORE");
    await until(page, { editor: "menu" });
    await doubleTap(page, [200, 407]);
    await until(page, { editor: "grid" });
    assertEquals(await tiles(page), blankDocument().tiles);
  });

  // The chords reach the editor, and Esc leaves a field but not the cabinet.
  it("undoes and redoes with Ctrl, and asks for a name to save under", async () => {
    const page = await openEditor();
    await more(page, 4);
    await page.mouse.click(...inWindow(page, cellSpot([14, 18])));
    for (const [chord, tile] of [["z", 0], ["Shift+Z", 1], ["z", 0], ["y", 1]]) {
      await keys(page, `Control+${chord}`);
      await until(page, { tile });
    }
    await click(page, "FILL");
    await click(page, "SAVE");
    await waitForSpeech(page, "Save as: My maze.");
    await keys(page, "Escape");
    await until(page, { editor: "grid", view: "playing" });
    await keys(page, "c", "ArrowRight", "ArrowUp", "ArrowUp", "Enter");
    await page.keyboard.type("josé");
    await waitForSpeech(page, "Save as: josé.");
    await keys(page, "Enter");
    await waitForSpeech(page, "Saved.");
  });

  // The hint opens the page, and a double tap on an icon leaves no mark on the grid behind it.
  it("offers large icons on a sideways phone", async () => {
    const page = await openEditor({ ...PHONE, deviceScaleFactor: 1, viewport: { width: 667, height: 375 } });
    await page.locator("#hints button", { hasText: "Tools" }).tap();
    await until(page, { editor: "menu" });
    await doubleTap(page, paletteSpot("WHIM"));
    await until(page, { editor: "grid", tool: "whim" });
    assertEquals(await page.evaluate(() => localStorage["waka-arcade/draft/current"]), undefined);
  });

  // Three notches double the cells, and turning back shows the whole maze again.
  it("zooms with the wheel", async () => {
    const page = await openEditor();
    await page.mouse.move(...inWindow(page, cellSpot([10, 20])));
    for (const [by, sizes] of [[-100, [15, 20, 25]], [100, [20, 15, 12]]] as const) {
      for (const cellPx of sizes) {
        await page.mouse.wheel(0, by);
        await until(page, { cellPx, cursor: "10,20" });
      }
    }
  });

  // From a blank maze to a won game and the bot's verdict, with no pointer.
  it("draws, test-plays and runs the bot by keyboard alone", async () => {
    const page = await openEditor();
    await keys(page, "c", "ArrowRight", "ArrowUp", "Enter", ...Array(4).fill("ArrowDown"), "Enter");
    await keys(page, "c", "ArrowDown", "ArrowDown", "Enter", "ArrowLeft");
    await page.keyboard.down(" ");
    await keys(page, "ArrowDown");
    await page.keyboard.up(" ");
    await waitForSpeech(page, "Fruit, column 14, row 20.");
    await keys(page, "t", "ArrowUp");
    await until(page, { editor: "test", phase: "won", score: 20, lives: 3 });
    await keys(page, "t", "b");
    await until(page, { editor: "grid", phase: null, bot: "won" });
    await waitForSpeech(page, /bot won.*never caught/);
  });

  // A tool, a cell, undo, a test game and the share dialog.
  it("works by gamepad alone", async () => {
    const page = await openEditor();
    const pad = await FakePad.plugInto(page);
    await pad.tap("X", "up", "A", "A");
    await until(page, { tool: "plain", tile: "g" });
    await pad.tap("B");
    await until(page, { tile: "0" });
    await pad.tap("Y", "RB");
    await until(page, { editor: "test" });
    await pad.tap("RB", "X", "right", "A", "down", "A");
    await page.locator("#share[open]").waitFor();
    await until(page, { editor: "grid", tile: "g" });
  });

  // One finger draws. Two zoom, and leave no mark.
  it("draws and pinches on a phone", async () => {
    const page = await openEditor({ ...PHONE, deviceScaleFactor: 1 });
    await page.touchscreen.tap(...inWindow(page, iconSpot("CAN")));
    const [fromX, fromY] = inWindow(page, cellSpot([3, 1]));
    const [toX] = inWindow(page, cellSpot([6, 1]));
    await (await Finger.on(page)).drag(fromX, fromY, toX - fromX, 0);
    await until(page, { device: "touch", cursor: "6,1", tile: "9" });
    const drawn = await tiles(page);
    assertMatch(drawn[1], /^[^9]{3}9999[^9]+$/);
    const [x, y] = inWindow(page, CENTRE);
    const session = await page.context().newCDPSession(page);
    const spread = (by: number) => [{ id: 0, x: x - by, y }, { id: 1, x: x + by, y }];
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: spread(30) });
    for (const by of [45, 60]) {
      await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: spread(by) });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await until(page, { cellPx: 25 });
    assertEquals(await tiles(page), drawn);
    await page.locator("#hints button", { hasText: "Undo" }).tap();
    assertNotEquals(await tiles(page), drawn);
  });

  // Chromium turns a quick stroke into a fling, and gives no click for the tap that stops one.
  it("takes a tap on a button straight after a quick stroke", async () => {
    const page = await openEditor({ ...PHONE, deviceScaleFactor: 1 });
    const session = await page.context().newCDPSession(page);
    const [x, y] = inWindow(page, cellSpot([3, 1]));
    const start = Date.now() / 1000;
    await page.touchscreen.tap(...inWindow(page, iconSpot("CAN")));
    for (let at = 0; at <= 6; at++) {
      const type = at === 0 ? "touchStart" : at === 6 ? "touchEnd" : "touchMove";
      const touchPoints = at === 6 ? [] : [{ x: x + 40 * at, y }];
      await session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + at / 100 });
    }
    await until(page, { tile: "9" });
    await page.locator("#hints button", { hasText: "Undo" }).tap();
    await waitForSpeech(page, "Undone.");
  });

  // The files and the link each reach a fresh visitor, and the name is text all the way.
  it("exports files that come back the same, and a link that opens anywhere", async () => {
    const page = await openEditor();
    await page.mouse.click(...inWindow(page, cellSpot([13, 10])), { button: "right" });
    await more(page, 0);
    await keys(page, "Enter");
    await page.keyboard.type("<b>x</b>");
    await keys(page, "Enter", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowRight", "Backspace");
    const { link, files } = await exported(page);
    assertEquals(await page.locator("#share-title").textContent(), "Maze: <b>x</b>");
    assertEquals(
      files["b-x-b.txt"].trim().split("\n"),
      (await tiles(page)).map((row) => row.replaceAll("#", "0")),
    );
    await page.close();

    const friend = await site.open(link.replace("#", "?flat#"));
    await waitForSpeech(friend, "<b>x</b>");
    assertEquals({
      lives: (await readDataset(friend)).lives,
      boldElements: await friend.locator("#speech b").count(),
    }, { lives: "4", boldElements: 0 });
    await friend.close();

    const other = await openEditor();
    await drop(other, files);
    await waitForSpeech(other, "Opened.");
    assertEquals((await exported(other)).files, files);
  });
});
