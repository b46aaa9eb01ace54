import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { encodeReplayLink } from "../../src/core/waka/replay/format.ts";
import { IDLE, MAIN } from "../core/waka/bot/mazes.ts";
import { replayOf } from "../core/waka/coach/games.ts";
import { FakePad } from "./devices.ts";
import { drop, fastForwardTo, PHONE, SMALL, until, useTestSite, waitForSpeech } from "./support.ts";

const site = useTestSite();
const REPLAY = `?flat#replay=${encodeReplayLink(replayOf(MAIN, [IDLE]))}`;
const SCRIPT = /scenes-.*\.js/;

/** Left alone, Waka runs into the ghost. Turning back leads to the last fruit. */
const CORRIDOR = {
  "corridor.txt": "61111111115\n2g0007p0072\n41111111113\n",
  "corridor.json": `{"map": "corridor.txt", "lives": 1}`,
};

describe("the coach in the browser", () => {
  // The coach's script is fetched only when Review is pressed, and practice stores nothing.
  it("reviews a lost game, and lets the keyboard play the escape", async () => {
    const visitor = await site.newContext({ ...SMALL, reducedMotion: "reduce" });
    const fetched: string[] = [];
    visitor.on("request", (request) => SCRIPT.test(request.url()) && fetched.push(request.url()));
    const page = await site.open("?flat", visitor);
    await drop(page, CORRIDOR);
    await fastForwardTo(page, { phase: "lost" });
    await waitForSpeech(page, "Your initials");
    await page.keyboard.press("Enter");
    await waitForSpeech(page, "Number 1");
    const stored = () => page.evaluate(() => ({ ...localStorage }));
    const before = await stored();
    assertEquals(fetched, []);
    await page.keyboard.press("r");
    await waitForSpeech(page, /Catch 1 of 1\..*Last escape: .* seconds before\. Go right\./);
    await page.keyboard.press("Enter");
    await until(page, { practice: "waiting", score: null });
    await page.keyboard.press("ArrowRight");
    await until(page, { practice: "escaped", phase: "won" });
    await page.keyboard.press("Backspace");
    await until(page, { review: "moment" });
    assertEquals({ fetches: fetched.length, stored: await stored() }, { fetches: 1, stored: before });
  });

  // Y reviews, RB turns to the next catch, and RT takes the replay over.
  it("is worked by a gamepad", async () => {
    const page = await site.open(REPLAY, await site.newContext(SMALL));
    await until(page, { replay: 1 });
    const pad = await FakePad.plugInto(page);
    await pad.tap("Y");
    await until(page, { catch: 1 });
    await pad.tap("RB");
    await until(page, { catch: 2 });
    await pad.tap("B", "RT");
    await until(page, { practice: "waiting" });
    await pad.tap("right");
    await until(page, { practice: "running" });
  });

  // The cross appears for practice, and starts it.
  it("is worked by touch", async () => {
    const phone = { ...PHONE, viewport: { width: 375, height: 667 }, deviceScaleFactor: 1 };
    const page = await site.open(REPLAY, await site.newContext(phone));
    const tap = (name: string) => page.getByRole("button", { name, exact: true }).tap();
    await tap("Review");
    await until(page, { catch: 1 });
    await tap("Try from here");
    await until(page, { practice: "waiting" });
    await tap("Right");
    await until(page, { practice: "running" });
  });
});
