import { assert, assertEquals, assertNotEquals } from "@std/assert";
import { describe, it } from "@std/testing/bdd";
import { stepCap, WakaBot } from "../../../../src/core/waka/bot/bot.ts";
import { GhostBot } from "../../../../src/core/waka/bot/ghost_bot.ts";
import { type Controller, type Outcome, playTrial } from "../../../../src/core/waka/bot/headless_game.ts";
import { type Skill, SKILLS } from "../../../../src/core/waka/bot/skills.ts";
import type { Game, Input } from "../../../../src/core/waka/game.ts";
import type { Level } from "../../../../src/core/waka/level.ts";
import { newGame } from "../../../../src/core/waka/start.ts";
import { levelOf, run, started } from "../../../support/waka.ts";
import { blocks, field, IDLE, MAIN, playOn } from "./mazes.ts";

function outcome(level: Level, skill: Skill = "hard", seed = 0): Outcome {
  return playTrial(level, new WakaBot(level, { skill, seed }), { seed });
}

/** A bot that fails the test if a twin, shown each state after `alter`, ever presses another key. */
function twins(level: Level, alter: (game: Game) => Game): Controller {
  const bot = new WakaBot(level);
  const twin = new WakaBot(level);
  return {
    press(game: Game): Input {
      const key = bot.press(game);
      assertEquals(twin.press(alter(game)), key, `The twins differ at tick ${game.tick}`);
      return key;
    },
  };
}

describe("the bot's play", () => {
  // The headline: the benchmark measures it over 100 games.
  it("clears the main maze on hard without losing a life", () => {
    const { won, livesLost } = outcome(MAIN);
    assertEquals({ won, livesLost }, { won: true, livesLost: 0 });
  });

  // Seeing less far and reacting later must cost lives.
  it("loses more lives on easy than on normal", () => {
    const livesLost = (skill: Skill): number =>
      Array.from({ length: 5 }, (_, seed) => outcome(MAIN, skill, seed).livesLost).reduce((a, b) => a + b);
    assert(livesLost("easy") > livesLost("normal"));
  });

  // A move lasts half as many ticks, so there is half the time to think.
  it("wins at speed 2", () => {
    assertEquals(outcome(blocks({ speed: 2 })).won, true);
  });

  // The only way to the fruit is off the left edge.
  it("uses a tunnel", () => {
    assertEquals(
      outcome(levelOf("############## __________p#._ ##############", { tunnels: true }), "easy").won,
      true,
    );
  });

  // The fruit lies beyond every horizon, and the maze takes several ticks to survey.
  it("finds the one fruit of a 100 × 100 maze", () => {
    const level = levelOf(
      ["p".padEnd(100, "_"), ...Array(98).fill("_".repeat(100)), ".".padStart(100, "_")].join(" "),
    );
    const { won, ticks } = outcome(level, "easy");
    assert(won && ticks < 120 + 230 * 16, `It took ${ticks} ticks`);
  });

  // It eats what it can reach, and then has no reason to throw its lives away.
  it("stays alive when the last fruit is walled in", () => {
    const level = levelOf("####### #p....# #.###.# #.#.#.# #.###.# #....c# #######");
    const { gaveUp, livesLost, fruitLeft } = playTrial(level, new WakaBot(level), { tickLimit: 8000 });
    assertEquals({ gaveUp, livesLost, fruitLeft }, { gaveUp: true, livesLost: 0, fruitLeft: 1 });
  });

  // The ghost trails it round the ring for ever, so each dead end is deadly. It goes in all the same.
  it("risks a life rather than circle for ever", () => {
    const level = levelOf(
      "#####.## #####.## #####.## #p_____# #_####_# #c_____# ##.##### ##.##### ##.#####",
      {
        modeLengths: [0, 1000],
      },
    );
    const { gaveUp, livesLost } = outcome(level);
    assert(!gaveUp && livesLost > 0);
  });

  // No key does anything, and there is nowhere to search.
  it("stands still when walled in", () => {
    const level = levelOf("p#.");
    assertEquals(playOn(level, newGame(level), [new WakaBot(level)], 300).players[0].x, 8);
  });
});

