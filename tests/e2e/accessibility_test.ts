import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { violations } from "./axe.ts";
import {
  drop,
  PHONE,
  readDataset,
  SMALL,
  until,
  useTestSite,
  waitForExpression,
  waitForFrames,
  waitForSpeech,
} from "./support.ts";

/** Measures the sound on its way to the speakers. `loudest()` gives the peak since it was last asked. */
function recordPeaks() {
  const { connect } = AudioNode.prototype;
  let peak = 0;
  const loudest = () => {
    const reached = peak;
    peak = 0;
    return reached;
  };
  Object.assign(globalThis, { loudest });
  AudioNode.prototype.connect = function (this: AudioNode, to: AudioNode) {
    if (to instanceof AudioDestinationNode) {
      const tap = new AnalyserNode(to.context);
      const samples = new Float32Array(tap.fftSize);
      Reflect.apply(connect, this, [tap]);
      Object.assign(globalThis, { audio: to.context });
      setInterval(() => (tap.getFloatTimeDomainData(samples), peak = Math.max(peak, ...samples)), 20);
    }
    return Reflect.apply(connect, this, [to]);
  } as typeof connect;
}

const site = useTestSite();

describe("access", () => {
  for (
    const [name, device] of [["a desktop", {}], ["a phone", { ...PHONE, deviceScaleFactor: 1 }]] as const
  ) {
    // The page, a file's warnings, and each dialog in turn.
    it(`passes axe-core on ${name}`, async () => {
      const page = await site.open("?flat", await site.newContext(device));
      await drop(page, { "open.txt": "77p?" });
      await page.locator("#problems").waitFor();
      assertEquals(await violations(page), []);
      await page.keyboard.press("Enter");
      await waitForSpeech(page, "Your initials");
      assertEquals(await violations(page), []);
      await page.keyboard.press("Enter");
      for (const [key, id] of [["v", "share"], ["o", "options"], ["?", "help"], ["Escape"], ["p", "menu"]]) {
        await page.keyboard.press(key);
        if (!id) continue;
        await page.locator(`#${id}[open]`).waitFor();
        assertEquals(await violations(page), [], id);
      }
    });
  }

  // The live region follows the game to its result.
  it("tells a screen reader the score, the lives and the result", async () => {
    const page = await site.open("?flat", await site.newContext(SMALL));
    await drop(page, {
      "a.json": '{"map": "a.txt", "lives": 2}',
      "a.txt": "6111111115\n272g0007p2\n4111111113",
    });
    await page.locator("#problems").waitFor();
    await page.keyboard.press("Enter");
    await waitForSpeech(page, "Ready. Score 0. 2 lives.");
    await waitForSpeech(page, "Score 10. 1 life.");
    await waitForSpeech(page, "Game over. Score 10.");
  });

  // `facing` is empty while the camera moves, so with a cut it never is.
  it("cuts in place of the camera's move when the system asks for reduced motion", async () => {
    for (const reducedMotion of ["no-preference", "reduce"] as const) {
      const page = await site.open(
        "?cabinet=waka&quality=low",
        await site.newContext({ ...SMALL, reducedMotion }),
      );
      await page.evaluate(() => {
        new MutationObserver(() =>
          document.body.dataset.facing === "" && (document.body.dataset.eased = "yes")
        )
          .observe(document.body, { attributeFilter: ["data-facing"] });
      });
      await page.keyboard.press("p");
      await until(page, { view: "walking", facing: "waka" });
      assertEquals((await readDataset(page)).eased, reducedMotion === "reduce" ? undefined : "yes");
    }
  });

  // Real samples are measured: none before a gesture, a jingle after one, and a stop on M.
  it("makes sound from the first gesture until it is muted", async () => {
    const page = await site.open("?flat", await site.newContext(SMALL, recordPeaks));
    await waitForFrames(page, 5);
    assertEquals(await page.evaluate("'audio' in globalThis"), false);
    await page.keyboard.press("Enter");
    await waitForExpression(page, "loudest() > 0.1");
    await until(page, { score: 60 });
    const peak = await page.evaluate("loudest()") as number;
    assert(peak < 1, `it clips at ${peak}`);
    await page.keyboard.press("m");
    await waitForExpression(page, "audio.state === 'suspended'");
    await page.keyboard.press("m");
    await waitForExpression(page, "audio.state === 'running'");
  });

  // Some browsers and kiosks have no Web Audio, and none has gamepads over plain HTTP.
  it("plays with no audio and no gamepad API at all", async () => {
    const page = await site.open(
      "?flat",
      await site.newContext(SMALL, () => {
        Reflect.deleteProperty(globalThis, "AudioContext");
        Reflect.deleteProperty(Navigator.prototype, "getGamepads");
      }),
    );
    await page.keyboard.press("Enter");
    await until(page, { score: 60 });
  });
});
