import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import type { Page } from "playwright-core";
import { FakePad, Finger } from "./devices.ts";
import {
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

/** Waka stands still until he is steered up, and then wins. */
const GO_UP = { "up.txt": "615\n272\n2p2\n413" };

function keyWasTaken(page: Page, init: { key: string; code?: string }) {
  return page.evaluate(
    (init) =>
      !document.body.dispatchEvent(
        new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true }),
      ),
    init,
  );
}

const site = useTestSite();

describe("the keyboard", () => {
  // AZERTY's Z is where W is. Game keys are kept from scrolling, and the browser's own are not touched.
  it("steers by position, and leaves browser shortcuts alone", async () => {
    const page = await site.open("?flat", await site.newContext(SMALL));
    await drop(page, GO_UP);
    await fastForwardTo(page, { phase: "playing" });
    const others = [
      { key: "p", ctrlKey: true },
      { key: "f", metaKey: true },
      { key: "ArrowLeft", code: "ArrowLeft", altKey: true },
      { key: "F5" },
      { key: "Tab" },
    ];
    for (const init of others) assertEquals(await keyWasTaken(page, init), false, init.key);
    for (const init of [{ key: " " }, { key: "ArrowDown", code: "ArrowDown" }, { key: "z", code: "KeyW" }]) {
      assert(await keyWasTaken(page, init), init.key);
    }
    await until(page, { phase: "won", view: "playing" });
  });

  // The options are worked with Tab and Enter, and the new key outlives a reload.
  it("remaps a key without a mouse", async () => {
    const page = await site.open("?flat", await site.newContext(SMALL));
    await page.keyboard.press("o");
    while (!await page.evaluate(() => document.activeElement?.textContent?.startsWith("First stick up"))) {
      await page.keyboard.press("Tab");
    }
    for (const key of ["Enter", "m", "i", "Escape"]) await page.keyboard.press(key);
    await page.reload();
    await until(page, { view: "playing" });
    await drop(page, GO_UP);
    await fastForwardTo(page, { phase: "playing" });
    await page.locator("#hints kbd", { hasText: "I Left Down Right" }).waitFor();
    await page.keyboard.press("i");
    await until(page, { phase: "won" });
  });

  // L picks Waka's level, so stored options that steer by IJKL must not swallow it.
  it("keeps a cabinet's own letter when a control is moved on to it", async () => {
    const page = await site.open(
      "?flat&cabinet=ghost",
      await site.newContext(SMALL, () => {
        const keys = { ArrowRight: { code: "KeyL", name: "L" } };
        localStorage["waka-arcade/options/player"] = JSON.stringify({ version: 1, data: { keys } });
      }),
    );
    await page.keyboard.press("l");
    await waitForSpeech(page, "Waka: hard.");
  });

  // Enter both steps up and starts, but one press, however long, must do only the first.
  it("does nothing else with the press that steps up", async () => {
    const page = await site.open("?quality=low", await site.newContext(SMALL));
    await page.keyboard.press("p");
    await until(page, { view: "walking", facing: "waka" });
    for (const _repeat of [1, 2, 3]) await page.keyboard.down("Enter");
    await until(page, { view: "playing", facing: "waka", held: "title" });
  });

  // A change of options, as automatic quality also makes, must not let go of a held key.
  it("walks on while an option changes", async () => {
    const page = await site.open("?quality=low", await site.newContext(SMALL));
    await page.keyboard.press("p");
    await until(page, { view: "walking", facing: "waka" });
    await page.keyboard.down("s");
    await page.keyboard.press("m");
    await until(page, { facing: "" });
  });

  // While initials are typed, P, F and O are letters.
  it("turns shortcuts off while text is typed", async () => {
    const page = await site.open("?flat", await site.newContext(SMALL));
    await drop(page, GO_UP);
    await fastForwardTo(page, { phase: "playing" });
    await page.keyboard.press("ArrowUp");
    await until(page, { phase: "won" });
    await page.keyboard.type("pfo");
    await waitForSpeech(page, "Your initials: P F O");
  });
});