describe("the bot's fairness", () => {
  // Effort is counted in steps, so nothing depends on the clock.
  it("plays the same game from the same seed", () => {
    assertEquals(outcome(MAIN, "normal", 5), outcome(MAIN, "normal", 5));
  });

  // The game's seed is the same here, so only the bot's own generator can differ.
  it("plays different games from different seeds", () => {
    const [first, second] = [1, 2].map((seed) => playTrial(MAIN, new WakaBot(MAIN, { skill: "easy", seed })));
    assertNotEquals(first.ticks, second.ticks);
  });

  // Reading the generator would foretell the frightened ghosts.
  it("presses the same keys whatever the generator's state", () => {
    const level = blocks();
    let frightenedTicks = 0;
    const player = twins(level, (game) => {
      if (game.frightTicks > 0) frightenedTicks++;
      return { ...game, random: game.tick };
    });
    playTrial(level, player);
    assert(frightenedTicks > 100);
  });

  // A remembered key says where a person is about to turn.
  it("presses the same keys whatever the others' remembered keys", () => {
    const player = twins(MAIN, (game) => ({
      ...game,
      players: game.players.map((player, seat) => seat === 0 ? player : { ...player, wanted: "up" }),
      haunt: game.haunt && { ...game.haunt, wanted: "down" },
    }));
    playOn(MAIN, started(MAIN, { ghost: 0 }), [player, new GhostBot(MAIN)], 600);
    playOn(
      MAIN,
      started(MAIN, { players: 2 }),
      [player, new WakaBot(MAIN, { skill: "easy", seat: 1 })],
      2000,
    );
  });
});

describe("the bot's effort", () => {
  // The cap is what keeps a frame short, so it must hold in the costliest cases too.
  it("never takes more steps in a tick than its cap", () => {
    for (const level of [MAIN, blocks({ speed: 2 }), field(12, 4), field(100, 256)]) {
      for (const skill of SKILLS) {
        const bot = new WakaBot(level, { skill, seat: 1 });
        let worst = 0;
        const press = (game: Game): Input => {
          const before = bot.steps;
          const key = bot.press(game);
          worst = Math.max(worst, bot.steps - before);
          return key;
        };
        playOn(
          level,
          started(level, { players: 2, ghost: 0 }),
          [IDLE, { press }, new GhostBot(level)],
          150,
        );
        assert(worst > 0 && worst <= stepCap(level, skill), `${skill} took ${worst} steps`);
      }
    }
  });

  // A step costs in proportion to the ghosts.
  it("has a lower cap the more ghosts there are", () => {
    assertEquals([0, 4, 40, 256].map((ghosts) => stepCap(field(20, ghosts), "hard")), [960, 960, 174, 80]);
  });
});

describe("the bot in any seat and state", () => {
  // Each offset leaves Waka at another pixel between two centres, out of step with the ghosts.
  it("takes over between cells and wins", () => {
    const level = blocks();
    for (const ticks of [1, 5, 8, 11]) {
      const game = run(level, run(level, started(level), ticks, ["down"]), 3, ["up"]);
      assertEquals(playOn(level, game, [new WakaBot(level)]).phase, "won");
    }
  });

  // Going on to the next centre would meet the ghost.
  it("turns back at once from a ghost just ahead", () => {
    const level = levelOf("#c_p__.#");
    assertEquals(new WakaBot(level).press(run(level, started(level), 2)), "right");
  });

  // Either may lose sight of the last fruit by counting on the other to eat it.
  it("clears the maze with a partner", () => {
    for (let seed = 0; seed < 12; seed++) {
      const level = levelOf("######### #p......# #.##.##.# #.......# #.##.##.# #......m# #########");
      const bots = [0, 1].map((seat) => new WakaBot(level, { seat, seed: 2 * seed + seat }));
      assertEquals(playOn(level, newGame(level, { players: 2 }), bots, 1000).phase, "won");
    }
  });

  // Every future has the idle partner caught, which must not stop the bot from planning.
  it("goes on eating beside a partner who is about to be caught", () => {
    const level = levelOf("#p__c####### ############ #m.........#");
    const end = playOn(level, started(level, { players: 2 }), [IDLE, new WakaBot(level, { seat: 1 })], 30);
    assertEquals(end.players[1].score, 20);
  });

  // Rewind and rollback show it earlier states, and the cabinet keeps it from game to game.
  it("wins after a jump back in time, and again after a restart", () => {
    const level = blocks();
    const bot = new WakaBot(level);
    const earlier = playOn(level, newGame(level), [bot], 203);
    playOn(level, earlier, [bot], 300);
    const won = playOn(level, earlier, [bot]);
    assertEquals({ firstGame: won.phase, nextGame: playOn(level, run(level, won, 600), [bot]).phase }, {
      firstGame: "won",
      nextGame: "won",
    });
  });

  // Ms. Waka's bot may be shown a one-player game.
  it("presses nothing when its seat is not in the game", () => {
    assertEquals(new WakaBot(MAIN, { seat: 1 }).press(started(MAIN)), null);
  });
});
