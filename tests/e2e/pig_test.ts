import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import type { Page } from "playwright-core";
import { HumanPlayer, PigGame, ThresholdBot } from "../../src/core/pig/public.ts";
import {
  fastForward,
  fastForwardTo,
  PHONE,
  readDataset,
  until,
  useTestSite,
  waitForSpeech,
} from "./support.ts";

const SEED = 0;
const HOLD_AT = 20;

/** The game that the core plays from the seed, if the person holds at 20. */
function expectedGame(seed: number): PigGame {
  const game = new PigGame([new HumanPlayer("Player 1"), new ThresholdBot(20)], seed);
  while (!game.winner) if (!game.advance()) game.play(game.view.turnTotal < HOLD_AT ? "roll" : "hold");
  return game;
}

/** Notes the die's top face under the number of each move, in the first frame in which that move shows. */
function watchDie(page: Page) {
  return page.evaluateHandle(() => {
    const tops: Record<string, number> = {};
    new MutationObserver(() => {
      const { pigMoves, pigRoll, dieTop } = document.body.dataset;
      if (pigRoll) tops[pigMoves!] ??= Number(dieTop);
    }).observe(document.body, { attributes: true });
    return tops;
  });
}

const site = useTestSite();

describe("the Pig cabinet in a browser", () => {
  // Real keys, in the 3D room. The rolls come from the core, and the top face from the mesh's geometry.
  it("plays a whole game, and the die's top face is the roll each time", async () => {
    const visitor = await site.newContext({ viewport: { width: 480, height: 360 } });
    const page = await site.open(`?cabinet=pig&quality=low&seed=${SEED}`, visitor);
    const game = expectedGame(SEED);
    const tops = await watchDie(page);
    await until(page, { pigState: "title" });
    await page.keyboard.press("Enter");
    await fastForward(page, async () => {
      for (const [at, { type, before }] of game.moves.entries()) {
        if (before.seat !== 0) continue;
        await until(page, { pigState: "asking", pigMoves: at, pigRisk: before.turnTotal });
        await page.keyboard.press(type === "hold" ? "h" : ["r", " ", "Enter"][at % 3]);
      }
    });
    await fastForwardTo(page, {
      pigState: "reviewed",
      pigWinner: game.view.seat,
      pigScores: game.view.scores.join(),
    });
    const rolls = game.moves.flatMap(({ face }, at) => face ? [[at + 1, face]] : []);
    assertEquals(await tops.jsonValue(), Object.fromEntries(rolls));
    assertEquals(new Set(rolls.map(([, face]) => face)).size, 6);
    assert((await page.textContent("#speech"))!.includes("wins"));
  });

  // Esc cancels only the field, and the name that is then given reaches the game whole.
  it("takes a name in any script", async () => {
    const page = await site.open(`?cabinet=pig&flat&seed=${SEED}`);
    await until(page, { pigState: "title" });
    for (const key of ["c", "ArrowDown", "ArrowDown", "Enter", "x", "Escape"]) await page.keyboard.press(key);
    await waitForSpeech(page, "NAME: PLAYER 1.");
    await page.keyboard.press("Enter");
    await page.keyboard.insertText("é שלום 👩‍🚀");
    for (const key of ["Enter", "r"]) await page.keyboard.press(key);
    await waitForSpeech(page, "é שלום 👩‍🚀: 0");
  });

  // Neither N twice nor a double click loses it, and the other tab follows both its moves and its end.
  it("shares a game between tabs, and asks before quitting it", async () => {
    const visitor = await site.newContext({ viewport: { width: 640, height: 400 }, reducedMotion: "reduce" });
    const other = await site.open("?cabinet=pig&flat", visitor);
    const page = await site.open(`?cabinet=pig&flat&seed=${SEED}`, visitor);
    await until(page, { pigState: "title" });
    await page.keyboard.press("Enter");
    await until(page, { pigState: "asking" });
    for (const key of ["r", "n", "n"]) await page.keyboard.press(key);
    await until(page, { pigState: "paused" });
    await page.getByRole("button", { name: "Quit…" }).dblclick();
    await until(other, { pigState: "paused", pigMoves: (await readDataset(page)).pigMoves! });
    await page.keyboard.press("y");
    for (const tab of [page, other]) await until(tab, { pigState: "title" });
  });

  // Touch alone, with reduced motion.
  it("keeps a game on a phone through a reload", async () => {
    const visitor = await site.newContext({ ...PHONE, deviceScaleFactor: 1, reducedMotion: "reduce" });
    const page = await site.open(`?cabinet=pig&flat&seed=${SEED}`, visitor);
    const tap = (name: string) => page.getByRole("button", { name, exact: true }).tap();
    await tap("Start");
    await until(page, { pigState: "asking" });
    const moves = Number((await readDataset(page)).pigMoves);
    await tap("Roll");
    await until(page, { pigState: "asking", pigMoves: moves + 1 });
    const { pigRisk, dieTop } = await readDataset(page);
    await page.reload();
    await until(page, { pigState: "paused", pigRisk: pigRisk!, dieTop: dieTop! });
    await tap("Carry on");
    await until(page, { pigState: "asking", pigMoves: moves + 1 });
  });
});
