import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { type Game, isOver, modeOf, type Phase } from "../../../src/core/waka/game.ts";
import type { Level } from "../../../src/core/waka/level.ts";
import { pickupAt } from "../../../src/core/waka/pickups.ts";
import { DEFAULT_SETTINGS } from "../../../src/core/waka/settings.ts";
import { newGame } from "../../../src/core/waka/start.ts";
import { hasRoundEnded, step, stepRound } from "../../../src/core/waka/step.ts";
import {
  centre,
  levelOf,
  run,
  runUntil,
  started,
  statesAfter,
  stretches,
  withGhost,
} from "../../support/waka.ts";

/** Waka eats a fruit on his way to the Chaser, who catches him in the 24th tick of play. */
const DOOMED = "c_.p#.";

const inPhase = (phase: Phase) => (game: Game): boolean => game.phase === phase;

/** The phases of states 0 to `ticks`, as stretches. */
function phases(level: Level, ticks: number): [Phase, number][] {
  return stretches([newGame(level), ...statesAfter(level, newGame(level), ticks)].map(({ phase }) => phase));
}

describe("a new game", () => {
  // With one player `m` is empty. Ghosts come in reading order, with no heading.
  it("has the map's ghosts and fruit, and the config's lives", () => {
    const game = newGame(levelOf("wm.g 8ip9 c__a", { lives: 999 }));
    assertEquals({
      tick: game.tick,
      lives: game.lives,
      fruitLeft: game.fruitLeft,
      playerCount: game.players.length,
      events: game.events,
    }, { tick: 0, lives: 999, fruitLeft: 2, playerCount: 1, events: [] });
    const starts = [["whim", 0, 0], ["plain", 3, 0], ["ignorant", 1, 1], ["chaser", 0, 2], [
      "ambusher",
      3,
      2,
    ]] as const;
    assertEquals(
      game.ghosts,
      starts.map(([kind, column, row]) => ({ kind, ...centre(column, row), dir: null, present: true })),
    );
  });

  // The settings of a map with no config.
  it("has the rules' defaults", () => {
    const modeLengths = [7, 20, 7, 20, 5, 20, 5, 1000];
    assertEquals(DEFAULT_SETTINGS, {
      lives: 3,
      speed: 1,
      modeLengths,
      frightenedLength: 7,
      sodaLength: 7,
      tunnels: false,
    });
  });
});

describe("the phases", () => {
  // States 0 to 119 are ready, and 120 is playing with nothing moved.
  it("first move anything in state 121", () => {
    const level = levelOf(DOOMED);
    const xs = (game: Game): number[] => [game.tick, game.players[0].x, game.ghosts[0].x];
    assertEquals({ before: xs(started(level)), after: xs(run(level, started(level), 1)) }, {
      before: [120, 56, 8],
      after: [121, 55, 9],
    });
  });

  // The last life has its 60 ticks of `caught` too.
  it("run ready, playing and caught for each life, then lost, then ready", () => {
    const life: [Phase, number][] = [["ready", 120], ["playing", 24], ["caught", 60]];
    assertEquals(phases(levelOf(DOOMED, { lives: 2 }), 1008), [...life, ...life, ["lost", 600], [
      "ready",
      1,
    ]]);
  });

  // A win goes straight to its ten seconds.
  it("show a win for 600 ticks, then ready", () => {
    assertEquals(phases(levelOf(".p"), 849), [["ready", 120], ["playing", 9], ["won", 600], ["ready", 120], [
      "playing",
      1,
    ]]);
  });

  // Each change is reported in its first state and in no other, and only results count as over.
  it("are each announced by one event", () => {
    const level = levelOf(DOOMED, { lives: 2 });
    const states = [newGame(level), ...statesAfter(level, newGame(level), 1010)];
    states.slice(1).forEach((game, before) => {
      const expected = game.phase === states[before].phase
        ? []
        : [{ type: "phase", phase: game.phase } as const];
      assertEquals(game.events.filter(({ type }) => type === "phase"), expected);
      assertEquals(isOver(game), game.phase === "lost");
    });
  });

  for (
    const [phase, picture, ticks] of [["caught", DOOMED, 59], ["lost", DOOMED, 599], [
      "won",
      "c__.p",
      599,
    ]] as const
  ) {
    // Only the tick and the phase's age change, whatever is pressed.
    it(`keep everything still, and take no keys, while ${phase}`, () => {
      const level = levelOf(picture, { lives: 1 });
      const first = runUntil(level, newGame(level), inPhase(phase));
      assertEquals(run(level, first, ticks, ["right"]), {
        ...first,
        tick: first.tick + ticks,
        phaseAge: ticks,
        events: [],
      });
      assertEquals(isOver(first), phase !== "caught");
    });
  }

  // The very first tick and the very last of `ready` both count.
  it("remember keys while ready", () => {
    const level = levelOf("_p_#.");
    assertEquals(run(level, newGame(level), 121, ["right"]).players[0].x, 25);
    assertEquals(run(level, run(level, newGame(level), 119), 2, ["right"]).players[0].x, 25);
  });

  // The state before that tick is still `caught` or `won`.
  it("drop a key in the tick that enters ready", () => {
    for (const [picture, phase, ticks] of [[DOOMED, "caught", 59], [".p", "won", 599]] as const) {
      const level = levelOf(picture);
      const ready = run(level, run(level, runUntil(level, newGame(level), inPhase(phase)), ticks), 1, ["up"]);
      assertEquals({ phase: ready.phase, wanted: ready.players[0].wanted }, { phase: "ready", wanted: null });
    }
  });
});