describe("a gamepad alone", () => {
  // Start, steer, pause, walk with the stick, and step up to the next cabinet.
  it("plays, pauses, walks and picks a cabinet", async () => {
    const page = await site.open("?quality=low", await site.newContext(SMALL));
    const pad = await FakePad.plugInto(page);
    await pad.tap("A");
    await until(page, { device: "gamepad", held: null });
    await pad.tap("right");
    await page.locator("#hints button", { hasText: "Step back" }).getByText("Start").waitFor();
    await fastForwardTo(page, { score: 60 });
    await pad.tap("Start");
    await until(page, { view: "walking", held: "paused", facing: "waka" });
    while ((await readDataset(page)).facing !== "pig") await pad.lean([0.7, 0, 0, 0]);
    await pad.tap("A");
    await until(page, { view: "playing", cabinet: "pig" });
  });

  // A headset is listed first. The pad has no mapping, a trigger at −1 on axis 2, and its cross on axis 9.
  it("plays with a raw pad, whose trigger turns nothing", async () => {
    const page = await site.open("?quality=low", await site.newContext(SMALL));
    const axes = [0, 0, -1, 0, 0, -1, 0, 0, 0, 9 / 7];
    await FakePad.plugInto(page, { index: 0, buttons: 0, mapping: "", axes: [-1, -1] });
    const pad = await FakePad.plugInto(page, { buttons: 11, mapping: "", axes });
    await drop(page, GO_UP);
    await fastForwardTo(page, { phase: "playing" });
    await pad.lean(axes.with(9, -1));
    await until(page, { phase: "won" });
    await pad.tap("Start");
    await until(page, { view: "walking", facing: "waka" });
    await waitForFrames(page, 30);
    assertEquals((await readDataset(page)).facing, "waka");
  });

  // Its battery runs out in mid-game.
  it("pauses when it drops out", async () => {
    const page = await site.open("?flat", await site.newContext(SMALL));
    const pad = await FakePad.plugInto(page);
    await pad.tap("A");
    await fastForwardTo(page, { phase: "playing", held: null });
    await pad.unplug();
    await until(page, { held: "paused" });
    await page.getByText("A gamepad was disconnected.").waitFor();
  });

  // The cross moves the focus and changes values, A presses and B closes.
  it("works the menus", async () => {
    const page = await site.open("?flat", await site.newContext(SMALL));
    const pad = await FakePad.plugInto(page);
    await pad.tap("Select", "down", "down", "A");
    await until(page, { cabinet: "ghost", view: "playing" });
    await pad.tap(
      "Select",
      "down",
      "down",
      "down",
      "down",
      "A",
      "down",
      "right",
      "down",
      "A",
      "down",
      "down",
      "left",
      "B",
    );
    const stored = await page.evaluate(() => JSON.parse(localStorage["waka-arcade/options/player"]).data);
    const { quality, screenEffects, fieldOfView } = stored;
    assertEquals({ quality, screenEffects, fieldOfView }, {
      quality: "low",
      screenEffects: false,
      fieldOfView: 55,
    });
    assertEquals(await page.locator("dialog[open]").count(), 0);
  });
});

