// The time to the first frame, as a ratio to a bare three.js page; and the longest frame of stepping back and up.
import * as esbuild from "esbuild";
import type { Page } from "playwright-core";
import { TestSite, until } from "../../tests/e2e/support.ts";
import { type Figure, median } from "./figure.ts";

const RUNS = 7;
const STEP_RUNS = 3;
const viewport = { width: 1280, height: 720 };

const BARE_SCRIPT = `
  import { CanvasTexture, Mesh, MeshBasicMaterial, OrthographicCamera, PlaneGeometry, WebGLRenderer } from "three";
  const picture = Object.assign(document.createElement("canvas"), { width: 448, height: 576 });
  picture.getContext("2d").fillRect(0, 0, 224, 576);
  const quad = new Mesh(new PlaneGeometry(2, 2), new MeshBasicMaterial({ map: new CanvasTexture(picture) }));
  const camera = new OrthographicCamera(-1, 1, 1, -1, -1, 1);
  const renderer = new WebGLRenderer();
  renderer.setSize(innerWidth, innerHeight);
  document.body.append(renderer.domElement);
  renderer.setAnimationLoop(() => renderer.render(quad, camera));`;

/** The files of a page that draws one textured quad with three.js, bundled and minified as the game is. */
async function bareFiles(): Promise<[string, Uint8Array][]> {
  const stdin = { contents: BARE_SCRIPT, resolveDir: import.meta.dirname };
  const { outputFiles } = await esbuild.build({
    stdin,
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  });
  await esbuild.stop();
  const html =
    '<!DOCTYPE html><link rel="icon" href="icon.svg"><script type="module" src="bare.js"></script>';
  return [["bare.js", outputFiles[0].contents], ["bare.html", new TextEncoder().encode(html)]];
}

/** Sets `firstFrameMs` to the time at which the first frame that draws on the canvas has its pixels. */
function timeFirstFrame() {
  const prototype = WebGL2RenderingContext.prototype;
  const { drawElements } = prototype;
  const firstFrameMs = new Promise((resolve) => {
    prototype.drawElements = function (...args) {
      drawElements.apply(this, args);
      if (this.getParameter(this.FRAMEBUFFER_BINDING)) return;
      prototype.drawElements = drawElements;
      // This runs once the frame's script has ended. Reading a pixel waits for all that it drew.
      queueMicrotask(() => {
        this.readPixels(0, 0, 1, 1, this.RGBA, this.UNSIGNED_BYTE, new Uint8Array(4));
        resolve(performance.now());
      });
    };
  });
  Object.assign(globalThis, { firstFrameMs });
}

/** A new visitor's tab, once the browser has finished making its window. */
async function blankPage(site: TestSite, setUp?: () => void): Promise<Page> {
  const page = await (await site.newContext({ viewport }, setUp)).newPage();
  await page.waitForTimeout(1000);
  return page;
}

async function firstFrameMs(site: TestSite, address: string): Promise<number> {
  const page = await blankPage(site, timeFirstFrame);
  await page.goto(site.server.address + address, { waitUntil: "commit" });
  const ms = await page.evaluate("firstFrameMs") as number;
  await page.context().close();
  return ms;
}

/** Presses a key, and gives the longest frame of the next two seconds over the median one. */
async function longestFrameAfter(page: Page, key: string): Promise<number> {
  const timing = page.evaluate(async () => {
    const times = [await new Promise(requestAnimationFrame)];
    while (times.at(-1)! < times[0] + 2000) times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((time, at) => time - times[at]);
  });
  await page.keyboard.press(key);
  const frames = await timing;
  return Math.max(...frames) / median(frames);
}

/** A first step back, which also brings the other cabinets into view for the first time, and the step up again. */
async function stepBackAndUp(site: TestSite): Promise<{ back: number; up: number }> {
  const page = await blankPage(site);
  await page.goto(`${site.server.address}?cabinet=waka&quality=low`);
  await until(page, { held: "title" });
  await page.keyboard.press("Enter");
  await until(page, { phase: "playing" });
  const back = await longestFrameAfter(page, "p");
  const up = await longestFrameAfter(page, "p");
  await page.context().close();
  return { back, up };
}

const STARTS = [
  { name: "a first visit", address: "", atMost: 2 },
  { name: "a first visit, high quality", address: "?quality=high" },
  { name: "a link to a cabinet", address: "?cabinet=waka", atMost: 2 },
];

export async function measure(): Promise<Figure[]> {
  const site = await new TestSite().start();
  site.server.publish(new Map([...site.files, ...await bareFiles()]));
  const bare: number[] = [];
  const ratios = STARTS.map(() => [] as number[]);
  for (let run = 0; run < RUNS; run++) {
    bare.push(await firstFrameMs(site, "bare.html"));
    for (const [at, { address }] of STARTS.entries()) {
      ratios[at].push(await firstFrameMs(site, address) / bare[run]);
    }
  }
  const steps = [];
  for (let run = 0; run < STEP_RUNS; run++) steps.push(await stepBackAndUp(site));
  await site.stop();
  if (site.errors.length > 0) throw new Error(site.errors.join("\n"));
  const longest = { unit: "× the median", atMost: 3 };
  return [
    { name: "first frame of a bare three.js page", value: median(bare), unit: "ms" },
    ...STARTS.map(({ name, atMost }, at) => (
      { name: `first frame: ${name}`, value: median(ratios[at]), unit: "× that", atMost }
    )),
    {
      name: "longest frame: stepping back, cabinets first seen",
      value: median(steps.map(({ back }) => back)),
      ...longest,
    },
    { name: "longest frame: stepping up", value: median(steps.map(({ up }) => up)), ...longest },
  ];
}
