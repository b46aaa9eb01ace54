import { assert } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import {
  blurWindow,
  fastForwardTo,
  readDataset,
  until,
  useTestSite,
  waitForFrames,
  waitForSpeech,
} from "./support.ts";

const TINY = { viewport: { width: 400, height: 300 } };

const site = useTestSite();

describe("a live screen in a hall", () => {
  // Bob comes while Ann's game is paused. He steps back and sees her figure, whose shaders must compile.
  it("is watched to its player's score, and gives way to a game of one's own", async () => {
    const ann = await site.open("?flat&hall=LIVE&seed=1", await site.newContext(TINY));
    await ann.keyboard.press("Enter");
    await fastForwardTo(ann, { phase: "playing" });
    await ann.keyboard.press("ArrowUp");
    await blurWindow(ann);
    await until(ann, { held: "paused" });
    const bob = await site.open("?quality=low&hall=LIVE", await site.newContext(TINY));
    await until(bob, { visitors: 2 });
    await bob.keyboard.press("p");
    await until(bob, { view: "walking", facing: "waka" });
    await waitForFrames(bob, 10);
    await bob.keyboard.press("e");
    await until(bob, { watching: "P1", held: "paused", tick: (await readDataset(ann)).tick! });
    await waitForSpeech(bob, "Watching P1. Paused.");

    await ann.keyboard.press("ArrowRight");
    await fastForwardTo(ann, { phase: "lost" });
    const { score } = await readDataset(ann);
    assert(Number(score) > 0, "Ann scored nothing");
    await until(bob, { watching: "P1", phase: "lost", score: score! });

    await bob.keyboard.press("Enter");
    await until(bob, { watching: null, phase: "playing", lives: 3 });
  });
});
