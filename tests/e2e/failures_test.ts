import { assert, assertEquals, assertNotEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import type { Page } from "playwright-core";
import { countPixels } from "./pixels.ts";
import {
  blurWindow,
  drop,
  fastForward,
  fastForwardTo,
  readDataset,
  SMALL,
  until,
  useTestSite,
  waitForExpression,
  waitForFrames,
  waitForSpeech,
} from "./support.ts";

const QUICK_WIN = { "win.txt": "611115\n2777p2\n411113" };

async function playAndPause(page: Page) {
  await page.keyboard.press("Enter");
  await fastForwardTo(page, { phase: "playing" });
  await blurWindow(page);
  await until(page, { held: "paused" });
}

/** A corner of the room with no screen or hint in it, which changes only when the view does. */
const scenery = async (page: Page) =>
  (await waitForFrames(page), await countPixels(page, { x: 0, y: 0, width: 200, height: 60 })).hash;

const site = useTestSite();

describe("faults of storage", () => {
  const FAULTS = {
    blocked: () => Object.defineProperty(globalThis, "localStorage", { get: () => JSON.parse("denied") }),
    full: () => Storage.prototype.setItem = () => JSON.parse("quota"),
    garbled: () =>
      ["options/player", "match/waka", "score/a"].forEach((key) =>
        localStorage[`waka-arcade/${key}`] = "\0{"
      ),
  };

  for (const [name, fault] of Object.entries(FAULTS)) {
    // A whole game is played and scored, with many failed saves and one message.
    it(`let the game play on when it is ${name}, and say so once`, async () => {
      const context = await site.newContext(SMALL, fault);
      await context.addInitScript(() => {
        const said = new Set<Node>();
        Object.assign(globalThis, { said });
        new MutationObserver(() =>
          document.querySelectorAll("#notices p").forEach((notice) => said.add(notice))
        )
          .observe(document, { childList: true, subtree: true });
      });
      const page = await site.open("?flat", context);
      await drop(page, QUICK_WIN);
      await fastForward(page, () => waitForSpeech(page, "HIGH SCORE NO. 1"));
      await page.keyboard.type("ada\n");
      assertEquals(
        await page.evaluate("[...said].map((notice) => notice.textContent.includes('cannot save'))"),
        [true],
      );
    });
  }

  // The game is saved as the page goes, with no pause first.
  it("do not include a reload: the game comes back paused", async () => {
    const page = await site.open("?flat", await site.newContext(SMALL));
    await page.keyboard.press("Enter");
    await fastForwardTo(page, { score: 60 });
    await page.reload();
    await until(page, { held: "paused", phase: "playing", score: 60 });
    const { tick } = await readDataset(page);
    await waitForFrames(page, 120);
    assertEquals((await readDataset(page)).tick, tick);
  });

  // Both tabs are open before either has a score. The export then carries both to another browser.
  it("lose no score between two tabs, or through export and import", async () => {
    const context = await site.newContext(SMALL);
    const tabs = [await site.open("?flat", context), await site.open("?flat", context)];
    for (const [at, tab] of tabs.entries()) {
      await drop(tab, QUICK_WIN);
      await fastForward(tab, () => waitForSpeech(tab, `HIGH SCORE NO. ${at + 1}`));
      await tab.keyboard.type("ab\nmo");
      await tab.keyboard.press("Escape");
    }
    await tabs[0].keyboard.press("o");
    const [file] = await Promise.all([tabs[0].waitForEvent("download"), tabs[0].getByText("Export").click()]);

    const elsewhere = await site.open("?flat", await site.newContext(SMALL));
    await elsewhere.keyboard.press("o");
    await elsewhere.locator("#data-import + input").setInputFiles(await file.path());
    await elsewhere.getByText("Records imported").waitFor();
    assert(await elsewhere.getByLabel("Mute", { exact: true }).isChecked());
    await drop(elsewhere, QUICK_WIN);
    await fastForward(elsewhere, () => waitForSpeech(elsewhere, "HIGH SCORE NO. 3"));
  });
});

describe("faults of graphics", () => {
  // The advice stands in place of the game.
  it("say what to try without WebGL 2", async () => {
    const page =
      await (await site.newContext(SMALL, () => HTMLCanvasElement.prototype.getContext = () => null))
        .newPage();
    await page.goto(site.server.address);
    await page.getByRole("alert").filter({ hasText: /needs WebGL 2[^]*acceleration/ }).waitFor();
  });

  // The left of the picture holds the baked room and the paused screen, and comes back to the pixel.
  it("pause on a lost context, and bring the picture back whole", async () => {
    const page = await site.open("?quality=low", await site.newContext(SMALL));
    const picture =
      async () => (await waitForFrames(page, 3),
        await countPixels(page, { x: 0, y: 0, width: 440, height: 330 }));
    await page.evaluate(
      "globalThis.extension = stage.getContext('webgl2').getExtension('WEBGL_lose_context')",
    );
    const loseAndRestore = async () => {
      await page.evaluate(
        "new Promise((lost) => { stage.addEventListener('webglcontextlost', lost); extension.loseContext(); })",
      );
      await page.getByText("The graphics were reset").waitFor();
      await until(page, { held: "paused" });
      await page.evaluate(
        "new Promise((back) => { stage.addEventListener('webglcontextrestored', back); extension.restoreContext(); })",
      );
    };
    await page.keyboard.press("Enter");
    await fastForwardTo(page, { phase: "playing" });
    await loseAndRestore();
    await page.reload();
    await until(page, { held: "paused" });
    await page.evaluate(
      "globalThis.extension = stage.getContext('webgl2').getExtension('WEBGL_lose_context')",
    );
    const before = await picture();
    assert(before.blue > 1000);
    await loseAndRestore();
    // The notice of the reset lies over the picture for a few seconds.
    await page.locator("#notices p").waitFor({ state: "detached" });
    assertEquals(await picture(), before);
  });

  // The canvas has one pixel for each of the display's, and walls keep their exact colour, which blur would lose.
  it("keep the screen whole and sharp through resizing, rotating and a change of density", async () => {
    const page = await site.open("?flat", await site.newContext(SMALL));
    await playAndPause(page);
    const session = await page.context().newCDPSession(page);
    for (
      const [width, height, deviceScaleFactor] of [[900, 500, 1], [390, 800, 2], [800, 390, 2], [
        800,
        390,
        1.5,
      ]]
    ) {
      await session.send("Emulation.setDeviceMetricsOverride", {
        width,
        height,
        deviceScaleFactor,
        mobile: false,
      });
      await waitForExpression(
        page,
        `stage.width === ${width * deviceScaleFactor} && stage.height === ${height * deviceScaleFactor}`,
      );
      const { exact, bluish, spanPx } = await page.evaluate(async () => {
        // The canvas can be read only in a frame that drew on it, and losing focus makes one.
        dispatchEvent(new Event("blur"));
        await new Promise(requestAnimationFrame);
        const stage = document.querySelector("canvas")!;
        const context = new OffscreenCanvas(stage.width, stage.height).getContext("2d")!;
        context.drawImage(stage, 0, 0);
        const pixels = new Uint32Array(context.getImageData(0, 0, stage.width, stage.height).data.buffer);
        const columns = [...pixels.keys()].filter((at) => pixels[at] === 0xffff552f).map((at) =>
          at % stage.width
        ).sort((a, b) => a - b);
        const bluish = pixels.filter((pixel) => ((pixel >> 16) & 255) > 60 + (pixel & 255)).length;
        return { exact: columns.length, bluish, spanPx: columns.at(-1)! - columns[0] };
      });
      const cellPx = deviceScaleFactor * Math.min(width / 28, height / 36);
      assert(Math.abs(spanPx - 27 * cellPx) < 0.3 * cellPx, `the maze spans ${spanPx} px`);
      assert(exact > 0.7 * bluish, `${exact} of ${bluish} wall pixels are sharp`);
    }
  });
});

describe("faults of input", () => {
  // The first request is refused, as it is just after Esc.
  it("let dragging look round when pointer lock is refused, and the next click take it", async () => {
    const context = await site.newContext(SMALL, () => {
      const { requestPointerLock } = Element.prototype;
      Element.prototype.requestPointerLock = function () {
        if ("allowLock" in globalThis) return requestPointerLock.call(this);
        return Promise.reject(new DOMException("too soon", "SecurityError"));
      };
    });
    const page = await site.open("?view=walk&quality=low", context);
    await page.mouse.click(300, 200);
    const before = await scenery(page);
    await page.mouse.down();
    await page.mouse.move(380, 200, { steps: 4 });
    await page.mouse.up();
    assertNotEquals(await scenery(page), before);
    await page.evaluate("globalThis.allowLock = true");
    await page.mouse.click(380, 200);
    await page.waitForFunction(() => document.pointerLockElement);
  });

  // The key's release is never sent, as happens in the background. Then one event claims 3,000 pixels.
  it("stop walking when the window loses focus, and ignore one wild mouse movement", async () => {
    const page = await site.open("?view=walk&quality=low", await site.newContext(SMALL));
    const atTheDoor = await scenery(page);
    await page.keyboard.down("ArrowLeft");
    await waitForFrames(page);
    await page.evaluate(() => dispatchEvent(new Event("blur")));
    const stopped = await scenery(page);
    assertNotEquals(stopped, atTheDoor);
    assertEquals(await scenery(page), stopped);

    const move = (movementX: number) =>
      page.evaluate((movementX) => {
        const mouse = { pointerType: "mouse", buttons: 1, bubbles: true };
        document.querySelector("canvas")!.dispatchEvent(new PointerEvent("pointerdown", mouse));
        dispatchEvent(new PointerEvent("pointermove", { ...mouse, movementX }));
      }, movementX);
    await move(3000);
    assertEquals(await scenery(page), stopped);
    await move(30);
    assertNotEquals(await scenery(page), stopped);
  });

  // Paused play stays at its tick however many frames pass.
  it("pause the game when the window loses focus", async () => {
    const page = await site.open("?flat", await site.newContext(SMALL));
    await playAndPause(page);
    const { tick } = await readDataset(page);
    await waitForFrames(page, 10);
    assertEquals((await readDataset(page)).tick, tick);
  });
});
