import { assert, assertAlmostEquals, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { Random } from "../../src/core/shared/random.ts";
import { spatialMix } from "../../src/engine/audio/spatial.ts";
import { TickClock } from "../../src/web/clock.ts";
import { Options } from "../../src/web/options.ts";
import { readParameters } from "../../src/web/parameters.ts";
import { AutoQuality, type Quality } from "../../src/web/quality.ts";
import { FakeHost } from "../support/cabinet.ts";

describe("the tick clock", () => {
  for (const hertz of [30, 60, 144, 240]) {
    // A minute of frames is a minute of ticks, whatever the display.
    it(`runs 60 ticks a second at ${hertz} Hz`, () => {
      const clock = new TickClock();
      assertEquals(
        Array.from({ length: 60 * hertz }, () => clock.advance(1 / hertz)).reduce((a, b) => a + b),
        3600,
      );
    });
  }

  // Frame times are rounded and jitter, which must not give frames of no tick and of two.
  it("gives a 60 Hz display exactly one tick a frame", () => {
    const clock = new TickClock();
    const random = new Random(1);
    const times = Array.from({ length: 600 }, (_, frame) => frame / 60 + 0.002 * random.fraction());
    assertEquals(new Set(times.slice(1).map((time, at) => clock.advance(time - times[at]))), new Set([1]));
  });

  // The rest of the stall is forgotten, not owed.
  it("catches up a quarter of a second at most", () => {
    const clock = new TickClock();
    assertEquals([clock.advance(10), clock.advance(1 / 60)], [15, 1]);
  });
});

describe("automatic quality", () => {
  const after = (auto: AutoQuality, frames: number, seconds: number) => {
    for (let frame = 0; frame < frames; frame++) auto.measure(seconds);
    return auto.quality;
  };

  // One long frame among good ones is not a slow device.
  it("ignores a single stall", () => {
    const auto = new AutoQuality();
    assertEquals([after(auto, 1, 5), after(auto, 100, 1 / 60)], ["high", "high"]);
  });

  // It must not flicker between two levels: each failed try makes the next wait longer.
  it("steps down on slow frames, and tries again ever more rarely", () => {
    const auto = new AutoQuality();
    const seen = [
      after(auto, 30, 0.05),
      after(auto, 660, 1 / 60),
      after(auto, 30, 0.05),
      after(auto, 660, 1 / 60),
    ];
    assertEquals(seen, ["low", "medium", "low", "low"]);
  });

  const qualitiesOver = (auto: AutoQuality, frames: number, rates: Record<Quality, number>) =>
    new Set(Array.from({ length: frames }, () => after(auto, 1, 1 / rates[auto.quality])));

  // A phone in low-power mode gives 30 frames a second whatever is drawn.
  it("settles on the best quality that a capped display can keep up", () => {
    for (const [high, settled] of [[30, "high"], [15, "medium"]] as const) {
      const auto = new AutoQuality();
      const rates = { low: 30, medium: 30, high };
      qualitiesOver(auto, 90, rates);
      assertEquals(qualitiesOver(auto, 200, rates), new Set([settled]));
    }
  });

  // Here 30 frames a second is the cost of the picture, also once a cap has gone.
  it("stays low where that is faster", () => {
    const auto = new AutoQuality();
    qualitiesOver(auto, 90, { low: 30, medium: 30, high: 30 });
    after(auto, 60, 1 / 60);
    const rates = { low: 60, medium: 30, high: 30 };
    qualitiesOver(auto, 90, rates);
    assertEquals(qualitiesOver(auto, 200, rates), new Set(["low"]));
  });
});

describe("the page's address", () => {
  // A room code leads to the online cabinet, whatever else is asked.
  it("is read", () => {
    assertEquals(readParameters("?cabinet=pig&room=ab12&view=walk&flat&quality=low&seed=7&stats"), {
      cabinet: "online",
      walking: true,
      options: { quality: "low", flat: true },
      seed: 7,
      room: "ab12",
      stats: true,
      complaints: [],
    });
  });

  // A bad value falls back to the usual one, and is explained.
  it("has its bad values named", () => {
    const { cabinet, seed, options, complaints } = readParameters("?cabinet=x&quality=best&seed=4294967296");
    assertEquals([cabinet, seed, options, complaints.length], ["waka", null, {}, 3]);
  });
});

describe("options", () => {
  // A link with ?flat must not change what the player chose, and two tabs keep each other's changes.
  it("are kept between visits, except what the address set", () => {
    const { store } = new FakeHost();
    const first = new Options(store, { flat: true });
    const second = new Options(store, {});
    first.change({ muted: true });
    second.change({ fieldOfView: 75 });
    const { flat, muted, fieldOfView } = new Options(store, {}).values;
    assertEquals([flat, muted, fieldOfView], [false, true, 75]);
  });
});

describe("hearing", () => {
  // At yaw 0 the listener faces −z, with +x to the right.
  it("puts a cabinet on its side, and quieter when far", () => {
    const listener = { x: 0, z: 0, yaw: 0 };
    assert(
      spatialMix(listener, { x: 2, z: 0 }).pan > 0.5 &&
        spatialMix({ ...listener, yaw: Math.PI }, { x: 2, z: 0 }).pan < -0.5,
    );
    assertAlmostEquals(spatialMix({ ...listener, yaw: Math.PI / 2 }, { x: -2, z: 0 }).pan, 0, 1e-9);
    assertAlmostEquals(
      spatialMix(listener, { x: 0, z: -4 }).gain * 2,
      spatialMix(listener, { x: 0, z: -2 }).gain,
      1e-9,
    );
  });
});
