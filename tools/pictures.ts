// Takes the README's pictures from the real game: a still of the room, and an animation of a game and a walk.
import { join } from "node:path";
import gifenc from "gifenc";
import type { Page } from "playwright-core";
import { MazeMatch } from "../src/cabinets/maze/match.ts";
import { WakaBot } from "../src/core/waka/bot/bot.ts";
import { BUILT_IN_MAZES } from "../src/core/waka/mazes/built_in.ts";
import { installManualFrames, runFrames, TestSite } from "../tests/e2e/support.ts";
import { ROOT } from "../tests/support/sources.ts";

const TICK_MS = 1000 / 60;
const TICKS_A_PICTURE = 5;
const FILM = { width: 640, height: 360 };
const SEED = 1;

async function open(site: TestSite, address: string, viewport: typeof FILM): Promise<Page> {
  const page = await (await site.newContext({ viewport }, installManualFrames)).newPage();
  await page.goto(`${site.server.address}?quality=high&seed=${SEED}&${address}`);
  await page.evaluate(() => document.getElementById("hints")!.hidden = true);
  await runFrames(page, 1, 0);
  await page.waitForLoadState("networkidle");
  return page;
}

async function still(site: TestSite) {
  const page = await open(site, "view=walk", { width: 1280, height: 720 });
  await runFrames(page, 44, 250);
  await runFrames(page, 3, TICK_MS);
  await page.screenshot({ path: join(ROOT, "docs", "arcade.jpg"), quality: 88 });
}

/** Plays ticks with real key presses, which the bot picks in a copy of the game. */
function botAtTheKeys(page: Page): (ticks: number) => Promise<void> {
  const match = MazeMatch.start(BUILT_IN_MAZES[0], { mode: "solo" }, SEED);
  const bot = new WakaBot(match.level, { seed: SEED });
  return async (ticks) => {
    let owed = 0;
    for (let tick = 0; tick < ticks; tick++, owed++) {
      const dir = bot.press(match.game);
      if (dir || owed === 15) await runFrames(page, 1, owed * TICK_MS), owed = 0;
      if (dir) await page.keyboard.press(`Arrow${dir[0].toUpperCase()}${dir.slice(1)}`);
      if (dir) match.steer({ stick: 0, dir, repeat: false });
      match.advance();
    }
    await runFrames(page, 1, owed * TICK_MS);
  };
}

async function film(site: TestSite) {
  const page = await open(site, "", FILM);
  const gif = gifenc.GIFEncoder();
  let shown: Uint8Array | null = null;
  const shoot = async (pictures: number, advance = () => runFrames(page, 1, TICKS_A_PICTURE * TICK_MS)) => {
    for (let picture = 0; picture < pictures; picture++) {
      await advance();
      const rgba = Uint8Array.fromBase64(
        await page.evaluate(`{
          display.next(display.nowMs);
          const pen = new OffscreenCanvas(stage.width, stage.height).getContext("2d");
          pen.drawImage(stage, 0, 0);
          new Uint8Array(pen.getImageData(0, 0, stage.width, stage.height).data).toBase64();
        }`),
      );
      const palette = gifenc.quantize(rgba, 127);
      // A pixel that has not changed is left transparent, which keeps the file small.
      const indices = gifenc.applyPalette(rgba, palette).map((index: number, at: number) =>
        [0, 1, 2].every((channel) => rgba[4 * at + channel] === shown?.[4 * at + channel])
          ? palette.length
          : index
      );
      const frame = {
        delay: TICKS_A_PICTURE * TICK_MS,
        transparent: true,
        transparentIndex: palette.length,
        dispose: 1,
      };
      gif.writeFrame(indices, FILM.width, FILM.height, { ...frame, palette: [...palette, [0, 0, 0]] });
      shown = rgba;
    }
  };
  await page.keyboard.press("Enter");
  const play = botAtTheKeys(page);
  await play(900);
  await shoot(48, () => play(TICKS_A_PICTURE));
  await page.keyboard.press("p");
  await shoot(8);
  await page.keyboard.down("s");
  await shoot(6);
  await page.keyboard.up("s");
  await shoot(24);
  gif.finish();
  await Deno.writeFile(join(ROOT, "docs", "arcade.gif"), gif.bytes());
}

const site = await new TestSite().start();
try {
  await still(site);
  await film(site);
} finally {
  await site.stop();
}
