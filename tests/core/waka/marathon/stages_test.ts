import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import {
  difficultyOf,
  PARTS_PER_PX,
  stageLevel,
  stageRows,
  type Twist,
  twistOf,
  TWISTS,
} from "../../../../src/core/waka/mod.ts";

const ROWS = stageRows(1, 2);

describe("the stages", () => {
  // The rows of the table in docs/rules.md, one between two rows, and one far beyond.
  it("get harder as the rules say", () => {
    const rowOf = (stage: number): string => {
      const { cellsPerSecond, ghostPercent, frightSeconds, scatterSeconds } = difficultyOf(stage);
      return `${stage}: ${cellsPerSecond} ${ghostPercent}% ${frightSeconds}s ${scatterSeconds}s`;
    };
    assertEquals([1, 3, 5, 13, 17, 50].map(rowOf), [
      "1: 5 75% 7s 7s",
      "3: 5.75 84% 5.5s 6s",
      "5: 6.5 93% 4s 5s",
      "13: 8 100% 1.5s 2s",
      "17: 8 104% 0s 0s",
      "50: 8 137% 0s 0s",
    ]);
  });

  // Even where the others have no fright at all.
  it("give every fourth the fright of the first", () => {
    assertEquals([4, 8, 19, 20].map((stage) => stageLevel(ROWS, stage, null).frightTicks), [
      420,
      420,
      0,
      420,
    ]);
  });

  // Five cells a second are 4/3 of a pixel a tick.
  it("hand their speeds and waits to the engine", () => {
    const { rules, ghosts } = stageLevel(ROWS, 1, null);
    const { speeds, hurry, releaseTicks } = rules!;
    const percent = (speed: number): number => Math.round(100 * speed / (PARTS_PER_PX * 4 / 3));
    assertEquals({
      waka: percent(speeds.player),
      frightened: percent(speeds.frightened),
      hurry: hurry.map(({ fruitLeft, speed }) => `${fruitLeft}: +${percent(speed) - percent(speeds.ghost)}`),
      release: Object.fromEntries(ghosts.map(({ kind }, at) => [kind, releaseTicks[at]])),
    }, {
      waka: 100,
      frightened: 60,
      hurry: ["10: +10", "20: +5"],
      release: { chaser: 0, ambusher: 120, whim: 240, ignorant: 360 },
    });
  });
});

describe("the twists", () => {
  const twisted = (twist: Twist | null) => stageLevel(ROWS, 2, twist);

  // The cards are drawn on one line.
  it("are one for each face, with short cards", () => {
    assertEquals([1, 2, 3, 4, 5, 6].map(twistOf), Object.keys(TWISTS));
    for (const { name, card } of Object.values(TWISTS)) assert(name.length <= 12 && card.length <= 26, card);
  });

  // Each against the plain stage.
  it("do what their cards say", () => {
    assertEquals({
      darkness: twisted("darkness").rules!.sightCells,
      fifthGhost: twisted("fifthGhost").ghosts.length,
      superFruit: twisted("cans").pickups.includes("superFruit"),
      shorter: twisted("cans").sodaTicks < twisted(null).sodaTicks,
      scatter: twisted("noRest").modeTicks[0],
      quicker: twisted("quickGhosts").rules!.speeds.ghost > twisted(null).rules!.speeds.ghost,
      oneWay: twisted("oneWay").rules!.oneWay,
    }, {
      darkness: 6,
      fifthGhost: 5,
      superFruit: false,
      shorter: true,
      scatter: 0,
      quicker: true,
      oneWay: true,
    });
  });
});
