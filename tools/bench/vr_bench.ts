// The draw calls of a frame in a headset, both eyes together, in a full hall.
import { TURN } from "../../src/core/shared/mod.ts";
import { Wearer } from "../../tests/e2e/headset.ts";
import { playingCrowd } from "../../tests/e2e/playing_crowd.ts";
import { TestSite, until, waitForFrames } from "../../tests/e2e/support.ts";
import type { Figure } from "./figure.ts";
import { countDrawCalls } from "./frames_bench.ts";

/** Time for the figures and the games to load, and for the demos to begin. */
const SETTLE_MS = 5000;
/** Each eye is 106° wide, as on the widest of the common headsets. */
const viewport = { width: 640, height: 240 };
const LOOKS = 12;

export async function measure(): Promise<Figure[]> {
  const site = await new TestSite().start();
  const crowd = playingCrowd(site.server.address, "FULL", 31, 6);
  const wearer = await Wearer.enter(site, "hall=FULL&quality=high", { viewport }, countDrawCalls);
  const { page } = wearer;
  await until(page, { visitors: 32 });
  const lookRound = async (position: [number, number, number]): Promise<number> => {
    await page.evaluate("count.most = 0");
    for (let look = 0; look < LOOKS; look++) {
      await wearer.look(TURN * look / LOOKS, -0.2, position);
      await waitForFrames(page, 10);
    }
    return await page.evaluate("count.most") as number;
  };
  await page.waitForTimeout(SETTLE_MS);
  // A screen's first picture is painted outside the frame's allowance, so each is seen once beforehand.
  await lookRound([0, 1.6, 0]);
  const calls = Math.max(await lookRound([0, 1.6, 0.9]), await lookRound([-4, 1.6, 0.4]));
  crowd.leave();
  await site.stop();
  if (site.errors.length > 0) throw new Error(site.errors.join("\n"));
  return [{ name: "most draw calls for both eyes, in a full hall", value: calls, unit: "", atMost: 50 }];
}
