import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { assertEquals } from "@std/assert";
import { afterAll, afterEach, beforeAll } from "@std/testing/bdd";
import * as esbuild from "esbuild";
import {
  type Browser,
  type BrowserContext,
  type BrowserContextOptions,
  chromium,
  type Page,
} from "playwright-core";
import { buildSite } from "../../build.ts";
import { ArcadeServer } from "../../src/server/arcade_server.ts";
import { readSiteFiles, type SiteFiles } from "../../src/server/static_site.ts";

/** A name that Chromium maps to loopback. Unlike `localhost`, it is not a secure context. */
export const PLAIN_HOST = "arcade.test";

const FLAGS = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
  `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1`,
];

// Software rendering on a busy machine is slow, and a wait ends as soon as its condition holds.
const TIMEOUT_MS = 90_000;

// At 60 Hz this is 8 ticks a frame. The page runs at most 15, so it sees nothing that a slow machine would not cause.
const FAST_FORWARD_SPEED = 8;

/** The first program on the PATH that has one of these names. */
export function findProgram(...names: string[]): string | undefined {
  return (Deno.env.get("PATH") ?? "").split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name))).find((path) => existsSync(path));
}

/** Starts the Chromium that `CHROMIUM` names, or the first on the PATH. */
export function launchChromium(flags: readonly string[] = []): Promise<Browser> {
  const executablePath = Deno.env.get("CHROMIUM") ??
    findProgram("chromium", "chromium-browser", "google-chrome");
  if (!executablePath) throw new Error("Install Chromium, or set CHROMIUM to the path of a Chrome.");
  return chromium.launch({ executablePath, args: [...FLAGS, ...flags] });
}

/** The site's files. It is built afresh, unless `BUILT_SITE` names a build for all test files to share. */
export async function builtFiles(): Promise<SiteFiles> {
  const shared = Deno.env.get("BUILT_SITE");
  if (shared) return readSiteFiles(shared);
  const folder = await Deno.makeTempDir();
  try {
    await buildSite(folder);
    return readSiteFiles(folder);
  } finally {
    await esbuild.stop();
    await Deno.remove(folder, { recursive: true });
  }
}

/** A small window, which software rendering fills quickly. */
export const SMALL: BrowserContextOptions = { viewport: { width: 640, height: 400 } };

/** A phone held upright. */
export const PHONE: BrowserContextOptions = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

/** The built site on the real server, and a real browser to visit it with. */
export class TestSite {
  files!: SiteFiles;
  server!: ArcadeServer;
  browser!: Browser;
  /** Every uncaught error and console error of its pages. */
  errors: string[] = [];

  async start(flags: readonly string[] = []): Promise<this> {
    this.files = await builtFiles();
    this.server = new ArcadeServer();
    await this.server.start({ hostname: "127.0.0.1", port: 0 });
    this.server.publish(this.files);
    this.browser = await launchChromium(flags);
    return this;
  }

  /** A visitor with storage of their own. `setUp` runs in each of their pages before its scripts. */
  async newContext(options: BrowserContextOptions = {}, setUp?: () => void): Promise<BrowserContext> {
    // A service worker would copy the whole site for every visitor, and hide requests from `page.route`.
    const defaults = { viewport: { width: 960, height: 600 }, serviceWorkers: "block" } as const;
    const context = await this.browser.newContext({ ...defaults, ...options });
    context.setDefaultTimeout(TIMEOUT_MS);
    context.on("weberror", (error) => this.errors.push(`${error.error().stack}`));
    context.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
    if (setUp) await context.addInitScript(setUp);
    return context;
  }

  /** Opens an address, such as `?flat`, and waits for the first frame. */
  async open(address: string, visitor?: BrowserContext): Promise<Page> {
    const page = await (visitor ?? await this.newContext()).newPage();
    await page.goto(new URL(address, this.server.address).href);
    await page.waitForSelector("body[data-view]", { state: "attached" });
    return page;
  }

  async stop(): Promise<void> {
    await this.browser.close();
    await this.server.stop();
  }
}

/** One site and one browser for all the tests of a file. After each, its pages are closed and must have had no error. */
export function useTestSite(): TestSite {
  const site = new TestSite();
  beforeAll(async () => void await site.start());
  afterEach(async () => {
    for (const context of site.browser.contexts()) await context.close();
    assertEquals(site.errors.splice(0), []);
  });
  afterAll(() => site.stop());
  return site;
}

/** What Playwright's pages and Puppeteer's have in common. */
export interface AnyPage {
  evaluate(expression: string): Promise<unknown>;
  readonly keyboard: { down(key: string): Promise<void>; up(key: string): Promise<void> };
}

