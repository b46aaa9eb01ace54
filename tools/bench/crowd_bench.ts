// What a full hall costs to draw: its draw calls, and its frame time as a ratio to the empty room's.
import { playingCrowd } from "../../tests/e2e/playing_crowd.ts";
import { TestSite, until } from "../../tests/e2e/support.ts";
import { HallCrowd } from "../../tests/server/hall_crowd.ts";
import { type Figure, median } from "./figure.ts";
import { countDrawCalls, timeFrames } from "./frames_bench.ts";

const RUNS = 3;
const QUALITIES = ["low", "high"];
const viewport = { width: 1280, height: 720 };
/** Time for the figures and the games to load, and for the demos to begin. */
const SETTLE_MS = 4000;
/** So many people keep the robots away. They stand where the camera does, so none is drawn. */
const UNSEEN = 4;

async function timeHall(site: TestSite, code: string, visitors: number, quality: string) {
  const context = await site.newContext({ viewport }, countDrawCalls);
  const page = await site.open(`?view=walk&quality=${quality}&hall=${code}`, context);
  await until(page, { visitors });
  await page.waitForTimeout(SETTLE_MS);
  await page.evaluate("count.most = 0");
  return await timeFrames(page);
}

export async function measure(): Promise<Figure[]> {
  const site = await new TestSite().start();
  const { address } = site.server;
  const figures: Figure[] = [];
  const calls: number[] = [];
  for (const quality of QUALITIES) {
    const ratios: number[] = [];
    for (let run = 0; run < RUNS; run++) {
      // Both crowds run through both timings, so that their own work weighs on each alike.
      const [full, empty] = ["FULL", "NONE"].map((name) => `${name}${quality[0].toUpperCase()}${run}`);
      const crowd = playingCrowd(address, full, 31, 6);
      const unseen = Object.assign(new HallCrowd(address, [empty], UNSEEN, 0), { walking: false });
      const { frame } = await timeHall(site, empty, UNSEEN + 1, quality);
      const timed = await timeHall(site, full, 32, quality);
      ratios.push(timed.frame / frame);
      calls.push(timed.calls);
      crowd.leave();
      unseen.leave();
    }
    const name = `frame time of a full hall: ${quality}`;
    figures.push({ name, value: median(ratios), unit: "× the empty room", atMost: 1.3 });
  }
  await site.stop();
  return [...figures, {
    name: "most draw calls in a frame",
    value: Math.max(...calls),
    unit: "",
    atMost: 24,
  }];
}
