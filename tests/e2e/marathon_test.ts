import { assertEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import type { Page } from "playwright-core";
import { encodeReplayFile, encodeReplayLink, type RunReplay, teamScore } from "../../src/core/waka/mod.ts";
import { RunDriver } from "./run_driver.ts";
import {
  drop,
  fastForwardTo,
  installManualFrames,
  readDataset,
  runFrames,
  SMALL,
  until,
  useTestSite,
  waitForSpeech,
} from "./support.ts";

const site = useTestSite();

const SEED = 5;
const TICK_MS = 1000 / 60;
/** Three seconds of a run, with no key pressed. */
const SHORT_RUN: RunReplay = { name: "Marathon", run: { seed: SEED }, ticks: 180, keys: ["180."] };

async function statusOf(page: Page) {
  const { phase, stage, score, pot } = await readDataset(page);
  return { phase, stage: Number(stage), score: Number(score), pot: Number(pot) };
}

describe("Waka Marathon in the browser", () => {
  // The page follows the pure run key for key. Steering does not choose, R rolls the cabinet's die, and a reload keeps it all.
  it("clears a stage, rolls, and comes back after a reload", async () => {
    // A stage is some 500 frames, which a tiny window draws quickly.
    const visitor = await site.newContext({ viewport: { width: 120, height: 130 } }, installManualFrames);
    const page = await visitor.newPage();
    await page.goto(`${site.server.address}?cabinet=marathon&flat&seed=${SEED}`);
    await runFrames(page, 2, TICK_MS);
    await page.keyboard.press("Enter");
    const driver = new RunDriver(page, { seed: SEED });
    await driver.play();
    for (const key of ["ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
    await runFrames(page, 10, TICK_MS);
    const score = teamScore(driver.game);
    const { pot } = driver.game.run;
    assertEquals(await statusOf(page), { phase: "choosing", stage: 1, score, pot });

    await page.keyboard.press("r");
    driver.chose("roll");
    await driver.play(({ run }) => run.stage === 2);
    assertEquals((await readDataset(page)).dieTop, `${driver.game.run.die}`);

    await page.reload();
    await runFrames(page, 5, TICK_MS);
    assertEquals(await statusOf(page), { phase: "ready", stage: 2, score, pot });
  });

  // Classic's result leads to the cabinet. A daily run then ends in a text to copy, with a link that opens there.
  it("is reached from Classic, and shares a daily run", async () => {
    const page = await site.open("?flat", await site.newContext(SMALL));
    await drop(page, { "short.txt": "611115\n2777p2\n411113\n" });
    await waitForSpeech(page, "Your initials");
    await page.keyboard.press("Enter");
    await page.getByRole("button", { name: "Try Marathon" }).click();
    await until(page, { cabinet: "marathon", held: "title", stage: 1 });
    await page.keyboard.press("g");
    await fastForwardTo(page, { phase: "lost" });
    await waitForSpeech(page, "Your initials");
    await page.keyboard.press("Enter");
    await page.getByRole("button", { name: "Share result" }).click();
    await page.getByRole("button", { name: "Copy the text" }).waitFor();
    assertStringIncludes(
      await page.locator("#share-link").inputValue(),
      `points, 1-day streak ${site.server.address}?cabinet=marathon`,
    );
  });

  // Both ways in go to Marathon's cabinet, wherever the player was, and a damaged file is refused.
  it("plays a run's link and its file", async () => {
    const page = await site.open(`?flat#replay=${encodeReplayLink(SHORT_RUN)}`, await site.newContext(SMALL));
    await until(page, { cabinet: "marathon", stage: 1, replay: 1 });
    const other = await site.open("?flat", await site.newContext(SMALL));
    await drop(other, { "run.wakareplay": encodeReplayFile(SHORT_RUN).replace('"seed":5', '"seed":6') });
    await other.locator("#problems", { hasText: "damaged" }).waitFor();
    await drop(other, { "run.wakareplay": encodeReplayFile(SHORT_RUN) });
    await fastForwardTo(other, { cabinet: "marathon", tick: SHORT_RUN.ticks });
  });
});