describe("touch alone", () => {
  const phone = { ...PHONE, deviceScaleFactor: 1 };

  for (
    const [way, viewport] of [["upright", { width: 390, height: 844 }], ["sideways", {
      width: 844,
      height: 390,
    }]] as const
  ) {
    // A swipe and the cross steer; the stick walks, a drag looks, and a tap steps up.
    it(`plays, walks and uses the menu on a phone held ${way}`, async () => {
      const page = await site.open("?quality=low", await site.newContext({ ...phone, viewport }));
      const finger = await Finger.on(page);
      const x = viewport.width / 2;
      const y = 150;
      await drop(page, GO_UP);
      await fastForwardTo(page, { phase: "playing", device: "touch" });
      await finger.drag(x, y, 0, -60);
      await until(page, { phase: "won" });
      // The initials open only once steering has stopped for a moment.
      await waitForSpeech(page, "Your initials");
      await page.getByRole("button", { name: "Up", exact: true }).tap();
      await waitForSpeech(page, "Your initials: A");
      await page.getByRole("button", { name: "Step back" }).tap();
      await until(page, { view: "walking", facing: "waka" });

      const stick = (await page.locator("#stick").boundingBox())!;
      await page.locator("#stick .front").waitFor();
      while ((await readDataset(page)).facing !== "pig") {
        await finger.drag(stick.x + stick.width / 2, stick.y + stick.height / 2, 25, 0);
      }
      await page.touchscreen.tap(x, y);
      await until(page, { view: "playing", cabinet: "pig" });
      await page.getByRole("button", { name: "Step back" }).tap();
      await until(page, { view: "walking", facing: "pig" });
      await finger.drag(x - 160, y, 320, 0);
      await waitForFrames(page);
      assert((await readDataset(page)).facing !== "pig");

      await page.getByRole("button", { name: "Menu" }).tap();
      await page.getByRole("button", { name: "BE THE GHOST", exact: true }).tap();
      await until(page, { cabinet: "ghost", facing: "ghost", held: "title" });
      await page.touchscreen.tap(x, 100);
      await fastForwardTo(page, { phase: "playing" });
    });
  }

  // The thumb lands on Down, where there is a wall, and never lifts.
  it("steers as a thumb slides across the cross", async () => {
    const page = await site.open("?flat", await site.newContext(phone));
    const finger = await Finger.on(page);
    await drop(page, GO_UP);
    await fastForwardTo(page, { phase: "playing" });
    for (const [type, name] of [["touchStart", "Down"], ["touchMove", "Up"]] as const) {
      const { x, y, width, height } = (await page.getByRole("button", { name, exact: true }).boundingBox())!;
      await finger.touch(type, { x: x + width / 2, y: y + height / 2 });
    }
    await until(page, { phase: "won" });
  });

  // Pig stands to the right of Waka Waka, which is the one in front. A mouse picks in the same way.
  it("opens the cabinet that is tapped or clicked", async () => {
    const page = await site.open("?quality=low", await site.newContext({ ...SMALL, hasTouch: true }));
    await page.getByRole("button", { name: "Step back" }).tap();
    await until(page, { view: "walking", facing: "waka" });
    await page.touchscreen.tap(440, 230);
    await until(page, { view: "playing", cabinet: "pig" });
    await page.getByRole("button", { name: "Step back" }).tap();
    await until(page, { view: "walking", facing: "pig" });
    await page.mouse.click(200, 230);
    await until(page, { view: "playing", cabinet: "waka" });
  });

  // Closing undoes the pinch. Should the page stay zoomed, as on a laptop, the canvas must pinch back.
  it("gets the controls back after pinching the help", async () => {
    const page = await site.open("?flat", await site.newContext(phone));
    const finger = await Finger.on(page);
    const zoomHelp = async () => {
      await page.keyboard.press("?");
      await finger.pinch(195, 400, 60, 300);
      await waitForExpression(page, "visualViewport.scale > 1.5");
    };
    await zoomHelp();
    await page.keyboard.press("Escape");
    await waitForExpression(
      page,
      "visualViewport.scale === 1 && !document.querySelector('meta[content*=maximum-scale]')",
    );
    await page.evaluate(
      "Object.defineProperty(document.querySelector('meta[name=viewport]'), 'content', { set() {} })",
    );
    await zoomHelp();
    await page.keyboard.press("Escape");
    await finger.pinch(195, 400, 340, 30);
    await waitForExpression(page, "visualViewport.scale === 1");
  });
});
