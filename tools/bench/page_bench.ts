// The page's size, how soon a key shows, and what it holds after long use.
import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { CABINETS } from "../../src/web/floor_plan.ts";
import {
  installManualFrames,
  readDataset,
  runFrames,
  TestSite,
  waitForExpression,
} from "../../tests/e2e/support.ts";
import type { Figure } from "./figure.ts";
import { dataHeldBy, heldBy } from "./heap.ts";

const TICK_MS = 1000 / 60;
const LONGEST_FRAME_MS = 250;

/** The gzipped kilobytes that a first visit has asked for by its first frame, and by the time that its game begins. */
async function kilobytesLoaded(site: TestSite): Promise<{ firstFrame: number; firstGame: number }> {
  const page = await (await site.newContext({ viewport: { width: 640, height: 360 } }, installManualFrames))
    .newPage();
  const paths = new Set(["icon.svg"]);
  // The page's own requests: the service worker goes on to cache every file, for playing offline.
  page.on("request", (request) => paths.add(new URL(request.url()).pathname.slice(1) || "index.html"));
  const kilobytes = () =>
    [...paths].flatMap((path) => site.files.get(path) ?? []).reduce(
      (sum, file) => sum + gzipSync(file).length,
      0,
    ) / 1000;
  await page.goto(site.server.address);
  await waitForExpression(page, "display.next");
  const firstFrame = kilobytes();
  const runUntil = (condition: string) =>
    waitForExpression(page, `(display.next(display.nowMs += 50), ${condition})`);
  await runUntil(`document.body.dataset.facing === "waka"`);
  await page.keyboard.press("Enter");
  await runUntil(`document.body.dataset.phase === "playing"`);
  await page.context().close();
  return { firstFrame, firstGame: kilobytes() };
}

async function openWithManualFrames(
  site: TestSite,
  address: string,
  width: number,
  height: number,
): Promise<Page> {
  const page = await (await site.newContext({ viewport: { width, height } }, installManualFrames)).newPage();
  await page.goto(site.server.address + address);
  await runFrames(page, 1, 0);
  return page;
}

/** Runs one frame, and gives the x of the top of Waka's head on the canvas. */
function wakaAfterFrame(page: Page): Promise<number> {
  return page.evaluate(`{
    display.next(display.nowMs += ${TICK_MS});
    const context = new OffscreenCanvas(448, 1).getContext("2d");
    context.drawImage(stage, -288, -413);
    const { data } = context.getImageData(0, 0, 448, 1);
    const yellow = [...Array(448).keys()].filter((x) => data[4 * x] > 200 && data[4 * x + 2] < 90);
    (yellow[0] + yellow.at(-1)) / 2;
  }`);
}

async function framesUntilKeyShows(site: TestSite): Promise<number> {
  const page = await openWithManualFrames(site, "?flat", 1024, 576);
  await page.keyboard.press("Enter");
  await runFrames(page, 9, LONGEST_FRAME_MS);
  let before = await wakaAfterFrame(page);
  await page.keyboard.press("ArrowRight");
  for (let frames = 1; frames < 10; frames++) {
    const x = await wakaAfterFrame(page);
    if (x > before) return frames;
    before = x;
  }
  return Infinity;
}

async function goTo(page: Page, id: string) {
  await page.evaluate(`document.querySelector("#cabinets [value=${id}]").click()`);
  await waitForExpression(
    page,
    `(display.next(display.nowMs += ${LONGEST_FRAME_MS}), document.body.dataset.facing === "${id}")`,
  );
}

/** Leaves a finished game. If the next one has already begun, N asks first. */
async function quitToTitle(page: Page) {
  for (const key of ["Enter", "n"]) await page.keyboard.press(key);
  if (await page.getByRole("alertdialog").isVisible()) await page.keyboard.press("y");
  await runFrames(page, 3, LONGEST_FRAME_MS);
  const { held } = await readDataset(page);
  if (held !== "title") throw new Error(`Expected the title screen, but data-held is ${held}.`);
}

async function twentyGamesAndAHundredVisits(page: Page) {
  for (let visit = 0; visit < 100; visit++) {
    await goTo(page, CABINETS[visit % CABINETS.length].id);
    await page.keyboard.press("Escape");
    await runFrames(page, 3, LONGEST_FRAME_MS);
  }
  await goTo(page, "waka");
  for (let game = 0; game < 20; game++) {
    await page.keyboard.press("Enter");
    while ((await readDataset(page)).phase !== "lost") await runFrames(page, 10, LONGEST_FRAME_MS);
    await quitToTitle(page);
  }
  return { ...await heldBy(page), dataKb: await dataHeldBy(page) };
}

export async function measure(): Promise<Figure[]> {
  const site = await new TestSite().start();
  const kilobytes = await kilobytesLoaded(site);
  const lag = await framesUntilKeyShows(site);
  const page = await openWithManualFrames(site, "?quality=low&stats&seed=1", 240, 150);
  // The first round loads every cabinet and lets the engine compile its code.
  const before = await twentyGamesAndAHundredVisits(page);
  const after = await twentyGamesAndAHundredVisits(page);
  await site.stop();
  if (site.errors.length > 0) throw new Error(site.errors.join("\n"));
  return [
    { name: "loaded for the first frame, gzipped", value: kilobytes.firstFrame, unit: "KB" },
    { name: "loaded before the first game, gzipped", value: kilobytes.firstGame, unit: "KB", atMost: 250 },
    { name: "frames until a key shows", value: lag, unit: "", atMost: 1 },
    { name: "heap after 20 games and 100 visits", value: before.heapKb, unit: "KB" },
    { name: "heap after as many again", value: after.heapKb / before.heapKb, unit: "× that" },
    { name: "  without compiled code", value: after.dataKb / before.dataKb, unit: "× that", atMost: 1.03 },
    { name: "geometries gained", value: after.geometries - before.geometries, unit: "", atMost: 0 },
    { name: "textures gained", value: after.textures - before.textures, unit: "", atMost: 0 },
  ];
}
