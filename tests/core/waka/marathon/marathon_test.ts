import { assert, assertEquals, assertNotEquals, assertThrows } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { TICKS_PER_SECOND } from "../../../../src/core/shared/mod.ts";
import {
  type Choice,
  CHOICE_KEYS,
  dailyRun,
  isOver,
  isRun,
  Marathon,
  newGame,
  type RunGame,
  stageThrow,
  teamScore,
  twistOf,
} from "../../../../src/core/waka/mod.ts";
import {
  clearStage,
  eatDownTo,
  eventsOf,
  meetGhost,
  nextStage,
  playing,
  until,
  withRun,
} from "./fixtures.ts";

const marathon = new Marathon({ seed: 1 });
const choosing = clearStage(marathon, marathon.start);

function stakeOf(game: RunGame): object {
  return { score: teamScore(game), pot: game.run.pot, multiplier: game.run.multiplier };
}

describe("a Marathon run", () => {
  // A second object, which has made no maze yet, takes over in the middle.
  it("is decided by its state and the keys, and changes neither", () => {
    const frozen = JSON.stringify(choosing);
    assertEquals(
      nextStage(new Marathon({ seed: 1 }), marathon.start, "roll"),
      nextStage(marathon, marathon.start, "roll"),
    );
    assertEquals(
      new Marathon({ seed: 1 }).step(JSON.parse(frozen), ["right"]),
      marathon.step(choosing, ["right"]),
    );
    assertEquals(JSON.stringify(choosing), frozen);
  });

  // Its level alone starts an ordinary game.
  it("is told from other games by `isRun`", () => {
    assertEquals([marathon.start, newGame(marathon.levelOf(choosing))].map(isRun), [true, false]);
  });

  // Nobody who listens for a win may hear one.
  it("goes on after the last fruit, with a bonus in the pot", () => {
    const cleared = eatDownTo(marathon, playing(marathon), 0);
    assertEquals({ over: isOver(cleared), events: cleared.events.slice(1) }, {
      over: false,
      events: [
        { type: "stageCleared", stage: 1, bonus: cleared.run.pot, catches: 0 },
        { type: "phase", phase: "cleared" },
      ],
    });
  });

  // Up and down choose nothing.
  it("waits for the choice as long as it takes", () => {
    const later = marathon.step(marathon.step({ ...choosing, phaseAge: 1e6 }, ["up"]), ["down"]);
    assertEquals(later.phase, "choosing");
  });

  // From the last fruit to the next stage's first move, with an instant choice.
  it("changes stage in under four seconds", () => {
    const cleared = eatDownTo(marathon, playing(marathon), 0);
    for (const key of Object.values(CHOICE_KEYS)) {
      const ticks = playing(marathon, marathon.step(choosing, [key])).tick - cleared.tick;
      assert(ticks < 4 * TICKS_PER_SECOND, `${ticks} ticks`);
    }
  });

  // The maze is new and full.
  it("carries the lives and the score into the next stage", () => {
    const next = nextStage(marathon, { ...marathon.start, lives: 2 }, "roll");
    const level = marathon.levelOf(next);
    assertNotEquals(level.exits, marathon.levelOf(choosing).exits);
    assertEquals({
      lives: next.lives,
      score: teamScore(next),
      fruitLeft: next.fruitLeft,
      event: next.events[0],
    }, {
      lives: 2,
      score: 10,
      fruitLeft: level.fruitTotal,
      event: { type: "stageStarted", stage: 2 },
    });
  });

  // Unlike Classic, it does not restart ten seconds later.
  it("ends with the last life", () => {
    const lost = until(marathon, meetGhost(marathon, { ...playing(marathon), lives: 1 }), isOver);
    assertEquals(until(marathon, lost, ({ phaseAge }) => phaseAge > 700).phase, "lost");
  });
});

describe("hold or roll", () => {
  const staked = withRun(choosing, { pot: 700, multiplier: 3, die: 2 });

  // The multiplier is kept.
  it("banks the pot on a hold, and the next stage is plain", () => {
    const held = marathon.step(staked, [CHOICE_KEYS.hold]);
    assertEquals(stakeOf(held), { score: 710, pot: 0, multiplier: 3 });
    assertEquals(eventsOf(held, "held"), [{ type: "held", points: 700 }]);
    assertEquals(playing(marathon, held).run.twist, null);
  });

  // The die itself takes nothing.
  it("leaves the pot at risk on a roll, for a twist and a higher multiplier", () => {
    const rolled = marathon.step(staked, [CHOICE_KEYS.roll]);
    const die = rolled.run.die!;
    assertEquals(stakeOf(rolled), { score: 10, pot: 700, multiplier: 4 });
    assertEquals(eventsOf(rolled, "rolled"), [{ type: "rolled", die }]);
    assertEquals(playing(marathon, rolled).run.twist, twistOf(die));
  });

  // Points from eating are safe, and the twist stays.
  it("loses the pot and the multiplier to a catch", () => {
    const before = playing(marathon, marathon.step(staked, [CHOICE_KEYS.roll]));
    const caught = meetGhost(marathon, before);
    assertEquals(stakeOf(caught), { score: 10, pot: 0, multiplier: 1 });
    assertEquals(eventsOf(caught, "potLost"), [{ type: "potLost", points: 700 }]);
    assertEquals(playing(marathon, caught).run.twist, before.run.twist);
    assertEquals(eventsOf(meetGhost(marathon, playing(marathon)), "potLost"), []);
  });

  // 600 throws: a fair die gives each face 100, give or take 9.
  it("throws a fair die", () => {
    const throws = Array.from({ length: 600 }, (_, seed) => stageThrow(seed, 2));
    const counts = [1, 2, 3, 4, 5, 6].map((face) => throws.filter((die) => die === face).length);
    assert(counts.every((count) => count > 70 && count < 130), `${counts}`);
  });
});

describe("the daily run", () => {
  function playDaily(
    choices: readonly Choice[],
  ): { mazes: unknown[]; lastThrow: number | null; end: RunGame } {
    const daily = new Marathon(dailyRun("2031-04-09"));
    const starts = [daily.start];
    for (const choice of choices) starts.push(nextStage(daily, starts.at(-1)!, choice));
    const end = clearStage(daily, starts.at(-1)!);
    return { mazes: starts.map((game) => daily.levelOf(game).exits), lastThrow: starts.at(-1)!.run.die, end };
  }
  const careful = playDaily(["hold", "hold", "hold", "roll"]);
  const bold = playDaily(["roll", "roll", "roll", "roll"]);

  // One player throws four times, and the other once.
  it("has the same mazes and throws whatever the player does", () => {
    assertEquals({ ...careful, end: null }, { ...bold, end: null });
  });

  // There is no last choice.
  it("is won after stage 5, and banks the pot", () => {
    const { phase, run: { stage, pot }, events } = bold.end;
    assertEquals({ phase, stage, pot, event: events[0] }, {
      phase: "won",
      stage: 5,
      pot: 0,
      event: { type: "held", points: teamScore(bold.end) - 50 },
    });
  });

  // A time of day would give each player another run.
  it("takes its seed from a plain date", () => {
    assertNotEquals(dailyRun("2031-04-09").seed, dailyRun("2031-04-10").seed);
    assertThrows(() => dailyRun("2031-04-09T10:00"), RangeError, "YYYY-MM-DD");
  });
});
