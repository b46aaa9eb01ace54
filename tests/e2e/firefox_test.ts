// The main journeys in Firefox, through WebDriver BiDi. Its WebGL needs a display even when it is headless.
import { assert, assertEquals } from "@std/assert";
import { afterAll, afterEach, beforeAll, describe, it } from "@std/testing/bdd";
import { type Browser, type KeyInput, launch, type Page } from "puppeteer-core";
import { ArcadeServer } from "../../src/server/arcade_server.ts";
import type { SiteFiles } from "../../src/server/static_site.ts";
import { CABINETS } from "../../src/web/floor_plan.ts";
import { StaticHost } from "./static_host.ts";
import { builtFiles, findProgram, readDataset, waitForExpression, walkTo } from "./support.ts";

const executablePath = Deno.env.get("FIREFOX") ?? findProgram("firefox-esr", "firefox");
const hasDisplay = Deno.build.os !== "linux" || Deno.env.has("DISPLAY");
const canRun = Deno.env.has("CI") || (executablePath && hasDisplay);
if (!canRun) console.log("Skipping Firefox: it needs to be installed, and on Linux a display or xvfb-run.");

/** Waits until the body's `data-` attributes have these values. */
function until(page: Page, wanted: Record<string, string | number>): Promise<void> {
  const tests = Object.entries(wanted).map(([name, value]) => `document.body.dataset.${name} === "${value}"`);
  return waitForExpression(page, tests.join(" && "));
}

(canRun ? describe : describe.skip)("in Firefox", () => {
  const server = new ArcadeServer();
  const errors: string[] = [];
  let files: SiteFiles;
  let browser: Browser;

  /** Opens an address as a new visitor, and waits for the first frame. */
  async function open(address: string): Promise<Page> {
    const page = await (await browser.createBrowserContext()).newPage();
    page.on("pageerror", (error) => errors.push(`${error}`));
    page.on("console", (message) => void (message.type() === "error" && errors.push(message.text())));
    await go(page, new URL(address, server.address).href);
    return page;
  }

  async function go(page: Page, address: string): Promise<void> {
    await page.goto(address, { timeout: 0 });
    await waitForExpression(page, "document.body.dataset.view");
  }

  async function press(page: Page, ...keys: KeyInput[]): Promise<void> {
    for (const key of keys) await page.keyboard.press(key);
  }

  /** The share of a screenshot's pixels that are wall blue, and that are not dark. */
  async function measurePicture(page: Page): Promise<{ blue: number; lit: number }> {
    return page.evaluate(async (base64) => {
      const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
      const image = await createImageBitmap(new Blob([bytes]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d")!;
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.width, image.height);
      const share = (test: (red: number, green: number, blue: number) => boolean) =>
        data.filter((red, at) => at % 4 === 0 && test(red, data[at + 1], data[at + 2])).length /
        (data.length / 4);
      return {
        blue: share((red, _, blue) => blue > 150 && red < 100),
        lit: share((red, green, blue) => red + green + blue > 60),
      };
    }, await page.screenshot({ encoding: "base64" }));
  }

  beforeAll(async () => {
    files = await builtFiles();
    await server.start({ hostname: "127.0.0.1", port: 0 });
    server.publish(files);
    const defaultViewport = { width: 640, height: 400 };
    browser = await launch({ browser: "firefox", executablePath, defaultViewport, timeout: 0 });
  });
  afterEach(async () => {
    for (const context of browser.browserContexts().slice(1)) await context.close();
    assertEquals(errors.splice(0), []);
  });
  afterAll(async () => {
    await browser.close();
    await server.stop();
  });

  // Real keys, and pictures that show the maze and a lit room. The paused game is still there after a reload.
  it("plays Waka Waka, walks to Pig and plays a turn", async () => {
    const page = await open("?quality=low&seed=3&cabinet=waka");
    await press(page, "ArrowRight");
    await waitForExpression(page, "document.body.dataset.score >= 30");
    assert((await measurePicture(page)).blue > 0.01, "no maze");
    await press(page, "p");
    await until(page, { view: "walking", held: "paused", facing: "waka" });
    const { score } = await readDataset(page);
    assert((await measurePicture(page)).lit > 0.3, "no room");
    await walkTo(page, "d", "pig");
    await press(page, "e");
    await until(page, { view: "playing", pigState: "title" });
    await press(page, "Enter");
    await until(page, { pigState: "asking" });
    const { pigMoves } = await readDataset(page);
    await press(page, "r");
    await waitForExpression(page, `document.body.dataset.pigMoves > ${pigMoves}`);
    await go(page, `${server.address}?flat`);
    await until(page, { held: "paused", score: score! });
  });

  // Each of these is loaded on demand.
  it("plays Marathon and Be the Ghost, and draws in the Maze Maker", async () => {
    const page = await open("?flat&cabinet=marathon");
    await press(page, "Enter");
    await waitForExpression(page, "document.body.dataset.score > 0");
    await go(page, `${server.address}?flat&cabinet=ghost`);
    await press(page, "Enter");
    await until(page, { phase: "playing" });
    await go(page, `${server.address}?flat&cabinet=mazes`);
    await until(page, { editor: "grid" });
    await until(page, { tile: 1 });
    await press(page, "Delete");
    await until(page, { tile: 0 });
  });

  // Two visitors in one room see each other, and score.
  it("plays online", async () => {
    const pages = [await open("?flat&room=FOXES"), await open("?flat&room=FOXES")];
    for (const page of pages) await until(page, { players: 2 });
    for (const page of pages) await press(page, "Enter");
    for (const page of pages) await waitForExpression(page, "document.body.dataset.score > 0");
  });

  // One visit, and then the host is gone.
  it("opens every cabinet with no network", async () => {
    await using host = new StaticHost(files);
    const page = await open(`${host.address}?flat`);
    await until(page, { offline: "ready" });
    await host.stop();
    for (const { id } of CABINETS) {
      await go(page, `${host.address}?flat&cabinet=${id}`);
      await until(page, { cabinet: id, offline: "ready" });
    }
  });
});
