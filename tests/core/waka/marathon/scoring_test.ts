import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import * as fc from "fast-check";
import { DIRECTIONS, Random } from "../../../../src/core/shared/mod.ts";
import { GHOST_POINTS } from "../../../../src/core/waka/hits.ts";
import {
  BONUS_AT_PERCENT,
  bonusPoints,
  clearBonus,
  isFrightened,
  isOver,
  type Level,
  Marathon,
  MarathonBot,
  PICKUP_POINTS,
  pickupAt,
  type RunGame,
  teamScore,
} from "../../../../src/core/waka/mod.ts";
import { centre } from "../../../support/waka.ts";
import { clearStage, eatDownTo, eventsOf, meetGhost, playing, until, withRun } from "./fixtures.ts";

const marathon = new Marathon({ seed: 1 });
const start = playing(marathon);
const { fruitTotal, starts } = marathon.levelOf(start);

describe("a clear's bonus", () => {
  // 1,500, and 20 for each second under 150.
  it("grows with speed, the stage and the multiplier", () => {
    const bonus = (seconds: number, stage = 1, multiplier = 1): number =>
      clearBonus(withRun({ ...start, tick: 1000 + 60 * seconds }, { stage, multiplier, stageStart: 1000 }));
    assertEquals({ slow: bonus(400), quick: bonus(100), later: bonus(100, 3), rolled: bonus(100, 3, 2) }, {
      slow: 1500,
      quick: 2500,
      later: 7500,
      rolled: 15_000,
    });
  });

  // Rounded down to tens.
  it("is halved by each catch in the stage", () => {
    const bonuses = [0, 1, 2].map((stageCatches) => clearBonus(withRun(marathon.start, { stageCatches })));
    assertEquals(bonuses, [4500, 2250, 1120]);
  });
});

describe("the bonus item", () => {
  const leftAt = (percent: number): number => fruitTotal - Math.ceil(fruitTotal * percent / 100);
  const shown = eatDownTo(marathon, start, leftAt(30));

  // One fruit earlier there is none.
  it("appears at 30% and at 70% of the fruit", () => {
    const counts = [leftAt(30) + 1, leftAt(30)].map((left) =>
      eventsOf(eatDownTo(marathon, start, left), "bonusShown").length
    );
    const later = [leftAt(70) + 1, leftAt(70)].map((left) =>
      eventsOf(eatDownTo(marathon, shown, left), "bonusShown").length
    );
    assertEquals({ counts, later }, { counts: [0, 1], later: [0, 1] });
  });

  // It pays once.
  it("is eaten at Waka's start, for 100 times the stage", () => {
    const ate = marathon.step({ ...shown, players: [{ ...shown.players[0], ...centre(...starts[0]) }] }, []);
    assertEquals(eventsOf(ate, "ateBonus"), [{ type: "ateBonus", points: 100 }]);
    assertEquals(teamScore(marathon.step(ate, [])), teamScore(shown) + 100);
    assertEquals([7, 50, 51].map(bonusPoints), [700, 5000, 5000]);
  });

  // The ghosts are taken away, so that Waka lasts.
  it("goes after nine seconds, or with a catch", () => {
    const gone = until(marathon, { ...shown, ghosts: [] }, ({ run }) => run.bonusUntil === null);
    assertEquals({ ticks: gone.tick - shown.tick, caught: meetGhost(marathon, shown).run.bonusUntil }, {
      ticks: 540,
      caught: null,
    });
  });
});

describe("extra lives", () => {
  const livesAt = (score: number, lives: number): number =>
    eatDownTo(marathon, { ...start, lives, players: [{ ...start.players[0], score: score - 10 }] }, 200)
      .lives;

  // Several marks may be passed at once.
  it("come at 10,000 points and every 50,000 after, up to five", () => {
    assertEquals([9990, 10_000, 59_990, 60_000, 300_000].map((score) => livesAt(score, 1)), [1, 2, 2, 3, 5]);
  });

  // In the tick of the hold.
  it("come from a banked pot too", () => {
    const held = marathon.step(withRun(clearStage(marathon, start), { pot: 10_000 }), ["left"]);
    assertEquals({ lives: held.lives, events: eventsOf(held, "extraLife").length }, { lives: 4, events: 1 });
  });
});

/** The score, the pot, and the most that the rest of the stage could add to them. */
function pointsAvailable(level: Level, game: RunGame): number {
  const { run, ghosts } = game;
  const ghostPoints = (from: number, count: number): number =>
    count === 0
      ? 0
      : GHOST_POINTS[Math.min(from, GHOST_POINTS.length - 1)] + ghostPoints(from + 1, count - 1);
  const pickups = level.pickups.reduce((sum, _, index) => {
    const pickup = pickupAt(level, game, index);
    return pickup
      ? sum + PICKUP_POINTS[pickup] + (pickup === "fruit" ? 0 : ghostPoints(0, ghosts.length))
      : sum;
  }, 0);
  const edible = ghosts.filter(({ present }, index) => present && isFrightened(game, index)).length;
  const items = BONUS_AT_PERCENT.length - run.bonusesShown + (run.bonusUntil === null ? 0 : 1);
  return teamScore(game) + run.pot + clearBonus(game) + pickups + ghostPoints(game.ghostRun, edible) +
    items * bonusPoints(run.stage);
}

describe("a catch", () => {
  // The easy bot plays, with a wrong key now and then. The bound must hold in every tick of a stage, so
  // nothing that a catch resets (ghosts, clocks, bonus items) can pay out more later.
  it("never raises the points available", () => {
    let catches = 0;
    const neverRises = fc.property(fc.nat(), (seed) => {
      const run = new Marathon({ seed });
      const bot = new MarathonBot(run, { skill: "easy", seed });
      const random = new Random(seed);
      for (let game = run.start, most = Infinity; !isOver(game) && game.run.stage < 4;) {
        game = run.step(game, [random.below(300) === 0 ? random.pick(DIRECTIONS) : bot.press(game)]);
        if (!["ready", "playing", "caught"].includes(game.phase)) most = Infinity;
        else if (game.events.length > 0) {
          const available = pointsAvailable(run.levelOf(game), game);
          assert(available <= most, `From ${most} to ${available} in tick ${game.tick}`);
          most = available;
          catches += eventsOf(game, "caught").length;
        }
      }
    });
    fc.assert(neverRises, { seed: 1, numRuns: 20 });
    assert(catches >= 50, `Only ${catches} catches`);
  });
});
