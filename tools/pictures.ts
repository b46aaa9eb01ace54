// Takes the README's pictures and the link preview from the real game: a still of the room, and an animation of a game and a walk.
// Name `still` or `animation` to take only that.
import { join } from "node:path";
import gifenc from "gifenc";
import type { Page } from "playwright-core";
import { MazeMatch } from "../src/cabinets/maze/match.ts";
import { WakaBot } from "../src/core/waka/bot/bot.ts";
import { BUILT_IN_MAZES } from "../src/core/waka/mazes/built_in.ts";
import { installManualFrames, runFrames, TestSite } from "../tests/e2e/support.ts";
import { ROOT } from "../tests/support/sources.ts";

const TICK_MS = 1000 / 60;
const TICKS_PER_PICTURE = 5;
const ANIMATION = { width: 640, height: 360 };
const STILLS = [["docs/arcade.jpg", { width: 1600, height: 900 }], ["static/share.jpg", {
  width: 1200,
  height: 630,
}]] as const;
const SEED = 1;

async function open(site: TestSite, address: string, viewport: typeof ANIMATION): Promise<Page> {
  const visitor = await site.newContext({ viewport }, installManualFrames);
  // The page's time is not the server's, so it stays out of the hall.
  await visitor.routeWebSocket(/./, () => {});
  const page = await visitor.newPage();
  await page.goto(`${site.server.address}?quality=high&seed=${SEED}&${address}`);
  await page.evaluate(() =>
    ["hints", "messages"].forEach((id) => document.getElementById(id)!.hidden = true)
  );
  await runFrames(page, 1, 0);
  await page.waitForLoadState("networkidle");
  return page;
}

async function hold(page: Page, key: string, frames: number, ms: number): Promise<void> {
  await page.keyboard.down(key);
  await runFrames(page, frames, ms);
  await page.keyboard.up(key);
}

/** Takes all the cabinets from a little to one side, once their demos are under way. */
async function captureStill(site: TestSite) {
  const page = await open(site, "view=walk", { width: 320, height: 180 });
  await hold(page, "w", 3, 170);
  await hold(page, "d", 2, 200);
  await page.mouse.move(200, 60);
  await page.mouse.down();
  await page.mouse.move(110, 95, { steps: 4 });
  await page.mouse.up();
  // The cabinets' games are fetched one by one, in real time.
  for (let second = 0; second < 20; second++) {
    await runFrames(page, 4, 250);
    await page.waitForTimeout(second < 8 ? 1000 : 0);
  }
  for (const [path, size] of STILLS) {
    await page.setViewportSize(size);
    await runFrames(page, 4, TICK_MS);
    await page.screenshot({ path: join(ROOT, path), quality: 86 });
  }
}

/** Plays ticks with real key presses, which the bot picks in a copy of the game. */
function botPlayer(page: Page): (ticks: number) => Promise<void> {
  const match = MazeMatch.start(BUILT_IN_MAZES[0], { mode: "solo" }, SEED);
  const bot = new WakaBot(match.level, { seed: SEED });
  return async (ticks) => {
    let pendingTicks = 0;
    for (let tick = 0; tick < ticks; tick++, pendingTicks++) {
      const dir = bot.press(match.game);
      if (dir || pendingTicks === 15) {
        await runFrames(page, 1, pendingTicks * TICK_MS);
        pendingTicks = 0;
      }
      if (dir) await page.keyboard.press(`Arrow${dir[0].toUpperCase()}${dir.slice(1)}`);
      if (dir) match.steer({ stick: 0, dir, repeat: false });
      match.advance();
    }
    await runFrames(page, 1, pendingTicks * TICK_MS);
  };
}

async function captureAnimation(site: TestSite) {
  const page = await open(site, "cabinet=waka", ANIMATION);
  const gif = gifenc.GIFEncoder();
  let shown: Uint8Array | null = null;
  const capture = async (
    pictures: number,
    advance = () => runFrames(page, 1, TICKS_PER_PICTURE * TICK_MS),
  ) => {
    for (let picture = 0; picture < pictures; picture++) {
      await advance();
      const rgba = Uint8Array.fromBase64(
        await page.evaluate(`{
          display.next(display.nowMs);
          const context = new OffscreenCanvas(stage.width, stage.height).getContext("2d");
          context.drawImage(stage, 0, 0);
          new Uint8Array(context.getImageData(0, 0, stage.width, stage.height).data).toBase64();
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
        delay: TICKS_PER_PICTURE * TICK_MS,
        transparent: true,
        transparentIndex: palette.length,
        dispose: 1,
      };
      gif.writeFrame(indices, ANIMATION.width, ANIMATION.height, {
        ...frame,
        palette: [...palette, [0, 0, 0]],
      });
      shown = rgba;
    }
  };
  await page.keyboard.press("Enter");
  const play = botPlayer(page);
  await play(900);
  await capture(48, () => play(TICKS_PER_PICTURE));
  await page.keyboard.press("p");
  await capture(8);
  await page.keyboard.down("s");
  await capture(6);
  await page.keyboard.up("s");
  await capture(24);
  gif.finish();
  await Deno.writeFile(join(ROOT, "docs", "arcade.gif"), gif.bytes());
}

const site = await new TestSite().start();
try {
  if (!Deno.args.includes("animation")) await captureStill(site);
  if (!Deno.args.includes("still")) await captureAnimation(site);
} finally {
  await site.stop();
}
