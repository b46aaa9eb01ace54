import { assertEquals } from "@std/assert";
import { it } from "@std/testing/bdd";
import type { Page } from "playwright-core";
import { drop, readDataset, until, useTestSite, waitForSpeech } from "./support.ts";

const TINY = { viewport: { width: 400, height: 300 } };

/**
 * The players' ghosts pace the top row until one is steered down to Waka, and the computer's are walled in. The one
 * fruit refills at once, so a Waka who is steered on to it scores in every tick.
 */
const MAP = "1111111111\n1c000c01g1\n1110111111\n111p7111g1\n1111111111";

const site = useTestSite();

async function withRole(pages: readonly Page[], role: string): Promise<Page[]> {
  const datasets = await Promise.all(pages.map(readDataset));
  return pages.filter((_, at) => datasets[at].role === role);
}

// One makes the room with a maze of their own, one has the whole link, and one has only the code.
it("plays a ghost party in three browsers, through a catch, a reload, a win and a rematch", async () => {
  const host = await site.open("?flat", await site.newContext(TINY));
  await drop(host, { "cellar.txt": MAP });
  await until(host, { cabinet: "waka", held: null });
  await host.goto(`${site.server.address}?flat&room=BOOO&game=ghost`);
  await until(host, { cabinet: "ghost", players: 1 });
  for (const key of ["c", "Enter"]) await host.keyboard.press(key);
  await waitForSpeech(host, "Arcade.");
  await host.keyboard.press("ArrowLeft");
  await waitForSpeech(host, "cellar");
  await host.keyboard.press("Enter");
  await waitForSpeech(host, "Maze: cellar");
  for (const key of ["c", "ArrowDown", "Enter"]) await host.keyboard.press(key);
  await waitForSpeech(host, "First to 2500");

  const pages = [host];
  for (const query of ["room=BOOO&game=ghost", "room=BOOO"]) {
    pages.push(await site.open(`?flat&${query}`, await site.newContext(TINY)));
  }
  for (const page of pages) await until(page, { cabinet: "ghost", players: 3 });
  for (const page of pages) await page.keyboard.press("Enter");
  for (const page of pages) await until(page, { phase: "playing", held: null });
  const [waka] = await withRole(pages, "waka");
  const ghosts = await withRole(pages, "ghost");
  assertEquals(ghosts.length, 2);
  // A party cannot be paused.
  await waka.getByRole("button", { name: "Step back" }).waitFor();

  await ghosts[0].keyboard.press("ArrowDown");
  await until(ghosts[0], { role: "waka", handOvers: 1, phase: "playing" });
  await until(waka, { role: "ghost", handOvers: 1 });
  await ghosts[0].keyboard.press("ArrowRight");
  await until(ghosts[0], { phase: "won", score: 2500 });
  for (const page of [waka, ghosts[1]]) await until(page, { phase: "lost", score: 0 });

  await ghosts[0].reload();
  for (const page of pages) await until(page, { phase: "playing", players: 3 });
  assertEquals((await withRole(pages, "watcher")).length, 0);
});
