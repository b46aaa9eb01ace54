import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import type { Page } from "playwright-core";
import { readDataset, until, useTestSite } from "./support.ts";

const TINY = { viewport: { width: 480, height: 320 } };
const MOVES = 5;

const site = useTestSite();

/** The page whose player is asked, once one is. */
async function askedAt(pages: readonly Page[], moves: number): Promise<Page> {
  await Promise.all(pages.map((page) => until(page, { pigMoves: moves })));
  const asked = (page: Page) =>
    page.waitForSelector('body[data-pig-state="asking"]', { state: "attached" }).then(() => page);
  return Promise.any(pages.map(asked));
}

async function positionOf(page: Page): Promise<unknown> {
  const { pigScores, pigRisk, dieTop } = await readDataset(page);
  return { pigScores, pigRisk, dieTop };
}

describe("Pig online in a browser", () => {
  // Real keys. The guest's link names no game, and the guest reloads halfway.
  it("seats two visitors by a link, and lands both dice on each throw", async () => {
    const host = await site.open("?flat&room=pigs&game=pig", await site.newContext(TINY));
    await until(host, { cabinet: "pig", players: 1, phase: "ready" });
    const guest = await site.open("?flat&room=PIGS", await site.newContext(TINY));
    const pages = [host, guest];
    for (const page of pages) await until(page, { cabinet: "pig", players: 2 });
    for (const page of pages) await page.keyboard.press("Enter");
    for (const page of pages) await until(page, { phase: "playing" });
    assertEquals(new URL(guest.url()).search, "?flat&room=PIGS&game=pig");

    for (let moves = 0; moves < MOVES; moves++) {
      if (moves === 3) await guest.reload();
      const mover = await askedAt(pages, moves);
      const before = await readDataset(mover);
      const holds = Number(before.pigRisk) >= 6;
      await mover.keyboard.press(holds ? "h" : "r");
      for (const page of pages) await until(page, { pigMoves: moves + 1 });
      const { pigRisk, dieTop } = await readDataset(mover);
      assertEquals(Number(pigRisk), holds || dieTop === "1" ? 0 : Number(before.pigRisk) + Number(dieTop));
      assertEquals(await positionOf(guest), await positionOf(host));
    }
  });
});
