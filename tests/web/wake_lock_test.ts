import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import type { Dataset } from "../../src/engine/scenes/scene.ts";
import { WakeLock } from "../../src/web/wake_lock.ts";

/** A lock on a stand-in for the browser's API. `after` gives the number of locks then held. */
function rig() {
  const held = new Set<WakeLockSentinel>();
  const request = () => {
    const sentinel = {
      onrelease: () => {},
      release: () =>
        Promise.resolve(held.delete(sentinel)).then(() => sentinel.onrelease!(new Event("release"))),
    } as unknown as WakeLockSentinel;
    held.add(sentinel);
    return Promise.resolve(sentinel);
  };
  const lock = new WakeLock({ request });
  const after = async (dataset: Dataset | undefined, seconds = 0.25) => {
    lock.update(dataset, seconds);
    await new Promise((resolve) => setTimeout(resolve));
    return held.size;
  };
  return { held, after };
}

describe("the wake lock", () => {
  // Titles, pauses, results and the room let the display sleep.
  it("is held once, and only while a game runs", async () => {
    const { after } = rig();
    const steps: [Dataset | undefined, number][] = [
      [{ phase: "ready", held: "title" }, 0],
      [{ phase: "ready" }, 1],
      [{ phase: "playing" }, 1],
      [{ phase: "playing", held: "paused" }, 0],
      [{ pigState: "waiting" }, 1],
      [undefined, 0],
      [{ phase: "won" }, 0],
    ];
    for (const [dataset, locks] of steps) assertEquals(await after(dataset), locks, JSON.stringify(dataset));
  });

  // The browser releases it for a hidden tab, and Pig waits for its player for ever.
  it("is taken again after the browser releases it, but not for a game that was left", async () => {
    const { held, after } = rig();
    await after({ pigState: "asking" });
    await [...held][0].release();
    const again = await after({ pigState: "asking" });
    assertEquals({ again, left: await after({ pigState: "asking" }, 120) }, { again: 1, left: 0 });
  });
});
