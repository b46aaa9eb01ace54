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

/** The kilobytes of the page's own data: its JavaScript heap, less the code that the engine goes on compiling. */
export async function dataHeldBy(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  let text = "";
  session.on("HeapProfiler.addHeapSnapshotChunk", ({ chunk }) => text += chunk);
  await session.send("HeapProfiler.takeHeapSnapshot");
  await session.detach();
  const { nodes, snapshot: { meta: { node_fields: fields, node_types: [types] } } } = JSON.parse(text);
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length) {
    if (!["code", "native"].includes(types[nodes[at]])) bytes += nodes[at + fields.indexOf("self_size")];
  }
  return bytes / 1000;
}
