import { assert, assertEquals, assertThrows } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import {
  DumbBot,
  HumanPlayer,
  OptimalBot,
  PigError,
  PigGame,
  Solver,
  ThresholdBot,
} from "../../../src/core/pig/public.ts";
import { decision, loadedGame, people, viewOf } from "./table.ts";

describe("HumanPlayer", () => {
  // The game waits without blocking, and one choice makes one move.
  it("is undecided until a choice arrives, and uses it once", () => {
    const [ada, bo] = people(2);
    const game = loadedGame([ada, bo], [4]);
    game.advance();
    assertEquals(game.advance(), undefined);
    ada.choose("roll");
    assertEquals(game.advance()?.after.turnTotal, 8);
    assertEquals({ move: game.advance(), moveCount: game.moves.length }, { move: undefined, moveCount: 2 });
  });

  // A key pressed too early must not bank the opening roll unseen.
  it("forgets a choice made before the turn's opening roll", () => {
    const [ada, bo] = people(2);
    const game = loadedGame([ada, bo], [4]);
    ada.choose("hold");
    assertEquals({ firstMove: game.advance()?.type, secondMove: game.advance() }, {
      firstMove: "roll",
      secondMove: undefined,
    });
  });

  // Joiners belong to Persian and to emoji, so they must survive.
  it("keeps a name in any script", () => {
    for (const name of ["Zoë", "李小龍", "علی\u200cرضا", "👩\u200d🚀", "<b>&", "😀".repeat(40)]) {
      assertEquals(new HumanPlayer(name).name, name);
    }
  });

  // C0 and C1 controls, direction overrides, line separators and half characters all go.
  it("drops control characters and outer spaces from a name", () => {
    assertEquals(new HumanPlayer(" A\x1b\x07\n\u009b\u202ed\u2028\ud800a ").name, "Ada");
  });

  // The limit counts what is left after cleaning.
  it("refuses an empty or overlong name", () => {
    assertThrows(() => new HumanPlayer(" \x00 "), PigError, "1 to 40 characters, not 0");
    assertThrows(() => new HumanPlayer("x".repeat(41)), PigError, "not 41");
  });
});

describe("the bots", () => {
  // Humans take no number, and each game counts from 0.
  it("are numbered in each game's own order", () => {
    const players = [new OptimalBot(), new HumanPlayer("Ada"), new DumbBot(), new ThresholdBot(5)];
    const names = (game: PigGame): string[] => game.players.map(({ name }) => name);
    assertEquals(names(new PigGame(players, 1)), ["Bot #0", "Ada", "Bot #1", "Bot #2"]);
    assertEquals(names(new PigGame(players.toReversed(), 1)), ["Bot #0", "Bot #1", "Ada", "Bot #2"]);
  });

  // Exactly half of the random fractions mean hold.
  it("toss a fair coin if dumb", () => {
    const choices = [0, 0.4999, 0.5, 0.9999].map((random) => new DumbBot().decide(viewOf([0, 0], 5), random));
    assertEquals(choices, ["hold", "hold", "roll", "roll"]);
  });

  // At 99 any total would win, yet the bot goes on to its threshold.
  it("hold at a threshold and only then, even if less would win", () => {
    const choices = [19, 20, 21].map((total) => new ThresholdBot(20).decide(viewOf([99, 0], total)));
    assertEquals(choices, ["roll", "hold", "hold"]);
  });

  // Both ends of the range are allowed.
  it("take a threshold from 1 to 100 and no other", () => {
    assertEquals([1, 100].map((threshold) => new ThresholdBot(threshold).threshold), [1, 100]);
    for (const threshold of [0, 101, 2.5, NaN]) {
      assertThrows(() => new ThresholdBot(threshold), PigError, "from 1 to 100");
    }
  });

  // No frame waits for the whole solve, and none of it happens before a decision is due.
  it("solve a slice at a time if optimal, and only once they must decide", () => {
    let slices = 0;
    const solver = new class extends Solver {
      override work(): boolean {
        slices++;
        return super.work();
      }
    }();
    const game = loadedGame([new OptimalBot(solver), new DumbBot()], [6]);
    game.advance();
    assertEquals(slices, 0);
    assertEquals({ move: game.advance(), slices }, { move: undefined, slices: 1 });
    while (!game.advance());
    assert(slices > 100);
  });

  // 21 is a hold against 0 but a roll against 90, wherever the leader sits. Its own lead is not a rival.
  it("play against the leading opponent if optimal", () => {
    const bot = new OptimalBot();
    assertEquals(decision(bot, viewOf([0, 0, 0], 21)), "hold");
    assertEquals(decision(bot, viewOf([0, 0, 90], 21)), "roll");
    assertEquals(decision(bot, { seat: 1, scores: [90, 0, 0], turnTotal: 21 }), "roll");
    assertEquals(decision(bot, viewOf([60, 0, 0], 21)), Solver.shared.best(60, 0, 21));
  });
});
