import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { newGame } from "../../../src/core/waka/start.ts";
import { centre, levelOf, run, spot, started, statesAfter, withPlayer } from "../../support/waka.ts";

const CROSS = "##_##. ##_### __p__# ##_### ##_###";

describe("Waka's movement", () => {
  // Cell (2, 2) has its centre at (16 × 2 + 8, 16 × 2 + 8).
  it("starts at his cell's centre, facing left", () => {
    assertEquals(newGame(levelOf(CROSS)).players, [{ x: 40, y: 40, dir: "left", wanted: null, score: 0 }]);
  });

  for (const speed of [1, 2] as const) {
    // Row 0 is the top, so up lowers y.
    it(`moves ${speed} px a tick in each direction`, () => {
      const level = levelOf(CROSS, { speed });
      const ends = (["up", "left", "down", "right"] as const).map((key) =>
        spot(run(level, started(level), 3, [key]).players[0])
      );
      const less = 40 - 3 * speed;
      const more = 40 + 3 * speed;
      assertEquals(ends, [{ x: 40, y: less }, { x: less, y: 40 }, { x: 40, y: more }, { x: more, y: 40 }]);
    });
  }

  // All six wall characters stop him, whatever line they draw.
  it("stops at the centre of the cell before a wall", () => {
    for (const wall of "123456") {
      const level = levelOf(`.${wall}_p`);
      assertEquals(spot(run(level, started(level), 50).players[0]), centre(2, 0));
    }
  });

  // Without tunnels, each of the four edges is a wall.
  it("stops at the grid's edge", () => {
    const level = levelOf(".__ _p_ ___");
    const ends = (["up", "left", "down", "right"] as const).map((key) =>
      spot(run(level, started(level), 50, [key]).players[0])
    );
    assertEquals(ends, [centre(1, 0), centre(0, 1), centre(1, 2), centre(2, 1)]);
  });

  // The key is pressed once, three cells before the opening.
  it("remembers a key until its way opens, and turns at that centre", () => {
    const level = levelOf(".#_### ##_### #____p");
    const atTurn = run(level, started(level), 48, ["up"]);
    assertEquals({ position: spot(atTurn.players[0]), dir: atTurn.players[0].dir }, {
      position: centre(2, 2),
      dir: "left",
    });
    assertEquals(run(level, atTurn, 1).players[0], { x: 40, y: 39, dir: "up", wanted: "up", score: 0 });
  });

  // Only the latest key counts, even when it leads nowhere.
  it("forgets a key when another replaces it", () => {
    const level = levelOf(".#_### #____p");
    const game = run(level, run(level, started(level), 5, ["up"]), 99, ["down"]);
    assertEquals(spot(game.players[0]), centre(1, 1));
  });

  // One pixel past the centre is too late, though he is still in the junction's cell.
  it("does not turn sideways between centres", () => {
    const level = levelOf(CROSS);
    assertEquals(spot(run(level, run(level, started(level), 1), 1, ["up"]).players[0]), { x: 38, y: 40 });
  });

  // The tick of the key already moves him back, on both axes.
  it("makes a U-turn at once between centres", () => {
    const level = levelOf(CROSS);
    for (
      const [out, back] of [["left", "right"], ["right", "left"], ["up", "down"], ["down", "up"]] as const
    ) {
      const [waka] = run(level, run(level, started(level), 5, [out]), 5, [back]).players;
      assertEquals({ position: spot(waka), dir: waka.dir }, { position: centre(2, 2), dir: back });
    }
  });

  // At a centre even a U-turn needs an open way, and a blocked key does not change his facing.
  it("ignores a key into a wall at a centre", () => {
    const moving = levelOf("_p#.");
    assertEquals(run(moving, started(moving), 1, ["right"]).players[0].x, 23);
    const stuck = levelOf("p#.");
    assertEquals(run(stuck, started(stuck), 9, ["up"]).players[0].dir, "left");
  });

  // Standing at a wall is not the end of him.
  it("sets off again from a wall", () => {
    const level = levelOf("_p#.");
    assertEquals(run(level, run(level, started(level), 40), 1, ["right"]).players[0].x, 9);
  });
});

describe("tunnels", () => {
  for (const speed of [1, 2] as const) {
    // The grid is 48 × 64 px. He is at the far centre after one cell's travel, and never outside.
    it(`wrap Waka round each edge at speed ${speed}`, () => {
      const level = levelOf("#_. _p_ #_# #_#", { tunnels: true, speed });
      const trips = [["left", 2, centre(2, 1)], ["right", 2, centre(0, 1)], ["up", 2, centre(1, 3)], [
        "down",
        3,
        centre(1, 0),
      ]] as const;
      for (const [key, cells, end] of trips) {
        const path = statesAfter(level, withPlayer(started(level), { wanted: key }), cells * 16 / speed).map((
          { players },
        ) => spot(players[0]));
        assertEquals(path.at(-1), end);
        assert(path.every(({ x, y }) => x >= 0 && x < 48 && y >= 0 && y < 64));
      }
    });
  }

  // A wall opposite closes the mouth.
  it("lead nowhere when the opposite cell is a wall", () => {
    const level = levelOf("_p#.#", { tunnels: true });
    assertEquals(spot(run(level, started(level), 50).players[0]), centre(0, 0));
  });

  // One pixel through the edge, he may still change his mind.
  it("allow a U-turn inside", () => {
    const level = levelOf("p#.#_", { tunnels: true });
    const through = run(level, started(level), 9);
    assertEquals({ before: through.players[0].x, after: run(level, through, 1, ["right"]).players[0].x }, {
      before: 79,
      after: 0,
    });
  });
});
