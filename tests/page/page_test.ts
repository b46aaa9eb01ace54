import { assert, assertAlmostEquals, assertEquals, assertStringIncludes } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { TickClock } from "../../src/browser/clock.ts";
import { Hands } from "../../src/browser/input/hands.ts";
import { keyName, moveControl, type MovedKeys, translate } from "../../src/browser/input/keymap.ts";
import { Options } from "../../src/browser/options.ts";
import { readParameters } from "../../src/browser/parameters.ts";
import { AutoQuality } from "../../src/browser/quality.ts";
import { hear } from "../../src/browser/sound/hearing.ts";
import { Random } from "../../src/random/random.ts";
import { FakeVenue } from "../support/venue.ts";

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
    const [clock, random] = [new TickClock(), new Random(1)];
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
});

describe("the keys", () => {
  // AZERTY has Z where QWERTY has W, and M elsewhere; a Russian layout has no Latin letters.
  it("move by position, and give shortcuts by character", () => {
    assertEquals(translate({ code: "KeyW", key: "z" }, {}).code, "KeyW");
    assertEquals(translate({ code: "Semicolon", key: "M" }, {}).key, "m");
    assertEquals(translate({ code: "KeyP", key: "з" }, {}).key, "p");
  });

  // The new key acts, the old one rests, hints follow, and moving it home forgets the change.
  it("can be remapped and put back", () => {
    const moved = moveControl("ArrowUp", { code: "KeyI", key: "i" }, {}) as MovedKeys;
    const up = { code: "ArrowUp", key: "ArrowUp" };
    assertEquals([translate({ code: "KeyI", key: "i" }, moved), translate(up, moved)], [up, {
      code: "",
      key: "",
    }]);
    assertEquals([keyName("ArrowUp", moved), moveControl("ArrowUp", up, moved)], ["I", {}]);
  });

  // No control may be left without a key.
  it("refuse a key that is in use", () => {
    assertStringIncludes(moveControl("p", { code: "KeyM", key: "m" }, {}) as string, '"Mute"');
    assertStringIncludes(moveControl("p", { code: "Enter", key: "Enter" }, {}) as string, "cannot be used");
  });

  // A tap is passed on though it ends before any tick, and only a long hold repeats.
  it("count a tap, and repeat a hold", () => {
    const pushes: boolean[] = [];
    const hands = new Hands(({ repeat }) => pushes.push(repeat));
    hands.press("tap", 0, "up");
    hands.release("tap");
    hands.press("hold", 1, "left");
    for (let tick = 0; tick < 22; tick++) hands.tick();
    assertEquals([pushes, hands.axis(0, "up", "down"), hands.axis(1, "left", "right")], [
      [false, false, true],
      0,
      -1,
    ]);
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
    const { store } = new FakeVenue();
    const [first, second] = [new Options(store, { flat: true }), new Options(store, {})];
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
      hear(listener, { x: 2, z: 0 }).pan > 0.5 &&
        hear({ ...listener, yaw: Math.PI }, { x: 2, z: 0 }).pan < -0.5,
    );
    assertAlmostEquals(hear({ ...listener, yaw: Math.PI / 2 }, { x: -2, z: 0 }).pan, 0, 1e-9);
    assertAlmostEquals(hear(listener, { x: 0, z: -4 }).gain * 2, hear(listener, { x: 0, z: -2 }).gain, 1e-9);
  });
});