/** The body's `data-` attributes. */
export async function readDataset(page: AnyPage): Promise<Record<string, string | undefined>> {
  return await page.evaluate("({ ...document.body.dataset })") as Record<string, string>;
}

/** Waits until the body's `data-` attributes have these values. Null waits for one to be absent. */
export async function until(page: Page, wanted: Record<string, string | number | null>): Promise<void> {
  await page.waitForFunction(
    (wanted) =>
      Object.entries(wanted).every(([name, value]) =>
        `${document.body.dataset[name] ?? null}` === `${value}`
      ),
    wanted,
  ).catch(async (cause) => {
    throw new Error(
      `Waited for ${JSON.stringify(wanted)}, but saw ${JSON.stringify(await readDataset(page))}`,
      {
        cause,
      },
    );
  });
}

/** Multiplies the time between a page's frames, as the page sees it, so that more ticks run in each. */
function setSpeed(page: Page, speed: number): Promise<void> {
  return page.evaluate((speed) => {
    if (!("testSpeed" in globalThis)) {
      const request = requestAnimationFrame;
      let lastMs = performance.now();
      let skippedMs = 0;
      globalThis.requestAnimationFrame = (callback) =>
        request((nowMs) => {
          skippedMs += Math.max(0, nowMs - lastMs) * (Reflect.get(globalThis, "testSpeed") - 1);
          lastMs = nowMs;
          callback(nowMs + skippedMs);
        });
    }
    Object.assign(globalThis, { testSpeed: speed });
  }, speed);
}

/** Runs the page's games faster during `steps`. Online games keep the server's time, so they cannot use it. */
export async function fastForward(page: Page, steps: () => Promise<void>): Promise<void> {
  await setSpeed(page, FAST_FORWARD_SPEED);
  await steps();
  await setSpeed(page, 1);
}

/** `until`, for a state that takes the game seconds to reach, and that lasts. */
export function fastForwardTo(page: Page, wanted: Parameters<typeof until>[1]): Promise<void> {
  return fastForward(page, () => until(page, wanted));
}

/** Waits until the page has drawn some more frames. */
export async function waitForFrames(page: AnyPage, count = 2): Promise<void> {
  await page.evaluate(`(async () => {
    for (let frame = 0; frame < ${count}; frame++) await new Promise(requestAnimationFrame);
  })()`);
}

/** Pauses the game at the cabinet, as leaving the window does. */
export async function blurWindow(page: Page): Promise<void> {
  await page.evaluate(() => dispatchEvent(new Event("blur")));
}

/** Drops files on the page, given as texts by name. */
export function drop(page: Page, files: Record<string, string>): Promise<void> {
  return page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, files);
}

/** Taps a walking key until a cabinet is in front. Short steps cannot overshoot on a slow machine. */
export async function walkTo(page: AnyPage, key: string, cabinet: string): Promise<void> {
  for (let steps = 0; (await readDataset(page)).facing !== cabinet; steps++) {
    if (steps === 200) throw new Error(`Never came to ${cabinet}.`);
    await page.keyboard.down(key);
    await waitForFrames(page, 1);
    await page.keyboard.up(key);
  }
}

/** Waits until the screen reader's line holds a text. */
export function waitForSpeech(page: Page, text: string | RegExp): Promise<void> {
  return page.locator("#speech", { hasText: text }).waitFor({ state: "attached" });
}

/** Waits until an expression is true in the page. The site's content security policy rules out `waitForFunction`. */
export async function waitForExpression(page: AnyPage, expression: string): Promise<void> {
  const deadline = Date.now() + TIMEOUT_MS;
  while (!await page.evaluate(`Boolean(${expression})`)) {
    if (Date.now() > deadline) throw new Error(`Never true: ${expression}`);
    await delay(25);
  }
}

/** Set up in a page, this hands its frames to the test: `runFrames` runs them. */
export function installManualFrames(): void {
  const display = { nowMs: 0, next: null as FrameRequestCallback | null };
  const requested: FrameRequestCallback[] = [];
  const requestAnimationFrame = (callback: FrameRequestCallback): void => {
    requested.push(callback);
    display.next ??= (nowMs) => requested.splice(0).forEach((callback) => callback(nowMs));
  };
  Object.assign(globalThis, { display, requestAnimationFrame });
}

/** Runs frames that are `ms` apart, in a page that has `installManualFrames`. */
export async function runFrames(page: Page, count: number, ms: number): Promise<void> {
  await waitForExpression(page, "display.next");
  await page.evaluate(`for (let i = 0; i < ${count}; i++) display.next(display.nowMs += ${ms})`);
}
