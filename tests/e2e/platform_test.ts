import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import type { Page, Route } from "playwright-core";
import { PHONE, readDataset, until, useTestSite, waitForExpression, waitForFrames } from "./support.ts";

const TINY = { viewport: { width: 480, height: 300 } };

const site = useTestSite();

describe("a page that cannot start", () => {
  const open = async (scripts: RegExp, answer: (route: Route) => unknown): Promise<Page> => {
    const page = await (await site.newContext(TINY)).newPage();
    await page.route(scripts, answer);
    await page.goto(site.server.address);
    return page;
  };
  const FAULTS: [string, RegExp, (route: Route) => unknown, RegExp][] = [
    ["is missing", /main-.*js/, (route) => route.fulfill({ status: 404 }), /could not be loaded/],
    ["lacks a chunk", /chunk-.*js/, (route) => route.abort(), /could not be loaded/],
    [
      "cannot be parsed",
      /main-.*js/,
      (route) => route.fulfill({ contentType: "text/javascript", body: "let (" }),
      /could not open.*SyntaxError/,
    ],
  ];

  for (const [fault, scripts, answer, words] of FAULTS) {
    // The server's content security policy is in force.
    it(`says so when its script ${fault}`, async () => {
      const page = await open(scripts, answer);
      await page.locator("#loading").getByText(words).waitFor();
      assert(site.errors.splice(0).length > 0);
    });
  }

  // Only the style sheet is left to say it, after a wait that the test cuts short.
  it("says so when no script at all arrives", async () => {
    const page = await open(/\.js$/, (route) => route.abort());
    await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
    await page.getByText("has not loaded yet").waitFor();
    assert(site.errors.splice(0).length > 0);
  });

  // Firefox 114 has no toSorted.
  it("names the browsers that it needs, in an older one", async () => {
    const visitor = await site.newContext(TINY, () => Reflect.deleteProperty(Array.prototype, "toSorted"));
    const page = await visitor.newPage();
    await page.goto(site.server.address);
    await page.getByRole("alert").filter({ hasText: /too old[^]*Safari 16.4, Firefox 115/ }).waitFor();
    assertEquals({ dataset: await readDataset(page), alerts: await page.getByRole("alert").count() }, {
      dataset: { visitors: "1" },
      alerts: 1,
    });
  });
});

describe("the page and its browser", () => {
  // The stand-in's state never changes, as when the audio device is slow to start.
  it("stops the sound when M is the very first key, and says only what is true", async () => {
    const visitor = await site.newContext(TINY, () => {
      const requests: string[] = [];
      Object.assign(globalThis, { requests });
      Object.defineProperty(AudioContext.prototype, "state", { value: "suspended" });
      for (const name of ["resume", "suspend"] as const) {
        AudioContext.prototype[name] = () => Promise.resolve(void requests.push(name));
      }
    });
    const page = await site.open("?flat", visitor);
    for (const [request, notice] of [["suspend", "Sound is off."], ["resume", "Sound is on."]]) {
      await page.keyboard.press("m");
      assertEquals(
        {
          request: await page.evaluate("requests.at(-1)"),
          notices: await page.locator("#notices p").allTextContents(),
        },
        { request, notices: [notice] },
      );
    }
  });

  // The host is a tall page of the same site.
  it("keeps the editor's wheel from a page that embeds it", async () => {
    const page = await (await site.newContext(TINY)).newPage();
    const body =
      '<iframe src="./?flat&cabinet=mazes" width="440" height="280"></iframe><p style="height: 3000px">';
    await page.route(
      "**/host",
      (route) =>
        route.fulfill({ contentType: "text/html", body: `<link rel="icon" href="icon.svg">${body}` }),
    );
    await page.goto(new URL("host", site.server.address).href);
    await page.frameLocator("iframe").getByRole("button", { name: "Tools" }).waitFor();
    await page.evaluate(
      "frames[0].addEventListener('wheel', (event) => globalThis.taken = event.defaultPrevented)",
    );
    await page.mouse.move(230, 140);
    await page.mouse.wheel(0, 100);
    await waitForExpression(page, "'taken' in globalThis");
    await waitForFrames(page);
    assertEquals(await page.evaluate("({ taken, scrollY })"), { taken: true, scrollY: 0 });
  });

  // An iPhone has no full-screen API.
  it("has a full-screen button where it can work", async () => {
    const page = await site.open("?flat", await site.newContext(TINY));
    for (const [name, full] of [["Full screen", true], ["Leave full screen", false]] as const) {
      await page.getByRole("button", { name: "Menu" }).press("Enter");
      await page.getByRole("button", { name, exact: true }).press("Enter");
      await waitForExpression(page, `Boolean(document.fullscreenElement) === ${full}`);
    }
    await page.addInitScript(() => Reflect.deleteProperty(Document.prototype, "fullscreenEnabled"));
    await page.reload();
    await page.getByRole("button", { name: "Menu" }).click();
    assertEquals(await page.locator("#menu-full-screen").isVisible(), false);
  });

  // Headless Chromium refuses real locks, so a stand-in counts them.
  it("holds a wake lock from the start of a game to its pause", async () => {
    const visitor = await site.newContext(TINY, () => {
      const locks = { held: 0 };
      Object.assign(globalThis, { locks });
      navigator.wakeLock.request = () => {
        locks.held++;
        return Promise.resolve({ release: () => locks.held-- } as unknown as WakeLockSentinel);
      };
    });
    const page = await site.open("?flat", visitor);
    await page.keyboard.press("Enter");
    await waitForExpression(page, "locks.held === 1");
    await page.keyboard.press("p");
    await waitForExpression(page, "locks.held === 0");
  });

  // Forced colours paint every background alike, and the arrows are backgrounds.
  it("shows the cross's arrows in forced colours", async () => {
    const page = await site.open(
      "?flat",
      await site.newContext({ ...PHONE, deviceScaleFactor: 1, forcedColors: "active" }),
    );
    await until(page, { device: "touch" });
    const { arrow, text } = await page.getByRole("button", { name: "Up", exact: true }).evaluate((
      button,
    ) => ({
      arrow: getComputedStyle(button, "::after").backgroundColor,
      text: getComputedStyle(button).color,
    }));
    assertEquals(arrow, text);
  });
});
