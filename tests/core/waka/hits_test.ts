import { assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { type Game, teamScore } from "../../../src/core/waka/game.ts";
import { pickupAt } from "../../../src/core/waka/pickups.ts";
import {
  centre,
  levelOf,
  run,
  runUntil,
  started,
  statesAfter,
  stretches,
  withGhost,
  withPlayer,
} from "../../support/waka.ts";

/** Waka stands at a wall, and the ghosts come down a corridor to him. The first arrives in tick 25. */
const CORRIDOR = "p_c#.";

function ghostPoints(states: Game[]): number[] {
  return states.flatMap(({ events }) =>
    events.flatMap((event) => event.type === "ateGhost" ? [event.points] : [])
  );
}

describe("eating", () => {
  // He is in the next cell from pixel 15 of it: the ninth tick.
  it("happens as Waka's centre enters the cell, once", () => {
    const level = levelOf(".p#.");
    const states = statesAfter(level, started(level), 30);
    assertEquals(stretches(states.map(teamScore)), [[0, 8], [10, 22]]);
    assertEquals(states[8].events, [{ type: "ate", seat: 0, pickup: "fruit" }]);
    assertEquals(states.flatMap(({ events }) => events).length, 1);
  });

  // Cans do not count as fruit.
  it("scores 10 for fruit, 50 for a SuperFruit and 100 for a can", () => {
    const level = levelOf("98.p#.");
    const states = [0, 9, 25, 41].map((ticks) => run(level, started(level), ticks));
    assertEquals(states.map((game) => [teamScore(game), game.fruitLeft]), [[0, 3], [10, 2], [60, 1], [
      160,
      1,
    ]]);
  });

  // A long row crosses every boundary in the packed record of what is eaten.
  it("empties that cell and no other", () => {
    const level = levelOf(`${".".repeat(99)}p`);
    let game = run(level, started(level), 9);
    for (let left = 98; left >= 0; left--, game = run(level, game, 16)) {
      const lying = level.pickups.map((_, cell) => pickupAt(level, game, cell));
      assertEquals(stretches(lying), left > 0 ? [["fruit", left], [null, 100 - left]] : [[null, 100]]);
    }
  });

  // The SuperFruit is needed and the can is not.
  it("wins once all fruit and SuperFruit are gone", () => {
    const level = levelOf("98.p");
    assertEquals([24, 25].map((ticks) => run(level, started(level), ticks).phase), ["playing", "won"]);
  });
});

describe("a hit", () => {
  // Cells decide, not distance: the ghost is 8 px away and harmless, then 7 px away in his cell.
  it("is a ghost in Waka's cell", () => {
    const level = levelOf(CORRIDOR);
    assertEquals(run(level, started(level), 24).phase, "playing");
    const { phase, lives, events } = run(level, started(level), 25);
    assertEquals({ phase, lives, events }, {
      phase: "caught",
      lives: 2,
      events: [{ type: "caught", seat: 0 }, {
        type: "phase",
        phase: "caught",
      }],
    });
  });

  // Two ghosts arrive in one tick.
  it("costs one life however many ghosts are there", () => {
    const level = levelOf("#p#. #c## #a##");
    const crowd = withGhost(started(level), centre(1, 1), 1);
    assertEquals(run(level, crowd, 9).lives, 2);
  });

  // It stays where it was eaten, and is not eaten again, nor dangerous when the fright is over.
  it("removes a frightened ghost, which keeps its last position and heading", () => {
    const level = levelOf(CORRIDOR);
    const eaten = run(level, { ...started(level), frightTicks: 60 }, 25);
    assertEquals(eaten.events, [{ type: "ateGhost", seat: 0, ghost: 0, points: 200 }]);
    const { ghosts, lives, players } = run(level, eaten, 600);
    assertEquals({ ghosts, lives, score: players[0].score }, {
      ghosts: [{ kind: "chaser", x: 15, y: 8, dir: "left", present: false }],
      lives: 3,
      score: 200,
    });
  });

  // Eaten on a centre, where a ghost on the map would turn round.
  it("leaves a removed ghost's heading alone", () => {
    const level = levelOf("pc#.");
    const game = withGhost(started(level), { dir: "right", present: false });
    assertEquals(run(level, game, 5).ghosts, game.ghosts);
  });

  // The clock goes down after hits are settled, so its last tick still protects him.
  it("is safe on the fright's last tick, and fatal on the next", () => {
    const level = levelOf(CORRIDOR);
    assertEquals([25, 24].map((frightTicks) => run(level, { ...started(level), frightTicks }, 25).lives), [
      3,
      2,
    ]);
  });

  // A can's ghosts are frightened as well as hidden.
  it("eats an invisible ghost", () => {
    const level = levelOf("c__9p#.");
    const game = runUntil(level, started(level), ({ ghosts }) => !ghosts[0].present);
    assertEquals({ invisible: game.invisibleTicks > 0, score: teamScore(game) }, {
      invisible: true,
      score: 300,
    });
  });

  // Six ghosts come down the corridor in single file.
  it("scores 200, 400, 800, then 1,600 for each ghost", () => {
    const level = levelOf("p_caiwgg#.");
    const inFile = level.ghosts.reduce(
      (game, _, index) => withGhost(game, { dir: "left" }, index),
      started(level),
    );
    const states = statesAfter(level, { ...inFile, frightTicks: 999 }, 120);
    assertEquals({ points: ghostPoints(states), score: teamScore(states.at(-1)!) }, {
      points: [200, 400, 800, 1600, 1600, 1600],
      score: 6200,
    });
  });

  // Two ghosts are eaten, then the pick-up, then a third ghost. Plain fruit does not break the run.
  it("scores from 200 again after a SuperFruit or can", () => {
    for (const [pickup, third] of [["8", 200], ["9", 200], [".", 800]] as const) {
      const level = levelOf(`g_____${pickup}_ggp#.`);
      const facing = withGhost(withGhost(started(level), { dir: "right" }, 1), { dir: "right" }, 2);
      assertEquals(ghostPoints(statesAfter(level, { ...facing, frightTicks: 999 }, 120)), [200, 400, third]);
    }
  });
});

describe("the order of a tick", () => {
  /** Waka steps into the first cell, where a ghost is one pixel from leaving it. */
  function stepOnto(cell: string, rest = "#."): Game {
    const level = levelOf(`${cell}pc${rest}`);
    return run(level, withGhost(withPlayer(started(level), { x: 16 }), { x: 15, dir: "right" }), 1);
  }

  // Step 3 catches him before the ghost can move out, and the tick ends with no clock run.
  it("settles hits before the ghosts move", () => {
    const { phase, ghosts, modeAge } = stepOnto("_");
    assertEquals({ phase, x: ghosts[0].x, modeAge }, { phase: "caught", x: 15, modeAge: 0 });
  });

  // Step 2 comes before step 3.
  it("lets Waka eat first", () => {
    assertEquals({ score: teamScore(stepOnto(".")), phase: stepOnto(".").phase }, {
      score: 10,
      phase: "caught",
    });
    assertEquals({ score: teamScore(stepOnto("8")), phase: stepOnto("8").phase }, {
      score: 250,
      phase: "playing",
    });
  });

  // The ghost in the same cell neither catches him nor moves.
  it("ends at the last fruit", () => {
    const { phase, lives, ghosts, events } = stepOnto(".", "");
    assertEquals({ phase, lives, x: ghosts[0].x }, { phase: "won", lives: 3, x: 15 });
    assertEquals(events, [{ type: "ate", seat: 0, pickup: "fruit" }, { type: "phase", phase: "won" }]);
  });

  // Caught at step 5 of tick 25, with 24 ticks on the mode clock.
  it("runs no clock after a catch", () => {
    const level = levelOf(CORRIDOR);
    assertEquals(run(level, started(level), 25).modeAge, 24);
  });
});
