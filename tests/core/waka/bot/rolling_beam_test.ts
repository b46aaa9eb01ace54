import { assert, assertEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { Random } from "../../../../src/core/shared/random.ts";
import { WakaBot } from "../../../../src/core/waka/bot/bot.ts";
import { playTrial } from "../../../../src/core/waka/bot/headless_game.ts";
import { Lookahead, movesOf, type SearchPath } from "../../../../src/core/waka/bot/lookahead.ts";
import { RollingBeam } from "../../../../src/core/waka/bot/rolling_beam.ts";
import { Tactics } from "../../../../src/core/waka/bot/tactics.ts";
import type { Game } from "../../../../src/core/waka/game.ts";
import { buildLevel, type Level } from "../../../../src/core/waka/level.ts";
import { MAZE_FAMILIES } from "../../../../tools/bench/maze_families.ts";
import { levelOf, started } from "../../../support/waka.ts";
import { field } from "./mazes.ts";

const TRIES = 300;

/** A new beam, and a function that shows it a state and gives its best moves from there. */
function beamIn(level: Level): { beam: RollingBeam; plan: (game: Game) => SearchPath[] } {
  const beam = new RollingBeam(new Lookahead(level, 0), new Tactics(level, new Random(1)));
  const plan = (game: Game): SearchPath[] => {
    const tried = [...beam.advance(game, TRIES)].length;
    assert(tried <= TRIES, `It tried ${tried} moves`);
    return movesOf(beam.best);
  };
  return { beam, plan };
}

describe("RollingBeam", () => {
  const room = field(20, 1);

  // One move's tries are far too few to see 80 cells ahead.
  it("builds a lead over many moves, and loses it on a reset", () => {
    const { beam, plan } = beamIn(room);
    let moves = plan(started(room));
    for (let played = 0; played < 40; played++) moves = plan(moves[0].game);
    assertEquals({ lead: moves.length }, { lead: 80 });
    beam.reset();
    const lead = plan(moves[0].game).length;
    assert(lead < 20, `Its lead is ${lead}`);
  });

  // The old paths start from a state that never came.
  it("starts again when shown a state that it did not foresee", () => {
    const { plan } = beamIn(room);
    const elsewhere = plan(started(room))[4].game;
    assertEquals(plan(elsewhere)[0].before!.game, elsewhere);
  });

  // The Ambusher is walled in, so never are enough ghosts near. The Chaser leaves no other way out.
  it("eats a saved SuperFruit when every other path is caught", () => {
    const level = levelOf("8__p______c#.#a");
    const moves = beamIn(level).plan(started(level));
    assert(moves.some(({ game }) => game.frightTicks > 0), "No move eats the SuperFruit");
  });
});

describe("the hard bot, with its rolling beam", () => {
  // Without it the ghosts herd Waka into a corner of each of these rooms by tick 1,700.
  it("gets out of most encirclements in an open room", () => {
    const caught = [7, 9, 10, 11, 14, 15, 24].filter((seed) => {
      const room = buildLevel(MAZE_FAMILIES["open room"](seed));
      return playTrial(room, new WakaBot(room, { seed }), { seed, tickLimit: 1700 }).livesLost > 0;
    });
    assert(caught.length <= 2, `Caught with seeds ${caught}`);
  });

  // Without it two ghosts trail Waka past the last dead ends until his lives are gone.
  it("clears deep dead ends with ghosts on its trail", () => {
    const level = buildLevel(MAZE_FAMILIES["dead ends"](2));
    assertEquals({ won: playTrial(level, new WakaBot(level, { seed: 2 }), { seed: 2 }).won }, { won: true });
  });

  // Its liking for room must not keep it from the corners of a room too large for the beam to cover.
  it("fetches fruit from far corners", () => {
    const rows = Array(41).fill("_".repeat(41));
    const level = levelOf(
      rows.with(0, "p".padEnd(40, "_") + ".").with(20, "c".padStart(21, "_").padEnd(41, "_"))
        .with(40, ".".padEnd(41, "_")).join(" "),
    );
    const { won, livesLost } = playTrial(level, new WakaBot(level), { tickLimit: 4000 });
    assertEquals({ won, livesLost }, { won: true, livesLost: 0 });
  });
});
