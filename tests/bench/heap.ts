import type { Page } from "playwright-core";

/** What a page opened with `?stats` holds after a garbage collection. */
export async function heldBy(page: Page) {
  const session = await page.context().newCDPSession(page);
  for (const _ of [1, 2]) await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  const { nodes, jsEventListeners } = await session.send("Memory.getDOMCounters");
  await session.detach();
  const { geometries, textures } = await page.evaluate(() => ({
    ...document.getElementById("stats")!.dataset,
  }));
  return {
    heapKb: usedSize / 1000,
    geometries: Number(geometries),
    textures: Number(textures),
    nodes,
    jsEventListeners,
  };
}