describe("the reset after a catch", () => {
  // He eats a can and the near ghost, and is caught by the far one in CHASE, with a key remembered.
  it("restores the actors and clocks, but not the fruit or score", () => {
    const level = levelOf("c________a__.9p#.", { sodaLength: 1, modeLengths: [0.1, 99] });
    const facing = withGhost(started(level), { dir: "right" }, 1);
    const caught = runUntil(level, run(level, facing, 1, ["up"]), inPhase("caught"));
    assertEquals({
      ghostPresent: caught.ghosts[1].present,
      mode: modeOf(caught),
      wanted: caught.players[0].wanted,
    }, { ghostPresent: false, mode: "chase", wanted: "up" });
    const ready = run(level, caught, 60);
    assertEquals(ready.ghosts, newGame(level).ghosts);
    assertEquals(ready.players, [{ ...centre(14, 0), dir: "left", wanted: null, score: 310 }]);
    assertEquals({
      lives: ready.lives,
      fruitLeft: ready.fruitLeft,
      firstEaten: pickupAt(level, ready, 12),
      secondEaten: pickupAt(level, ready, 13),
    }, { lives: 2, fruitLeft: 1, firstEaten: null, secondEaten: null });
    assertEquals(stretches(statesAfter(level, ready, 126).map(modeOf)), [["scatter", 125], ["chase", 1]]);
  });

  // Whatever the clocks held is gone, and a first mode of no ticks is skipped again.
  it("ends fright and invisibility", () => {
    const level = levelOf(DOOMED, { modeLengths: [0, 9] });
    const caught = runUntil(level, newGame(level), inPhase("caught"));
    const ready = run(level, { ...caught, frightTicks: 99, invisibleTicks: 99 }, 60);
    assertEquals({ mode: modeOf(ready), invisibleTicks: ready.invisibleTicks }, {
      mode: "chase",
      invisibleTicks: 0,
    });
  });
});

describe("the restart after a result", () => {
  for (const [phase, picture] of [["won", "._c__98p"], ["lost", "c______98.p#."]] as const) {
    // Fruit, SuperFruit, cans, ghosts, lives and score are as at first; only the tick and the generator go on.
    it(`restores everything once ${phase}`, () => {
      const level = levelOf(picture, { lives: 2, frightenedLength: 0, sodaLength: phase === "won" ? 9 : 0 });
      const over = runUntil(level, newGame(level), inPhase(phase));
      const fresh = run(level, over, 600);
      assertEquals({ ...fresh, random: 0, events: [] }, {
        ...newGame(level),
        random: 0,
        tick: over.tick + 600,
      });
    });
  }
});

describe("a round", () => {
  for (const [phase, picture] of [["won", ".p"], ["lost", DOOMED]] as const) {
    // It matches `step` up to the tick of the restart, and keeps its result from then on.
    it(`ends 600 ticks after it is ${phase}, and never restarts`, () => {
      const level = levelOf(picture, { lives: 1 });
      let game = newGame(level);
      let next = stepRound(level, game, []);
      for (; !hasRoundEnded(next); next = stepRound(level, game, [])) {
        assertEquals(next, step(level, game, []));
        game = next;
      }
      assertEquals({ phase: next.phase, phaseAge: next.phaseAge }, { phase, phaseAge: 600 });
      assertEquals(step(level, game, []).phase, "ready");

      const later = stepRound(level, next, ["up"]);
      assertEquals(later, { ...next, tick: next.tick + 1, phaseAge: 601 });
      assertEquals(hasRoundEnded(later), true);
    });
  }
});
