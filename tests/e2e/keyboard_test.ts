import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import type { Page } from "playwright-core";
import {
  drop,
  installManualFrames,
  PHONE,
  readDataset,
  runFrames,
  SMALL,
  until,
  useTestSite,
  waitForExpression,
  waitForFrames,
  waitForSpeech,
  walkTo,
} from "./support.ts";

const QUICK_WIN = { "win.txt": "611115\n2777p2\n411113" };
const UP_TO_WIN = { "up.txt": "111111111\n171111111\n1p00000c1\n111111111" };

/** Presses a key of another layout, which has `key` where QWERTY has `code`. */
async function pressOnLayout(page: Page, code: string, key: string, shift = false) {
  const session = await page.context().newCDPSession(page);
  const stroke = { code, key, modifiers: shift ? 8 : 0 };
  await session.send("Input.dispatchKeyEvent", { type: "keyDown", text: key, ...stroke });
  await session.send("Input.dispatchKeyEvent", { type: "keyUp", ...stroke });
}

/** Runs frames one by one until the game is in a phase, in a page that has `installManualFrames`. */
async function runUntil(page: Page, phase: string) {
  await waitForExpression(
    page,
    `(display.next(display.nowMs += 50), document.body.dataset.phase === "${phase}")`,
  );
}

async function openPigName(page: Page) {
  await page.keyboard.press("c");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await waitForSpeech(page, "Name for seat 1");
}

const site = useTestSite();

describe("steering at the end of a game", () => {
  const initials = (page: Page) => page.getByLabel("Your initials").inputValue();
  const openWithManualFrames = async () => {
    const page = await (await site.newContext(SMALL, installManualFrames)).newPage();
    await page.goto(`${site.server.address}?flat`);
    await runFrames(page, 2, 16);
    return page;
  };

  // W and D come just too late for the game, and are not meant as letters.
  it("stays out of the initials when it is tapped", async () => {
    const page = await openWithManualFrames();
    await drop(page, QUICK_WIN);
    await runUntil(page, "won");
    await page.keyboard.type("wd");
    await page.keyboard.press("ArrowUp");
    await page.keyboard.type("zoe");
    assertEquals(await initials(page), "ZOE");
  });

  // A held Right would move to the last cell. After a second, the steering letters are letters again.
  it("stays out of the initials when it is held", async () => {
    const page = await openWithManualFrames();
    await drop(page, QUICK_WIN);
    await runUntil(page, "playing");
    await page.keyboard.down("ArrowUp");
    await runUntil(page, "won");
    await runFrames(page, 40, 50);
    await page.keyboard.down("ArrowUp");
    await page.keyboard.type("sam");
    assertEquals(await initials(page), "SAM");
  });

  // The core forgets the key at a catch, and the input layer gives it again.
  it("counts in READY when it has been held since the catch", async () => {
    const page = await openWithManualFrames();
    await drop(page, UP_TO_WIN);
    await runUntil(page, "caught");
    await page.keyboard.down("ArrowUp");
    await runUntil(page, "won");
    assertEquals((await readDataset(page)).lives, "2");
  });
});

describe("typing", () => {
  // A dead key is a composition, and a paste is one insertion.
  it("takes dead keys and pasted text, and Esc cancels the field alone", async () => {
    const page = await site.open("?flat&cabinet=pig", await site.newContext(SMALL));
    const session = await page.context().newCDPSession(page);
    await openPigName(page);
    await page.keyboard.type("jos");
    await session.send("Input.imeSetComposition", { text: "´", selectionStart: 1, selectionEnd: 1 });
    await waitForFrames(page, 20);
    await session.send("Input.insertText", { text: "é" });
    await waitForSpeech(page, /seat 1: josé$/);
    await page.keyboard.press("Control+a");
    await page.keyboard.insertText("مريم");
    await waitForSpeech(page, /seat 1: مريم$/);
    await page.keyboard.press("Escape");
    await waitForSpeech(page, /^name: player 1/i);
    assertEquals((await readDataset(page)).view, "playing");
  });

  // A Russian layout has no Latin letters, so the keys go by position.
  it("gives a room code on a keyboard of another script", async () => {
    const page = await site.open("?flat&cabinet=online", await site.newContext(SMALL));
    await page.getByRole("button", { name: "Join a room" }).click();
    const keys = { KeyB: "и", KeyC: "с", KeyD: "в", Digit4: "4", KeyF: "а" };
    for (const [code, key] of Object.entries(keys)) await pressOnLayout(page, code, key);
    assertEquals(await page.getByLabel("Room code").inputValue(), "BCD4F");
  });

  // The keyboard comes only when the field is tapped, and its keys leave the touch controls in place.
  it("works with a phone's own keyboard", async () => {
    const page = await site.open("?flat", await site.newContext(PHONE));
    await drop(page, QUICK_WIN);
    await waitForSpeech(page, "Your initials");
    assertEquals(await page.evaluate("document.activeElement.tagName"), "BODY");
    await page.getByLabel("Your initials").tap();
    await page.keyboard.type("ada");
    await waitForSpeech(page, "Your initials: A D A");
    assertEquals((await readDataset(page)).device, "touch");
  });
});

describe("another keyboard layout", () => {
  // Dvorak has E and O on the keys that walk right and back.
  it("gets hints that name keys which work", async () => {
    const page = await site.open("?quality=low", await site.newContext(SMALL));
    await page.keyboard.press("p");
    await until(page, { view: "walking", facing: "waka" });
    await pressOnLayout(page, "KeyD", "e");
    await page.locator("#hints p", { hasText: "Arrows / ,AOE" }).waitFor();
    // One slow frame with the key down is enough to reach the next cabinet.
    await waitForFrames(page);
    await walkTo(page, "ArrowLeft", "waka");
    await page.getByRole("button", { name: "Enter Play Waka Waka" }).waitFor();
    await pressOnLayout(page, "KeyS", "O", true);
    await page.getByRole("button", { name: "Options Shift+O" }).waitFor();
  });
});
