import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { AutoQuality, type Quality } from "../../src/web/auto_quality.ts";

describe("automatic quality", () => {
  const after = (auto: AutoQuality, frames: number, seconds: number) => {
    for (let frame = 0; frame < frames; frame++) auto.measure(seconds);
    return auto.quality;
  };

  // One long frame among good ones is not a slow device.
  it("ignores a single stall", () => {
    const auto = new AutoQuality();
    assertEquals({ stall: after(auto, 1, 5), later: after(auto, 100, 1 / 60) }, {
      stall: "high",
      later: "high",
    });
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
