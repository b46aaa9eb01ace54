import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { toTicks } from "../../../src/core/shared/ticks.ts";
import { modeOf } from "../../../src/core/waka/game.ts";
import type { Settings } from "../../../src/core/waka/settings.ts";
import { levelOf, run, started, statesAfter, stretches } from "../../support/waka.ts";

/** The modes of the states from 120 on, as stretches. Waka walks left along `row`, alone. */
function modes(row: string, settings: Partial<Settings>, ticks: number): [string, number][] {
  const level = levelOf(`.#${row}`, settings);
  const first = started(level);
  return stretches([first, ...statesAfter(level, first, ticks - 1)].map(modeOf));
}

/** The fright and invisibility clocks after Waka has walked left along `row`. He eats at ticks 9, 25, 41… */
function clocks(row: string, settings: Partial<Settings>, ticks: number) {
  const level = levelOf(`.#${row}`, settings);
  const { frightTicks, invisibleTicks } = run(level, started(level), ticks);
  return { fright: frightTicks, invisible: invisibleTicks };
}

describe("toTicks", () => {
  // 0.025 s is 1.5 ticks and 0.008 s is 0.48.
  it("rounds to the nearest tick, halves up", () => {
    assertEquals([0, 0.008, 0.009, 0.025, 0.5, 7, 1000].map(toTicks), [0, 0, 1, 2, 30, 420, 60_000]);
  });

  // Some halves, such as 1.025 s, fall just short in binary. Whole-number arithmetic gives the truth.
  it("rounds every time written in milliseconds as it was written", () => {
    for (let ms = 0; ms <= 30_000; ms++) assertEquals(toTicks(ms / 1000), Math.floor((ms * 6 + 50) / 100));
  });
});

describe("SCATTER and CHASE", () => {
  // The clock does not run in `ready`, so the first SCATTER has its full seven seconds of play.
  it("follow the default lengths", () => {
    const seconds = modes("p", {}, 5100).map(([mode, ticks]) => `${mode} ${ticks / 60}`);
    assertEquals(
      seconds.join(),
      "scatter 7,chase 20,scatter 7,chase 20,scatter 5,chase 20,scatter 5,chase 1",
    );
  });

  // An even list simply repeats.
  it("start again at the end of the list", () => {
    assertEquals(modes("p", { modeLengths: [0.5, 1] }, 180), [
      ["scatter", 30],
      ["chase", 60],
      ["scatter", 30],
      ["chase", 60],
    ]);
  });

  // The last 3 s and the first 1 s run together.
  it("scatter twice in a row when the list has odd length", () => {
    assertEquals(modes("p", { modeLengths: [1, 2, 3] }, 421), [["scatter", 60], ["chase", 120], [
      "scatter",
      240,
    ], ["chase", 1]]);
  });

  // At the start, in the middle and at the end, and when a length only rounds to 0.
  it("skip a mode of no ticks", () => {
    assertEquals(modes("p", { modeLengths: [0, 1] }, 200), [["chase", 200]]);
    assertEquals(modes("p", { modeLengths: [1, 0.008, 1, 1, 0, 0] }, 241), [["scatter", 120], ["chase", 60], [
      "scatter",
      61,
    ]]);
  });
});

describe("a fright", () => {
  // Step 6 of the eating tick already counts, so 60 ticks show in 59 states. SCATTER has 8 + 52 ticks.
  it("stops the mode clock, which then resumes with the time that it had left", () => {
    const settings = { modeLengths: [1, 9], frightenedLength: 1 };
    assertEquals(modes("8p", settings, 121), [["scatter", 9], ["frightened", 59], ["scatter", 52], [
      "chase",
      1,
    ]]);
  });

  // CHASE comes back too, not SCATTER.
  it("gives way to the mode that it interrupted", () => {
    assertEquals(modes("8p", { modeLengths: [0.1, 9] }, 500).map(([mode]) => mode), [
      "scatter",
      "chase",
      "frightened",
      "chase",
    ]);
  });

  // Seven seconds each by default; only the can hides.
  it("comes from a SuperFruit, and with invisibility from a can", () => {
    assertEquals({
      beforeEating: clocks("8p", {}, 8),
      superFruit: clocks("8p", {}, 9),
      soda: clocks("9p", {}, 9),
    }, {
      beforeEating: { fright: 0, invisible: 0 },
      superFruit: { fright: 419, invisible: 0 },
      soda: { fright: 419, invisible: 419 },
    });
  });

  // A can has its own length, and both of its clocks stop at 0.
  it("lasts sodaLength after a can", () => {
    assertEquals([9, 37, 38, 50].map((ticks) => clocks("9p", { sodaLength: 0.5 }, ticks)), [
      { fright: 29, invisible: 29 },
      { fright: 1, invisible: 1 },
      { fright: 0, invisible: 0 },
      { fright: 0, invisible: 0 },
    ]);
  });

  // Lengths are never added together.
  it("starts its clock again at another SuperFruit or can", () => {
    assertEquals({ superFruit: clocks("88p", {}, 25), soda: clocks("99p", {}, 25) }, {
      superFruit: { fright: 419, invisible: 0 },
      soda: { fright: 419, invisible: 419 },
    });
  });

  // In each order the longer fright stands, and invisibility keeps to the can's own clock.
  it("is never cut short by a shorter one", () => {
    assertEquals(clocks("98p", { frightenedLength: 5, sodaLength: 1 }, 25), { fright: 283, invisible: 59 });
    assertEquals(clocks("89p", { frightenedLength: 1, sodaLength: 5 }, 25), { fright: 283, invisible: 283 });
    assertEquals(clocks("89p", { frightenedLength: 5, sodaLength: 1 }, 25), { fright: 299, invisible: 43 });
  });

  // A length of 0 is allowed, and costs the mode clock nothing.
  it("never happens when its length is 0", () => {
    assertEquals(modes("98p", { frightenedLength: 0, sodaLength: 0, modeLengths: [1, 1] }, 61), [[
      "scatter",
      60,
    ], ["chase", 1]]);
  });
});
